// The graphs on which a program is tried. Their costs are whole and their h is consistent. A seed gives the
// same ones on every machine, for every program.
#pragma once

#include "harness/test_map.hpp"

namespace starstep {

/// Small graphs whose answers show how a program prints. No cost or h on them, but for 0, is a node's number.
struct GraphProbes {
  TestMap chain;   ///< Whether it finds a path at all.
  TestMap detour;  ///< Which of the lists that it prints is its path: it visits nodes that are not on it.
};
GraphProbes graph_probes();

/// The special cases come first, each with its edges in two orders, and then random graphs of at most
/// `most_nodes`.
GraphPuzzle test_graph(int index, int seed, int most_nodes);

MapGroup group_of_graph(int index);

/// A graph on which a right search expands most nodes, and has a long path. It has few cycles, so that a tree
/// search can finish it too.
GraphPuzzle large_graph(int nodes, int seed);

/// The puzzle with a consistent h. For a search that keeps all routes, its cycles are cut if they could make
/// that search endless, or far too slow.
TestMap suited(GraphPuzzle puzzle, const Settings& settings);

}  // namespace starstep
