#include "watch/spaces/lattice.hpp"

#include <numeric>
#include <set>

namespace starstep {
namespace {

using NumberPair = std::array<double, 2>;

/// The greatest common divisor of the moves if they are whole, and otherwise the shortest of them.
double spacing_of(const std::vector<NumberPair>& pairs, const Seen& seen) {
  std::int64_t divisor = 0;
  double shortest = HUGE_VAL;
  bool are_whole = true;
  for (const SeenMove& move : seen.moves) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double length = std::abs(pairs[move.to][axis] - pairs[move.from][axis]);
      if (length < 1e-9) continue;
      shortest = std::min(shortest, length);
      are_whole = are_whole && length == std::floor(length);
      divisor = std::gcd(divisor, static_cast<std::int64_t>(length));
    }
  }
  return are_whole ? static_cast<double>(std::max<std::int64_t>(divisor, 1))
                   : std::round(shortest * 1e9) / 1e9;
}

bool moves_like_cells(const SeenLattice& lattice, const Seen& seen) {
  std::size_t touching = 0;
  std::set<std::pair<int, int>> shapes;
  for (const SeenMove& move : seen.moves) {
    const Cell step = lattice.cells[move.to] - lattice.cells[move.from];
    const int across = std::abs(step.x);
    const int down = std::abs(step.y);
    touching += std::max(across, down) <= 1 ? 1 : 0;
    shapes.emplace(std::min(across, down), std::max(across, down));
  }
  return shapes.size() == 1 || 5 * touching >= 4 * seen.moves.size();
}

}  // namespace

std::optional<SeenLattice> lattice_of(const Data& data, const Followed& search, const Seen& seen) {
  std::vector<NumberPair> pairs;
  for (const Datum state : search.states) {
    const std::optional<NumberPair> pair = pair_in(data, state);
    if (!pair || !(std::abs((*pair)[0]) + std::abs((*pair)[1]) < 1e8)) return std::nullopt;
    pairs.push_back(*pair);
  }
  SeenLattice lattice;
  const double spacing = lattice.frame.spacing = spacing_of(pairs, seen);
  for (std::size_t axis = 0; axis < 2; ++axis)
    lattice.frame.origin[axis] = pairs[0][axis] - spacing * std::floor(pairs[0][axis] / spacing + 1e-6);
  for (StateId state = 0; state < pairs.size(); ++state) {
    const std::optional<Cell> cell = lattice.frame.cell_at(pairs[state]);
    if (!cell) return std::nullopt;
    lattice.cells.push_back(*cell);
    if (state == 0) lattice.box = {*cell, *cell};
    if (seen.reached_in[state] == kUnpushed) continue;
    lattice.box.include(*cell);
    if (state != 0 && state != seen.goal) lattice.entered.push_back(state);
  }
  // Sums of fractions may give one cell several spellings, which the program takes for different states.
  if (std::set(lattice.cells.begin(), lattice.cells.end()).size() != pairs.size()) return std::nullopt;
  lattice.moves_like_cells = moves_like_cells(lattice, seen);
  return lattice;
}

}  // namespace starstep
