#include "search/graph_heuristics.hpp"

#include <algorithm>

#include "space/distances.hpp"

namespace starstep {

double straight_line_factor(const Graph& graph) {
  if (!graph.has_places()) return 0;
  double factor = 1;
  for (const Arc& arc : graph.parts().arcs) {
    const double length = graph.distance(arc.from, arc.to);
    if (arc.cost.value() < factor * length) factor = arc.cost.value() / length;
  }
  return factor;
}

std::vector<Cost> estimates_on(const Graph& graph, const Settings& settings, std::span<const Node> goals,
                               Progress& progress) {
  const Heuristic heuristic = settings.heuristic;
  std::vector<Cost> h(graph.size());
  if (heuristic == Heuristic::Zero) return h;
  if (heuristic == Heuristic::Table) {
    for (NodeIndex node = 0; node < graph.size(); ++node)
      h[node] = graph.parts().h_of(node).value_or(Decimal()).millionths;
    return h;
  }
  const double factor = heuristic == Heuristic::StraightLine ? 1 : straight_line_factor(graph);
  for (NodeIndex node = 0; factor > 0 && node < graph.size(); ++node) {
    double nearest = std::numeric_limits<double>::max();
    for (const Node goal : goals) nearest = std::min(nearest, graph.distance(node, graph.index(goal)));
    // The nudge undoes floating-point error, which would round a length of 5 down to just below it.
    const double units = factor * nearest * Decimal::kOne + 1e-4;
    if (units > static_cast<double>(kMaxCost)) throw Error("{}", kTooCostly);
    h[node] = static_cast<Cost>(units);
  }
  if (heuristic != Heuristic::Perfect) return h;
  const Distances truth = distances_to(graph, goals, progress);
  for (NodeIndex node = 0; node < graph.size(); ++node) {
    if (truth[node] != kUnreachable) h[node] = truth[node];
  }
  return h;
}

}  // namespace starstep
