#include "analysis/flow_field.hpp"

#include <algorithm>

#include "analysis/step_table.hpp"
#include "base/text.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

/// The ways are followed back from the goals, so that edges which cost nothing lead in no circle.
Table table_of_nodes(const Problem& problem, const Distances& truth, Progress& progress) {
  const Space& space = problem.space();
  std::vector<NodeIndex> next(space.size(), kNoIndex);
  std::vector<NodeIndex> reached;
  for (const Node goal : problem.goals()) reached.push_back(next[space.index(goal)] = space.index(goal));
  for (std::size_t done = 0; done < reached.size(); ++done) {
    if (done % 4096 == 0) progress.check();
    const NodeIndex node = reached[done];
    for (const Edge& edge : space.edges(node, Along::In)) {
      if (next[edge.end] != kNoIndex || truth[edge.end] != truth[node] + edge.cost) continue;
      next[edge.end] = node;
      reached.push_back(edge.end);
    }
  }
  Table rows{{"node", "cost", "next node"}};
  for (NodeIndex node = 0; node < next.size(); ++node) {
    if (next[node] == kNoIndex) continue;
    rows.push_back({space.name(space.node(node)), format_number(space.value(truth[node]), 6),
                    space.name(space.node(next[node]))});
  }
  return rows;
}

}  // namespace

std::optional<Direction> FlowField::direction_at(Cell cell) const {
  const GridSpace& space = problem.grid_space();
  const CellIndex index = space.grid().index(cell);
  if (truth[index] == kUnreachable) return std::nullopt;
  for (const Direction direction : problem.settings().neighbors) {
    if (!space.can_move(cell, direction)) continue;
    const CellIndex next = space.neighbor(index, direction);
    if (truth[next] + space.cost_into(next, direction) == truth[index]) return direction;
  }
  return std::nullopt;
}

std::optional<Cell> FlowField::next_from(Cell cell) const {
  const std::optional<Direction> direction = direction_at(cell);
  return direction ? std::optional(problem.grid_space().geometry().neighbor(cell, *direction)) : std::nullopt;
}

Route FlowField::way_from(Node node, std::size_t most) const {
  Route way;
  const Space& space = problem.space();
  if (!space.contains(node) || truth[space.index(node)] == kUnreachable) return way;
  if (!problem.is_on_grid()) {
    way = cheapest_route(space, truth, node, problem.goals());
    way.resize(std::min(way.size(), most));
    return way;
  }
  for (std::optional<Cell> at = cell_of(node); at && way.size() < most; at = next_from(*at))
    way.push_back(*at);
  return way;
}

Table FlowField::table(Progress& progress) const {
  const std::size_t cells = truth.size() - std::ranges::count(truth, kUnreachable);
  if (cells > kMostListedCells)
    throw Error("the table would list {} {}, and the limit is {}", grouped(cells),
                in_terms("cells", problem.space()), grouped(kMostListedCells));
  if (!problem.is_on_grid()) return table_of_nodes(problem, truth, progress);
  const GridSpace& space = problem.grid_space();
  Table rows{{"x", "y", "cost", "direction", "next x", "next y"}};
  for (CellIndex index = 0; index < truth.size(); ++index) {
    if (index % 4096 == 0) progress.report(static_cast<double>(index) / space.grid().size());
    if (truth[index] == kUnreachable) continue;
    const Cell cell = space.grid().cell(index);
    const std::optional<Direction> direction = direction_at(cell);
    const Cell next = direction ? space.geometry().neighbor(cell, *direction) : cell;
    rows.push_back({std::to_string(cell.x), std::to_string(cell.y),
                    format_number(space.value(truth[index]), 6),
                    direction ? std::string(space.geometry().name(*direction)) : "", std::to_string(next.x),
                    std::to_string(next.y)});
  }
  return rows;
}

}  // namespace starstep
