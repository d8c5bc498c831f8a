// Finds the line at which a search ended or crashed, and the one at which it should have ended.
#include <algorithm>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"
#include "watch/lines/inquiry.hpp"

namespace starstep::lines {
namespace {

/// How many states were pushed and not taken since.
std::size_t count_open(const Followed& search) {
  std::vector<bool> is_open(search.states.size());
  for (const SeenEvent& event : search.events) {
    if (event.act != Act::Update || event.change != kNoChange) is_open[event.state] = event.act != Act::Pop;
  }
  return static_cast<std::size_t>(std::ranges::count(is_open, true));
}

bool has_event(const Followed& search, StateId state, bool is_pop) {
  return std::ranges::any_of(search.events, [&](const SeenEvent& event) {
    return event.state == state && (event.act == Act::Pop) == is_pop;
  });
}

/// Whether this Then or Else follows a comparison of the state with itself, as a test for the goal does.
bool matches(const Trail& trail, Tick branch, Datum state) {
  const auto is_side = [&](Tick tick) {
    return trail.role(tick) == SiteRole::Compared && trail.state(tick) == state;
  };
  return branch >= 2 && is_side(branch - 1) && is_side(branch - 2);
}

/// A crash at the start of a round of the main loop, with nothing left to take.
std::optional<Pointer> empty_open_list(const Inquiry& inquiry, const Crash& crash, EventId last_pop) {
  const Trail& trail = inquiry.trail;
  const SiteId loop = inquiry.roles().loop;
  const Stretch since{trail.event(last_pop).tick, static_cast<Tick>(trail.tape.beats.size())};
  const auto frame = std::find_if(crash.frames.rbegin(), crash.frames.rend(),
                                  [&](const SourceLine& line) { return trail.spans(loop, line); });
  if (frame == crash.frames.rend() || count_open(trail.search) > 0 ||
      !since.first([&](Tick tick) { return trail.site(tick) == loop; }))
    return std::nullopt;
  return Pointer{
      *frame,
      fmt::format("{} was empty here, since every node in it had been taken. {} in {} went on all the same.",
                  inquiry.open_list(),
                  trail[loop].name == "while" ? code("while " + trail[loop].text) : "The loop",
                  line_words(trail.line_of(loop), *frame))};
}

/// The one table that a line can have failed to find a key in. Nothing if it has several, or one that is no
/// variable.
std::optional<std::string_view> table_in(const Trail& trail, std::string_view source, SiteId function) {
  std::vector<std::string_view> tables;
  std::ptrdiff_t unexplained = std::ranges::count(source, '[');
  for (const std::string_view name : names_in(source)) {
    if (!mentions(source, fmt::format("{}[", name))) continue;
    unexplained -=
        std::ssize(source) - std::ssize(replace_all(std::string(source), fmt::format("{}[", name), name));
    const std::optional<Tick> assigned =
        trail.assignment(name, function, static_cast<Tick>(trail.tape.beats.size()));
    const DatumKind kind = assigned ? trail.tape.data.kind(trail.value(*assigned)) : DatumKind::Opaque;
    if (kind != DatumKind::Sequence && kind != DatumKind::Long) tables.push_back(name);
  }
  const bool removes = mentions(source, ".remove(") || mentions(source, ".pop(");
  return tables.size() == 1 && unexplained == 0 && !removes ? std::optional(tables.front()) : std::nullopt;
}

}  // namespace

std::optional<Pointer> crash(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  if (!trail.tape.crash || trail.tape.crash->frames.empty()) return std::nullopt;
  const Crash& crash = *trail.tape.crash;
  const std::optional<EventId> pop = inquiry.last_pop();
  if (std::optional<Pointer> empty = pop ? empty_open_list(inquiry, crash, *pop) : std::nullopt) return empty;

  const SourceLine& line = crash.frames.back();
  const std::string_view source = pieces_of(trail.source_of(line), "#").front();
  // The variables are read as the innermost function around the line last had them.
  SiteId function = kNoSite;
  for (SiteId id = 0; id < trail.tape.sites.size(); ++id) {
    if (trail[id].role == SiteRole::Function && trail[id].name != "<lambda>" && trail.spans(id, line))
      function = id;
  }
  if (function == kNoSite) return Pointer{line};
  const std::vector<std::string_view> sides = pieces_of(source, " = ");
  const std::string_view evaluated = sides.size() == 2 && !mentions(sides[0], "[") ? sides[1] : source;
  const auto end = static_cast<Tick>(trail.tape.beats.size());
  std::string sentence =
      fmt::format("This line raised {}{}.", code(crash.type), with_values(trail, evaluated, function, end));

  if (crash.type == "KeyError") {
    const std::optional<std::string_view> table = table_in(trail, source, function);
    sentence += table ? fmt::format(" {} has no key {}.", code(*table), crash.message)
                      : fmt::format(" The key {} was missing.", crash.message);
    if (search.goal != kNoState && crash.message == inquiry.name(search.states[search.goal]) &&
        !has_event(search, search.goal, false))
      sentence += " That is the goal, which the search never reached.";
  } else if (crash.type == "TypeError" && crash.message.starts_with("'<' not supported") &&
             (mentions(source, "heappush") || mentions(source, "heappop") || mentions(source, "put") ||
              mentions(source, "get"))) {
    sentence += fmt::format(
        " {} had to compare two entries, and came to items that have no order. Where entries tie, a counter "
        "after the priority prevents that.",
        inquiry.open_list());
  }
  return Pointer{line, sentence};
}

std::optional<Pointer> early_goal_test(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  const std::optional<EventId> pop = inquiry.last_pop();
  if (!pop || !search.has_ended || search.goal == kNoState || has_event(search, search.goal, true))
    return std::nullopt;
  const Datum goal = search.states[search.goal];
  const std::vector<Turn> turns = inquiry.turns.of_step(*pop);
  const Turn* const turn = last_turn_of(goal, turns);
  if (turn == nullptr) return std::nullopt;
  const SiteId last = trail.site(turn->beats.end - 1);
  const bool leaves = trail[last].role == SiteRole::Return || trail[last].name == "break";
  const std::optional<Tick> test = turn->beats.first([&](Tick tick) {
    return trail.role(tick) == SiteRole::Then &&
           (matches(trail, tick, goal) || (leaves && trail[last].parent == trail.site(tick)));
  });
  if (!test) return std::nullopt;
  return Pointer{trail.line(*test),
                 fmt::format("{} held when {} was only a neighbor of {}, and the search ended before that "
                             "node was taken from {}.",
                             code(trail.expression_of(trail.site(*test))), inquiry.name(goal),
                             inquiry.name(trail.state_of(*pop)), inquiry.open_list())};
}

std::optional<Pointer> end_of_search(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  const SiteId loop = inquiry.roles().loop;
  const std::optional<EventId> pop = inquiry.last_pop();
  if (!pop || loop == kNoSite) return std::nullopt;
  const SourceLine head = trail.line_of(loop);
  if (!search.has_ended) return Pointer{head, "The search was still in this loop when the watching ended."};
  if (std::optional<Pointer> early = early_goal_test(inquiry)) return early;
  const std::size_t open = count_open(search);
  const std::string waiting =
      open == 0 ? fmt::format("with nothing left in {}", inquiry.open_list())
                : fmt::format("with {} still in {}", counted(open, "node"), inquiry.open_list());
  const Stretch step = trail.expansion(*pop);
  const std::optional<Tick> last = step.last([&](Tick tick) {
    const SiteId site = trail.site(tick);
    return trail.function_of(site) == inquiry.roles().search && trail.is_inside(site, loop) &&
           trail.role(tick) != SiteRole::Compared;
  });
  const bool leaves =
      last && (trail.role(*last) == SiteRole::Return ||
               (trail.role(*last) == SiteRole::Jump && trail.tape.site_at(*last).name == "break" &&
                trail.loop_of(trail.site(*last)) == loop));

  if (!leaves) {
    // An exit or an exception leaves the loop too, and then no later line of its function runs.
    const bool goes_on =
        Stretch{last.value_or(step.begin), std::min(step.end + 1, static_cast<Tick>(trail.tape.beats.size()))}
            .first([&](Tick tick) {
              return trail.function_of(trail.site(tick)) == inquiry.roles().search &&
                     !trail.is_inside(trail.site(tick), loop);
            })
            .has_value();
    const bool has_failed_test =
        trail[loop].name == "while" && trail[loop].text != "True" && open > 0 && goes_on;
    return Pointer{head, has_failed_test ? fmt::format("{} became false, and the loop ended {}.",
                                                       code(trail[loop].text), waiting)
                                         : fmt::format("This loop ended {}.", waiting)};
  }
  const std::optional<Tick> test = trail.branch_around(*last);
  if (test >= step.begin)
    return blame(trail, decision_at(trail, *test), step.begin, "the search ended " + waiting);
  return Pointer{
      trail.line(*last),
      fmt::format("This {} is inside the loop of {}, so it ended the search after {} was taken, {}.",
                  trail.role(*last) == SiteRole::Return ? "`return`" : "`break`",
                  line_words(head, trail.line(*last)), inquiry.name(trail.state_of(*pop)), waiting)};
}

std::optional<Pointer> missed_goal(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  const auto taken = std::ranges::find_if(search.events, [&](const SeenEvent& event) {
    return event.act == Act::Pop && event.state == search.goal;
  });
  if (taken == search.events.end() || inquiry.roles().loop == kNoSite) return std::nullopt;
  const Datum goal = search.states[search.goal];
  const Stretch step = trail.expansion(static_cast<EventId>(taken - search.events.begin()));
  const std::optional<Tick> test =
      step.first([&](Tick tick) { return trail.is_branch(tick) && matches(trail, tick, goal); });
  if (!test)
    return Pointer{trail.line_of(inquiry.roles().loop),
                   fmt::format("This loop went on after it had taken the goal, {}.", inquiry.name(goal))};
  return Pointer{trail.line(*test), fmt::format("When the goal was taken, {}, and the search went on.",
                                                outcome_words(trail, decision_at(trail, *test)))};
}

}  // namespace starstep::lines
