// One question for the search, checked and prepared: a space, its ends, h, and the open list's order.
#pragma once

#include <memory>
#include <optional>

#include "graph/graph.hpp"
#include "grid/coordinates.hpp"
#include "grid/regions.hpp"
#include "search/graph_heuristics.hpp"
#include "search/heuristics.hpp"

namespace starstep {

/// A node's edges and its barred moves, in the order in which these settings try them.
std::vector<Exit> tried_exits(const Space& space, const Settings& settings, Node from, Along along);

class Problem {
 public:
  /// On any space. `estimates` has the h of each node by its index, and stands in for the settings'
  /// heuristic. Throws on settings that only a grid can honor.
  Problem(std::shared_ptr<const Space> space, const Settings& settings, Ends ends,
          std::vector<Cost> estimates);
  /// On a graph, with the settings' heuristic. Throws if an end is missing, or the settings do not fit.
  Problem(const std::shared_ptr<const Graph>& graph, const Settings& settings, const NodeEnds& ends,
          Progress& progress = unwatched());
  /// On a grid, with the settings' heuristic. `grid_space` comes from make_grid_space with the same settings,
  /// and the endpoints are floor. Throws if the radius closes one.
  Problem(const std::shared_ptr<const GridSpace>& grid_space, const Settings& settings, Endpoints endpoints,
          Progress& progress = unwatched(), QuerySeries* series = nullptr);
  /// For a grid that is not to be searched, whose ends may be any cells of the map.
  struct AnyEnds {};
  Problem(AnyEnds unchecked, std::shared_ptr<const GridSpace> grid_space, const Settings& settings,
          Endpoints endpoints, Progress& progress, QuerySeries* series = nullptr);

  const Space& space() const { return *space_; }
  const std::shared_ptr<const Space>& shared_space() const { return space_; }
  const Settings& settings() const { return settings_; }
  Ends ends() const { return ends_; }
  Node start() const { return ends_.start; }
  /// The first of the goals. Only a graph can have several.
  Node goal() const { return ends_.goal; }
  std::span<const Node> goals() const { return goals_.empty() ? std::span(&ends_.goal, 1) : goals_; }
  /// A copy of the start and of all the goals.
  NodeEnds node_ends() const { return {start(), {goals().begin(), goals().end()}}; }
  bool is_goal(Node node) const {
    return goals_.empty() ? node == ends_.goal : std::ranges::binary_search(sorted_goals_, node);
  }
  /// Only the goal's side of a bidirectional search can have several.
  std::span<const Node> starts() const { return starts_.empty() ? std::span(&ends_.start, 1) : starts_; }
  /// The same question, under settings that surely find the cheapest path.
  Problem safe() const;
  /// Only the goal's side of a bidirectional search is prepared again for it.
  void set_start(Node start, Progress& progress = unwatched());
  /// As one side sees it. For the goal's, the ends are exchanged.
  const Problem& side(Role role) const { return role == Role::OpenFromGoal ? *from_goal_ : *this; }

  /// Null if the space is not a graph.
  const Graph* graph() const { return graph_; }

  bool is_on_grid() const { return grid_space_ != nullptr; }
  // These are only for a problem that is on a grid.
  const GridSpace& grid_space() const {
    assert(is_on_grid());
    return *grid_space_;
  }
  std::shared_ptr<const GridSpace> shared_grid_space() const { return {space_, &grid_space()}; }
  const Grid& grid() const { return grid_space().grid(); }
  Endpoints endpoints() const { return cells_of(ends_); }
  const Estimator& estimator() const { return *estimator_; }
  /// Only for a problem that is not on a grid.
  const NodeEstimator& node_estimator() const { return node_estimator_; }

  /// Visits a node's edges in the order in which the settings try them. Like node(), it spares a grid the
  /// virtual call.
  template <class Visit>
  void for_each_edge(NodeIndex node, Along along, Visit visit) const {
    if (is_on_grid()) return grid_space_->for_each_edge(node, along, settings_.neighbors, visit);
    if (sorts_edges_) {
      for (const Exit& exit : tried_exits(*space_, settings_, space_->node(node), along))
        visit(Edge{space_->index(exit.end), exit.slot, exit.cost});
    } else {
      for (const Edge& edge : space_->edges(node, along)) visit(edge);
    }
  }
  Node node(NodeIndex index) const {
    return is_on_grid() ? grid_space_->node(index) : graph_ != nullptr ? Node{index} : space_->node(index);
  }

  Cost h(Node node) const {
    return is_on_grid() ? (*estimator_)(cell_of(node))
                        : node_estimator_(graph_ != nullptr ? graph_->index(node) : space_->index(node));
  }
  /// No node's h is higher, though none may be as high.
  Cost highest_h() const;
  bool is_h_zero() const { return is_on_grid() ? estimator_->is_zero() : highest_h() == 0; }
  double weighted_h(Node node) const { return settings_.weight.value() * space_->value(h(node)); }
  /// Multiplies by the weight, and rounds up: the result is above a whole cost just when the true product is.
  Cost weigh(Cost h) const {
    return weight_under_ == 1 ? h * weight_over_ : (h * weight_over_ + weight_under_ - 1) / weight_under_;
  }

  const Order& order() const { return order_; }
  bool counts_moves() const { return starstep::counts_moves(order_.by); }

  /// The priority, in a unit of its own in which a fractional weight is whole. Breadth-first search
  /// counts moves instead.
  Cost f(Cost g, Cost h) const { return g * g_factor_ + h * h_factor_; }
  double f_value(Cost f) const { return static_cast<double>(f) / f_unit_; }

  /// `serial` counts the pushes before this one.
  Rank rank(Node node, Cost f, Cost h, std::int64_t serial) const {
    return {f, tie(node, h), order_.ties == Ties::Oldest ? serial : -serial};
  }

  Cost tie(Node node, Cost h) const {
    if (order_.ties == Ties::LowerH) return h;
    if (order_.ties == Ties::HigherH) return -h;
    if (order_.ties == Ties::Name) return graph_->name_rank(graph_->index(node));
    if (order_.ties != Ties::StraightLine) return 0;
    // On x and y as they are, whatever the grid.
    const Cell a = cell_of(node) - cell_of(goal());
    const Cell b = cell_of(start()) - cell_of(goal());
    return std::abs(a.x * b.y - a.y * b.x);
  }

  /// Expanding a node with a higher g could overflow.
  Cost g_limit() const { return g_limit_; }

 private:
  /// The goal's side of a bidirectional search.
  Problem(const Problem& forward, Progress& progress);
  void choose_units();

  std::shared_ptr<const Space> space_;
  const GridSpace* grid_space_ = nullptr;  ///< The same space, if the problem is on a grid.
  const Graph* graph_ = nullptr;           ///< The same space, if it is a graph.
  Settings settings_;
  Ends ends_;
  Route goals_;  ///< Empty if `ends_` has the only one.
  Route sorted_goals_;
  Route starts_;                        ///< Empty if `ends_` has the only one.
  std::optional<Estimator> estimator_;  ///< Gives h on a grid.
  NodeEstimator node_estimator_;        ///< Gives h on any other space.
  Order order_{settings_.ordering(), settings_.weight, settings_.tie_rule()};
  bool sorts_edges_ = settings_.sorts_edges();
  Cost weight_over_ = settings_.weight.numerator();
  Cost weight_under_ = settings_.weight.denominator();
  Cost g_factor_ = 0;
  Cost h_factor_ = 0;
  double f_unit_ = 1;
  Cost g_limit_ = 0;
  std::shared_ptr<const Problem> from_goal_;
};

/// Throws on settings that do not go together, or not with this map.
void check_fit(const Grid& grid, const Settings& settings);
void check_fit(const Graph& graph, const Settings& settings);

/// The grid under the settings' movement rules, in a unit that is fine enough for their heuristic.
std::shared_ptr<const GridSpace> make_grid_space(Grid grid, const Settings& settings);

/// Throws an Error that names the endpoint that is missing, on a wall or off the map.
Cell checked_endpoint(const Grid& grid, std::optional<Cell> cell, std::string_view name,
                      const Coordinates& shown);
Endpoints checked_endpoints(const Grid& grid, KnownEnds ends, const Coordinates& shown);
/// Throws a FactError that names an end which the radius closes.
Endpoints outside_margin(const GridSpace& grid_space, Endpoints endpoints);

}  // namespace starstep
