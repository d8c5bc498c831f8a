#include "io/graphs/graph_draft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace starstep {
namespace {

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

void drop_arcs(GraphParts& parts, const std::vector<bool>& is_dropped) {
  std::map<ArcIndex, std::vector<NodePlace>> bends;
  ArcIndex kept = 0;
  for (ArcIndex arc = 0; arc < parts.arcs.size(); ++arc) {
    if (is_dropped[arc]) continue;
    if (auto bend = parts.bends.extract(arc)) bends[kept] = std::move(bend.mapped());
    parts.arcs[kept++] = parts.arcs[arc];
  }
  parts.arcs.resize(kept);
  parts.bends = std::move(bends);
}

}  // namespace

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

void GraphDraft::join(NodeIndex from, NodeIndex to, Decimal cost, Ways ways, std::string_view at) {
  edges_ += ways == Ways::Both ? 2 : 1;
  if (edges_ > kMostArcs) throw source_->error(at, "a graph has at most {} edges", grouped(kMostArcs));
  if (parts.arcs.size() % 4096 == 0) source_->check();
  parts.arcs.push_back({from, to, cost, ways == Ways::Both});
  ways_.push_back(ways);
}

Decimal GraphDraft::number(std::string_view text, std::string_view at, std::string_view what) {
  if (const std::optional<int> whole = parse_int(text); whole && *whole >= 0 && *whole <= 1'000'000'000)
    return Decimal::whole(*whole);
  Notes rounding;
  Decimal value;
  try {
    value = parse_decimal(text, rounding);
  } catch (const Error& cause) {
    const bool is_negative = std::string_view(cause.what()).ends_with("negative");
    throw source_->error(at, "the {} {}{}", what, cause.what(),
                         is_negative ? ", and A* needs 0 or more" : "");
  }
  if (!rounding.empty() && rounded_++ == 0) first_rounding_ = source_->place(at) + ": " + rounding.front();
  return value;
}

NodePlace GraphDraft::point(double x, double y, std::string_view at) const {
  constexpr double kFarthest = 1e12;
  const auto is_near = [](double value) { return std::abs(value) <= kFarthest; };
  if (!is_near(x) || !is_near(y)) throw source_->error(at, "a place's x and y go up to 1e12 either way");
  return {x, y};
}

void GraphDraft::estimate(std::string_view name, Decimal h, std::string_view at) {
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

void GraphDraft::place(const std::vector<std::optional<NodePlace>>& places, Placing placing) {
  if (std::ranges::none_of(places, &std::optional<NodePlace>::has_value)) return;
  parts.places.reserve(parts.names.size());
  for (NodeIndex node = 0; node < parts.names.size(); ++node) {
    if (node >= places.size() || !places[node]) {
      guesses.emplace_back(
          fmt::format("the places are left out, since {} has none", in_quotes(parts.names[node])));
      parts.places.clear();
      return;
    }
    parts.places.push_back(*places[node]);
  }
  parts.placing = placing;
}

void GraphDraft::add_estimates() {
  std::vector<std::string> strangers;
  for (NodeIndex index = 0; index < estimated_.size(); ++index) {
    const std::string_view name = estimated_[index];
    if (!parts.names.find(name)) {
      strangers.emplace_back(name);
      if (parts.placing != Placing::None) continue;  // It has no place, so it cannot become a node.
    }
    parts.set_h(node(name, estimates_[index].second), estimates_[index].first);
  }
  if (!strangers.empty()) guesses.emplace_back("there is an h but no edge for " + some_of(strangers));
  if (estimates_.empty()) return;
  std::vector<std::string> without;
  for (NodeIndex node = 0; node < parts.names.size(); ++node) {
    if (!parts.h_of(node)) without.emplace_back(parts.names[node]);
  }
  if (!without.empty()) guesses.emplace_back("h is taken as 0 where none is given: for " + some_of(without));
}

void GraphDraft::settle_ways(const ImportOptions& options, Interpretation& result) {
  const auto has = [&](Ways ways) { return std::ranges::find(ways_, ways) != ways_.end(); };
  if (!has(Ways::Unsaid) && !has(Ways::Listed)) {
    if (options.two_way && has(*options.two_way ? Ways::One : Ways::Both))
      throw Refusal({source_->name() + ": it says which way each edge goes", "leave out --edges"});
    return;
  }
  result.may_choose_ways = true;
  if (options.two_way == true) {
    const auto is_open = [&](ArcIndex arc) {
      return ways_[arc] == Ways::Unsaid || ways_[arc] == Ways::Listed;
    };
    const std::vector<bool> mirrors = ArcsByEnds(parts.arcs, is_open).mirrors();
    for (ArcIndex arc = 0; arc < parts.arcs.size(); ++arc) parts.arcs[arc].both_ways |= is_open(arc);
    drop_arcs(parts, mirrors);
  }
  if (options.two_way || !has(Ways::Unsaid)) return;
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
    return Node{*found};
  };
  NodeEnds ends;
  if (start_) ends.start = find(*start_, "start");
  std::vector<bool> is_goal(parts.names.size());
  for (const Mention& mention : goals_) {
    const Node goal = find(mention, "goal");
    if (!is_goal[goal.id]) ends.goals.push_back(goal);
    is_goal[goal.id] = true;
  }
  return ends;
}

Interpretation GraphDraft::finish(const ImportOptions& options) && {
  Interpretation result;
  add_estimates();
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

NodeEnds with_usual_ends(const GraphParts& parts, NodeEnds stated, std::vector<Guess>& guesses) {
  const std::optional<NodeIndex> s = parts.names.find("S");
  const std::optional<NodeIndex> g = parts.names.find("G");
  const auto zero = std::ranges::find(parts.h, Decimal());
  const bool has_one_zero = std::ranges::count(parts.h, Decimal()) == 1;
  // Among nodes that are lettered from A on, a G is only the seventh. So each letter needs the other, unless
  // the other end is stated.
  const bool by_letters = (s || stated.start) && (g || !stated.goals.empty());
  if (!stated.start && s && (by_letters || has_one_zero)) stated.start = Node{*s};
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
