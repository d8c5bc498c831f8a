// The picture of a map and a snapshot of its search.
#pragma once

#include "scene/cells.hpp"

namespace starstep {

struct Scene {
  bool over_raster = false;  ///< The shapes go on top of a Raster's image.
  Shapes shapes;
  Legend legend;
};

/// Of a grid, or of a graph if the input has a drawing.
Scene compose(const SceneInput& input, const Coloring& coloring, const Camera& camera);

}  // namespace starstep
