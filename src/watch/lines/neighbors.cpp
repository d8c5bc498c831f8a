// Finds the line that kept a neighbor or a cheaper route out of the open list.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/disorder.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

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
  return missing_neighbor(inquiry, turns, effect);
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
  return cause_of({inquiry, *inquiry.pop, *dearer, *cheapest, *taken + inquiry.h_of(*dearer).value_or(0),
                   lowest + inquiry.h_of(*cheapest).value_or(0)});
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
  const std::optional<EventId> push = inquiry.own_push();
  const std::optional<EventId> earlier =
      push > inquiry.pop ? inquiry.last_push(*inquiry.state, *push) : std::nullopt;
  if (earlier && inquiry.g_of(*earlier) && inquiry.trail.event(*push).act == Act::Update &&
      inquiry.g_of(*push) > inquiry.g_of(*earlier))
    return replaced_route(inquiry, *push, *inquiry.g_of(*earlier));
  return omission(inquiry, fmt::format("the cheaper route to {} through {} was dropped",
                                       inquiry.name(*inquiry.state), inquiry.name(current)));
}

}  // namespace starstep::lines
