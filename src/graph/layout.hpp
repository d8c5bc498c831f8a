// Finds places for the nodes of a graph that has none.
#pragma once

#include "base/progress.hpp"
#include "graph/graph_parts.hpp"

namespace starstep {

/// By node, and the same on every machine. The start is on the left and the goal toward the right, the whole
/// is wider than high, and an edge is some 4 units long.
std::vector<NodePlace> lay_out_graph(const GraphParts& parts, const NodeEnds& ends,
                                     Progress& progress = unwatched());

}  // namespace starstep
