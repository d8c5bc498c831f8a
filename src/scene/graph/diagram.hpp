// A graph as a textbook draws it: nodes that hold their names, edges with their costs, and numbers beside
// them.
#pragma once

#include "scene/graph/plan.hpp"
#include "scene/scene.hpp"

namespace starstep {

/// Adds the shapes, and the keys and the caption that only a diagram needs.
void add_diagram(Scene& scene, const Plan& plan, const SceneInput& input, const Coloring& coloring,
                 const Camera& camera);

}  // namespace starstep
