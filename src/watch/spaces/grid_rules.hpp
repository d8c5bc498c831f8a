// Finds the rules of movement under which a grid explains the moves that a search made and left out.
#pragma once

#include "watch/spaces/grid_walls.hpp"

namespace starstep {

struct FoundRules {
  Movement movement{};
  std::size_t illegal = 0;  ///< How many moves that were pushed the rules forbid.
  /// The legal moves to unknown cells that were not pushed, each as its step and its cell of the lattice.
  std::vector<std::pair<std::uint32_t, Cell>> omitted{};

  std::size_t flaws() const { return illegal + omitted.size(); }
};

/// The strictest of the rules that leave the fewest flaws. Nothing if some move leaps under all of them.
std::optional<FoundRules> rules_on(const FoundWalls& walls, const GridClues& clues);

/// Whether the flaws are like those of a usual bug. Otherwise the program has rules that a grid cannot state,
/// or the grid is not its map, and to judge the search on it would accuse a program that may be right.
bool are_flaws_of_a_bug(const FoundRules& rules, const FoundWalls& walls, const GridClues& clues);

/// Whether the rules give some open cell a cheaper route, which the search neither took nor was seen to try.
bool has_untried_shortcut(const FoundRules& rules, const FoundWalls& walls, const GridClues& clues);

}  // namespace starstep
