// A grid under movement rules, as a space: which moves are legal, and what each costs, exactly.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/movement.hpp"
#include "space/space.hpp"

namespace starstep {

/// floor(scale × |offset|). Exact rounding down is what keeps a consistent h consistent.
Cost scaled_length(Cost scale, Cell offset);

/// Every cell of the map is a node, and a wall is one with no edges. The slot of an edge is its direction.
class GridSpace final : public Space {
 public:
  /// The unit is the coarsest in which every move is whole, made finer until it is `least_unit` or more.
  /// At `any_angle`, a diagonal move costs its length, as every leg does. Throws if the edges cannot be
  /// joined.
  GridSpace(Grid grid, const Movement& movement, Cost least_unit = 1, bool any_angle = false);

  NodeIndex size() const override { return grid_.size(); }
  Edges edges(NodeIndex node, Along along) const override {
    Edges all;
    for_each_move(node,
                  [&](CellIndex next, Direction direction) { all.add(edge(node, next, direction, along)); });
    return all;
  }
  /// Visits the same edges in this order of directions.
  template <class Visit>
  void for_each_edge(NodeIndex node, Along along, std::span<const Direction> order, Visit visit) const {
    const Steps& steps = steps_at(node);
    const unsigned legal = moves(node);
    for (const Direction direction : order) {
      if ((legal >> direction & 1) != 0) visit(edge(node, node + steps.strides[direction], direction, along));
    }
  }
  NodeIndex index(Node node) const override {
    return grid_.contains(cell_of(node)) ? grid_.index(cell_of(node)) : kNoIndex;
  }
  Node node(NodeIndex index) const override { return grid_.cell(index); }
  std::string name(Node node) const override { return xy_text(cell_of(node)); }
  bool has_cells() const override { return true; }
  std::optional<NodePlace> place(Node node) const override;
  std::vector<Exit> exits(Node from, Along along) const override;
  Fact why_barred(Barrier barrier) const override;
  /// The cost of the moves between two cells, diagonal ones first, legal or not. A wall counts as plain
  /// floor, and a leap off the map as one move.
  Cost cost_between(Node start, Node end) const override;
  /// At any angle, the route may be one of legs.
  Cost route_cost(std::span<const Node> route) const override;

  /// As the walker meets it: the margin that its radius closes is wall.
  const Grid& grid() const { return grid_; }
  /// As it was given.
  const Grid& map() const { return map_ ? *map_ : grid_; }
  bool has_margin() const { return map().floor_cells() != grid_.floor_cells(); }
  bool is_margin(Cell cell) const { return map_ && map_->is_floor(cell) && !grid_.is_floor(cell); }
  const Movement& movement() const { return movement_; }
  const Geometry& geometry() const { return geometry_; }

  /// Bit d is set when the move in direction d is legal. The way back is then legal too.
  std::uint8_t moves(CellIndex cell) const { return moves_[cell]; }
  bool can_move(Cell from, Direction direction) const {
    return (moves(grid_.index(from)) >> direction & 1) != 0;
  }

  /// What each direction adds to a cell, and to its index.
  struct Steps {
    std::array<CellIndex, kMostDirections> strides{};
    std::array<Cell, kMostDirections> offsets{};
  };
  const Steps& steps_at(CellIndex cell) const { return steps_[kinds_.empty() ? 0 : kinds_[cell]]; }
  /// Of every cell, if the geometry is plain.
  const Steps& plain_steps() const { return steps_[0]; }
  CellIndex neighbor(CellIndex cell, Direction direction) const {
    return cell + steps_at(cell).strides[direction];
  }

  /// Whether neighbor() is an index of the grid in every direction, even if across its side edges.
  bool has_all_neighbors(CellIndex cell) const { return cell - first_inner_ < inner_cells_; }

  template <class Visit>
  void for_each_move(CellIndex cell, Visit visit) const {
    const Steps& steps = steps_at(cell);
    for (unsigned left = moves(cell); left != 0; left &= left - 1) {
      const Direction direction = std::countr_zero(left);
      visit(cell + steps.strides[direction], direction);
    }
  }

  Cost cost_into(CellIndex cell, Direction direction) const {
    return cost_into_[square::is_diagonal(direction) ? 1 : 0][grid_.terrain()[cell]];
  }
  /// Of any weight that the map has, and of plain floor.
  Cost move_cost(Direction direction, Weight weight) const {
    return geometry_.is_diagonal(direction) ? diagonal(weight) : straight(weight);
  }
  /// Of a straight line over the lightest floor. It is rounded up, so that no bend makes a way cheaper.
  Cost leg_cost(Cell from, Cell to) const;

  /// The cost of a move into a cell of this weight, which is 1 or one that the map has.
  Cost straight(Weight weight = kFloor) const;
  Cost diagonal(Weight weight = kFloor) const;
  Weight lightest() const { return lightest_; }
  Weight heaviest() const { return heaviest_; }
  bool is_uniform() const { return lightest_ == heaviest_; }

 private:
  /// Cells have the same steps if they lie alike: at which edges of the map, and in a shifted line or not.
  static constexpr int kKinds = 3 * 3 * 2;

  void tabulate_steps();
  /// Each move is legal both ways, and pays for the cell that it enters.
  Edge edge(CellIndex cell, CellIndex next, Direction direction, Along along) const {
    return {next, direction, cost_into(along == Along::Out ? next : cell, direction)};
  }

  Movement movement_;
  std::optional<Grid> map_;  ///< Only with a radius.
  Grid grid_;
  CellIndex first_inner_ = 0;
  CellIndex inner_cells_ = 0;
  Geometry geometry_;
  std::vector<std::uint8_t> moves_;
  bool any_angle_;
  std::array<Steps, kKinds> steps_{};
  std::vector<std::uint8_t> kinds_;  ///< By cell. Empty if the geometry is plain.
  std::array<std::array<Cost, kTerrains>, 2> cost_into_{};
  Weight grain_ = kFloor;  ///< Divides every weight.
  Cost straight_per_grain_ = 0;
  Cost diagonal_per_grain_ = 0;
  Weight lightest_ = kFloor;
  Weight heaviest_ = kFloor;
};

/// Null if the space is not a grid.
inline const GridSpace* as_grid(const Space& space) { return dynamic_cast<const GridSpace*>(&space); }

}  // namespace starstep
