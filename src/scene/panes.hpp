// Where the runs of a comparison stand.
#pragma once

#include "grid/grid.hpp"
#include "scene/shapes.hpp"

namespace starstep {

/// Panes of one size, in as many columns as show the map largest.
std::vector<Box> arrange_panes(Box box, int count, const Grid& grid, float text_size);

}  // namespace starstep
