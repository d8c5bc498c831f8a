#include "search/problem.hpp"

#include <set>
#include <utility>

#include "search/setting_table.hpp"

namespace starstep {
namespace {

const char* name_of_line_search(const Settings& settings) {
  return settings.traits().scans ? "jump point search" : "Theta*";
}

void check_off_grid(const Space& space, const Settings& settings) {
  const Traits traits = settings.traits();
  if (settings.ties == Ties::Name && as_graph(space) == nullptr) throw Error("ties by name are for graphs");
  if (traits.tree && traits.has_two_sides()) {
    throw Error(
        "the sides of a bidirectional search meet in the one route that each keeps to a node, so it cannot "
        "be a tree search; set repeats to prune");
  }
  if (traits.tree && traits.has_rounds()) {
    throw Error(
        "IDA* skips a node that its round has reached as cheaply, so it cannot be a tree search; set repeats "
        "to prune");
  }
  if (settings.traits().needs_plain_grid() || settings.ties == Ties::StraightLine)
    throw Error("{} follows straight lines over cells, so it needs a grid",
                settings.traits().needs_plain_grid() ? name_of_line_search(settings) : "the rule for ties");
}

Ends first_ends(const NodeEnds& ends) {
  if (!ends.start || ends.goals.empty()) throw Error("the graph has no {}", ends.start ? "goal" : "start");
  return {*ends.start, ends.goals.front()};
}

}  // namespace

Cell checked_endpoint(const Grid& grid, std::optional<Cell> cell, std::string_view name,
                      const Coordinates& shown) {
  if (!cell) throw Error("the map has no {}", name);
  const Numbering names(shown, grid);
  if (!grid.contains(*cell)) {
    const int bottom = grid.height() - 1;
    const int first_row = shown.y_up ? bottom : 0;
    throw Error("the {} {} is off the map, which runs from {} to {}", name, names.name(*cell),
                names.name(Cell{0, first_row}), names.name(Cell{grid.width() - 1, bottom - first_row}));
  }
  if (!grid.is_floor(*cell)) throw Error("the {} {} is on a wall", name, names.name(*cell));
  return *cell;
}

Endpoints checked_endpoints(const Grid& grid, KnownEnds ends, const Coordinates& shown) {
  return {checked_endpoint(grid, ends.start, "start", shown),
          checked_endpoint(grid, ends.goal, "goal", shown)};
}

void check_fit(const Grid& grid, const Settings& settings) {
  const Geometry cells = settings.cells();
  if (settings.heuristic == Heuristic::FromTable || settings.heuristic == Heuristic::StraightLine)
    throw Error("the heuristic {} is for graphs, and this map is a grid",
                find_setting("heuristic")->get(settings));
  if (settings.ties == Ties::Name) throw Error("ties by name are for graphs, and this map is a grid");
  if (settings.repeats != Revisits::Prune) throw Error("tree search is for graphs, and this map is a grid");
  if (settings.neighbors.size() < kMostDirections && (cells.is_hex() || cells.has_diagonals())) {
    throw Error("the order of neighbors leaves out {}",
                cells.is_hex() ? "NE, SE, SW and NW, which hexagons have"
                               : "the diagonals; name all eight, or set diagonals to never");
  }
  if (settings.heuristic == Heuristic::Hex && !cells.is_hex())
    throw Error("the heuristic hex counts moves between hexagons, and the grid is square");
  if (settings.traits().needs_plain_grid() && !settings.is_plain()) {
    throw Error("{} follows straight lines over square cells, so it cannot search {}",
                name_of_line_search(settings), cells.is_hex() ? "hexagons" : "across joined edges");
  }
  if (const std::optional<std::string> why = settings.why_unfit(grid)) throw Error("{}", *why);
}

void check_fit(const Graph& graph, const Settings& settings) {
  using enum Heuristic;
  constexpr std::array kOnGraphs{Auto, Zero, FromTable, StraightLine, Landmarks, Perfect};
  if (std::ranges::count(kOnGraphs, settings.heuristic) == 0) {
    throw Error(
        "the heuristic {} is for grids; on a graph, take table, straight-line, auto, zero, landmarks or "
        "perfect",
        find_setting("heuristic")->get(settings));
  }
  if (settings.heuristic == StraightLine && !graph.has_places())
    throw Error("the heuristic straight-line needs the places of the nodes, and this graph has none");
  check_off_grid(graph, settings);
}

std::shared_ptr<const GridSpace> make_grid_space(Grid grid, const Settings& settings) {
  check_fit(grid, settings);
  constexpr Cost kFineUnit = 10'000'000;
  if (settings.traits().any_angle)
    return std::make_shared<GridSpace>(std::move(grid), settings.movement(), 100 * kFineUnit, true);
  return std::make_shared<GridSpace>(std::move(grid), settings.movement(),
                                     rounds_h(settings) ? kFineUnit : 1);
}

Endpoints outside_margin(const GridSpace& grid_space, Endpoints endpoints) {
  for (const auto& [cell, name] : {std::pair{endpoints.start, "start"}, {endpoints.goal, "goal"}}) {
    if (grid_space.is_margin(cell))
      throw FactError(say("the {} {} is too near a wall for a radius of {}", name, cell,
                          to_text(grid_space.movement().radius)),
                      Numbering());
  }
  return endpoints;
}

Problem::Problem(const std::shared_ptr<const GridSpace>& grid_space, const Settings& settings,
                 Endpoints endpoints, Progress& progress, QuerySeries* series)
    : Problem(AnyEnds(), grid_space, settings, outside_margin(*grid_space, endpoints), progress, series) {}

Problem::Problem(AnyEnds /*unchecked*/, std::shared_ptr<const GridSpace> grid_space, const Settings& settings,
                 Endpoints endpoints, Progress& progress, QuerySeries* series)
    : grid_space_(grid_space.get()), settings_(effective(settings)), ends_(endpoints) {
  space_ = std::move(grid_space);
  assert(grid().contains(endpoints.start) && grid().contains(endpoints.goal));
  estimator_.emplace(*grid_space_, settings_, endpoints.goal, progress, series);
  choose_units();
  set_start(endpoints.start, progress);
}

Problem::Problem(std::shared_ptr<const Space> space, const Settings& settings, Ends ends,
                 std::vector<Cost> estimates)
    : space_(std::move(space)), graph_(as_graph(*space_)), settings_(effective(settings)), ends_(ends) {
  assert(space_->contains(ends.start) && space_->contains(ends.goal) && estimates.size() == space_->size());
  check_off_grid(*space_, settings_);
  node_estimator_ = NodeEstimator(std::move(estimates));
  choose_units();
  set_start(ends.start);
}

Problem::Problem(const std::shared_ptr<const Graph>& graph, const Settings& settings, const NodeEnds& ends,
                 Progress& progress)
    : space_(graph), graph_(graph.get()), settings_(effective(settings)), ends_(first_ends(ends)) {
  check_fit(*graph, settings_);
  if (ends.goals.size() > 1) {
    std::set<Node> distinct;
    std::ranges::copy_if(ends.goals, std::back_inserter(goals_),
                         [&](Node goal) { return distinct.insert(goal).second; });
    sorted_goals_.assign(distinct.begin(), distinct.end());
  }
  node_estimator_ = NodeEstimator(*graph, settings_, goals(), progress);
  choose_units();
  set_start(ends_.start, progress);
}

Problem Problem::safe() const {
  if (is_on_grid()) return {shared_grid_space(), Settings{grid_space_->movement()}, endpoints()};
  Settings plain;
  plain.algorithm = Algorithm::Dijkstra;
  plain.heuristic = Heuristic::Zero;
  if (graph_ == nullptr) return {space_, plain, ends_, std::vector<Cost>(space_->size())};
  return {std::shared_ptr<const Graph>(space_, graph_), plain, node_ends()};
}

Problem::Problem(const Problem& forward, Progress& progress)
    : space_(forward.space_),
      grid_space_(forward.grid_space_),
      graph_(forward.graph_),
      settings_(forward.settings_),
      ends_{forward.goal(), forward.start()},
      starts_(forward.goals_) {
  if (is_on_grid()) {
    estimator_ = forward.estimator_->from_start(settings_, cell_of(forward.start()), progress);
  } else {
    node_estimator_ = forward.node_estimator_.from_start(space_->index(forward.start()), progress);
  }
  choose_units();
}

void Problem::set_start(Node start, Progress& progress) {
  ends_.start = start;
  if (settings_.traits().has_two_sides()) from_goal_ = std::make_shared<Problem>(Problem(*this, progress));
}

Cost Problem::highest_h() const { return is_on_grid() ? estimator_->highest() : node_estimator_.highest(); }

void Problem::choose_units() {
  g_factor_ = order_.by == Ordering::Sum ? weight_under_ : order_.by == Ordering::G ? 1 : 0;
  h_factor_ = order_.by == Ordering::Sum ? weight_over_ : order_.by == Ordering::H ? 1 : 0;
  const Cost scale = std::max<Cost>(g_factor_, 1);
  if (!counts_moves()) {
    f_unit_ = static_cast<double>(space_->unit()) * static_cast<double>(scale);
  }
  // Each half of f stays within kMaxCost.
  checked_product(highest_h(), h_factor_);
  g_limit_ = kMaxCost / scale - space_->dearest_edge();
}

std::vector<Exit> tried_exits(const Space& space, const Settings& settings, Node from, Along along) {
  std::vector<Exit> exits = space.exits(from, along);
  if (as_grid(space) != nullptr)
    std::ranges::sort(exits, {},
                      [&](const Exit& exit) { return std::ranges::find(settings.neighbors, exit.slot); });
  if (const Graph* const graph = settings.sorts_edges() ? as_graph(space) : nullptr) {
    // From a stack, the node that is pushed last is taken first.
    const std::int64_t sign = settings.traits().stack ? -1 : 1;
    std::ranges::stable_sort(
        exits, {}, [&](const Exit& exit) { return sign * graph->name_rank(graph->index(exit.end)); });
  }
  return exits;
}

}  // namespace starstep
