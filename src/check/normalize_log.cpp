// Brings logs that programs print in different ways into the one form that the recorder plays.
#include <utility>

#include "check/normalize.hpp"
#include "check/watched.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

/// If the log holds several searches, keeps the last one that begins at `start`, or else the last of all. The
/// last is the most telling, since it suffers from any marks that earlier searches left behind.
void keep_one_search(Log& log, std::optional<Node> start, const Adjacency& adjacency, Facts& remarks) {
  const LogEvents& events = log.events;
  const auto any_cost = std::ranges::find_if(events, [](const LogEvent& event) { return event.g() > 0; });
  // A new search is recognized by its g of 0, which tells nothing if g is missing or always 0.
  if (any_cost == events.end() || events.front().g() != 0) return;
  std::vector<std::size_t> begins{0};
  for (std::size_t i = 1; i + 1 < events.size(); ++i) {
    const LogEvent& event = events[i];
    // A search opens as the log did, with a g of 0 and no parent, and takes that node at once.
    const bool opens = event.act == events.front().act && event.g() == 0 && !event.parent() &&
                       !adjacency.has_free_edge_in(event.node);
    const bool is_taken = is_pop(event) || (is_pop(events[i + 1]) && events[i + 1].node == event.node);
    if (opens && is_taken && i > begins.back() + 1) begins.push_back(i);
  }
  if (begins.size() == 1) return;
  auto chosen =
      std::find_if(begins.rbegin(), begins.rend(), [&](std::size_t i) { return events[i].node == start; });
  if (chosen == begins.rend()) chosen = begins.rbegin();
  remarks.push_back(cause::kSeveralSearches(begins.size(), events[*chosen].line));
  const bool is_last = chosen == begins.rbegin();
  if (!is_last) log.broken_line = log.crash_line = std::nullopt;
  log.events = LogEvents({events.begin() + *chosen, is_last ? events.end() : events.begin() + chosen[-1]});
}

/// Moves each pop before its pushes, for a program that prints a node when it closes it, after its neighbors.
/// So "push A, push B, pop S" becomes "pop S, push A, push B".
void put_pops_first(LogEvents& events, std::optional<Node> start, const Adjacency& adjacency,
                    Facts& remarks) {
  const auto first_pop = std::ranges::find_if(events, is_pop);
  if (first_pop == events.end() || (first_pop->node != start && adjacency.has_free_edge_in(first_pop->node)))
    return;
  const auto is_same = [&](const LogEvent& event) { return event.node == first_pop->node; };
  const auto first_push = std::find_if_not(events.begin(), first_pop, is_same);
  // Pushes before the first pop have another explanation: the program did not print the start's pop. So the
  // pops are moved only if the first one takes the start. That node is the start if it was pushed with a g of
  // 0, or without a g as the first event, or if it was never pushed and the log does not open with another
  // node at a g of 0.
  const auto its_push = std::find_if(events.begin(), first_pop, is_same);
  const bool takes_start =
      its_push == first_pop ? events.front().g() != 0
      : its_push->g()       ? its_push->g() == 0
                            : its_push == events.begin() && start.value_or(its_push->node) == its_push->node;
  if (first_push == first_pop || !takes_start) return;
  const std::ptrdiff_t skipped = first_push - events.begin();
  std::vector<LogEvent>& moved = events.edit();
  auto pushes = moved.begin() + skipped;
  for (auto pop = pushes; (pop = std::find_if(pushes, moved.end(), is_pop)) != moved.end(); pushes = pop + 1)
    std::rotate(pushes, pop, pop + 1);
  // The pushes after the last pop belong to a step whose pop was never printed.
  moved.erase(pushes, moved.end());
  remarks.emplace_back(cause::kPopsMoved);
}

/// Finds the start of a log whose first event already has a g above 0. The start is that event's parent, or
/// else the only floor cell that is beside all that is pushed before the first pop and is not itself among
/// the first events.
std::optional<Cell> unprinted_start(const Log& log, const Request& request) {
  const LogEvents& events = log.events;
  const Geometry geometry = request.geometry();
  if (!(events.front().g() > 0)) return std::nullopt;
  if (events.front().parent()) return events.front().parent_cell();
  const std::span pushes(events.begin(), std::ranges::find_if(events, is_pop));
  std::vector<Cell> fitting;
  for (const Direction direction : geometry.directions()) {
    const Cell cell = geometry.neighbor(events.front().cell(), direction);
    const auto is_beside = [&](const LogEvent& push) { return geometry.distance(cell, push.cell()) == 1; };
    const auto is_pushed = [&](const LogEvent& event) { return event.cell() == cell; };
    if (request.grid->is_floor(cell) && pushes.size() > 1 && std::ranges::all_of(pushes, is_beside) &&
        std::ranges::none_of(first_events(log, 100), is_pushed))
      fitting.push_back(cell);
  }
  return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

/// Adds the start's pop if the log lacks it. Many programs expand the start before their loop, where no
/// statement prints it.
void add_start(Log& log, std::optional<Node> start, const Adjacency& adjacency, Facts& remarks) {
  const LogEvents& events = log.events;
  const LogEvent first = events.front();
  const bool is_printed = start.value_or(first.node) == first.node;
  // If the log opens with the start, its pop is missing only when the push of another node follows at once.
  const bool is_missing =
      is_printed ? !is_pop(first) && events.size() > 1 && !is_pop(events[1]) && events[1].node != first.node
                 : may_follow_start(first, first.node, *start, adjacency);
  if (!is_missing) return;
  std::vector<LogEvent>& edited = log.events.edit();
  edited.insert(edited.begin() + (is_printed ? 1 : 0), {Act::Pop, start.value_or(first.node), first.line,
                                                        is_printed || !first.g() ? first.g() : 0.0});
  remarks.emplace_back(cause::kStartNotPrinted);
}

/// Rewrites the log of a depth-first search whose stack is its path. Such a search pushes a node as it enters
/// it, and pops it as it backs out, so its pushes are what we call pops. Any other log is left as it is.
void take_pushes_as_visits(std::vector<LogEvent>& events, const Adjacency& adjacency, Facts& remarks) {
  std::vector<LogEvent> visits;
  Route way;
  for (const LogEvent& event : events) {
    // The log has that form only if each push is beside the top of the stack, each pop takes the top, and
    // nothing follows once the stack is empty.
    if (way.empty() ? !visits.empty() || is_pop(event)
                    : !(is_pop(event) ? way.back() == event.node : adjacency.joins(way.back(), event.node)))
      return;
    if (is_pop(event)) {
      way.pop_back();
      continue;
    }
    visits.push_back(event);
    visits.back().act = Act::Pop;
    if (!way.empty() && !event.parent()) visits.back().set_parent(way.back());
    way.push_back(event.node);
  }
  events = std::move(visits);
  remarks.emplace_back(cause::kPushesAreVisits);
}

/// Drops the pushes of a recursive search, which prints "push A, pop A" for each call and has no open list.
/// Each pop keeps the parent and the g of its push. A log in which any push waits is left as it is.
void drop_calls(std::vector<LogEvent>& events, bool breaks_off) {
  const auto waits = [](const LogEvent& push, const LogEvent& next) {
    return !is_pop(push) && !(is_pop(next) && next.node == push.node);
  };
  if (std::ranges::adjacent_find(events, waits) != events.end()) return;
  for (std::size_t i = 1; i < events.size(); ++i) {
    if (!is_pop(events[i - 1]) && !events[i].parent()) events[i].set_parent(events[i - 1].parent());
    if (!is_pop(events[i - 1]) && !events[i].g()) events[i].set_g(events[i - 1].g());
  }
  // A last push with no pop may be the goal, which the program saw and did not enter.
  if (!breaks_off || events.size() == 1) events.back().act = Act::Pop;
  std::erase_if(events, [](const LogEvent& event) { return !is_pop(event); });
}

/// Whether g looks like a number of moves: each event has the g of the last pop, or 1 more. With `backs_out`,
/// a pop may also go back to a lower g, as depth-first search does.
bool g_counts_moves(const LogEvents& events, bool backs_out) {
  double taken = 0;
  return std::ranges::all_of(events, [&](const LogEvent& event) {
    const double rise = event.g().value_or(taken) - taken;
    if (is_pop(event)) taken += rise;
    return rise == 0 || rise == 1 || (backs_out && is_pop(event) && rise < 0);
  });
}

}  // namespace

Log with_costs_only(Log log, Ordering by) {
  if (!counts_moves(by) || !g_counts_moves(log.events, by == Ordering::Depth)) return log;
  for (LogEvent& event : log.events.edit()) event.set_g(std::nullopt);
  return log;
}

Adjacency adjacency_of(const Geometry& geometry) {
  return {[geometry](Node from, Node to) { return geometry.distance(cell_of(from), cell_of(to)) == 1; }};
}

bool may_follow_start(const LogEvent& first, Node node, Node start, const Adjacency& adjacency) {
  return (first.g() != 0 || adjacency.has_free_edge_in(node)) && adjacency.joins(start, node);
}

bool is_followed(const Log& log, const Settings& settings) {
  const Traits traits = settings.traits();
  const auto tells_parent = [](const LogEvent& event) { return !is_pop(event) || event.parent(); };
  return !traits.second_list && !traits.any_angle &&
         (!traits.scans || std::ranges::any_of(log.events, tells_parent));
}

void put_in_order(Log& log, Ordering by, const Adjacency& adjacency, std::optional<Node> start,
                  Facts& remarks) {
  if (by == Ordering::Depth) {
    take_pushes_as_visits(log.events.edit(), adjacency, remarks);
    drop_calls(log.events.edit(), log.broken_line.has_value());
  }
  keep_one_search(log, start, adjacency, remarks);
  put_pops_first(log.events, start, adjacency, remarks);
}

Log normalized(Log log, const Problem& problem, Facts& remarks) {
  if (!is_followed(log, problem.settings())) return log;
  const Space& space = problem.space();
  const Adjacency adjacency{[&](Node from, Node to) { return space.has_edge(from, to); },
                            [&](Node node) {
                              return std::ranges::count(space.edges(space.index(node), Along::In), 0,
                                                        &Edge::cost) > 0;
                            }};
  const Ordering by = problem.order().by;
  put_in_order(log, by, adjacency, problem.start(), remarks);
  add_start(log, problem.start(), adjacency, remarks);
  return with_costs_only(std::move(log), by);
}

Log normalized(Log log, const Request& request, Facts& remarks) {
  const Numbering numbering = request.printed_numbering();
  const auto place = [&](std::optional<Cell>& cell) {
    if (cell) cell = numbering.cell_at(*cell);
  };
  log.says_end = request.has_whole_log();
  place(log.start);
  place(log.goal);
  // Editing the events copies them, so that is avoided where the numbering changes no cell.
  const auto stays = [&](Cell cell) { return numbering.cell_at(cell) == cell; };
  if (!std::ranges::all_of(log.events, [&](const LogEvent& event) {
        return stays(event.cell()) && stays(event.parent_cell().value_or(event.cell()));
      })) {
    for (LogEvent& event : log.events.edit()) {
      event.node = numbering.cell_at(event.cell());
      if (event.parent()) event.set_parent(numbering.cell_at(*event.parent_cell()));
    }
  }
  if (!is_followed(log, request.settings)) return log;
  const Ordering by = request.settings.ordering();
  if (is_watched(request)) return with_costs_only(std::move(log), by);
  const Adjacency adjacency = adjacency_of(request.geometry());
  const std::optional<Cell> asked = request.ends().start;
  put_in_order(log, by, adjacency, asked, remarks);
  add_start(log, asked ? asked : log.start ? log.start : unprinted_start(log, request), adjacency, remarks);
  return with_costs_only(std::move(log), by);
}

}  // namespace starstep
