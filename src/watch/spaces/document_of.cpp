#include "watch/spaces/document_of.hpp"

#include <numeric>

#include "base/text.hpp"
#include "check/check.hpp"
#include "harness/stored_check.hpp"
#include "watch/lines/moments.hpp"
#include "watch/spaces/graph_finding.hpp"
#include "watch/spaces/grid_finding.hpp"
#include "watch/spaces/move_costs.hpp"
#include "watch/spaces/seen_log.hpp"
#include "watch/spaces/state_graph.hpp"

namespace starstep {
namespace {

Algorithm algorithm_of(SeenOrder order) {
  using enum Algorithm;
  return std::array{AStar, Dijkstra, Greedy, Bfs, Dfs}[static_cast<std::size_t>(order)];
}

/// Such as "on `maze` (9 × 7)".
std::string map_in_words(const FoundMap& map, const Followed& search, SpaceKind space) {
  const Document& document = map.document;
  if (map.is_given) return document.graph ? "this graph" : "this map";
  if (const auto* const grid = std::get_if<GridForm>(&map.form)) {
    std::vector<std::string> names{fmt::format("`{}`", grid->cells.holding.name)};
    for (const LayerForm& more : grid->obstacles) names.push_back(fmt::format("`{}`", more.holding.name));
    if (grid->terrain && grid->terrain->holding.value != grid->cells.holding.value)
      names.push_back(fmt::format("`{}`", grid->terrain->holding.name));
    return fmt::format("{} ({} × {})", listed(names), document.grid.width(), document.grid.height());
  }
  if (const auto* const graph = std::get_if<GraphForm>(&map.form)) {
    return fmt::format("`{}` ({}, {})", graph->holding.name, counted(document.graph->size(), "node"),
                       counted(document.graph->parts().arcs.size(), "edge"));
  }
  return fmt::format("the {} that it was seen to reach",
                     counted(search.states.size(), space == SpaceKind::Grid    ? "cell"
                                                   : space == SpaceKind::Graph ? "node"
                                                                               : "state"));
}

std::string summary_of(const Tape& tape, const Followed& search, const FoundMap& map, SpaceKind space) {
  const Roles& roles = search.roles;
  const std::string& file =
      roles.search != kNoSite ? tape.files[tape.sites[roles.search].file].name : tape.files.front().name;
  std::string text = fmt::format("Watched {} in {}, on {}: the open list is `{}`",
                                 roles.function == "<module>" ? "the search" : roles.function + "()", file,
                                 map_in_words(map, search, space), roles.open_list);
  text += roles.g.empty() ? "." : fmt::format(", and g is `{}`.", roles.g);
  if (const std::optional<CellFrame>& frame = map.placement.frame) {
    const Numbering shown = map.document.numbering();
    const auto is_shown_as_held = [&](Cell cell) {
      const Cell numbers = shown.numbers_of(cell);
      return frame->numbers_of(cell) == std::array<double, 2>{1.0 * numbers.x, 1.0 * numbers.y};
    };
    if (!is_shown_as_held({0, 0}) || !is_shown_as_held({1, 1})) {
      const std::array<double, 2> corner = frame->numbers_of({0, 0});
      text += fmt::format(" The cell that is shown as {} is the program's ({}, {}).", shown.name(Cell{0, 0}),
                          format_number(corner[0], 6), format_number(corner[1], 6));
    }
  }
  return text;
}

/// Gives a map its ends, the settings that the search has shown, and the log.
void add_search(FoundMap& map, const Tape& tape, const Followed& search, const Seen& seen, SpaceKind space,
                std::span<const std::string> moments, const KnownCall& call, Progress& progress) {
  Setup& setup = map.document.setup;
  const Node start = *map.placement.node_of(tape.data, search.states.front());
  const std::optional<Node> goal =
      seen.goal != kNoState ? map.placement.node_of(tape.data, search.states[seen.goal]) : std::nullopt;
  if (map.document.graph) {
    setup.nodes = {start, goal ? Route{*goal} : Route()};
    if (seen.repeats) setup.settings().repeats = Revisits::Keep;
  } else {
    setup.start = cell_of(start);
    // A goal off the map is one that the search cannot reach, and a document cannot mark it.
    if (goal && map.document.grid.contains(cell_of(*goal))) setup.goal = cell_of(goal);
  }
  setup.settings().algorithm = algorithm_of(search.order);
  // Without an h, and with one cost for all moves, the first route to the goal is the best that it will find.
  const bool takes_goal = std::ranges::count(seen.steps, seen.goal, &TakenStep::state) > 0;
  if (!takes_goal && search.order != SeenOrder::Sum && (search.order != SeenOrder::G || seen.only_cost()))
    setup.settings().stop_at = StopAt::Push;
  map.document.check = {.kind = SavedCheck::Kind::Events,
                        .name = tape.files.front().name,
                        .text = log_of(tape, search, seen, map, moments, call, progress),
                        .program = ProgramFacts{.files = tape.files,
                                                .summary = summary_of(tape, search, map, space),
                                                .space = space,
                                                .is_map_partial = map.is_partial()}};
}

/// Whether the search has the same first fault, or none, on each of the maps.
bool give_one_verdict(std::vector<FoundMap> maps, const Tape& tape, const Followed& search, const Seen& seen,
                      Progress& progress) {
  std::vector<std::optional<Code>> faults;
  for (FoundMap& map : maps) {
    add_search(map, tape, search, seen, SpaceKind::Graph, {}, {}, progress);
    const AskedCheck asked = *take_check(map.document);
    const Report report = check(asked.request_on(map.document, progress), progress);
    faults.push_back(report.faulty() ? std::optional(report.findings.front().code) : std::nullopt);
  }
  return std::ranges::count(faults, faults.front()) == std::ssize(faults);
}

/// A program that returns on seeing the goal never pushes it. If all moves cost the same, so does that last
/// one.
void add_last_move(const Followed& search, Seen& seen) {
  const StateId last = seen.steps.back().state;
  const auto sees_goal = [&](const SeenMove& move) { return move.from == last && move.to == seen.goal; };
  if (!seen.may_end_at_sight || std::ranges::any_of(seen.dropped, sees_goal)) return;
  if (const std::optional<double> cost = seen.only_cost();
      cost && (seen.has_goal_in_sight || std::ranges::count(search.path, last) > 0))
    seen.dropped.push_back({last, seen.goal, *cost, static_cast<std::uint32_t>(seen.steps.size() - 1)});
}

std::pair<FoundMap, SpaceKind> choose_map(Tape& tape, const Followed& search, Seen& seen, const Setup& stated,
                                          Progress& progress) {
  const Holdings holdings(tape, search);
  const std::optional<SeenLattice> lattice = lattice_of(tape.data, search, seen);
  GridsFound grids =
      lattice ? find_grids(tape, search, holdings, seen, *lattice, stated, progress) : GridsFound();
  const bool has_cells = lattice && (lattice->moves_like_cells || grids.has_walls);
  std::vector<FoundMap> maps =
      !grids.maps.empty() ? std::move(grids.maps) : find_graphs(search, holdings, seen, progress);
  // A graph may also show that the parent's g is never added.
  if (const std::optional<Seen> other = maps.empty() ? without_parents_g(search, seen) : std::nullopt;
      other && !other->only_cost())
    maps = find_graphs(search, holdings, *other, progress);
  const DatumKind kind = tape.data.kind(search.states.front());
  const SpaceKind space = has_cells ? SpaceKind::Grid
                          : !maps.empty() || kind == DatumKind::Text || kind == DatumKind::Number
                              ? SpaceKind::Graph
                              : SpaceKind::States;
  // The cheapest path is unknown if the search goes by costs that could not be read.
  if (seen.heeds_cost && !seen.has_costs) return {graph_of_seen_moves(tape.data, search, seen), space};
  if (maps.size() == 1 || (!maps.empty() && give_one_verdict(maps, tape, search, seen, progress)))
    return {std::move(maps.front()), space};
  if (std::optional<FoundMap> grid =
          has_cells ? grid_of_seen_cells(tape.data, seen, *lattice, stated) : std::nullopt)
    return {std::move(*grid), space};
  add_last_move(search, seen);
  return {graph_of_seen_moves(tape.data, search, seen), space};
}

Placed place_search(Tape& tape, const Followed& search, const Seen& seen, std::pair<FoundMap, SpaceKind> on,
                    const KnownCall& call, Progress& progress) {
  Placed placed{std::move(on.first)};
  const auto members_of_state = [&](Datum state) {
    const std::optional<Node> node = placed.placement.node_of(tape.data, state);
    return node ? std::optional(members_of(*node, placed.document)) : std::nullopt;
  };
  const std::vector<std::string> moments = call.describes_steps
                                               ? moments_of(tape, search, members_of_state, progress)
                                               : std::vector<std::string>();
  add_search(placed, tape, search, seen, on.second, moments, call, progress);
  for (const Datum state : search.states) placed.nodes.push_back(*placed.placement.node_of(tape.data, state));
  placed.events.resize(search.events.size());
  std::iota(placed.events.begin(), placed.events.end(), 0);
  return placed;
}

}  // namespace

Placed document_of(Tape& tape, const Followed& search, const Setup& stated, Progress& progress) {
  Seen seen = seen_of(tape, search, progress);
  auto map = choose_map(tape, search, seen, stated, progress);
  return place_search(tape, search, seen, std::move(map), {.describes_steps = true}, progress);
}

std::optional<Placed> document_of_call(Tape& tape, const Followed& search, KnownCall call,
                                       Progress& progress) {
  Seen seen = seen_of(tape, search, progress);
  const auto is_placed = [&](Datum state) {
    return call.map->placement.node_of(tape.data, state).has_value();
  };
  if (call.map && !std::ranges::all_of(search.states, is_placed)) return std::nullopt;
  const SpaceKind space = call.map && call.map->document.graph ? SpaceKind::Graph : SpaceKind::Grid;
  if (call.map) return place_search(tape, search, seen, {std::move(*call.map), space}, call, progress);
  auto map = choose_map(tape, search, seen, {}, progress);
  return place_search(tape, search, seen, std::move(map), call, progress);
}

}  // namespace starstep
