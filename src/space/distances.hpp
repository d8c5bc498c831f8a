// The true cost between one node and every other.
#pragma once

#include <limits>
#include <vector>

#include "base/progress.hpp"
#include "space/space.hpp"

namespace starstep {

inline constexpr Cost kUnreachable = std::numeric_limits<Cost>::max();

/// A true cost for each node, by its index.
using Distances = std::vector<Cost>;

// The cost to a node and the cost from it differ where an edge goes one way. They also differ on a map with
// weights, since a move pays for the cell that it enters.
Distances distances_to(const Space& space, Node target, Progress& progress = unwatched());
/// To the nearest of the targets.
Distances distances_to(const Space& space, std::span<const Node> targets, Progress& progress = unwatched());
Distances distances_from(const Space& space, Node source, Progress& progress = unwatched());

/// The highest of the distances, apart from kUnreachable.
Cost highest_of(const Distances& truth);

/// A cheapest route from a node that reaches the goal. `truth` has the distances to that goal.
Route cheapest_route(const Space& space, const Distances& truth, Ends ends);
/// The same to whichever of the goals is nearest.
Route cheapest_route(const Space& space, const Distances& truth, Node from, std::span<const Node> goals);

}  // namespace starstep
