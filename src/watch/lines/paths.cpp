// Finds the line behind a wrong path: a parent that does not go with its g, or the loop that builds the path.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// The last Store before `end` that put the state `parent` under the state `child`.
std::optional<Tick> store_of_parent(const Trail& trail, Datum child, Datum parent, Tick end) {
  return Stretch{trail.search.begin, end}.last([&](Tick tick) {
    if (trail.role(tick) != SiteRole::Store) return false;
    const std::optional<Tick> stored = trail.part_of_store(tick, SiteRole::Stored);
    const std::optional<Tick> key =
        stored && trail.state(*stored) == parent ? trail.part_of_store(tick, SiteRole::Key) : std::nullopt;
    return key && trail.state(*key) == child;
  });
}

/// The last link of the returned path that is not the one by which its node got its lowest g.
std::optional<Pointer> wrong_parent(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  std::vector<std::optional<EventId>> cheapest(search.states.size());
  for (EventId id = 0; id < search.events.size(); ++id) {
    const SeenEvent& event = trail.event(id);
    std::optional<EventId>& known = cheapest[event.state];
    if (event.act != Act::Pop && event.g && (!known || event.g < trail.event(*known).g)) known = id;
  }
  std::vector<StateId> path = search.path;
  if (!path.empty() && path.back() != search.goal) std::ranges::reverse(path);
  // Each look for a Store goes over the tape, so only a few links are tried.
  int tries_left = 4;
  for (std::size_t place = path.size(); place-- > 1 && tries_left > 0;) {
    const std::optional<EventId> best = path[place] < cheapest.size() ? cheapest[path[place]] : std::nullopt;
    if (!best || trail.event(*best).parent == kNoState || trail.event(*best).parent == path[place - 1])
      continue;
    --tries_left;
    const SeenEvent& event = trail.event(*best);
    const Datum child = search.states[path[place]];
    const Datum given = search.states[path[place - 1]];
    const Datum right = search.states[event.parent];
    const std::optional<Tick> store = store_of_parent(trail, child, given, search.path_tick);
    if (!store) continue;
    const std::string target = code(trail.tape.site_at(*store).text);
    if (*store > inquiry.turns.of_push(*best).beats.begin) {
      return Pointer{
          trail.line(*store),
          fmt::format("This line set {} to {} for {}, although its lowest g, {}, is by way of {}.", target,
                      inquiry.name(given), inquiry.name(child), format_cost(*event.g), inquiry.name(right))};
    }
    if (store_of_parent(trail, child, right, search.path_tick) < store)
      return forgotten_parent(inquiry, *best, given);
  }
  return std::nullopt;
}

}  // namespace

Pointer forgotten_parent(const Inquiry& inquiry, EventId push, Datum kept) {
  const Trail& trail = inquiry.trail;
  const SeenEvent& event = trail.event(push);
  const Datum child = trail.state_of(push);
  const Turn turn = inquiry.turns.of_push(push);
  const std::optional<Tick> new_g = turn.beats.first([&](Tick tick) {
    return trail.role(tick) == SiteRole::Stored && is_near(trail.number(tick), event.g);
  });
  const std::string change =
      fmt::format("{} got a g of {} by way of {}, but its parent stayed {}", inquiry.name(child),
                  format_cost(event.g.value_or(0)), inquiry.name(trail.state_of(*trail.pop_of(push))),
                  inquiry.name(kept));
  const std::optional<Tick> store = store_of_parent(trail, child, kept, turn.beats.begin);
  const std::optional<Tick> test = turn.beats.last([&](Tick tick) {
    const SiteId other = trail.is_branch(tick) ? inquiry.dropping.useful_other(trail.site(tick)) : kNoSite;
    return store && new_g && tick > *new_g && other != kNoSite && trail.is_inside(trail.site(*store), other);
  });
  if (test) return blame(trail, decision_at(trail, *test), turn.beats.begin, change);
  const SourceLine line = new_g ? trail.line(*new_g) : event.where;
  return {line, fmt::format("Here {}.{}", change,
                            store ? fmt::format(" {} was set in {}, and not again with this g.",
                                                code(trail.tape.site_at(*store).text),
                                                line_words(trail.line(*store), line))
                                  : "")};
}

std::optional<Pointer> wrong_path(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  const std::optional<EventId> pop = inquiry.last_pop();
  if (!pop || search.path_tick == 0) return end_of_search(inquiry);
  if (std::optional<Pointer> parent = wrong_parent(inquiry)) return parent;
  if (search.path.empty()) return Pointer{trail.line(search.path_tick), "This line returned an empty path."};
  const std::string path = fmt::format("a path of {}, from {} to {}", counted(search.path.size(), "node"),
                                       inquiry.name(search.states[search.path.front()]),
                                       inquiry.name(search.states[search.path.back()]));
  const Stretch after{trail.event(search.events.size() - 1).tick, search.path_tick};
  const auto builds = [&](Tick tick) {
    return trail.role(tick) == SiteRole::Loop && trail.site(tick) != inquiry.roles().loop &&
           trail.tape.site_at(tick).name == "while";
  };
  const std::optional<Tick> round = after.last(builds);
  if (!round) return Pointer{trail.line(search.path_tick), fmt::format("This line returned {}.", path)};
  const SourceLine loop = trail.line(*round);
  return Pointer{loop, fmt::format("This loop ran while {} held, and then {} returned {}.",
                                   code(trail.tape.site_at(*round).text),
                                   line_words(trail.line(search.path_tick), loop), path)};
}

std::optional<Pointer> dearer_route(const Inquiry& inquiry) {
  if (std::optional<Pointer> early = early_goal_test(inquiry)) return early;
  // A loop whose own condition ends it before the goal is taken may have stopped too soon.
  const bool has_taken_goal =
      inquiry.last_pop() && inquiry.trail.event(*inquiry.last_pop()).state == inquiry.trail.search.goal;
  if (!has_taken_goal && &inquiry.finding == inquiry.report.findings.data()) return end_of_search(inquiry);
  const std::optional<EventId> push = inquiry.own_push();
  if (!push || inquiry.trail.event(*push).parent == kNoState) return std::nullopt;
  const SeenEvent& event = inquiry.trail.event(*push);
  return Pointer{
      event.where,
      fmt::format("This line recorded the route to {} through {}, which the path takes.",
                  inquiry.name(*inquiry.state), inquiry.name(inquiry.trail.search.states[event.parent]))};
}

}  // namespace starstep::lines
