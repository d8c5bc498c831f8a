// Improves a small layout by annealing, after Davidson and Harel: it moves one node at a time, to uncross
// edges, to keep nodes off edges and off each other, and to have the start on the left.
#pragma once

#include "base/random.hpp"
#include "graph/layout/skeleton.hpp"

namespace starstep::layout {

/// Centers the positions, and stretches or squeezes them to the page that so many nodes and names need.
void fit_to_page(const Skeleton& skeleton, Positions& positions);

/// The positions are on that page. Each node is tried at `rounds` other places, the first of which may be
/// worse by up to `heat`. Returns how bad the layout then is; a crossing counts about 10.
double untangle(const Skeleton& skeleton, Positions& positions, int rounds, double heat, Random& random,
                Progress& progress);

}  // namespace starstep::layout
