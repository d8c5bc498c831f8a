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
    seen.moves.push_back({event.parent != kNoState ? event.parent : expanded, event.state, 1,
                          steps > 0 ? steps - 1 : 0, index});
    seen.repeats = seen.repeats || is_in_vain;
    // A program may leave its loop over the neighbors once it has pushed the goal.
    const bool ends_step = index + 1 == search.events.size() || search.events[index + 1].act == Act::Pop;
    if (steps > 0 && ends_step && event.state == seen.goal) seen.steps.back().is_whole = false;
  }
  seen.is_exhausted = true;
  for (StateId state = 0; state < search.states.size(); ++state)
    seen.is_exhausted = seen.is_exhausted && (seen.reached_in[state] == kUnpushed || taken_with[state]);
  if (!seen.is_exhausted || !search.has_ended || search.has_crashed || !search.path.empty())
    seen.steps.back().is_whole = false;
}

}  // namespace

std::optional<double> Seen::only_cost() const {
  const double first = moves.empty() ? 1 : moves.front().cost;
  const auto costs_that = [&](const SeenMove& move) { return is_same_cost(move.cost, first); };
  return std::ranges::all_of(moves, costs_that) ? std::optional(first) : std::nullopt;
}

Seen seen_of(Tape& tape, const Followed& search, Progress& progress) {
  Seen seen{.reached_in = std::vector(search.states.size(), kUnpushed), .goal = goal_shown(search)};
  list_steps(tape, search, seen);
  price_moves(tape, search, seen, progress);
  find_dropped_moves(tape, search, seen, progress);
  return seen;
}

}  // namespace starstep
