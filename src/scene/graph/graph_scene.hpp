// The picture of a graph and a snapshot of its search. compose() calls this for an input with a drawing.
#pragma once

#include "scene/scene.hpp"

namespace starstep {

Scene compose_graph(const SceneInput& input, const Coloring& coloring, const Camera& camera);

}  // namespace starstep
