#include "check/ground_truth.hpp"

namespace starstep {
namespace {

/// Makes a problem even of ends that a search would refuse. An end off the map is moved onto it. If the goal
/// is not on floor, the stated heuristic gives way to the default one, which needs no search from the goal.
Problem problem_for(const Grid& grid, Settings settings, Endpoints ends, Progress& progress) {
  const auto on_map = [&](Cell cell) {
    return Cell{std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
  };
  if (ends.goal == kUnknownGoal) ends.goal = ends.start;
  if (!grid.is_floor(ends.goal)) settings.heuristic = Heuristic::Auto;
  auto grid_space = make_grid_space(grid, settings);
  if (grid_space->is_margin(ends.goal)) settings.heuristic = Heuristic::Auto;
  return {
      Problem::AnyEnds(), std::move(grid_space), settings, {on_map(ends.start), on_map(ends.goal)}, progress};
}

}  // namespace

GroundTruth::GroundTruth(const Request& given, Endpoints asked, Progress& watcher, bool measures)
    : request(given),
      ends(asked),
      problem(problem_for(*given.grid, given.settings, asked, watcher)),
      progress(watcher) {
  if (!measures) return;
  distances =
      is_free(ends.goal) ? distances_to(space(), ends.goal, watcher) : Distances(grid().size(), kUnreachable);
}

GroundTruth::GroundTruth(const Request& given, Problem asked, Node goal, Progress& watcher)
    : request(given),
      ends{asked.start(), goal},
      problem(std::move(asked)),
      distances(has_goal() ? distances_to(space(), problem.goals(), watcher)
                           : Distances(space().size(), kUnreachable)),
      progress(watcher) {}

Route GroundTruth::cheapest_route_from(Node node) const {
  return cheapest_route(space(), distances, node, is_on_grid() ? std::span(&ends.goal, 1) : problem.goals());
}

std::optional<Breach> GroundTruth::breach_of(const Move& move, Leaps leaps) const {
  if (is_on_grid()) return starstep::breach_of(move, grid(), geometry(), leaps);
  if (move.from == move.to || space().has_edge(move.from, move.to)) return std::nullopt;
  return Breach{Flaw::NoEdge, move.from, move.to, move.step};
}

}  // namespace starstep
