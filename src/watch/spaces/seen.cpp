#include "watch/spaces/seen.hpp"

#include "watch/spaces/dropped_moves.hpp"
#include "watch/spaces/move_costs.hpp"

namespace starstep {
namespace {

/// If the search did not show its goal, the path that it returned does.
StateId goal_shown(const Followed& search) {
  if (search.goal != kNoState || search.path.empty()) return search.goal;
  return search.path.back() != 0 ? search.path.back() : search.path.front();
}

/// Lists the steps and the moves. The moves have no costs yet.
void list_steps(const Tape& tape, const Followed& search, Seen& seen) {
  const auto last_tick = static_cast<Tick>(tape.beats.size());
  const Tick end = search.has_ended ? std::min(search.end, last_tick) : last_tick;
  std::vector<std::optional<double>> taken_with(search.states.size());
  bool is_past_goal = false;
  bool is_in_vain = false;
  for (std::uint32_t index = 0; index < search.events.size(); ++index) {
    const SeenEvent& event = search.events[index];
    const auto steps = static_cast<std::uint32_t>(seen.steps.size());
    if (event.act == Act::Pop) {
      std::optional<double>& earlier = taken_with[event.state];
      is_past_goal = is_past_goal || event.state == seen.goal;
      is_in_vain = earlier && event.g.value_or(0) >= *earlier;
      if (steps > 0) seen.steps.back().end = std::max(event.tick, seen.steps.back().begin);
      seen.steps.push_back({event.state, event.g, event.tick, end, !earlier && !is_past_goal});
      if (!is_in_vain) earlier = event.g.value_or(0);
      continue;
    }
    seen.reached_in[event.state] = std::min(seen.reached_in[event.state], steps);
    if (index == 0) continue;
    const StateId expanded = steps > 0 ? seen.steps.back().state : 0;
    seen.moves.push_back({expanded, event.state, 1, steps > 0 ? steps - 1 : 0, index});
    seen.repeats = seen.repeats || is_in_vain;
    // A program may leave its loop over the neighbors once it has pushed the goal.
    const bool ends_step = index + 1 == search.events.size() || search.events[index + 1].act == Act::Pop;
    if (steps > 0 && ends_step && event.state == seen.goal) seen.steps.back().is_whole = false;
  }
  seen.is_exhausted = true;
  for (StateId state = 0; state < search.states.size(); ++state)
    seen.is_exhausted = seen.is_exhausted && (seen.reached_in[state] == kUnpushed || taken_with[state]);
}

bool ends_suspended(const Tape& tape, const Followed& search, const TakenStep& last) {
  for (Tick tick = last.end; tick-- > last.begin;) {
    if (tape.enclosing(tape.beats[tick].site, SiteRole::Function) == search.roles.search)
      return tape.site_at(tick).role == SiteRole::Yield &&
             tape.enclosing(tape.beats[tick].site, SiteRole::Loop) != kNoSite;
  }
  return false;
}

/// Reads how the last round of the main loop was left.
void read_last_step(Tape& tape, const Followed& search, Seen& seen) {
  TakenStep& last = seen.steps.back();
  bool returns = false;
  bool breaks_at_goal = false;
  bool holds_goal = false;
  for (Tick tick = last.begin; tick < last.end && !returns; ++tick) {
    const Beat beat = tape.beats[tick];
    const Site& site = tape.sites[beat.site];
    if (beat.site == search.roles.loop && tick > last.begin) break;
    const bool is_break = site.role == SiteRole::Jump && site.name == "break";
    SiteId loop = site.role == SiteRole::Return || is_break ? site.parent : kNoSite;
    seen.leaves_at_once =
        seen.leaves_at_once || (loop != kNoSite && loop == search.roles.loop && seen.steps.size() == 1);
    while (loop != kNoSite && loop != search.roles.loop) loop = tape.sites[loop].parent;
    returns = loop != kNoSite && !is_break;
    breaks_at_goal = breaks_at_goal || (loop != kNoSite && is_break && holds_goal);
    if (site.role != SiteRole::Variable || seen.goal == kNoState) continue;
    const auto held = search.state_ids.find(state_in(tape, search, beat.value, tick).value_or(Datum::None));
    // A cost may be a node's number too, so it must not hide the neighbor that was held just before it.
    if (held != search.state_ids.end())
      holds_goal =
          held->second == seen.goal || (holds_goal && tape.site_at(tick - 1).role == SiteRole::Variable);
    seen.has_goal_in_sight = seen.has_goal_in_sight || holds_goal;
  }
  // A generator that is left at its `yield` has emptied its open list only because it had yet to push.
  if (last.state != seen.goal && ends_suspended(tape, search, last)) seen.is_exhausted = false;
  seen.may_end_at_sight = seen.goal != kNoState && !seen.reached_goal() && search.has_ended &&
                          !seen.leaves_at_once &&
                          (!search.path.empty() || !seen.is_exhausted || returns || breaks_at_goal);
  if (!seen.is_exhausted || !search.has_ended || seen.may_end_at_sight) last.is_whole = false;
}

}  // namespace

std::optional<double> Seen::only_cost() const {
  const double first = moves.empty() ? 1 : moves.front().cost;
  const auto costs_that = [&](const SeenMove& move) { return is_same_cost(move.cost, first); };
  return std::ranges::all_of(moves, costs_that) ? std::optional(first) : std::nullopt;
}

std::vector<StateId> route_to_goal(const Followed& search, const Seen& seen) {
  std::vector<StateId> parents(search.states.size(), kNoState);
  std::vector<double> lowest(search.states.size(), HUGE_VAL);
  for (const SeenMove& move : seen.moves) {
    const double g = search.events[move.event].g.value_or(0);
    if (g < lowest[move.to]) std::tie(parents[move.to], lowest[move.to]) = std::pair(move.from, g);
  }
  if (parents[seen.goal] == kNoState) parents[seen.goal] = seen.steps.back().state;
  std::vector<StateId> route{seen.goal};
  while (route.back() != 0) {
    if (route.size() > parents.size() || parents[route.back()] == kNoState) return {};
    route.push_back(parents[route.back()]);
  }
  std::ranges::reverse(route);
  return route;
}

Seen seen_of(Tape& tape, const Followed& search, Progress& progress) {
  Seen seen{.reached_in = std::vector(search.states.size(), kUnpushed), .goal = goal_shown(search)};
  seen.heeds_cost = search.order == SeenOrder::Sum || search.order == SeenOrder::G;
  list_steps(tape, search, seen);
  read_last_step(tape, search, seen);
  price_moves(tape, search, seen, progress);
  find_dropped_moves(tape, search, seen, progress);
  return seen;
}

}  // namespace starstep
