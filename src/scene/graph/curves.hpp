// The lines of a diagram's edges. Parallel ones bow apart, loops stand where there is room, and an edge goes
// round a node that is in its way.
#pragma once

#include "scene/graph/plan.hpp"

namespace starstep {

/// Sets the line of each edge of the plan, which has the bodies of their nodes.
void shape_edges(Plan& plan, const Drawing& drawing, const Camera& camera);

/// A curve whose middle is `aside` to the right of the straight line.
std::vector<Point> bowed(Point from, Point to, float aside);
/// What of a line from the center of one body to that of another lies outside both.
std::vector<Point> between_rims(std::span<const Point> line, const Box& first, const Box& last);

}  // namespace starstep
