#include "io/graphs/graph_draft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "io/maps/cell_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

constexpr int kLargestNumber = 1'000'000'000;

/// The listed pairs of nodes, sorted so that the reverse of an arc can be found.
class ArcsByEnds {
 public:
  ArcsByEnds(const std::vector<Arc>& arcs, const auto& is_wanted) : arcs_(&arcs) {
    sorted_.reserve(arcs.size());
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
      if (is_wanted(arc) && arcs[arc].from != arcs[arc].to) sorted_.push_back(arc);
    }
    std::ranges::sort(sorted_, {},
                      [&](ArcIndex arc) { return std::tuple(pair_of(arc), arcs[arc].cost, arc); });
  }

  /// The first arc that has another going the opposite way.
  std::optional<ArcIndex> opposed() const {
    for (std::size_t i = 1; i < sorted_.size(); ++i) {
      const Arc& arc = (*arcs_)[sorted_[i]];
      const Arc& before = (*arcs_)[sorted_[i - 1]];
      if (arc.from == before.to && arc.to == before.from) return std::min(sorted_[i], sorted_[i - 1]);
    }
    return std::nullopt;
  }

  /// By arc: whether it only repeats an earlier one in the opposite direction, at the same cost.
  std::vector<bool> mirrors() const {
    std::vector<bool> is_mirror(arcs_->size());
    std::vector<ArcIndex> unmatched;  // All of these go the same way.
    for (const ArcIndex index : sorted_) {
      const Arc& arc = (*arcs_)[index];
      if (!unmatched.empty() &&
          (pair_of(unmatched.back()) != pair_of(index) || (*arcs_)[unmatched.back()].cost != arc.cost))
        unmatched.clear();
      is_mirror[index] = !unmatched.empty() && (*arcs_)[unmatched.back()].from == arc.to;
      if (is_mirror[index]) {
        unmatched.pop_back();
      } else {
        unmatched.push_back(index);
      }
    }
    return is_mirror;
  }

 private:
  std::pair<NodeIndex, NodeIndex> pair_of(ArcIndex arc) const {
    return std::minmax((*arcs_)[arc].from, (*arcs_)[arc].to);
  }

  const std::vector<Arc>* arcs_;
  std::vector<ArcIndex> sorted_;
};

/// Fills in the ends that a file does not state: S and G, or else, with a table of h, the first node and the
/// only one whose h is 0.
NodeEnds with_usual_ends(const GraphParts& parts, NodeEnds stated, std::vector<Guess>& guesses) {
  const std::optional<NodeIndex> s = parts.names.find("S");
  const std::optional<NodeIndex> g = parts.names.find("G");
  const auto zero = std::ranges::find(parts.h, Decimal());
  const bool has_one_zero = std::ranges::count(parts.h, Decimal()) == 1;
  // Among nodes that are lettered from A on, a G is only the seventh. So each letter needs the other, unless
  // the other end is stated.
  const bool by_letters = (s || stated.start) && (g || !stated.goals.empty());
  if (!stated.start && by_letters) stated.start = Node{*s};
  if (stated.goals.empty() && by_letters) stated.goals = {Node{*g}};
  if (stated.goals.empty() && has_one_zero) {
    const auto goal = static_cast<NodeIndex>(zero - parts.h.begin());
    stated.goals = {Node{goal}};
    guesses.emplace_back(
        fmt::format("the goal is {}, the only node whose h is 0", in_quotes(parts.names[goal])),
        "or give --goal");
  }
  if (!stated.start && !parts.h.empty() && !stated.goals.empty()) {
    stated.start = Node{0};
    guesses.emplace_back(fmt::format("the start is {}, the first node", in_quotes(parts.names[0])),
                         "or give --start");
  }
  return stated;
}

/// Lists the first few of the nodes for a message.
std::string some_nodes(const NodeNames& names, const auto& is_wanted) {
  constexpr std::size_t kMostShown = 8;
  std::vector<std::string> shown;
  std::size_t count = 0;
  for (NodeIndex node = 0; node < names.size(); ++node) {
    if (is_wanted(node) && ++count <= kMostShown) shown.push_back(in_quotes(names[node]));
  }
  if (count > kMostShown) shown.push_back(grouped(count - kMostShown) + " more");
  return listed(shown);
}

}  // namespace

void GraphDraft::expect_edge_in_each_line() {
  expect_edges(static_cast<std::size_t>(std::ranges::count(source_->text(), '\n')) + 1);
}

void GraphDraft::expect_edges(std::size_t count) {
  parts.arcs.reserve(std::min<std::size_t>(count, kMostArcs));
  ways_.reserve(parts.arcs.capacity());
}

NodeIndex GraphDraft::node(std::string_view name, std::string_view at) {
  return source_->at(at, [&] {
    if (name.find('\0') != name.npos) throw Error("a node's name cannot hold the character U+0000");
    return parts.names.add(name);
  });
}

NodeIndex GraphDraft::known_node(std::string_view name, std::string_view at) const {
  if (const std::optional<NodeIndex> found = parts.names.find(name)) return *found;
  throw source_->error(at, "{} is not among the nodes", in_quotes(name));
}

void GraphDraft::join_at_unit_cost(NodeIndex from, NodeIndex to, Ways ways, std::string_view at) {
  if (costless_++ == 0) first_costless_ = at;
  join(from, to, Decimal::whole(1), ways, at);
}

void GraphDraft::join(NodeIndex from, NodeIndex to, Decimal cost, Ways ways, std::string_view at) {
  edges_ += ways == Ways::Both ? 2 : 1;
  if (edges_ > kMostArcs) throw source_->error(at, "a graph has at most {} edges", grouped(kMostArcs));
  if (parts.arcs.size() % 4096 == 0) source_->check();
  parts.arcs.push_back({from, to, cost, ways == Ways::Both});
  ways_.push_back(ways);
}

Decimal GraphDraft::number(std::string_view text, std::string_view at, std::string_view what) {
  if (const std::optional<int> whole = parse_int(text); whole && *whole >= 0 && *whole <= kLargestNumber)
    return Decimal::whole(*whole);
  Notes rounding;
  Decimal value;
  try {
    // Programs have spellings of their own, such as 1.5f. What has a comma is left to be judged as typed.
    const std::optional<double> spelled =
        parse_double(text) || holds_any(text, ",(") ? std::nullopt : cell_number(text);
    value = parse_decimal(spelled ? fmt::format("{}", *spelled) : std::string(text), rounding);
  } catch (const Error& cause) {
    const bool is_negative = std::string_view(cause.what()).ends_with("negative");
    throw source_->error(at, "the {} {}{}", what, cause.what(),
                         is_negative ? ", and A* needs 0 or more" : "");
  }
  // A program that prints 93.34299999999999 means 93.343.
  const bool is_noise = std::abs(parse_double(text).value_or(HUGE_VAL) - value.value()) < 1e-9;
  if (!rounding.empty() && !is_noise && rounded_++ == 0)
    first_rounding_ = source_->place(at) + ": " + rounding.front();
  return value;
}

void GraphDraft::estimate(std::string_view name, std::string_view text, std::string_view at) {
  // Exercises give a dead end an infinite h.
  const bool is_infinite = !parse_int(text) && cell_number(text) == HUGE_VAL;
  has_infinite_h_ = has_infinite_h_ || is_infinite;
  const Decimal h = is_infinite ? Decimal::whole(kLargestNumber) : number(text, at, "h");
  const NodeIndex index = source_->at(at, [&] { return estimated_.add(name); });
  if (index == estimates_.size()) estimates_.emplace_back(h, at);
  if (const auto& [before, where] = estimates_[index]; before != h) {
    throw source_->error(at, "the h of {} is {} here, but {} in line {}", in_quotes(name), to_text(h),
                         to_text(before), source_->line_of(where));
  }
}

void GraphDraft::start_at(std::string_view name, std::string_view at) {
  if (start_ && start_->name != name)
    throw source_->error(at, "there is a start already, {}", in_quotes(start_->name));
  start_ = {std::string(name), at};
}

void GraphDraft::end_at(std::string_view name, std::string_view at) {
  goals_.push_back({std::string(name), at});
}

void GraphDraft::estimate_from_edges(const std::vector<EdgeEstimate>& numbers) {
  if (numbers.empty()) return;
  const std::size_t line = source_->line_of(numbers.front().at);
  for (const auto end : {&EdgeEstimate::to, &EdgeEstimate::from}) {
    std::map<NodeIndex, std::optional<double>> values;
    const auto agrees = [&](const EdgeEstimate& edge) {
      return values.try_emplace(edge.*end, cell_number(edge.number)).first->second ==
             cell_number(edge.number);
    };
    if (!estimates_.empty() || !std::ranges::all_of(numbers, agrees)) continue;
    for (const EdgeEstimate& edge : numbers) estimate(parts.names[edge.*end], edge.number, edge.at);
    guesses.emplace_back(
        fmt::format("an edge's second number, as in line {}, is read as the h of the node that it {}", line,
                    end == &EdgeEstimate::to ? "leads to" : "leaves"));
    return;
  }
  guesses.emplace_back(fmt::format("an edge's second number, as in line {}, is not read", line));
}

void GraphDraft::place(NodeIndex node, NodePlace place) {
  if (node >= is_placed_.size()) {
    is_placed_.resize(parts.names.size());
    parts.places.resize(parts.names.size());
  }
  is_placed_[node] = true;
  parts.places[node] = place;
}

void GraphDraft::place(NodeIndex node, std::string_view x, std::string_view y, std::string_view at) {
  const auto value = [](std::string_view text) {
    return cell_number(replace_all(std::string(text), ",", ".")).value_or(NAN);
  };
  place(node, checked_place(*source_, value(x), value(y), at));
}

void GraphDraft::settle_places() {
  const bool has_any = !is_placed_.empty();
  is_placed_.resize(parts.names.size());
  const std::string without = some_nodes(parts.names, [&](NodeIndex node) { return !is_placed_[node]; });
  if (has_any && without.empty()) {
    const auto is_on_globe = [](NodePlace place) {
      return std::abs(place.x) <= 360 && std::abs(place.y) <= 90;
    };
    parts.placing = std::ranges::all_of(parts.places, is_on_globe) ? placing : Placing::Plane;
    return;
  }
  if (has_any) guesses.emplace_back("the places are left out, since there is none for " + without);
  parts.places.clear();
  parts.bends.clear();
}

void GraphDraft::add_estimates() {
  if (estimates_.empty()) return;
  const std::string strangers =
      some_nodes(estimated_, [&](NodeIndex index) { return !parts.names.find(estimated_[index]); });
  if (!strangers.empty()) guesses.emplace_back("there is an h but no edge for " + strangers);
  for (NodeIndex index = 0; index < estimated_.size(); ++index)
    parts.set_h(node(estimated_[index], estimates_[index].second), estimates_[index].first);
  const std::string without = some_nodes(parts.names, [&](NodeIndex node) { return !parts.h_of(node); });
  if (!without.empty()) guesses.emplace_back("h is 0 for the nodes that have none: " + without);
  if (has_infinite_h_)
    guesses.emplace_back(fmt::format("an infinite h is read as {}", grouped(kLargestNumber)));
}

void GraphDraft::settle_ways(const ImportOptions& options, Interpretation& result) {
  const auto has = [&](Ways ways) { return std::ranges::find(ways_, ways) != ways_.end(); };
  if (!has(Ways::Unsaid) && !has(Ways::Listed)) {
    if (options.two_way && has(*options.two_way ? Ways::One : Ways::Both))
      throw Refusal({source_->name() + ": it says which way each edge goes", "leave out --edges"});
    return;
  }
  result.may_choose_ways = true;
  const std::optional<bool> two_way = options.two_way ? options.two_way : usually_two_way;
  if (two_way == true) {
    const auto is_open = [&](ArcIndex arc) {
      return ways_[arc] == Ways::Unsaid || ways_[arc] == Ways::Listed;
    };
    const std::vector<bool> mirrors = ArcsByEnds(parts.arcs, is_open).mirrors();
    for (ArcIndex arc = 0; arc < parts.arcs.size(); ++arc) {
      Arc& edge = parts.arcs[arc];
      if (is_open(arc)) edge.both_ways = edge.from != edge.to;
    }
    parts.remove_arcs([&](ArcIndex arc) { return mirrors[arc]; });
  }
  if (two_way || !has(Ways::Unsaid)) return;
  const auto opposed =
      ArcsByEnds(parts.arcs, [&](ArcIndex arc) { return ways_[arc] == Ways::Unsaid; }).opposed();
  if (opposed) {
    const Arc& arc = parts.arcs[*opposed];
    guesses.emplace_back(fmt::format("each edge goes one way, since {} and {} are listed both ways",
                                     in_quotes(parts.names[arc.from]), in_quotes(parts.names[arc.to])),
                         "or give --edges two-way");
  } else {
    result.doubt.emplace(source_->name() + ": it does not say whether its edges go one way or both ways",
                         "give --edges one-way or --edges two-way");
  }
}

NodeEnds GraphDraft::stated_ends() const {
  const auto find = [&](const Mention& end, const char* role) {
    const std::optional<NodeIndex> found = parts.names.find(end.name);
    if (!found) throw source_->error(end.at, "the {} {} is no node of the graph", role, in_quotes(end.name));
    return *found;
  };
  NodeEnds ends;
  if (start_) ends.start = Node{find(*start_, "start")};
  std::vector<bool> is_goal(parts.names.size());
  for (const Mention& mention : goals_) {
    const NodeIndex goal = find(mention, "goal");
    if (!is_goal[goal]) ends.goals.push_back({goal});
    is_goal[goal] = true;
  }
  return ends;
}

Interpretation GraphDraft::finish(const ImportOptions& options) && {
  Interpretation result;
  if (costless_ == parts.arcs.size() && costless_ > 0) {
    guesses.emplace_back("its edges have no costs, so each costs 1");
  } else if (costless_ > 0) {
    guesses.emplace_back(
        fmt::format("an edge without a cost, as in line {}, costs 1", source_->line_of(first_costless_)));
  }
  if (parts.names.size() == 0) throw Error("{}: the graph has no nodes", source_->name());
  add_estimates();
  settle_places();
  settle_ways(options, result);
  NodeEnds ends = with_usual_ends(parts, stated_ends(), guesses);
  if (rounded_ > 0) {
    result.notes.push_back(
        first_rounding_ +
        (rounded_ == 1 ? "" : fmt::format(", and {} more to six decimals", grouped(rounded_ - 1))));
  }
  result.guesses = std::move(guesses);
  result.document =
      with_place(source_->name(), [&] { return graph_document(std::move(parts), std::move(ends)); });
  return result;
}

NodePlace checked_place(const SourceText& source, double x, double y, std::string_view at) {
  constexpr double kFarthest = 1e12;
  const auto is_near = [](double value) { return std::abs(value) <= kFarthest; };
  if (!is_near(x) || !is_near(y)) throw source.error(at, "a place is two numbers between -1e12 and 1e12");
  return {x, y};
}

std::vector<NodeIndex> isolated_nodes(const GraphParts& parts) {
  std::vector<bool> is_joined(parts.names.size());
  for (const Arc& arc : parts.arcs) is_joined[arc.from] = is_joined[arc.to] = true;
  std::vector<NodeIndex> isolated;
  for (NodeIndex node = 0; node < parts.names.size(); ++node) {
    if (!is_joined[node]) isolated.push_back(node);
  }
  return isolated;
}

}  // namespace starstep
