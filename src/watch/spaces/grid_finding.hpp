// Finds the grid that a search was on, among all that its program held.
#pragma once

#include "watch/spaces/found_map.hpp"
#include "watch/spaces/layers.hpp"

namespace starstep {

struct GridsFound {
  std::vector<FoundMap> maps{};  ///< Those that explain the search best. They differ from each other.
  bool has_walls = false;  ///< Some layer tells the cells that were entered from those that were refused.
};

/// If the user has stated the order of the axes or the direction of y, the map is turned to agree with that.
GridsFound find_grids(const Tape& tape, const Followed& search, const Holdings& holdings, const Seen& seen,
                      const SeenLattice& lattice, const Setup& stated, Progress& progress);

/// A grid whose floor is the cells that were seen. Nothing unless plain rules explain every step on it.
std::optional<FoundMap> grid_of_seen_cells(const Data& data, const Seen& seen, const SeenLattice& lattice,
                                           const Setup& stated);

}  // namespace starstep
