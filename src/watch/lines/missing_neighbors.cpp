// Finds why a step never came to a neighbor at all: a list of offsets, a loop, or the test of one direction.
#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

std::optional<std::array<double, 2>> offset_between(const Data& data, Datum from, Datum to) {
  const auto a = pair_in(data, from);
  const auto b = pair_in(data, to);
  return a && b ? std::optional(std::array{(*b)[0] - (*a)[0], (*b)[1] - (*a)[1]}) : std::nullopt;
}

/// For code that has a test for each direction in the place of a loop. It finds the branch outside all loops
/// that was taken in each step that moved this way, and was not taken in this step.
std::optional<Decision> test_of_direction(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const auto wanted = offset_between(inquiry.data(), trail.state_of(*inquiry.pop), *inquiry.state);
  std::map<SiteId, int> counts;
  int steps = 0;
  for (EventId id = 1; wanted && id < std::min(trail.search.events.size(), kMostEventsCompared); ++id) {
    const std::optional<EventId> pop = trail.event(id).act != Act::Pop ? trail.pop_of(id) : std::nullopt;
    if (!pop || offset_between(inquiry.data(), trail.state_of(*pop), trail.state_of(id)) != wanted) continue;
    ++steps;
    std::set<SiteId> taken;
    for (const Tick tick : Stretch{trail.event(*pop).tick, trail.event(id).tick}.ticks()) {
      if (trail.is_branch(tick)) taken.insert(trail.site(tick));
    }
    for (const SiteId site : taken) ++counts[site];
  }
  const Stretch step = trail.expansion(*inquiry.pop);
  std::set<SiteId> taken_here;
  for (const Tick tick : step.ticks()) taken_here.insert(trail.site(tick));
  std::vector<Tick> differing;
  for (const Tick tick : step.ticks()) {
    const SiteId loop = trail.loop_of(trail.site(tick));
    if (!trail.is_branch(tick) || (loop != kNoSite && loop != inquiry.roles().loop)) continue;
    const SiteId other = inquiry.dropping.useful_other(trail.site(tick));
    if (other != kNoSite && steps > 0 && counts[other] == steps && !taken_here.contains(other))
      differing.push_back(tick);
  }
  // Two tests that fit cannot be told apart.
  return differing.size() == 1 ? std::optional(decision_at(trail, differing.front())) : std::nullopt;
}

/// The one assignment that writes out the list which a loop goes over, or else that loop.
SiteId list_of(const Trail& trail, SiteId loop) {
  std::string_view path = trail[loop].text;
  for (const std::string_view view : {".items()", ".values()"}) {
    if (path.ends_with(view)) path.remove_suffix(view.size());
  }
  const std::string_view name = pieces_of(path, ".").back();
  std::vector<SiteId> found;
  for (SiteId id = 0; is_name(name) && id < trail.tape.sites.size(); ++id) {
    const Site& site = trail[id];
    const bool is_visible =
        trail.is_inside(loop, trail.function_of(id)) || trail[trail.function_of(id)].parent == kNoSite;
    if ((site.role == SiteRole::Variable && site.name == name && is_visible) ||
        (site.role == SiteRole::Stored && name != path &&
         trail[site.parent].name == fmt::format(".{}", name)))
      found.push_back(id);
  }
  if (found.size() != 1) return loop;
  const std::string_view list = trail[found.front()].text;
  const bool is_written_out = list.find_first_of("[({") == 0 && list.size() > 2 && !mentions(list, "for");
  return is_written_out ? found.front() : loop;
}

/// The loop that first gave the step its neighbors, none of which was the finding's state.
Pointer never_produced(const Inquiry& inquiry, const std::vector<Turn>& turns) {
  constexpr std::size_t kMostListed = 8;
  const Trail& trail = inquiry.trail;
  const SiteId loop = std::ranges::min(turns, {}, [](const Turn& turn) { return turn.beats.begin; }).site;
  const Datum current = trail.state_of(*inquiry.pop);
  std::vector<std::pair<Datum, int>> given;
  for (const Turn& turn : turns) {
    if (turn.site != loop) continue;
    const auto known = std::ranges::find(given, turn.state, &std::pair<Datum, int>::first);
    if (known != given.end()) {
      ++known->second;
    } else if (given.size() <= kMostListed) {
      given.emplace_back(turn.state, 1);
    }
  }
  std::vector<std::string> names;
  names.reserve(given.size());
  for (const auto& [state, times] : given)
    names.push_back(inquiry.name(state) + (times == 1   ? ""
                                           : times == 2 ? " twice"
                                                        : fmt::format(" {} times", times)));
  if (names.size() > kMostListed) names.back() = "more";
  const SiteId list = pair_in(inquiry.data(), current) ? list_of(trail, loop) : loop;
  const std::string source = list != loop ? fmt::format("the loop over {} in {}", code(trail[loop].text),
                                                        line_words(trail.line_of(loop), trail.line_of(list)))
                             : trail[loop].role == SiteRole::Loop ? "this loop"
                                                                  : "the calls of " + code(trail[loop].name);
  return {trail.line_of(list), fmt::format("From {}, {} went to {}, and never to {}.", inquiry.name(current),
                                           source, listed(names), inquiry.name(*inquiry.state))};
}

/// The innermost loop around the line at which the search pushes neighbors, or else that line.
SourceLine loop_of_pushes(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const auto& events = trail.search.events;
  const auto push = std::ranges::find_if(
      events, [](const SeenEvent& event) { return event.parent != kNoState && event.act != Act::Pop; });
  if (push == events.end()) return trail.event(*inquiry.pop).where;
  SourceLine line = push->where;
  for (SiteId id = 0; id < trail.tape.sites.size(); ++id) {
    if (trail[id].role == SiteRole::Loop && trail.loop_of(id) == inquiry.roles().loop &&
        trail.spans(id, push->where))
      line = trail.line_of(id);
  }
  return line;
}

/// For a loop over a field such as `cell.neighbors`, which was filled before the search with one line for
/// each direction. It finds the test that kept this direction's line from running for the current state.
std::optional<Pointer> test_of_preparation(const Inquiry& inquiry, SiteId loop, std::string_view effect) {
  const Trail& trail = inquiry.trail;
  const Datum current = trail.state_of(*inquiry.pop);
  const auto wanted = offset_between(inquiry.data(), current, *inquiry.state);
  const std::vector<std::string_view> looped = split(trail[loop].text, '.');
  if (!wanted || looped.size() != 2) return std::nullopt;
  std::map<SiteId, bool> adds_wanted;
  std::optional<Tick> own;  // The last time that the current state was given a neighbor.
  for (const Change& change : trail.tape.changes) {
    if (change.tick >= trail.event(*inquiry.pop).tick) break;
    const std::vector<std::string_view> filled = split(trail.tape.site_at(change.tick).name, '.');
    const std::optional<Tick> owner = filled.size() == 2 && filled[1] == looped[1]
                                          ? trail.assignment(filled[0], change.tick)
                                          : std::nullopt;
    const std::optional<Datum> from = owner ? trail.state(*owner) : std::nullopt;
    const std::optional<Datum> to = from ? trail.state(change.tick) : std::nullopt;
    if (!to) continue;
    bool& is_wanted = adds_wanted.try_emplace(trail.site(change.tick), true).first->second;
    is_wanted = is_wanted && offset_between(inquiry.data(), *from, *to) == wanted;
    if (from == current) own = change.tick;
  }
  if (!own) return std::nullopt;
  const SiteId function = trail.function_of(trail.site(*own));
  const auto is_call = [&](Tick tick) { return trail.site(tick) == function; };
  const Tick last = trail.event(*inquiry.pop).tick;
  const Stretch call{Stretch{0, *own}.last(is_call).value_or(*own),
                     Stretch{*own, last}.first(is_call).value_or(last)};
  const std::optional<Tick> test = call.first([&](Tick tick) {
    const SiteId other = trail.is_branch(tick) ? inquiry.dropping.useful_other(trail.site(tick)) : kNoSite;
    return other != kNoSite && std::ranges::any_of(adds_wanted, [&](const auto& line) {
             return line.second && trail.is_inside(line.first, other);
           });
  });
  return test ? std::optional(blame(trail, decision_at(trail, *test), call.begin, effect)) : std::nullopt;
}

}  // namespace

Pointer missing_neighbor(const Inquiry& inquiry, const std::vector<Turn>& turns, std::string_view effect) {
  const Trail& trail = inquiry.trail;
  if (const std::optional<Decision> test = test_of_direction(inquiry))
    return blame(trail, *test, trail.event(*inquiry.pop).tick, effect);
  if (turns.empty())
    return {loop_of_pushes(inquiry),
            fmt::format("In the step that took {}, {}.", inquiry.name(trail.state_of(*inquiry.pop)), effect)};
  if (std::optional<Pointer> test = test_of_preparation(inquiry, turns.front().site, effect)) return *test;
  return never_produced(inquiry, turns);
}

}  // namespace starstep::lines
