// What the user's program was asked, and the true answer.
#pragma once

#include "check/legality.hpp"
#include "check/request.hpp"
#include "check/watched.hpp"
#include "search/problem.hpp"

namespace starstep {

struct GroundTruth {
  /// For a request with a grid. If `measures` is false, the search for the true cost of each cell is left
  /// out, which is enough for a caller that only adds up g.
  GroundTruth(const Request& given, Endpoints asked, Progress& watcher, bool measures = true);
  /// For a problem on any space. `goal` is the one of its goals that the evidence heads for.
  GroundTruth(const Request& given, Problem asked, Node goal, Progress& watcher);

  const Request& request;
  Ends ends;            ///< The ends as asked. On a grid they may be on walls, or off the map.
  Problem problem;      ///< The same question, with any end that is off the map moved onto it.
  Distances distances;  ///< The true cost from each node to the nearest goal.
  Progress& progress;

  const Space& space() const { return problem.space(); }
  const Settings& settings() const { return problem.settings(); }
  Ordering ordering() const { return problem.order().by; }
  /// Whether a search may stand on the node.
  bool is_free(Node node) const {
    return is_on_grid() ? grid().is_floor(cell_of(node)) : space().contains(node);
  }
  Cost true_cost(Node node) const {
    return is_free(node) && !distances.empty() ? distances[space().index(node)] : kUnreachable;
  }
  /// Only a watched search may lack one. The problem then has the start in its place.
  bool has_goal() const { return ends.goal != kUnknownGoal; }
  Cost optimum() const { return true_cost(ends.start); }
  Route cheapest_route_from(Node node) const;
  /// Says why a move is illegal, or nothing if it is legal. `leaps` matters only on a grid.
  std::optional<Breach> breach_of(const Move& move, Leaps leaps = Leaps::None) const;

  bool is_on_grid() const { return problem.is_on_grid(); }
  // These are only for a check that is on a grid.
  const Grid& grid() const { return problem.grid(); }
  const GridSpace& grid_space() const { return problem.grid_space(); }
  const Geometry& geometry() const { return grid_space().geometry(); }
  Endpoints endpoints() const { return cells_of(ends); }
};

}  // namespace starstep
