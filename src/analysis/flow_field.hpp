// A flow field: from each cell, the first move of a cheapest way to the goal.
#pragma once

#include "base/table.hpp"
#include "search/problem.hpp"
#include "space/distances.hpp"

namespace starstep {

struct FlowField {
  const Problem& problem;
  const Distances& truth;  ///< To the problem's goal.

  /// Of equally good moves, the first in the order of neighbors. Nothing at the goal, and where no way leads.
  std::optional<Direction> direction_at(Cell cell) const;
  std::optional<Cell> next_from(Cell cell) const;

  // These two also work on a graph.
  /// A cheapest way to a goal, for at most so many nodes. On a grid it follows the arrows. Empty if no way
  /// leads from there.
  Route way_from(Node node, std::size_t most) const;
  /// A row for each node that reaches a goal. Throws at once if those are too many.
  Table table(Progress& progress = unwatched()) const;
};

}  // namespace starstep
