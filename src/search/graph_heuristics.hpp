// h on a graph.
#pragma once

#include "base/progress.hpp"
#include "graph/graph.hpp"
#include "search/settings.hpp"

namespace starstep {

/// The h of each node under the settings' heuristic, which check_fit() has accepted.
std::vector<Cost> estimates_on(const Graph& graph, const Settings& settings, std::span<const Node> goals,
                               Progress& progress);

/// What Auto multiplies the straight line by, so that no edge is cheaper. It is 0 without places.
double straight_line_factor(const Graph& graph);

}  // namespace starstep
