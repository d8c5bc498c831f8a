// Finds why a node that had been expanded was expanded again.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// The change by which a step put its node into some other collection than the open list.
const Change* closing_of(const Inquiry& inquiry, EventId pop) {
  const Trail& trail = inquiry.trail;
  const Stretch step = trail.expansion(pop);
  const Change* const removal = inquiry.change_of(pop);
  const std::vector<Change>& changes = trail.tape.changes;
  for (auto change = std::ranges::lower_bound(changes, step.begin, {}, &Change::tick);
       change != changes.end() && change->tick < step.end; ++change) {
    const bool is_open_list = removal != nullptr && change->collection == removal->collection;
    const SiteId site = trail.site(change->tick);
    if (change->kind == Change::Kind::Added && !is_open_list && trail.loop_of(site) == inquiry.roles().loop &&
        state_in(trail.tape, trail.search, change->entry, change->tick) == trail.state_of(pop))
      return &*change;
  }
  return nullptr;
}

/// A test of whether something is in a collection.
struct Membership {
  Tick tick = 0;
  std::string_view clause{};
  std::string_view item{};
  std::string_view collection{};
};

/// The tests of that kind among these beats that came out as if the item were not in the collection.
std::vector<Membership> idle_tests(const Inquiry& inquiry, Stretch beats) {
  const Trail& trail = inquiry.trail;
  std::vector<Membership> found;
  for (const Tick tick : beats.ticks()) {
    if (!trail.is_branch(tick) || std::ranges::any_of(found, [&](const Membership& known) {
          return trail.site(known.tick) == trail.site(tick);
        }))
      continue;
    const Decision decision = decision_at(trail, tick);
    std::vector<Membership> own;
    deciding_clause(decision.condition, decision.holds,
                    [&](std::string_view clause) -> std::optional<Clause> {
                      std::vector<std::string_view> sides = pieces_of(clause, " not in ");
                      if (sides.size() == 1) sides = pieces_of(clause, " in ");
                      if (sides.size() == 2) own.push_back({tick, clause, sides[0], sides[1]});
                      return std::nullopt;
                    });
    for (const Membership& test : own) {
      // Had the item been found, the whole test would have come out the other way.
      const auto if_found = [&](std::string_view clause) {
        return clause == test.clause ? std::optional(Clause{clause, !mentions(clause, "not in")})
                                     : std::nullopt;
      };
      if (deciding_clause(decision.condition, !decision.holds, if_found)) found.push_back(test);
    }
  }
  return found;
}

/// Says why an item is not found in a collection that was given `entry` for the same state. Empty if nothing
/// shows it.
std::string why_unequal(const Inquiry& inquiry, const Membership& test, const Change& closing,
                        const SourceLine& here) {
  const Trail& trail = inquiry.trail;
  const Data& data = inquiry.data();
  const std::vector<std::string_view> path = pieces_of(test.item, ".");
  const std::optional<Tick> assigned =
      path.size() <= 2 && is_name(path.back()) ? trail.assignment(path.front(), test.tick) : std::nullopt;
  if (!assigned) return {};
  std::optional<Datum> item = trail.tape.record_of(trail.value(*assigned), test.tick);
  if (path.size() == 2) item = data.field(*item, path.back());
  if (!item) return {};
  const Datum asked = trail.tape.record_of(*item, test.tick);
  const bool asks_for_state = asked == state_in(trail.tape, trail.search, asked, test.tick);
  const std::string added = fmt::format("{} adds", line_words(trail.line(closing.tick), here));
  const bool holds_objects = data.kind(closing.entry) == DatumKind::Record;
  const bool asks_for_object = data.kind(asked) == DatumKind::Record;
  if (holds_objects && asks_for_object) {
    const auto is_own_eq = [&](const Site& site) {
      return site.role == SiteRole::Function && site.name == "__eq__";
    };
    const auto makes_eq = [](const SourceFile& file) {
      return mentions(file.text, "dataclass") || mentions(file.text, "attr");
    };
    if (data.text(asked) == "dict" || std::ranges::any_of(trail.tape.sites, is_own_eq) ||
        std::ranges::any_of(trail.tape.files, makes_eq))
      return {};
    return fmt::format(" {} has no `__eq__`, so two of its objects for one state are never equal.",
                       code(data.text(asked)));
  }
  const bool is_whole_entry =
      holds_objects || closing.entry != state_in(trail.tape, trail.search, closing.entry, closing.tick);
  if (is_whole_entry && asks_for_state) {
    return fmt::format(" It asks for a state, but {} {}.", added,
                       holds_objects ? code(data.text(closing.entry)) + " objects"
                                     : "whole entries, such as " + data.shown(closing.entry, 40));
  }
  if (!is_whole_entry && !asks_for_state)
    return fmt::format(" It asks for {}, but {} states, such as {}.",
                       asks_for_object ? "a " + code(data.text(asked)) : "a whole entry", added,
                       data.shown(closing.entry));
  return {};
}

/// Whether the tested collection is made empty, and is named by nothing else but tests.
bool stays_empty(const Trail& trail, const Membership& test) {
  const std::optional<Tick> made =
      is_name(test.collection) ? trail.assignment(test.collection, test.tick) : std::nullopt;
  if (!made || trail.role(*made) != SiteRole::Variable) return false;
  const std::string& value = trail.tape.site_at(*made).text;
  if (value != "[]" && value != "{}" && value != "set()" && value != "list()" && value != "dict()")
    return false;
  return std::ranges::none_of(trail.tape.sites, [&](const Site& site) {
    const bool is_test =
        site.role == SiteRole::Test || site.role == SiteRole::Then || site.role == SiteRole::Else;
    return !is_test && mentions(site.text, test.collection);
  });
}

/// The pop that first took the finding's state, and one that expanded it again. For an endless search that is
/// the last one, and otherwise that of the finding's step.
std::optional<std::pair<EventId, EventId>> two_expansions(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  std::optional<EventId> first;
  std::optional<EventId> repeat;
  for (EventId id = 0; id < trail.search.events.size(); ++id) {
    if (trail.event(id).act != Act::Pop || trail.state_of(id) != inquiry.state) continue;
    if (!first) {
      first = id;
    } else if (inquiry.finding.code != Code::Endless ? id == inquiry.pop
                                                     : !trail.pushes_of(id).empty() || !repeat) {
      repeat = id;
    }
  }
  return repeat ? std::optional(std::pair(*first, *repeat)) : std::nullopt;
}

}  // namespace

std::optional<Pointer> idle_continue(const Inquiry& inquiry, EventId push) {
  const Trail& trail = inquiry.trail;
  const Turn turn = inquiry.turns.of_push(push);
  if (turn.site == kNoSite) return std::nullopt;
  const std::optional<Tick> jump =
      Stretch{turn.beats.begin + 1, trail.event(push).tick}.first([&](Tick tick) {
        const Site& site = trail.tape.site_at(tick);
        if (site.role != SiteRole::Jump || site.name != "continue" || site.parent != trail.site(tick - 1))
          return false;
        // It does nothing at all if it is the last statement of an inner loop.
        const SiteId loop = trail.loop_of(trail.site(tick));
        return loop != turn.site && trail.is_inside(loop, turn.site) && trail[loop].last_line == site.line;
      });
  if (!jump) return std::nullopt;
  const SourceLine line = trail.line(*jump);
  return Pointer{line,
                 fmt::format("This `continue` leaves only a round of the inner loop over {}. It ran for {}, "
                             "and {} pushed that node all the same.",
                             code(trail[trail.loop_of(trail.site(*jump))].text),
                             inquiry.name(trail.state_of(push)), line_words(trail.event(push).where, line))};
}

std::optional<Pointer> repeated_expansion(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const std::optional<std::pair<EventId, EventId>> pops =
      inquiry.state ? two_expansions(inquiry) : std::nullopt;
  if (!pops) return std::nullopt;
  const EventId first = pops->first;
  const EventId repeat = pops->second;
  const std::string own = inquiry.name(*inquiry.state);
  const SourceLine& taken = trail.event(repeat).where;
  if (inquiry.change_of(first) == nullptr && !(inquiry.last_push(*inquiry.state, repeat) > first))
    return Pointer{taken, fmt::format("This line chose {} again, since nothing had removed it from {}.", own,
                                      inquiry.open_list())};
  if (const std::optional<EventId> push = inquiry.last_push(*inquiry.state, repeat);
      push && !inquiry.last_push(*inquiry.state, *push))
    return Pointer{taken, fmt::format("This line chose {} again. It was pushed only once, and nothing had "
                                      "removed it from the open list.",
                                      own)};

  // The push that brought the node back after it had been expanded, with no lower g.
  const std::optional<double> before = inquiry.g_of(first);
  std::optional<EventId> again;
  for (EventId id = first; id < repeat && !again; ++id) {
    const SeenEvent& event = trail.event(id);
    if (event.act != Act::Pop && trail.state_of(id) == inquiry.state && event.g >= before) again = id;
  }
  if (std::optional<Pointer> idle = again ? idle_continue(inquiry, *again) : std::nullopt) return idle;

  // Only a test that ran after the node was closed should have found it.
  std::vector<Membership> tests;
  if (again) {
    for (const Turn& turn : inquiry.turns.of_step(*trail.pop_of(*again))) {
      if (turn.state == inquiry.state)
        std::ranges::copy(idle_tests(inquiry, turn.beats), std::back_inserter(tests));
    }
  }
  const Stretch step = trail.expansion(repeat);
  const std::optional<Tick> first_round =
      step.first([&](Tick tick) { return trail.role(tick) == SiteRole::Loop; });
  std::ranges::copy(idle_tests(inquiry, {step.begin, first_round.value_or(step.end)}),
                    std::back_inserter(tests));

  const Change* const closing = closing_of(inquiry, first);
  const std::string_view closed =
      closing != nullptr ? std::string_view(trail.tape.site_at(closing->tick).name) : "";
  for (const Membership& test : tests) {
    const SourceLine line = trail.line(test.tick);
    if (closing != nullptr && test.collection == closed) {
      return Pointer{line, fmt::format("{} did not find {}, although that node had been expanded.{}",
                                       code(test.clause), own, why_unequal(inquiry, test, *closing, line))};
    }
    if (stays_empty(trail, test))
      return Pointer{line, fmt::format("{} did not find {}, since no line adds anything to {}.",
                                       code(test.clause), own, code(test.collection))};
  }
  if (!again)
    return Pointer{taken, fmt::format("This line took a second entry for {}, which had been pushed more than "
                                      "once, and no test skipped it.",
                                      own)};
  const SeenEvent& event = trail.event(*again);
  return Pointer{
      event.where,
      fmt::format("This line pushed {} again{}, after it had been expanded{}. No test stopped that.", own,
                  event.g ? " with g = " + format_cost(*event.g) : "",
                  event.g && before ? " with g = " + format_cost(*before) : "")};
}

}  // namespace starstep::lines
