// A best-first search of a small graph with a table of h, done as on paper. It shares no code with the
// product.
#pragma once

#include "support/graphs.hpp"

namespace starstep {

struct WorkedByHand {
  std::vector<std::pair<std::string, double>> taken;  ///< Each node with its f.
  double cost = -1;
  bool met_tie = false;
  bool improved_open = false;
};

/// Heeds the weights of g and h that the algorithm has, tree search that keeps every route, reopening,
/// ignoring and stopping at the push. Of equal f, the newest is first.
inline WorkedByHand work_by_hand(const Document& document, const Settings& settings) {
  struct Entry {
    NodeIndex node;
    double g;
  };
  const GraphParts& parts = document.graph->parts();
  const auto f = [&](const Entry& entry) {
    const double h = settings.weight.value() * parts.h_of(entry.node).value_or(Decimal()).value();
    return (settings.algorithm == Algorithm::Greedy ? 0 : entry.g) +
           (settings.algorithm == Algorithm::Dijkstra ? 0 : h);
  };
  const auto is_goal = [&](const Entry& entry) {
    return std::ranges::count(document.setup.nodes.goals, Node{entry.node}) > 0;
  };
  WorkedByHand work;
  std::vector<Entry> open{{static_cast<NodeIndex>(document.setup.nodes.start->id), 0}};
  std::map<NodeIndex, double> best{{open[0].node, 0}};
  const auto offer = [&](const Entry& entry) {
    if (settings.repeats == Revisits::Prune && best.contains(entry.node)) {
      if (entry.g >= best[entry.node] || settings.on_better == OnBetter::Ignore) return;
      const bool was_open = std::erase_if(open, [&](const Entry& old) { return old.node == entry.node; }) > 0;
      if (!was_open && settings.on_better != OnBetter::Reopen) return;
      work.improved_open = work.improved_open || was_open;
    }
    best[entry.node] = entry.g;
    open.insert(open.begin(), entry);
  };
  while (!open.empty() && work.cost < 0) {
    const auto first = std::ranges::min_element(open, {}, f);
    const Entry taken = *first;
    open.erase(first);
    work.met_tie = work.met_tie || std::ranges::count(open, f(taken), f) > 0;
    work.taken.emplace_back(parts.names[taken.node], f(taken));
    for (const Arc& arc : parts.arcs) {
      if (arc.from == taken.node) offer({arc.to, taken.g + arc.cost.value()});
      if (arc.to == taken.node && arc.both_ways) offer({arc.from, taken.g + arc.cost.value()});
    }
    const auto pushed = std::ranges::find_if(open, is_goal);
    if (settings.stop_at == StopAt::Push && pushed != open.end()) work.cost = pushed->g;
    if (is_goal(taken)) work.cost = taken.g;
  }
  return work;
}

inline double cheapest_by_hand(const Document& document) {
  const NodeEnds& ends = document.setup.nodes;
  return Decimal{costs_to_goals(*document.graph, ends.goals)[document.graph->index(*ends.start)]}.value();
}

inline bool is_admissible_by_hand(const Document& document) {
  const std::vector<Cost> truth = costs_to_goals(*document.graph, document.setup.nodes.goals);
  for (NodeIndex node = 0; node < truth.size(); ++node) {
    if (truth[node] >= 0 && document.graph->parts().h_of(node) > Decimal{truth[node]}) return false;
  }
  return true;
}

/// On all edges, even those from which no goal can be reached.
inline bool is_consistent_by_hand(const GraphParts& parts) {
  return std::ranges::all_of(parts.arcs, [&](const Arc& arc) {
    const Cost fall = parts.h_of(arc.from).value_or(Decimal()).millionths -
                      parts.h_of(arc.to).value_or(Decimal()).millionths;
    return (arc.both_ways ? std::abs(fall) : fall) <= arc.cost.millionths;
  });
}

}  // namespace starstep
