// Cells that are too small to be shapes, as an image the size of the viewport.
#pragma once

#include "scene/camera.hpp"
#include "scene/coloring.hpp"

namespace starstep {

/// Transparent off the map.
void rasterize(const Subject& subject, const Coloring& coloring, const Camera& camera, Image& image);

}  // namespace starstep
