#include "check/case.hpp"

namespace starstep {
namespace {

Problem problem_for(const Grid& grid, Settings settings, Endpoints ends, Progress& progress) {
  const auto on_map = [&](Cell cell) {
    return Cell{std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
  };
  if (!grid.is_floor(ends.goal)) settings.heuristic = Heuristic::Auto;
  return {make_graph(grid, settings), settings, {on_map(ends.start), on_map(ends.goal)}, progress};
}

}  // namespace

Case::Case(const Grid& grid, const Settings& settings, Endpoints asked, Progress& watcher)
    : ends(asked),
      problem(problem_for(grid, settings, asked, watcher)),
      truth(grid.is_floor(asked.goal) ? distances_to(problem.graph(), asked.goal, watcher)
                                      : Distances(grid.size(), kUnreachable)),
      progress(watcher),
      findings(settings) {}

Cost Case::cost_of(Cell from, Cell to) const {
  const std::optional<Direction> direction = heading(from, to);
  if (!direction || !grid().contains(from) || !grid().contains(to)) return graph().straight();
  Cost cost = 0;
  while (from != to) {
    from = from + kOffsets[*direction];
    const Weight weight = grid().is_floor(from) ? grid().weight(from) : kFloor;
    cost = std::min(kMaxCost,
                    cost + (is_diagonal(*direction) ? graph().diagonal(weight) : graph().straight(weight)));
  }
  return cost;
}

std::optional<Direction> heading(Cell from, Cell to) {
  const Cell offset = to - from;
  const int length = distance(from, to);
  for (Direction d = 0; d < kDirections && length > 0; ++d) {
    if (offset == Cell{kOffsets[d].x * length, kOffsets[d].y * length}) return d;
  }
  return std::nullopt;
}

}  // namespace starstep
