#include "watch/roles/ending.hpp"

#include <cmath>
#include <map>
#include <set>

namespace starstep {
namespace {

/// The one value that a site has in the search, if it always has the same state and that is not the start.
std::optional<Datum> fixed_state(const Steps& steps, SiteId site) {
  const std::span<const Tick> ticks = steps.index.ticks(site, steps.use.begin, steps.use.end);
  const auto value_at = [&](Tick tick) { return steps.tape.beats[tick].value; };
  if (ticks.empty() || std::ranges::adjacent_find(ticks, std::not_equal_to(), value_at) != ticks.end())
    return std::nullopt;
  const std::optional<Datum> state =
      state_in(steps.tape, steps.search, value_at(ticks.front()), ticks.front());
  return state != steps.search.states.front() ? state : std::nullopt;
}

/// What the search compares its states with, again and again.
std::optional<Datum> goal_in_test(const Steps& steps) {
  constexpr std::size_t kStepsTried = 50;
  const auto tried = std::span(steps.all).first(std::min(steps.all.size(), kStepsTried));
  for (const SiteId site : steps.index.active(SiteRole::Compared, steps.use.begin, steps.use.end)) {
    const std::optional<Datum> fixed = fixed_state(steps, site);
    // The two sides of a comparison are sites in a row, and so the left ones are those at even places in a
    // run.
    SiteId first = site;
    while (steps.tape.sites[first - 1].role == SiteRole::Compared) --first;
    const SiteId other = (site - first) % 2 == 0 ? site + 1 : site - 1;
    if (!fixed || other >= steps.tape.sites.size()) continue;
    std::size_t tests = 0;
    std::size_t of_own_states = 0;
    for (const SeenStep& step : tried) {
      const auto pushes = std::span(steps.pushes).subspan(step.first_push, step.end_push - step.first_push);
      const std::span<const Tick> ticks = steps.index.ticks(other, step.begin, step.end);
      tests += ticks.empty() ? 0 : 1;
      of_own_states += std::ranges::any_of(ticks,
                                           [&](Tick tick) {
                                             const StateId state =
                                                 steps.state_of(steps.tape.beats[tick].value, tick);
                                             return state == step.state() ||
                                                    std::ranges::count(pushes, state, &Queued::state) > 0 ||
                                                    (pushes.empty() && !steps.tape.data.number(*fixed));
                                           })
                           ? 1
                           : 0;
    }
    const bool is_often = 2 * tests >= std::min<std::size_t>(tried.size(), 10);
    if (is_often && 10 * of_own_states >= 9 * tests &&
        std::ranges::any_of(steps.index.ticks(other, steps.use.begin, tried.back().end), [&](Tick tick) {
          return steps.state_of(steps.tape.beats[tick].value, tick) != kNoState;
        }))
      return fixed;
  }
  return std::nullopt;
}

/// The one state beside the start that h is always given, or else that the search's function was given.
std::optional<Datum> goal_in_arguments(const Steps& steps) {
  const SiteId h = steps.search.roles.h_term;
  for (const std::vector<SiteId>& sites :
       {h != kNoSite ? steps.index.children(h, SiteRole::Key) : std::vector<SiteId>(),
        steps.index.children(steps.use.function, SiteRole::Parameter)}) {
    std::set<Datum> states;
    for (const SiteId site : sites) {
      const bool is_repeated = steps.tape.sites[site].role == SiteRole::Parameter ||
                               steps.index.ticks(site, steps.use.begin, steps.use.end).size() > 2;
      if (const std::optional<Datum> state = is_repeated ? fixed_state(steps, site) : std::nullopt)
        states.insert(*state);
    }
    if (states.size() == 1) return *states.begin();
  }
  return std::nullopt;
}

/// Whether the last step went on to the loop over the neighbors, in which the other steps pushed.
bool last_step_expands(const Steps& steps) {
  const SeenStep& last = steps.all.back();
  if (last.first_push < last.end_push) return true;
  const Queued& push = steps.pushes.back();
  const SeenStep& step = steps.all[push.step];
  const auto runs_in = [&](SiteId loop, Tick begin, Tick end) {
    return !steps.index.ticks(loop, begin, end).empty();
  };
  return std::ranges::any_of(
      steps.index.active(SiteRole::Loop, step.takes.back().op.tick, push.op.tick), [&](SiteId loop) {
        return loop != steps.use.rounds_site && lies_in(steps.tape, loop, push.op.where) &&
               runs_in(loop, last.takes.back().op.tick, last.end);
      });
}

std::optional<Datum> find_goal(const Steps& steps, bool has_stopped) {
  const Followed& search = steps.search;
  if (const std::optional<Datum> tested = goal_in_test(steps)) return tested;
  std::set<StateId> with_no_h;
  std::size_t pops = 0;
  std::size_t pops_of_last = 0;
  std::optional<double> h_of_last;
  const StateId last = steps.all.back().state();
  for (const SeenEvent& event : search.events) {
    if (event.h == 0 && event.state != 0) with_no_h.insert(event.state);
    pops += event.act == Act::Pop ? 1 : 0;
    pops_of_last += event.act == Act::Pop && event.state == last ? 1 : 0;
    if (event.state == last) h_of_last = event.h;
  }
  const bool leaves_entries = pops < steps.pushes.size();
  const std::optional<Datum> given = goal_in_arguments(steps);
  // A search that gives up after so many steps stops at a pop too, but not at one whose h is 0.
  if (has_stopped && pops_of_last == 1 && !last_step_expands(steps) &&
      (with_no_h.contains(last) || (!given && (leaves_entries || !h_of_last))))
    return search.states[last];
  if (given) return given;
  const bool is_last_push = with_no_h.size() == 1 && steps.pushes.back().state == *with_no_h.begin();
  return has_stopped && is_last_push ? std::optional(search.states[*with_no_h.begin()]) : std::nullopt;
}

/// The states of a list, if all of its items are states.
std::vector<StateId> states_in_list(const Steps& steps, Datum list, Tick tick) {
  const Data& data = steps.tape.data;
  std::vector<StateId> states;
  if (data.kind(list) != DatumKind::Sequence || steps.search.state_ids.contains(list)) return {};
  for (std::size_t i = 0; i < data.items(list).size(); ++i) {
    if (states.emplace_back(steps.state_of(data.items(list)[i], tick)) == kNoState) return {};
  }
  return states;
}

/// Takes the list that the search's function returned for the path, or else the first list from the start to
/// the goal that another function returned. A list of the states that were expanded is often returned beside
/// it.
void find_path(const Steps& steps) {
  constexpr Tick kFarthest = 1'000'000;
  Followed& search = steps.search;
  const Tape& tape = steps.tape;
  if (search.goal == kNoState) return;
  std::set<StateId> expanded{0, search.goal};
  for (const SeenStep& step : steps.all) expanded.insert(step.state());
  std::vector<StateId> parents(search.states.size(), kNoState);
  for (const SeenEvent& event : search.events) {
    if (event.parent != kNoState && (event.act == Act::Update || parents[event.state] == kNoState))
      parents[event.state] = event.parent;
  }
  std::set<StateId> on_route{0};
  for (StateId state = search.goal; state != kNoState && on_route.insert(state).second;)
    state = parents[state];
  const auto is_list_of_work = [&](const std::vector<StateId>& states) {
    std::set<StateId> own(states.begin(), states.end());
    own.insert({0, search.goal});
    return std::ranges::includes(own, expanded) && own != on_route;
  };
  const Tick end =
      static_cast<Tick>(std::min<std::size_t>(tape.beats.size(), std::size_t{steps.use.end} + kFarthest));
  for (Tick tick = steps.all.back().takes.back().op.tick; tick < end; ++tick) {
    const Beat beat = tape.beats[tick];
    const SiteRole role = tape.sites[beat.site].role;
    if (beat.site == steps.use.function) return;
    if ((role != SiteRole::Return && role != SiteRole::Yield) ||
        tape.data.kind(beat.value) != DatumKind::Sequence)
      continue;
    const bool is_own = tape.enclosing(beat.site, SiteRole::Function) == steps.use.function;
    std::vector<Datum> lists{beat.value};
    if (tape.data.items(beat.value).size() <= 8)
      lists.insert(lists.end(), tape.data.items(beat.value).begin(), tape.data.items(beat.value).end());
    for (const Datum list : lists) {
      std::vector<StateId> states = states_in_list(steps, list, tick);
      if (states.size() < (is_own ? 1 : 2) || (is_list_of_work(states) && !(is_own && list == beat.value)))
        continue;
      const auto is_end = [&](StateId state) { return states.front() == state || states.back() == state; };
      const int ends = (is_end(0) ? 1 : 0) + (is_end(search.goal) ? 1 : 0);
      if (ends < (is_own ? 1 : 2) || (!is_own && (!search.path.empty() || states.size() == 2))) continue;
      search.path = std::move(states);
      search.path_tick = tick;
      if (is_own) return;
    }
  }
}

/// How a search that is still running has fared.
struct Headway {
  std::size_t pops = 0;
  std::size_t pushes = 0;
  std::size_t reached = 0;
  std::size_t expanded = 0;
  // These count from the last time that it reached a state, lowered a g or expanded a state anew.
  std::size_t idle_pops = 0;
  std::size_t idle_pushes = 0;
  bool has_f_risen = false;
};

Headway headway_of(const Followed& search) {
  std::vector<std::optional<double>> lowest(search.states.size());
  std::vector<bool> is_expanded(search.states.size());
  double highest_f = -HUGE_VAL;
  Headway made;
  for (const SeenEvent& event : search.events) {
    const double g = event.g.value_or(0);
    bool advances = false;
    if (event.act == Act::Pop) {
      advances = !is_expanded[event.state];
      is_expanded[event.state] = true;
      made.expanded += advances ? 1 : 0;
      ++made.pops;
      ++made.idle_pops;
      const double f = (search.order != SeenOrder::H ? g : 0) + event.h.value_or(0);
      made.has_f_risen = made.has_f_risen || f > highest_f;
      highest_f = std::max(highest_f, f);
    } else {
      std::optional<double>& known = lowest[event.state];
      advances = !known || g < *known;
      made.reached += known ? 0 : 1;
      if (advances) known = g;
      ++made.pushes;
      ++made.idle_pushes;
    }
    if (advances) std::tie(made.idle_pops, made.idle_pushes, made.has_f_risen) = std::tuple(0, 0, false);
  }
  return made;
}

bool cannot_end(const Followed& search) {
  constexpr std::size_t kFewestPops = 2000;
  constexpr Tick kBeatsOfPatience = 10'000'000;
  const Headway made = headway_of(search);
  const bool is_idle = made.idle_pops >= kFewestPops && 5 * made.idle_pops >= 4 * made.pops;
  // What is taken never leaves the list.
  if (made.pops > made.pushes + kFewestPops / 10 && made.idle_pops > kFewestPops / 10) return true;
  const bool is_refilled = made.idle_pushes + 1 >= made.idle_pops;
  // It has expanded all that it can reach, or its priorities never come to the entries that wait.
  const bool is_stuck =
      search.order != SeenOrder::Oldest && !made.has_f_risen && made.idle_pops > 200 * made.expanded;
  if (is_idle && is_refilled && (made.expanded == made.reached || is_stuck)) return true;
  // With no closed list a search may still end in theory, after more steps than anyone waits for.
  return search.end - search.begin >= kBeatsOfPatience && made.pops >= 40 * made.expanded &&
         made.pushes >= made.pops;
}

}  // namespace

void add_ending(const Steps& steps) {
  Followed& search = steps.search;
  const Tape& tape = steps.tape;
  const OpenListUse& use = steps.use;
  const bool is_cut = !use.has_returned && use.end == tape.beats.size();
  const SiteId block = tape.sites[use.function].parent == kNoSite ? use.rounds_site : use.function;
  // The loop of a game goes on after its search, and may crash for reasons of its own.
  const bool goes_on =
      steps.index.ticks(use.rounds_site, steps.all.back().takes.back().op.tick + 1).size() > 1;
  search.has_crashed = is_cut && !goes_on && tape.crash && tape.crash->type != "KeyboardInterrupt" &&
                       std::ranges::any_of(tape.crash->frames, [&](const SourceLine& line) {
                         return lies_in(tape, block, line);
                       });
  const bool was_interrupted = is_cut && !goes_on && (!tape.is_whole || (tape.crash && !search.has_crashed));

  if (const std::optional<Datum> goal = find_goal(steps, !was_interrupted && !search.has_crashed)) {
    search.goal = search.state_ids.emplace(*goal, static_cast<StateId>(search.states.size())).first->second;
    if (search.goal == search.states.size()) search.states.push_back(*goal);
  }
  // A generator need not return, and a search may end the program or be stepped by a window.
  std::vector<bool> is_open(search.states.size());
  for (const SeenEvent& event : search.events) is_open[event.state] = event.act != Act::Pop;
  const bool is_done = std::ranges::count(steps.all, search.goal, &SeenStep::state) > 0 ||
                       (std::ranges::count(is_open, true) == 0 && !was_interrupted);
  search.has_ended = !search.has_crashed && (use.has_returned || is_done);
  search.is_endless = !search.has_ended && !search.has_crashed && cannot_end(search);
  if (search.has_ended) find_path(steps);
}

}  // namespace starstep
