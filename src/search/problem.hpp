// One question for the search, checked and prepared: a graph, endpoints, h, and the open list's order.
#pragma once

#include <memory>
#include <optional>

#include "grid/regions.hpp"
#include "search/heuristics.hpp"

namespace starstep {

/// The grid under the settings' movement rules, in a unit that is fine enough for their heuristic.
std::shared_ptr<const Graph> make_graph(Grid grid, const Settings& settings);

/// Throws an Error that names the endpoint that is missing, on a wall or off the map.
Cell checked_endpoint(const Grid& grid, std::optional<Cell> cell, std::string_view name);
Endpoints checked_endpoints(const Grid& grid, std::optional<Cell> start, std::optional<Cell> goal);

/// The settings with what their algorithm implies filled in.
Settings effective(Settings settings);

/// An open cell's place in the open list. The least leaves first.
struct Rank {
  Cost f = 0;
  Cost tie = 0;
  std::int64_t age = 0;

  auto operator<=>(const Rank&) const = default;
};

class Problem {
 public:
  /// `graph` comes from make_graph with the same settings, and the endpoints are floor.
  Problem(std::shared_ptr<const Graph> graph, const Settings& settings, Endpoints endpoints,
          Progress& progress = unwatched(), std::shared_ptr<const Landmarks> landmarks = nullptr);

  const Graph& graph() const { return *graph_; }
  const Grid& grid() const { return graph_->grid(); }
  const Settings& settings() const { return settings_; }
  Cell start() const { return endpoints_.start; }
  Cell goal() const { return endpoints_.goal; }
  /// Nothing that was prepared depends on the start.
  void set_start(Cell start) { endpoints_.start = start; }
  const Estimator& estimator() const { return estimator_; }

  Cost h(Cell cell) const { return estimator_(cell); }

  /// The priority, in a unit of its own in which a fractional weight is whole. Breadth-first search
  /// counts moves instead.
  Cost f(Cost g, Cost h) const { return g * g_factor_ + h * h_factor_; }
  double f_value(Cost f) const { return static_cast<double>(f) / f_unit_; }

  /// `serial` counts the pushes before this one.
  Rank rank(Cell cell, Cost f, Cost h, std::int64_t serial) const {
    return {f, tie(cell, h), settings_.ties == Ties::Oldest ? serial : -serial};
  }

  Cost tie(Cell cell, Cost h) const {
    if (settings_.ties == Ties::LowerH) return h;
    if (settings_.ties == Ties::HigherH) return -h;
    if (settings_.ties != Ties::StraightLine) return 0;
    const Cell a = cell - goal();
    const Cell b = start() - goal();
    return std::abs(a.x * b.y - a.y * b.x);
  }

  /// Expanding a cell with a higher g could overflow.
  Cost g_limit() const { return g_limit_; }

 private:
  std::shared_ptr<const Graph> graph_;
  Settings settings_;
  Endpoints endpoints_;
  Estimator estimator_;
  Cost g_factor_ = 0;
  Cost h_factor_ = 0;
  double f_unit_ = 1;
  Cost g_limit_ = 0;
};

}  // namespace starstep
