// Finds the line that kept a neighbor or a cheaper route out of the open list, or let an illegal move into
// it.
#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "check/legality.hpp"
#include "watch/lines/disorder.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// Steps are compared with one another only as far as this many events.
constexpr EventId kMostEventsCompared = 2'000;

/// Whether the turn added its neighbor to some collection, or yielded it, after its last test.
bool hands_on(const Trail& trail, const Turn& turn) {
  const std::optional<Tick> last = turn.beats.last([&](Tick tick) {
    const bool is_own = trail.function_of(trail.site(tick)) == trail.function_of(turn.site);
    return (is_own && trail.is_branch(tick)) || trail.role(tick) == SiteRole::Change ||
           trail.role(tick) == SiteRole::Yield;
  });
  return last && !trail.is_branch(*last);
}

/// The `break` or the `return` that left a loop over the neighbors before this state had its turn in it.
std::optional<Pointer> early_exit(const Inquiry& inquiry, const std::vector<Turn>& turns,
                                  std::string_view effect) {
  const Trail& trail = inquiry.trail;
  for (const Turn& turn : turns) {
    const Tick last = turn.beats.end - 1;
    const SiteId site = trail.site(last);
    const bool breaks =
        trail[site].role == SiteRole::Jump && trail[site].name == "break" && trail.loop_of(site) == turn.site;
    const bool returns = trail[site].role == SiteRole::Return && trail[turn.site].role == SiteRole::Loop &&
                         trail.is_inside(site, turn.site);
    const auto had_turn = [&](const Turn& other) {
      return other.site == turn.site && other.state == inquiry.state;
    };
    if ((!breaks && !returns) || std::ranges::any_of(turns, had_turn)) continue;
    const std::optional<Tick> test = trail.branch_around(last);
    const std::string because =
        test >= turn.beats.begin ? ", since " + outcome_words(trail, decision_at(trail, *test)) : "";
    return Pointer{trail.line(last), fmt::format("This `{}` left the whole loop over {} at {}{}. So {}.",
                                                 breaks ? "break" : "return", code(trail[turn.site].text),
                                                 inquiry.name(turn.state), because, effect)};
  }
  return std::nullopt;
}

/// The test after which a step went on to the next pop, with no look at any neighbor.
std::optional<Pointer> skipped_step(const Inquiry& inquiry, const std::vector<Turn>& turns) {
  const Trail& trail = inquiry.trail;
  const Stretch step = trail.expansion(*inquiry.pop);
  const std::optional<Tick> jump = step.first([&](Tick tick) {
    return trail.role(tick) == SiteRole::Jump && trail.loop_of(trail.site(tick)) == inquiry.roles().loop;
  });
  const std::optional<Tick> test = jump ? trail.branch_around(*jump) : std::nullopt;
  if (!turns.empty() || !trail.pushes_of(*inquiry.pop).empty() || !(test >= step.begin)) return std::nullopt;
  return blame(trail, decision_at(trail, *test), step.begin,
               fmt::format("no neighbor of {} was looked at", inquiry.name(trail.state_of(*inquiry.pop))));
}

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

/// Why the step did nothing for the finding's state.
Pointer omission(const Inquiry& inquiry, const std::string& effect) {
  const Trail& trail = inquiry.trail;
  const std::vector<Turn> turns = inquiry.turns.of_step(*inquiry.pop);
  const Turn* const own = last_turn_of(*inquiry.state, turns);
  const std::optional<Decision> test = own != nullptr ? inquiry.dropping.in(*own) : std::nullopt;
  if (test && !hands_on(trail, *own)) return blame(trail, *test, own->beats.begin, effect);
  if (std::optional<Pointer> exit = early_exit(inquiry, turns, effect)) return *exit;
  if (test) return blame(trail, *test, own->beats.begin, effect);
  if (own != nullptr)
    return {trail.line_of(own->site),
            fmt::format("This line came to {}, but {}.", inquiry.name(own->state), effect)};
  if (std::optional<Pointer> skip = skipped_step(inquiry, turns)) return *skip;
  if (const std::optional<Decision> unrolled = test_of_direction(inquiry))
    return blame(trail, *unrolled, trail.event(*inquiry.pop).tick, effect);
  if (!turns.empty()) return never_produced(inquiry, turns);
  return {loop_of_pushes(inquiry),
          fmt::format("In the step that took {}, {}.", inquiry.name(trail.state_of(*inquiry.pop)), effect)};
}

/// A node that was taken with a higher g than it had been offered.
std::optional<Pointer> taken_too_dear(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<double> taken = inquiry.g_of(*inquiry.pop);
  std::optional<EventId> cheapest;
  std::optional<EventId> dearer;
  for (EventId id = 0; id < *inquiry.pop; ++id) {
    const SeenEvent& event = trail.event(id);
    if (event.act == Act::Pop || trail.state_of(id) != inquiry.state || !event.g) continue;
    if (!cheapest || event.g < trail.event(*cheapest).g) cheapest = id;
    if (is_near(event.g, taken)) dearer = id;
  }
  if (!dearer || dearer == cheapest) return std::nullopt;
  const double lowest = *trail.event(*cheapest).g;
  // If the dearer entry is the older one, it is the order of the open list that is wrong.
  if (dearer > cheapest) return replaced_route(inquiry, *dearer, lowest);
  const double h = inquiry.h_of(*inquiry.pop).value_or(0);
  return cause_of({inquiry, *inquiry.pop, *dearer, *cheapest, *taken + h, lowest + h});
}

/// How often each test was seen to drop a neighbor that `is_alike` accepts.
std::map<SiteId, int> drops_of(const Inquiry& inquiry, const auto& is_alike) {
  const Trail& trail = inquiry.trail;
  std::map<SiteId, int> drops;
  for (EventId id = 0; id < std::min(trail.search.events.size(), kMostEventsCompared); ++id) {
    if (trail.event(id).act != Act::Pop) continue;
    for (const Turn& turn : inquiry.turns.of_step(id)) {
      const std::optional<Decision> test =
          is_alike(turn.state) && !hands_on(trail, turn) ? inquiry.dropping.in(turn) : std::nullopt;
      if (!test) continue;
      const SiteId site = trail.site(root_of(trail, *test, turn.beats.begin).tick);
      ++drops[trail[site].role == SiteRole::Then || trail[site].role == SiteRole::Else ? trail[site].parent
                                                                                       : site];
    }
  }
  return drops;
}

}  // namespace

Pointer replaced_route(const Inquiry& inquiry, EventId push, double lowest) {
  const Trail& trail = inquiry.trail;
  if (std::optional<Pointer> idle = idle_continue(inquiry, push)) return *idle;
  const SeenEvent& event = trail.event(push);
  const std::string effect =
      fmt::format("{} was given a g of {} when it had {}", inquiry.name(trail.state_of(push)),
                  format_cost(*event.g), format_cost(lowest));
  const Turn turn = inquiry.turns.of_push(push);
  // The test that guards the store of g is the one that should have compared the two.
  const Tick store = turn.beats
                         .first([&](Tick tick) {
                           const std::optional<Tick> stored =
                               trail.role(tick) == SiteRole::Store
                                   ? trail.part_of_store(tick, SiteRole::Stored)
                                   : std::nullopt;
                           return stored && is_near(trail.number(*stored), event.g);
                         })
                         .value_or(event.tick);
  const std::optional<Tick> guard = trail.branch_around(store);
  const bool compares =
      guard >= turn.beats.begin &&
      trail.expression_of(trail.site(*guard)).find_first_of("<>=") != std::string_view::npos;
  if (compares) return blame(trail, decision_at(trail, *guard), turn.beats.begin, effect);
  return {trail.function_of(trail.site(store)) == inquiry.roles().search ? trail.line(store) : event.where,
          fmt::format("Here {}.", effect)};
}

std::optional<Pointer> skipped_neighbor(const Inquiry& inquiry) {
  if (!inquiry.pop || !inquiry.state) return std::nullopt;
  return omission(inquiry, fmt::format("{} was not pushed", inquiry.name(*inquiry.state)));
}

std::optional<Pointer> dropped_route(const Inquiry& inquiry) {
  if (!inquiry.pop || !inquiry.state) return std::nullopt;
  const Datum current = inquiry.trail.state_of(*inquiry.pop);
  if (current == inquiry.state) return taken_too_dear(inquiry);
  return omission(inquiry, fmt::format("the cheaper route to {} through {} was dropped",
                                       inquiry.name(*inquiry.state), inquiry.name(current)));
}

std::optional<Pointer> wrong_move(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<EventId> push = inquiry.own_push();
  if (!push) return std::nullopt;
  const SeenEvent& event = trail.event(*push);
  const std::string own = inquiry.name(*inquiry.state);
  const std::optional<EventId> pop = trail.pop_of(*push);
  if (!pop) return Pointer{event.where, fmt::format("This line began the search at {}.", own)};
  const std::string from = inquiry.name(trail.state_of(*pop));
  std::vector<Turn> turns = inquiry.turns.of_step(*pop);
  std::erase_if(turns, [&](const Turn& turn) { return turn.state != inquiry.state; });

  // The test that should have stopped this cell is the one that stops most others of its kind.
  const Grid* const grid = inquiry.report.reading.request.grid.get();
  const auto kind_of = [&](Datum state) -> std::optional<Flaw> {
    const std::optional<Node> node = inquiry.placed.placement.node_of(inquiry.data(), state);
    if (grid == nullptr || !node) return std::nullopt;
    if (!grid->contains(cell_of(*node))) return Flaw::OffMap;
    return grid->is_floor(cell_of(*node)) ? std::nullopt : std::optional(Flaw::Wall);
  };
  const std::optional<Flaw> kind =
      inquiry.finding.code == Code::CornerCut ? Flaw::Wall : kind_of(*inquiry.state);
  std::map<SiteId, int> drops;
  if (kind) drops = drops_of(inquiry, [&](Datum state) { return kind_of(state) == kind; });
  std::optional<Tick> passed;
  int most = 0;
  for (const Turn& turn : turns) {
    for (const Tick tick : turn.beats.ticks()) {
      const int count = drops[trail.is_branch(tick) ? trail.tape.site_at(tick).parent : trail.site(tick)];
      if (count > most) std::tie(most, passed) = std::pair(count, tick);
    }
  }
  if (passed) {
    const Decision test = trail.is_branch(*passed)
                              ? decision_at(trail, *passed)
                              : Decision{*passed, trail.expression_of(trail.site(*passed)),
                                         inquiry.data().is_true(trail.value(*passed))};
    return Pointer{
        trail.line(*passed),
        fmt::format("This test stops {}, but it let the move from {} to {} through: {}.",
                    kind == Flaw::OffMap ? "other cells off the map" : "moves into walls elsewhere", from,
                    own, outcome_words(trail, test))};
  }
  if (turns.empty())
    return Pointer{event.where, fmt::format("This line pushed {} as a neighbor of {}.", own, from)};
  const SourceLine loop = trail.line_of(turns.front().site);
  return Pointer{
      loop,
      fmt::format("This line gave {} as a neighbor of {}, and no test stopped it before the push in {}.", own,
                  from, line_words(event.where, loop))};
}

}  // namespace starstep::lines
