// States what the moves of a search were seen to cost as the costs and the weights of a grid.
#pragma once

#include <map>

#include "grid/movement.hpp"
#include "watch/spaces/layers.hpp"

namespace starstep {

struct GridCosts {
  StepCosts steps{Decimal::whole(1), Decimal::whole(1)};
  const CellLayer* terrain = nullptr;  ///< What a move's cost depends on. Null if it depends on no cell.
  std::map<Datum, double> seen{};      ///< What a straight move onto each terrain that was entered costs.
  /// Set if that cost is `first` times the terrain's number, plus `second`.
  std::optional<std::pair<double, double>> line{};

  /// Nothing if the terrain's cost is unknown, or is no weight that a grid can have.
  std::optional<Weight> weight_at(const Data& data, Cell cell) const;
};

/// `is_diagonal` tells that of each move. The first of the terrains that explains the costs is taken. Nothing
/// if none does, as when a move pays for the cell that it leaves.
std::optional<GridCosts> fit_grid_costs(const Data& data, const Seen& seen, const SeenLattice& lattice,
                                        const std::vector<bool>& is_diagonal,
                                        std::span<const CellLayer* const> terrains);

/// The number that a cell's value is, or that it spells.
std::optional<double> number_of_cell(const Data& data, Datum value);

}  // namespace starstep
