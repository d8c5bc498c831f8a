// The search tree on screen, in the place of the map.
#pragma once

#include "ui/app.hpp"

namespace starstep {

/// Draws one run's pane.
Legend tree_canvas(App& app, std::size_t run, Box box);
/// Zooms the tree of each pane about the pane's middle.
void zoom_trees(App& app, double factor);

}  // namespace starstep
