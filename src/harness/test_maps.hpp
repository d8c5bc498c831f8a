// The maps on which a program is tried. A seed gives the same ones on every machine, for every program.
#pragma once

#include "harness/test_map.hpp"

namespace starstep {

/// Small maps whose answers show a program's rules.
struct Probes {
  Puzzle corridor;    ///< How it numbers cells.
  Puzzle detour;      ///< Which of the lists that it prints is its path: it visits cells that are not on it.
  Puzzle open_field;  ///< Whether it moves diagonally, and at what cost.
  Puzzle corner;      ///< Whether it cuts one.
  Puzzle gap;         ///< Whether it slips between two walls.
};
/// No way on them crosses a joined edge. In the positions 0 to 3, the goal lies along each diagonal in turn.
Probes probes(const Movement& movement = {}, int position = 0);

/// Magnified until the walker passes where a point did, and with `filling` added until its edges can be
/// joined.
Puzzle suited(Puzzle puzzle, const Movement& movement, Weight filling = kFloor);
/// With `filling` to its right and below it.
Grid padded(const Grid& grid, Cell size, Weight filling);

/// The edge cases come first, then maps that trap the usual faults, and then random ones. No side is longer
/// than `largest`.
Puzzle test_map(int index, int seed, bool terrain, int largest = kMaxSide);
/// The same for a program whose maps have one size: a map that is larger than that is replaced by one of just
/// that size.
Puzzle test_map_within(Cell size, int index, int seed, bool terrain);
MapGroup group_of_map(int index, bool terrain);
/// A square on which a right search expands most of the floor, for limits that small maps never reach.
Puzzle large_map(int side, int seed, bool terrain);

}  // namespace starstep
