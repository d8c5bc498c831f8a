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
    if (store_of_parent(trail, child, right, search.path_tick) > store) continue;
    return Pointer{
        event.where,
        fmt::format(
            "Here the g of {} fell to {} by way of {}, but its parent stayed {}: {} in {} was not set again.",
            inquiry.name(child), format_cost(*event.g), inquiry.name(right), inquiry.name(given), target,
            line_words(trail.line(*store), event.where))};
  }
  return std::nullopt;
}

}  // namespace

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
  const std::optional<EventId> push = inquiry.own_push();
  if (!push || inquiry.trail.event(*push).parent == kNoState) return std::nullopt;
  const SeenEvent& event = inquiry.trail.event(*push);
  return Pointer{event.where, fmt::format("Here {} got the route through {} that the path takes.",
                                          inquiry.name(*inquiry.state),
                                          inquiry.name(inquiry.trail.search.states[event.parent]))};
}

}  // namespace starstep::lines
