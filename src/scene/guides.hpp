// The lines that show how a search works: routes, scans, lines of sight, the way back, the best meeting.
#pragma once

#include "scene/camera.hpp"
#include "scene/coloring.hpp"

namespace starstep {

void add_guides(Shapes& shapes, const Snapshot& snapshot, const Camera& camera, const Palette& palette);
/// From center to center, and `aside` pixels off them. It leaves out what is off screen, and points that are
/// too close together to matter.
void add_route(Shapes& shapes, std::span<const Node> route, const Camera& camera, Color color, float width,
               float aside = 0);
Color guide_color(Guide::Kind kind, const Palette& palette);
void add_guide_keys(Legend& legend, const Snapshot& snapshot, const Palette& palette);

}  // namespace starstep
