#include "search/problem.hpp"

namespace starstep {

Cell checked_endpoint(const Grid& grid, std::optional<Cell> cell, std::string_view name) {
  if (!cell) throw Error("the map has no {}", name);
  if (!grid.contains(*cell)) {
    throw Error("the {} {} is off the map, which runs from 0,0 to {}", name, *cell,
                grid.cell(grid.size() - 1));
  }
  if (!grid.is_floor(*cell)) throw Error("the {} {} is on a wall", name, *cell);
  return *cell;
}

std::shared_ptr<const Graph> make_graph(Grid grid, const Settings& settings) {
  if (settings.diagonals != Diagonals::Never && settings.neighbors.size() < kDirections) {
    throw Error("the order of neighbors leaves out the diagonals; name all eight, or set diagonals to never");
  }
  constexpr Cost kFineUnit = 10'000'000;
  const bool rounds = settings.heuristic == Heuristic::Euclidean || settings.heuristic == Heuristic::Formula;
  return std::make_shared<Graph>(std::move(grid), settings.diagonals, settings.costs, rounds ? kFineUnit : 1);
}

Endpoints checked_endpoints(const Grid& grid, std::optional<Cell> start, std::optional<Cell> goal) {
  return {checked_endpoint(grid, start, "start"), checked_endpoint(grid, goal, "goal")};
}

Settings effective(Settings settings) {
  if (settings.algorithm == Algorithm::Bfs) {
    settings.ties = Ties::Oldest;
    settings.on_better = OnBetter::Ignore;
  }
  return settings;
}

Problem::Problem(std::shared_ptr<const Graph> graph, const Settings& settings, Endpoints endpoints,
                 Progress& progress, std::shared_ptr<const Landmarks> landmarks)
    : graph_(std::move(graph)),
      settings_(effective(settings)),
      endpoints_(endpoints),
      estimator_(*graph_, settings_, endpoints.goal, progress, std::move(landmarks)) {
  if (settings.algorithm == Algorithm::AStar) {
    g_factor_ = settings.weight.denominator();
    h_factor_ = settings.weight.numerator();
  } else if (settings.algorithm == Algorithm::Dijkstra) {
    g_factor_ = 1;
  } else if (settings.algorithm == Algorithm::Greedy) {
    h_factor_ = 1;
  }
  const Cost scale = std::max<Cost>(g_factor_, 1);
  if (settings.algorithm != Algorithm::Bfs) {
    f_unit_ = static_cast<double>(graph_->unit()) * static_cast<double>(scale);
  }
  // Each half of f stays within kMaxCost.
  checked_product(estimator_.highest(), h_factor_);
  g_limit_ = kMaxCost / scale - graph_->dearest_move();
}

}  // namespace starstep
