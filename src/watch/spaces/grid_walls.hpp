// Tells a layer's walls from its floor, by the cells that a search entered and those that it refused.
#pragma once

#include <set>

#include "watch/spaces/grid_costs.hpp"

namespace starstep {

/// What all attempts to find the grid of one search go by.
struct GridClues {
  const Data& data;
  const Seen& seen;
  const SeenLattice& lattice;
  std::vector<int> sizes{};          ///< See Holdings::sizes.
  std::map<Cell, StateId> states{};  ///< The state of each cell that has one.
  /// The cells that share a side with one that was expanded, and that were never pushed. The goal is not one.
  std::vector<Cell> refused{};
  std::vector<const CellLayer*> marks{};  ///< The layers that the search writes into.
};

GridClues clues_of(const Data& data, const Seen& seen, const SeenLattice& lattice, std::vector<int> sizes);

struct FoundWalls {
  LatticeBox box{};
  Grid grid{};  ///< Its top left cell is the box's low corner. All its floor has the weight 1.
  std::set<Datum> floor{};
  std::set<Datum> walls{};
  std::size_t explained = 0;  ///< How many of the refused cells are its walls.
  bool is_size_guessed = false;
  bool marks_goal = false;  ///< The goal has a value of its own.
};

/// A value that the search never met is taken for a wall, unless the costs tell its weight. Nothing if the
/// layer is not like a map: when its values hardly repeat, any cell that was refused has one that was never
/// entered.
std::optional<FoundWalls> walls_in(const CellLayer& layer, const GridCosts& costs, const GridClues& clues);

/// For a layer of two values, both of which the search entered: its walls, if one value is the usual one for
/// them.
std::optional<FoundWalls> ignored_walls_in(const CellLayer& layer, const GridClues& clues);

}  // namespace starstep
