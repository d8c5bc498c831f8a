// Puts states that are pairs of numbers on a lattice. Its x is a state's first number, and its y the second.
#pragma once

#include "watch/spaces/placement.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

/// A rectangle of a lattice, with both of its corners.
struct LatticeBox {
  Cell low{};
  Cell high{};

  int width() const { return high.x - low.x + 1; }
  int height() const { return high.y - low.y + 1; }
  bool contains(Cell cell) const {
    return cell.x >= low.x && cell.y >= low.y && cell.x <= high.x && cell.y <= high.y;
  }
  void include(Cell cell) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  std::size_t area() const { return static_cast<std::size_t>(width()) * static_cast<std::size_t>(height()); }
  /// Whether it is small enough to be laid out cell by cell.
  bool is_small() const { return width() <= kMaxSide && height() <= kMaxSide && area() <= 5'000'000; }
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.y - low.y) * width() + cell.x - low.x);
  }
  Cell cell(std::size_t index) const {
    return low + Cell{static_cast<int>(index) % width(), static_cast<int>(index) / width()};
  }
};

struct SeenLattice {
  CellFrame frame{.row_first = false};
  std::vector<Cell> cells{};  ///< That of each state.
  /// The states that were pushed, but the start and the goal, which a map may mark with values of their own.
  std::vector<StateId> entered{};
  LatticeBox box{};  ///< Around all that was pushed.
  /// The moves are like those over a grid: nearly all lead to a cell that touches, or all have one shape, as
  /// a knight's do. The amounts of water in two jugs are pairs of numbers too, but do not change like that.
  bool moves_like_cells = false;
};

/// Nothing unless all states are pairs of numbers, evenly spaced.
std::optional<SeenLattice> lattice_of(const Data& data, const Followed& search, const Seen& seen);

}  // namespace starstep
