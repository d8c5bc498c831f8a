#include "analysis/shrink_graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace starstep {
namespace {

/// The costs, and then the values of h.
template <class Parts>
auto numbers_of(Parts& parts) {
  std::vector<decltype(&parts.arcs.front().cost)> numbers;
  numbers.reserve(parts.arcs.size() + parts.h.size());
  for (auto& arc : parts.arcs) numbers.push_back(&arc.cost);
  for (auto& h : parts.h) {
    if (h) numbers.push_back(&*h);
  }
  return numbers;
}

GraphPuzzle without_block(const GraphPuzzle& puzzle, NodeIndex first, NodeIndex count) {
  return without_nodes(puzzle, [&](Node node) { return node.id >= first && node.id - first < count; });
}

/// Node `gone` becomes a part of `heir`. Its edges get longer by `extra`, and an end moves along.
GraphPuzzle contracted(GraphPuzzle puzzle, NodeIndex gone, NodeIndex heir, Decimal extra) {
  std::erase_if(puzzle.parts.arcs,
                [&](const Arc& arc) { return std::minmax(arc.from, arc.to) == std::minmax(gone, heir); });
  for (Arc& arc : puzzle.parts.arcs) {
    if (arc.from == gone || arc.to == gone) arc.cost.millionths += extra.millionths;
    if (arc.from == gone) arc.from = heir;
    if (arc.to == gone) arc.to = heir;
  }
  if (puzzle.ends.start == Node{gone}) puzzle.ends.start = Node{heir};
  if (!puzzle.ends.is_goal({heir})) std::ranges::replace(puzzle.ends.goals, Node{gone}, Node{heir});
  return without_block(puzzle, gone, 1);
}

/// The nearest whole number. A cost above 0 stays so.
Decimal made_whole(double value, bool is_positive_cost) {
  return Decimal::whole(std::max<std::int64_t>(std::llround(value), is_positive_cost ? 1 : 0));
}

/// Each pass returns whether it made the puzzle simpler.
class GraphShrinker {
 public:
  GraphShrinker(GraphPuzzle& puzzle, const GraphStillFails& still_fails)
      : puzzle_(puzzle), still_fails_(still_fails), complexity_(complexity(puzzle)) {}

  bool drop_nodes() {
    return in_blocks([&] { return puzzle_.parts.names.size(); },
                     [&](NodeIndex first, NodeIndex count) { return without_block(puzzle_, first, count); });
  }

  bool drop_arcs() {
    return in_blocks(
        [&] { return static_cast<ArcIndex>(puzzle_.parts.arcs.size()); },
        [&](ArcIndex first, ArcIndex count) {
          GraphPuzzle smaller = puzzle_;
          std::vector<Arc>& arcs = smaller.parts.arcs;
          arcs.erase(arcs.begin() + static_cast<std::ptrdiff_t>(first),
                     arcs.begin() + static_cast<std::ptrdiff_t>(first) + static_cast<std::ptrdiff_t>(count));
          return smaller;
        });
  }

  /// With an arc's cost added to the edges beyond it, the routes over it cost what they did.
  bool contract_arcs() {
    return for_each_arc([&](std::size_t index) {
      const Arc arc = puzzle_.parts.arcs[index];
      return arc.from != arc.to && std::ranges::any_of(std::array{arc.cost, Decimal()}, [&](Decimal extra) {
               return take(contracted(puzzle_, arc.to, arc.from, extra)) ||
                      take(contracted(puzzle_, arc.from, arc.to, extra));
             });
    });
  }

  bool make_one_way() {
    return for_each_arc([&](std::size_t index) {
      if (!puzzle_.parts.arcs[index].both_ways) return false;
      GraphPuzzle smaller = puzzle_;
      Arc& arc = smaller.parts.arcs[index];
      arc.both_ways = false;
      if (take(smaller)) return true;
      std::swap(arc.from, arc.to);
      return take(smaller);
    });
  }

  /// All numbers at once keep their proportions, on which a fault usually rests.
  bool scale_numbers() {
    double highest = 0;
    for (const Decimal* const number : numbers_of(puzzle_.parts))
      highest = std::max(highest, number->value());
    constexpr std::array kHighest{1., 3., 6., 10., 20., 50., 100., 1e3, 1e4, 1e6};
    return highest > 0 && std::ranges::any_of(kHighest, [&](double wanted) {
             return take_numbers(
                 [&](std::size_t /*which*/, double value) { return value * wanted / highest; });
           });
  }

  /// Lowers each set of `together` numbers by one amount. Where a fault rests on a sum or a difference, no
  /// number can fall alone.
  bool lower_numbers(int together, const std::vector<std::size_t>& chosen = {}) {
    constexpr std::size_t kMostToCombine = 24;
    const std::size_t count = numbers_of(puzzle_.parts).size();
    if (together > 1 && count > kMostToCombine) return false;
    if (together == 0) return lower(chosen);
    bool is_simpler = false;
    std::vector<std::size_t> more = chosen;
    more.push_back(chosen.empty() ? 0 : chosen.back() + 1);
    for (; more.back() < count; ++more.back()) is_simpler = lower_numbers(together - 1, more) || is_simpler;
    return is_simpler;
  }

 private:
  bool take(GraphPuzzle other) {
    other.parts.bends.clear();
    const GraphComplexity simpler = complexity(other);
    if (simpler >= complexity_ || !still_fails_(other)) return false;
    puzzle_ = std::move(other);
    complexity_ = simpler;
    return true;
  }

  /// Large blocks first, so that a large graph shrinks in few searches.
  bool in_blocks(const auto& size, const auto& without) {
    const std::uint32_t before = size();
    for (std::uint32_t count = before; count > 0;
         count = std::min(count == 1 ? 0 : (count + 1) / 2, size())) {
      for (std::uint32_t end = size(); end > 0; end -= std::min(end, count))
        take(without(end - std::min(end, count), std::min(end, count)));
    }
    return size() < before;
  }

  bool for_each_arc(const auto& simplify) {
    bool is_simpler = false;
    for (std::size_t index = 0; index < puzzle_.parts.arcs.size(); ++index)
      is_simpler = simplify(index) || is_simpler;
    return is_simpler;
  }

  /// `change` gives each number its new value, or nothing to leave it.
  bool take_numbers(const std::function<std::optional<double>(std::size_t, double)>& change) {
    GraphPuzzle other = puzzle_;
    const std::vector<Decimal*> numbers = numbers_of(other.parts);
    for (std::size_t which = 0; which < numbers.size(); ++which) {
      Decimal& number = *numbers[which];
      if (const std::optional<double> value = change(which, number.value()))
        number = made_whole(*value, which < other.parts.arcs.size() && number > Decimal());
    }
    return take(std::move(other));
  }

  /// By the largest amount that works. An amount of 0 only rounds.
  bool lower(const std::vector<std::size_t>& chosen) {
    const std::vector<Decimal*> numbers = numbers_of(puzzle_.parts);
    std::int64_t room = std::numeric_limits<std::int64_t>::max();
    for (const std::size_t which : chosen) room = std::min(room, numbers[which]->millionths / Decimal::kOne);
    for (std::int64_t amount = room;; amount /= 2) {
      const auto lowered = [&](std::size_t which, double value) {
        return std::ranges::count(chosen, which) > 0 ? std::optional(value - static_cast<double>(amount))
                                                     : std::nullopt;
      };
      if (take_numbers(lowered)) return true;
      if (amount == 0) return false;
    }
  }

  GraphPuzzle& puzzle_;
  const GraphStillFails& still_fails_;
  GraphComplexity complexity_;
};

}  // namespace

GraphPuzzle without_nodes(const GraphPuzzle& puzzle, const std::function<bool(Node)>& is_dropped) {
  const auto& [parts, ends] = puzzle;
  const bool needs_goal = std::ranges::all_of(ends.goals, is_dropped);
  GraphPuzzle smaller{{.placing = parts.placing}, {}};
  std::vector<NodeIndex> kept(parts.names.size(), kNoIndex);
  for (NodeIndex index = 0; index < kept.size(); ++index) {
    const Node node{index};
    if (is_dropped(node) && node != ends.start && !(needs_goal && node == ends.goals.front())) continue;
    kept[index] = smaller.parts.names.add(parts.names[index]);
    if (parts.h_of(index)) smaller.parts.set_h(kept[index], parts.h_of(index));
    if (parts.placing != Placing::None) smaller.parts.places.push_back(parts.places[index]);
  }
  for (const Arc& arc : parts.arcs) {
    if (kept[arc.from] != kNoIndex && kept[arc.to] != kNoIndex)
      smaller.parts.arcs.push_back({kept[arc.from], kept[arc.to], arc.cost, arc.both_ways});
  }
  const auto renumbered = [&](Node node) { return Node{kept[static_cast<NodeIndex>(node.id)]}; };
  smaller.ends.start = renumbered(*ends.start);
  for (const Node goal : ends.goals) {
    if (renumbered(goal).id != kNoIndex) smaller.ends.goals.push_back(renumbered(goal));
  }
  return smaller;
}

GraphComplexity complexity(const GraphPuzzle& puzzle) {
  GraphComplexity result{puzzle.parts.names.size(), puzzle.parts.edge_count()};
  for (const Decimal* const number : numbers_of(puzzle.parts)) {
    result.fractions += number->millionths % Decimal::kOne != 0 ? 1 : 0;
    result.sum += number->value();
  }
  return result;
}

void shrink(GraphPuzzle& puzzle, const GraphStillFails& still_fails) {
  GraphShrinker shrinker(puzzle, still_fails);
  while (shrinker.drop_nodes() || shrinker.drop_arcs() || shrinker.contract_arcs() ||
         shrinker.make_one_way() || shrinker.scale_numbers() || shrinker.lower_numbers(1) ||
         shrinker.lower_numbers(2) || shrinker.lower_numbers(3)) {
  }
}

}  // namespace starstep
