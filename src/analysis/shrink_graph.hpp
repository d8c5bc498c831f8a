// Makes a failing graph smaller. It knows only whether a graph still fails.
#pragma once

#include <functional>

#include "graph/graph_parts.hpp"

namespace starstep {

/// It has a start and at least one goal.
struct GraphPuzzle {
  GraphParts parts;
  NodeEnds ends;

  bool operator==(const GraphPuzzle&) const = default;
};

/// Without these nodes and their edges. The start stays, and so does the first goal if all would go.
GraphPuzzle without_nodes(const GraphPuzzle& puzzle, const std::function<bool(Node)>& is_dropped);

/// Smaller is simpler.
struct GraphComplexity {
  NodeIndex nodes = 0;
  std::size_t edges = 0;      ///< An arc that goes both ways counts as two.
  std::size_t fractions = 0;  ///< The costs and values of h that are not whole.
  double sum = 0;             ///< Of all costs and values of h.

  auto operator<=>(const GraphComplexity&) const = default;
};
GraphComplexity complexity(const GraphPuzzle& puzzle);

/// It is only asked about graphs that are simpler than the puzzle. If it throws, the puzzle is the simplest
/// so far.
using GraphStillFails = std::function<bool(const GraphPuzzle&)>;

/// Until no node or edge can be dropped or contracted, and no cost or h made smaller or whole. The nodes
/// that stay keep their names and their order, and so do the edges. A cost above 0 stays above 0. Any change
/// may make h inconsistent, so a caller that needs it consistent tests that in `still_fails`.
void shrink(GraphPuzzle& puzzle, const GraphStillFails& still_fails);

}  // namespace starstep
