#include "watch/lines/inquiry.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "base/text.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep::lines {

std::string Inquiry::open_list() const { return code(roles().open_list); }

std::optional<EventId> Inquiry::last_push(Datum of, EventId end) const {
  while (end-- > 0) {
    if (trail.event(end).act != Act::Pop && trail.state_of(end) == of) return end;
  }
  return std::nullopt;
}

std::optional<EventId> Inquiry::own_push() const {
  if (!state) return std::nullopt;
  if (!pop) return last_push(*state, finding.step ? 1 : trail.search.events.size());
  for (const EventId id : trail.pushes_of(*pop)) {
    if (trail.state_of(id) == state) return id;
  }
  return last_push(*state, *pop);
}

namespace {

std::optional<double> number_of(const Inquiry& inquiry, EventId id,
                                std::optional<double> SeenEvent::* number) {
  const SeenEvent& event = inquiry.trail.event(id);
  if (event.*number || event.act != Act::Pop) return event.*number;
  const std::optional<EventId> push = inquiry.last_push(inquiry.trail.state_of(id), id);
  return push ? inquiry.trail.event(*push).*number : std::nullopt;
}

}  // namespace

std::optional<double> Inquiry::g_of(EventId id) const { return number_of(*this, id, &SeenEvent::g); }
std::optional<double> Inquiry::h_of(EventId id) const { return number_of(*this, id, &SeenEvent::h); }

const Change* Inquiry::change_of(EventId id) const {
  const std::uint32_t change = trail.event(id).change;
  return change != kNoChange ? &trail.tape.changes[change] : nullptr;
}

std::string code(std::string_view text) {
  constexpr std::size_t kLongest = 90;
  if (text.size() <= kLongest) return fmt::format("`{}`", text);
  std::size_t end = kLongest - 10;
  while (end > 0 && continues_character(text[end])) --end;
  return fmt::format("`{}…`", text.substr(0, end));
}

std::string line_words(const SourceLine& line, const SourceLine& here) {
  return line.file == here.file ? fmt::format("line {}", line.line)
                                : fmt::format("line {} of {}", line.line, line.file);
}

std::string with_values(const Trail& trail, std::string_view expression, SiteId from, Tick end) {
  constexpr std::size_t kMostValues = 5;
  std::vector<std::string> parts;
  for (const Shown& value : trail.values_in(expression, from, end)) {
    if (parts.size() < kMostValues) parts.push_back(fmt::format("{} = {}", value.name, value.text));
  }
  return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

std::string outcome_words(const Trail& trail, const Decision& decision) {
  if (is_name(decision.condition)) return fmt::format("{} was {}", code(decision.condition), decision.holds);
  return fmt::format("{} was {}{}", code(decision.condition), decision.holds,
                     with_values(trail, decision.condition, trail.site(decision.tick), decision.tick));
}

Pointer blame(const Trail& trail, const Decision& decision, Tick earliest, std::string_view effect) {
  const Decision root = root_of(trail, decision, earliest);
  const SourceLine where = trail.line(root.tick);
  const SourceLine tested = trail.line(decision.tick);
  if (where == tested) return {where, fmt::format("{}, so {}.", outcome_words(trail, root), effect)};
  constexpr std::size_t kLongestRepeated = 45;
  const std::string test =
      decision.condition.size() <= kLongestRepeated ? code(decision.condition) : "the test";
  return {where, fmt::format("{}, which made {} in {} {}, so {}.", outcome_words(trail, root), test,
                             line_words(tested, where), decision.holds, effect)};
}

bool is_near(std::optional<double> a, std::optional<double> b) {
  return a && b && std::abs(*a - *b) <= 6e-4 + 1e-9 * std::abs(*a);
}

}  // namespace starstep::lines
