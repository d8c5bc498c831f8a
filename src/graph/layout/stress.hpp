// Places nodes so that their distances on the page are near to their distances in the graph.
#pragma once

#include "base/random.hpp"
#include "graph/layout/skeleton.hpp"

namespace starstep::layout {

/// From -1 to 1 in both axes.
inline Vec random_vec(Random& random) {
  const double x = random.between(-4096, 4096);
  return Vec{x, static_cast<double>(random.between(-4096, 4096))} * (1.0 / 4096);
}

/// By node and node.
using DistanceTable = std::vector<std::vector<float>>;

/// Lowers the stress of all pairs by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), from a
/// random start. With a `flow` above 0, up to 1, a node's x is also drawn toward its distance from the start.
Positions by_stress(const Skeleton& skeleton, const DistanceTable& distances, double flow, Random& random,
                    Progress& progress);

/// For a graph too large for that: pivot MDS (Brandes and Pich, 2006), and then stress majorization over the
/// links and the pivots alone.
Positions by_pivots(const Skeleton& skeleton, Random& random, Progress& progress);

}  // namespace starstep::layout
