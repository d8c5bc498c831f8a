#include "calls/rehearsal.hpp"

#include <deque>
#include <numbers>

#include "base/text.hpp"
#include "harness/test_graphs.hpp"
#include "harness/test_maps.hpp"
#include "io/scanning.hpp"
#include "watch/debug.hpp"
#include "watch/roles/pattern.hpp"

namespace starstep {
namespace {

constexpr int kRehearsalSeed = 7;
/// Maps and graphs from this index on are random.
constexpr int kFirstRandom = 100;

std::vector<TestMap> rehearsal_graphs(const Framing& framing) {
  constexpr int kGraphs = 14;
  // No count of nodes or of steps is then as large as a cost.
  constexpr int kTimesTheCost = 4;
  std::vector<TestMap> graphs;
  for (int index = kFirstRandom + 1; index <= kFirstRandom + kGraphs; ++index) {
    GraphPuzzle puzzle =
        test_graph(index, kRehearsalSeed, std::min(room_in(framing).value_or(Cell{10, 0}).x, 10));
    for (Arc& arc : puzzle.parts.arcs)
      arc.cost.millionths = kTimesTheCost * std::max(arc.cost, Decimal::whole(5)).millionths;
    for (std::optional<Decimal>& h : puzzle.parts.h) h = Decimal{kTimesTheCost * h->millionths};
    graphs.push_back(suited(std::move(puzzle), {}));
  }
  return graphs;
}

std::vector<TestMap> rehearsal_grids(const Framing& framing) {
  // Ends that cannot be moved would lie outside a smaller map.
  const int longest = framing.start || framing.goal ? kMaxSide : 10;
  const Cell room = room_in(framing).value_or(Cell{8, 6});
  const Cell size{std::min(room.x, longest), std::min(room.y, longest)};
  std::vector<TestMap> maps;
  // The search is followed best on the larger ones, and some are enough to tell a wrong form.
  const auto add_random = [&](int first, int count) {
    for (int index = first; index < first + count; ++index)
      maps.emplace_back(
          test_map_within(size, kFirstRandom + 10 * index, kRehearsalSeed, framing.weights.size() > 1));
  };
  add_random(0, 4);
  for (const Cell corner : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
    // A wall beside the diagonal shows whether it cuts a corner, and two show whether it slips between them.
    Puzzle puzzle{Grid(2, 2), {corner, Cell{1, 1} - corner}};
    for (const Cell wall : {Cell{1 - corner.x, corner.y}, Cell{corner.x, 1 - corner.y}}) {
      puzzle.grid.set(wall, kWall);
      maps.emplace_back(puzzle);
    }
  }
  add_random(4, framing.start || framing.goal ? 16 : 6);
  return maps;
}

/// Takes the roles that most of the calls show. The example's count as those of one more call.
void choose_pattern(Callee& callee, std::deque<Call>& calls, const Precedent* precedent, Progress& progress) {
  std::map<std::string, std::pair<std::size_t, const Call*>> by_roles;
  for (Call& call : calls) {
    if (!call.tape.beats.empty())
      call.search =
          follow_search(call.tape, {1, precedent != nullptr ? precedent->pattern->open_list : ""}, progress)
              .search;
    if (!call.search) continue;
    const Followed& search = *call.search;
    const std::string key =
        fmt::format("{} {} {} {} {}", static_cast<int>(search.order), search.roles.open_list, search.roles.g,
                    search.roles.h, search.state_form.size());
    auto& [events, longest] = by_roles[key];
    events += search.events.size();
    if (longest == nullptr || search.events.size() > longest->search->events.size()) longest = &call;
  }
  const auto most = std::ranges::max_element(by_roles, {}, [](const auto& one) { return one.second.first; });
  callee.pattern = most != by_roles.end() ? most->second.second->search->pattern
                   : precedent != nullptr ? precedent->pattern
                                          : nullptr;
  if (callee.pattern) callee.order = callee.pattern->costs.order;
  for (Call& call : calls) {
    call.search.reset();
    callee.follow(call, progress);
  }
  // A search may number its cells in a way of its own, and then only its answers can be judged.
  const auto is_followed = [&](const Call& call) {
    return call.search && (callee.form.has_own_states || call.node_of(call.search->states.front()));
  };
  if (std::ranges::any_of(calls, is_followed)) return;
  callee.pattern.reset();
  for (Call& call : calls) call.search.reset();
}

/// The most common of some numbers.
std::optional<double> usual_of(const std::map<double, int>& counts) {
  const auto most = std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
  return most != counts.end() ? std::optional(most->first) : std::nullopt;
}

/// What the moves on a grid have shown.
struct MovesSeen {
  Diagonals diagonals = Diagonals::Never;
  std::set<Cell> sides{};  ///< The straight moves that it makes.
  std::array<std::map<double, int>, 2>
      costs{};  ///< Those of straight moves and of diagonal ones, for a weight of 1.

  void add(const Grid& grid, Cell from, Cell to, std::optional<double> cost) {
    const Cell step = to - from;
    if (std::max(std::abs(step.x), std::abs(step.y)) != 1 || !grid.is_floor(from) || !grid.is_floor(to))
      return;
    const bool is_diagonal = step.x != 0 && step.y != 0;
    if (cost) ++costs[is_diagonal ? 1 : 0][*cost / weight_value(grid.weight(to))];
    if (!is_diagonal) return void(sides.insert(step));
    constexpr std::array kLoosening{Diagonals::Never, Diagonals::NoCornerCutting, Diagonals::NoSqueezing,
                                    Diagonals::Always};
    const int walls = (grid.is_floor({from.x, to.y}) ? 0 : 1) + (grid.is_floor({to.x, from.y}) ? 0 : 1);
    diagonals = *std::max(std::ranges::find(kLoosening, diagonals), kLoosening.begin() + 1 + walls);
  }
};

StepCosts steps_that_cost(double straight, double diagonal) {
  const bool is_root = is_same_cost(diagonal, std::numbers::sqrt2);
  return {Decimal::nearest(straight),
          is_root ? std::nullopt : std::optional(Decimal::nearest(std::max(diagonal, straight)))};
}

void learn_moves(Callee& callee, std::deque<Call>& calls, const Precedent* precedent) {
  MovesSeen moves;
  if (precedent != nullptr && !precedent->document.graph)
    moves.diagonals = precedent->document.setup.settings().diagonals;
  for (Call& call : calls) {
    for (const SeenMove& move : call.search ? call.seen.moves : std::vector<SeenMove>()) {
      const std::optional<Node> from = call.node_of(call.search->states[move.from]);
      const std::optional<Node> to = call.node_of(call.search->states[move.to]);
      // A g that is not added up is still right in the first step.
      const bool is_priced = call.seen.has_costs && move.from == 0;
      if (from && to)
        moves.add(call.map.grid, cell_of(*from), cell_of(*to),
                  is_priced ? std::optional(move.cost) : std::nullopt);
    }
    const Route path = !call.search && callee.path && call.has_returned()
                           ? callee.path->read(call).value_or(Route())
                           : Route();
    for (std::size_t i = 1; i < path.size(); ++i)
      moves.add(call.map.grid, cell_of(path[i - 1]), cell_of(path[i]), std::nullopt);
  }
  callee.sides_taken = moves.sides.size();
  const Setup stated = callee.setup;
  Document own;
  Settings& settings = own.setup.settings();
  if (precedent != nullptr && !precedent->document.graph) {
    static_cast<Movement&>(settings) = precedent->document.setup.settings().movement();
    own.setup.coordinates = precedent->document.setup.coordinates;
  }
  own.setup.coordinates.row_first = callee.form.frame.row_first;
  if (settings.tiling == Tiling::Square) {
    settings.diagonals = moves.diagonals;
    const std::optional<double> straight = usual_of(moves.costs[0]);
    const std::optional<double> diagonal = usual_of(moves.costs[1]);
    const bool is_known = straight >= 0.01 && straight <= 1e4 && !(diagonal > 1e4);
    settings.costs = is_known ? steps_that_cost(*straight, diagonal.value_or(*straight * 1.4))
                              : StepCosts{Decimal::whole(1), std::nullopt};
    callee.knows_costs = moves.diagonals == Diagonals::Never || (is_known && diagonal);
  }
  const StepCosts shown = settings.costs;
  apply_stated(stated, own);
  if (stated.checking.states("costs")) {
    // The stated costs hold in the program's own unit, and 1.4 is as good as √2.
    const double ratio = stated.settings().costs.diagonal_in_moves();
    const bool agrees = callee.knows_costs && std::abs(ratio / shown.diagonal_in_moves() - 1) < 0.011;
    settings.costs = agrees ? shown : steps_that_cost(shown.straight.value(), shown.straight.value() * ratio);
    callee.knows_costs = true;
  }
  callee.setup = own.setup;
}

void learn_answers(Callee& callee, std::deque<Call>& calls, const Precedent* precedent) {
  std::vector<Call*> solved;
  for (Call& call : calls) {
    const bool is_long = !call.map.starts_at_goal() && (call.map.graph || call.map.grid.floor_cells() > 3);
    if (call.has_returned() && is_long &&
        (call.search ? !call.seen_route().empty() : lowest_cost(call.map, {Diagonals::Never}).has_value()))
      solved.push_back(&call);
  }
  if (!callee.form.has_own_states) callee.path = find_path_reader(solved, callee.form.is_problem);
  if (callee.form.is_graph) {
    Document own = graph_document(calls.front().map.graph->parts());
    own.setup.settings().heuristic = Heuristic::FromTable;
    apply_stated(callee.setup, own);
    callee.setup = own.setup;
  } else {
    learn_moves(callee, calls, precedent);
  }
  if (callee.form.has_own_states || !callee.knows_costs) return;
  std::vector<PricedCall> priced;
  for (Call* const call : solved) {
    Route route = callee.path ? callee.path->read(*call).value_or(Route()) : Route();
    if (!is_walk(route, *call)) route = call->seen_route();
    const std::shared_ptr<const Space> space = space_of(call->map, callee.setup.settings());
    const auto is_barred = [&](Node from, Node to) {
      return !space->contains(to) || !space->has_edge(from, to);
    };
    if (is_walk(route, *call) && std::ranges::adjacent_find(route, is_barred) == route.end()) {
      priced.push_back({call, space->value(space->route_cost(route)), route.size() - 1});
    } else if (const std::optional<double> lowest = !callee.path && !call->search
                                                        ? lowest_cost(call->map, callee.setup.settings())
                                                        : std::nullopt) {
      priced.push_back({call, *lowest});
    }
  }
  callee.cost = find_cost_reader(priced, callee.function);
}

/// The node of a state, or of its first two numbers if the function has states of its own.
std::optional<Node> place_of_state(Call& call, StateId state) {
  Data& data = call.tape.data;
  const std::span<const Datum> items = data.items(call.search->states[state]);
  return call.node_of(items.size() > 2 ? data.add_sequence(std::array{items[0], items[1]})
                                       : call.search->states[state]);
}

/// What shows, in the steps of a search, that it is not of this map. Empty if nothing does.
std::string misfit_of_search(Call& call, const CallForm& form) {
  if (place_of_state(call, 0) != call.map.start())
    return "its search did not begin at the start that it was given";
  for (const SeenMove& move : call.seen.moves) {
    const std::optional<Node> from = place_of_state(call, move.from);
    const std::optional<Node> to = place_of_state(call, move.to);
    if (!from || !to) return "its search went to states that are not of the map that it was given";
    if (call.map.graph ? !call.map.graph->has_edge(*from, *to)
                       : call.map.grid.contains(cell_of(*from)) && !call.map.grid.is_floor(cell_of(*from)))
      return call.map.graph ? "its search took edges that the graph does not have"
                            : "its search went through the walls that it was given";
  }
  const bool has_own_h = std::ranges::any_of(call.search->events,
                                             [](const SeenEvent& event) { return event.h.value_or(0) != 0; });
  if (call.map.graph && has_own_h && !form.has_estimates && form.framing.pricing != Pricing::ByDistance)
    return "it has values of h of its own, which would not suit another graph";
  return "";
}

std::string trouble_of(const Call& call) {
  if (call.failure) return call.failure->how;
  if (call.tape.crash && call.tape.crash->type == "AttributeError")
    return fmt::format("it wanted objects, and starstep makes only plain data ({}: {})",
                       place_of(*call.tape.crash, "a library"), call.tape.crash->message);
  if (call.tape.crash)
    return fmt::format("it crashed with {} ({})", exception_of(*call.tape.crash),
                       place_of(*call.tape.crash, "in a library"));
  return call.was_stopped() ? "it did not end" : "it found no path that could be read";
}

bool shows_life(const Call& call) {
  const auto taken = std::ranges::count(call.tape.changes, Change::Kind::Removed, &Change::kind);
  return taken > 2 || (call.has_returned() && (call.tape.data.is_true(call.returned) || taken == 0));
}

}  // namespace

std::optional<Cell> room_in(const Framing& framing) {
  return framing.size && framing.has_border ? std::optional(*framing.size - Cell{2, 2}) : framing.size;
}

std::vector<TestMap> rehearsal_maps(const CallForm& form) {
  std::vector<TestMap> maps;
  if (const std::optional<Cell> room = room_in(form.framing);
      room && !form.is_graph && std::min(room->x, room->y) < 2)
    return maps;
  for (const TestMap& map : form.is_graph ? rehearsal_graphs(form.framing) : rehearsal_grids(form.framing)) {
    if (std::optional<TestMap> own = framed(map, form.framing)) maps.push_back(std::move(*own));
  }
  return maps;
}

Call rehearsed_call(const Callee& callee, const TestMap& map, Progress& progress) {
  constexpr std::uint32_t kBeats = kUsualBeats / 2;
  return callee.call(map, {kUsualCallTimeout, kBeats}, progress);
}

void take_note(Rehearsal& rehearsal, Call& call, const Precedent* precedent, Progress& progress) {
  using enum Code;
  const Callee& callee = rehearsal.callee;
  const bool has_path = lowest_cost(call.map, callee.form.has_own_states ? Movement{Diagonals::Never}
                                                                         : callee.setup.settings().movement())
                            .has_value();
  const Route path = callee.path && call.has_returned() ? callee.path->read(call).value_or(Route()) : Route();
  bool reaches = !path.empty() && path.front() == call.map.start() && path.back() == call.map.goal();
  for (StateId state = 0; call.search && state < call.search->states.size(); ++state)
    reaches = reaches || (place_of_state(call, state) == call.map.goal() &&
                          (call.seen.reached_in[state] != kUnpushed || call.seen.may_end_at_sight));
  if (rehearsal.misfit.empty() && call.search) rehearsal.misfit = misfit_of_search(call, callee.form);
  rehearsal.solvable += has_path ? 1 : 0;
  if (call.was_stopped() && !(call.search && call.search->is_endless)) {
    // It may only be slow.
    rehearsal.reached += has_path && call.search ? 1 : 0;
    return;
  }
  const Answer answer = callee.answer_of(call, nullptr, Look::Usual, progress);
  const Report report = report_on(*answer.document, progress);
  reaches = reaches || (answer.document->check->program->gives_only_cost && !report.faulty());
  rehearsal.reached += has_path && reaches ? 1 : 0;
  if (answer.is_unread) return;
  rehearsal.faulty += report.faulty() ? 1 : 0;
  for (const Finding& finding : report.findings) {
    constexpr std::array kOfFrames{Crashed,         TimedOut,   IllegalMove, WrongEndpoints,
                                   NeighborSkipped, MissedPath, GMismatch,   Endless};
    if (finding.is_fault && std::ranges::count(kOfFrames, finding.code) > 0)
      rehearsal.symptoms.emplace(finding.code, has_path);
    const bool is_in_wall = finding.code == IllegalMove && !call.map.graph && finding.node &&
                            call.map.grid.contains(cell_of(*finding.node)) &&
                            !call.map.grid.is_floor(cell_of(*finding.node)) &&
                            std::ranges::count(path, *finding.node) > 0;
    if (is_in_wall && !call.search && precedent == nullptr)
      rehearsal.misfit = "its path went through the walls that it was given";
  }
}

Rehearsal rehearse(Callee callee, const Precedent* precedent, Progress& progress) {
  constexpr std::size_t kCallsOfAFirstLook = 4;
  std::deque<Call> calls;
  for (const TestMap& map : rehearsal_maps(callee.form)) {
    calls.push_back(rehearsed_call(callee, map, progress));
    const bool is_dead = calls.size() == kCallsOfAFirstLook && std::ranges::none_of(calls, shows_life);
    if (is_dead ||
        std::ranges::count_if(calls, [](const Call& call) { return call.failure.has_value(); }) > 1)
      return {callee, trouble_of(calls.back())};
  }
  if (calls.empty()) return {callee, "its example is too small to make other maps like it"};
  choose_pattern(callee, calls, precedent, progress);
  learn_answers(callee, calls, precedent);
  Rehearsal rehearsal{std::move(callee)};
  if (rehearsal.callee.must_be_watched() && 2 * std::ranges::count_if(calls, [](const Call& call) {
                                              return call.was_stopped() &&
                                                     !(call.search && call.search->is_endless);
                                            }) > std::ssize(calls))
    rehearsal.misfit = "it gave no path that could be read, and took too many steps to be watched";
  for (Call& call : calls) take_note(rehearsal, call, precedent, progress);
  // These are the signs of a search that departs from a plain grid on purpose.
  const bool has_own_moves = rehearsal.callee.sides_taken < 3 ||
                             rehearsal.symptoms.contains({Code::GMismatch, true}) ||
                             rehearsal.symptoms.contains({Code::IllegalMove, true});
  if (rehearsal.misfit.empty() && rehearsal.callee.form.must_fit_plainly && has_own_moves)
    rehearsal.misfit = "it did not move as on a plain grid";
  // A value of the wrong type, or a key that is nearly always missing, is far likelier our mistake than its
  // own. To compare two entries that tie is its own.
  const auto rejects_form = [](const Call& call) {
    const Crash crash = call.tape.crash.value_or(Crash());
    return is_among(crash.type, {"TypeError", "AttributeError", "NameError"}) &&
           !holds(crash.message, "not supported between");
  };
  const auto lacks_key = [](const Call& call) {
    return call.tape.crash && call.tape.crash->type == "KeyError";
  };
  const bool crashes_anyway = precedent != nullptr && precedent->has_crashed;
  if (rehearsal.misfit.empty() && !crashes_anyway &&
      (2 * std::ranges::count_if(calls, rejects_form) > std::ssize(calls) ||
       10 * std::ranges::count_if(calls, lacks_key) > 9 * std::ssize(calls)))
    rehearsal.misfit = trouble_of(
        *std::ranges::find_if(calls, [](const Call& call) { return call.tape.crash.has_value(); }));
  if (rehearsal.misfit.empty() && 4 * rehearsal.reached <= rehearsal.solvable)
    rehearsal.misfit = trouble_of(calls.front());
  return rehearsal;
}

}  // namespace starstep
