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

/// The tables that a line looks something up in.
std::vector<std::string> tables_in(std::string_view source) {
  std::vector<std::string> tables;
  for (const std::string_view name : names_in(source)) {
    if (mentions(source, fmt::format("{}[", name))) tables.push_back(code(name));
  }
  return tables;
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
  const std::vector<std::string_view> sides = pieces_of(source, " = ");
  const std::string_view evaluated = sides.size() == 2 && !mentions(sides[0], "[") ? sides[1] : source;
  std::string sentence =
      fmt::format("This line raised {}{}.", code(crash.type),
                  function != kNoSite
                      ? with_values(trail, evaluated, function, static_cast<Tick>(trail.tape.beats.size()))
                      : "");

  if (crash.type == "KeyError") {
    const std::vector<std::string> tables = tables_in(source);
    sentence += fmt::format(" {} has no key {}.",
                            tables.size() == 1 && !mentions(source, "][") ? tables.front() : "A table in it",
                            crash.message);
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

std::optional<Pointer> end_of_search(const Inquiry& inquiry) {
  const Trail& trail = inquiry.trail;
  const Followed& search = trail.search;
  const SiteId loop = inquiry.roles().loop;
  const std::optional<EventId> pop = inquiry.last_pop();
  if (!pop || loop == kNoSite) return std::nullopt;
  const SourceLine head = trail.line_of(loop);
  if (!search.has_ended) return Pointer{head, "The search was still in this loop when the watching ended."};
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

  // A test in a neighbor's turn ends the search when it sees the goal, and not when it takes it.
  if (search.goal != kNoState && !has_event(search, search.goal, true) &&
      inquiry.finding.code == Code::StoppedEarly) {
    const std::vector<Turn> turns = inquiry.turns.of_step(*pop);
    const Turn* const turn = last_turn_of(search.states[search.goal], turns);
    const auto is_goal_test = [&](Tick tick) {
      if (trail.role(tick) != SiteRole::Then) return false;
      if (leaves && trail.tape.site_at(*last).parent == trail.site(tick)) return true;
      return tick >= 2 && trail.role(tick - 1) == SiteRole::Compared &&
             trail.state(tick - 1) == turn->state && trail.state(tick - 2) == turn->state;
    };
    if (const std::optional<Tick> test = turn != nullptr ? turn->beats.last(is_goal_test) : std::nullopt) {
      return Pointer{
          trail.line(*test),
          fmt::format(
              "{} ended the search when {} was seen as a neighbor of {}, before it was taken from {}.",
              code(trail.expression_of(trail.site(*test))), inquiry.name(turn->state),
              inquiry.name(trail.state_of(*pop)), inquiry.open_list())};
    }
  }
  if (!leaves) {
    return Pointer{head, trail[loop].name == "while" ? fmt::format("{} became false, and the loop ended {}.",
                                                                   code(trail[loop].text), waiting)
                                                     : fmt::format("This loop ran out {}.", waiting)};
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
  const std::optional<Tick> test = step.first([&](Tick tick) {
    return tick >= step.begin + 2 && trail.is_branch(tick) && trail.role(tick - 1) == SiteRole::Compared &&
           trail.role(tick - 2) == SiteRole::Compared && trail.state(tick - 1) == goal &&
           trail.state(tick - 2) == goal;
  });
  if (!test)
    return Pointer{trail.line_of(inquiry.roles().loop),
                   fmt::format("This loop went on after it had taken the goal, {}.", inquiry.name(goal))};
  return Pointer{trail.line(*test), fmt::format("When the goal was taken, {}, and the search went on.",
                                                outcome_words(trail, decision_at(trail, *test)))};
}

}  // namespace starstep::lines
