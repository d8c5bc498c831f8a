// Makes up a network of streets, for trying searches on a large graph.
#pragma once

#include "base/progress.hpp"
#include "graph/graph_parts.hpp"

namespace starstep {

struct Roads {
  GraphParts parts;
  NodeEnds ends;  ///< On opposite sides of the town.
};

/// A town of so many junctions, named from 1 and placed in meters, in which each can reach every other. Most
/// streets go both ways. An arterial costs its length, rounded up, and a side street half as much again. A
/// seed gives the same town on every machine. Throws unless there are from 2 to kMostNodes junctions.
Roads generate_roads(std::uint64_t nodes, std::uint64_t seed, Progress& progress = unwatched());

}  // namespace starstep
