// Lists each way in which something that a program holds could give a value to the cells that it searched.
#pragma once

#include "watch/spaces/holdings.hpp"
#include "watch/spaces/lattice.hpp"

namespace starstep {

/// The value of a cell that a collection lacks, and of one that a collection of cells has.
inline constexpr Datum kAbsent{~std::uint32_t{0}};
inline constexpr Datum kPresent{~std::uint32_t{0} - 1};

struct CellLayer {
  LayerForm form{};
  LatticeBox box{};
  std::vector<Datum> values{};  ///< By the index in `box`.
  /// It lists only some cells, such as the obstacles or those of another cost, and so has no edges of its
  /// own.
  bool is_sparse = false;

  Datum at(Cell cell) const { return box.contains(cell) ? values[box.index(cell)] : kAbsent; }
};

/// A list is read in either order of the axes, and as counted from 0 and from 1.
std::vector<CellLayer> layers_in(const Holdings& holdings, const SeenLattice& lattice, Progress& progress);

/// The same for one value.
std::vector<CellLayer> layers_of(const Holding& holding, const Holdings& holdings,
                                 const SeenLattice& lattice);

/// The layer that has just the cells that were pushed, and the goal.
CellLayer layer_of_seen_cells(const SeenLattice& lattice);

}  // namespace starstep
