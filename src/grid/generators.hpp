// Maps made from a seed. The same recipe gives the same map on every machine.
#pragma once

#include "grid/grid.hpp"

namespace starstep {

enum class Pattern { Scatter, Maze, Rooms, Caves };

struct Recipe {
  Pattern pattern = Pattern::Maze;
  int width = 31;
  int height = 21;
  int seed = 1;
  int wall_percent = 25;  ///< For Scatter.
};

Grid generate(const Recipe& recipe);

}  // namespace starstep
