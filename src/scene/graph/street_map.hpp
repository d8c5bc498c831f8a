// A graph as a street map: its edges take the colors of their ends, and routes lie on top.
#pragma once

#include "scene/scene.hpp"

namespace starstep {

/// Where too many streets are in sight to be shapes, it leaves them and the open nodes to a Raster.
void add_street_map(Scene& scene, const SceneInput& input, const Coloring& coloring, const Camera& camera);

/// The radius of an open node's dot.
float open_dot_radius(const Drawing& drawing, const Camera& camera);

}  // namespace starstep
