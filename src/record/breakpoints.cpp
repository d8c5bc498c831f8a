#include "record/breakpoints.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "words/steps.hpp"

namespace starstep {
namespace {

constexpr auto kVariables = std::to_array<std::string_view>({"x", "y", "g", "h", "f", "step", "open"});

}  // namespace

Fact describe(const Breakpoint& breakpoint) {
  switch (breakpoint.trigger) {
    case Trigger::Pushed:
      return cause::kBreakPushed(breakpoint.node);
    case Trigger::Improved:
      return cause::kBreakImproved(breakpoint.node);
    case Trigger::Expanded:
      return cause::kBreakExpanded(breakpoint.node);
    case Trigger::AnyReopening:
      return cause::kBreakReopened;
    case Trigger::AnyIgnored:
      return cause::kBreakIgnored;
    case Trigger::Line:
      return say("line {} of {} runs", breakpoint.line, breakpoint.file);
    case Trigger::Condition:
      break;
  }
  return say("{}", breakpoint.condition);
}

Condition::Condition(std::string_view text) : formula_(text, kVariables) {}

bool Condition::holds(const Record& record, Step step) {
  if (step == 0) return false;
  const Row row = record.row(record.taken(step));
  const auto real = [](auto whole) { return static_cast<double>(whole); };
  // A node with no place satisfies no comparison of x or y.
  const NodePlace place = record.space().place(row.node).value_or(NodePlace{std::nan(""), std::nan("")});
  const double value =
      formula_.evaluate({place.x, place.y, row.g, row.h, row.f, real(step), real(record.open_size(step))});
  return value != 0 && !std::isnan(value);
}

BreakpointHits::BreakpointHits(std::span<const Breakpoint> breakpoints, RanLine ran_line)
    : ran_line_(std::move(ran_line)) {
  for (const Breakpoint& breakpoint : breakpoints) {
    if (!breakpoint.enabled) continue;
    armed_.push_back({breakpoint, std::nullopt});
    if (breakpoint.trigger == Trigger::Condition) armed_.back().condition.emplace(breakpoint.condition);
  }
}

bool BreakpointHits::hits(Armed& armed, const Record& record, Step step) const {
  const Breakpoint& breakpoint = armed.breakpoint;
  const auto any_push = [&](auto wanted) { return std::ranges::any_of(record.pushes_of(step), wanted); };
  const auto is_here = [&](PushId id) { return record.node(id) == breakpoint.node; };
  switch (breakpoint.trigger) {
    case Trigger::Pushed:
      return any_push([&](PushId id) { return is_here(id) && record.kind(id) == PushKind::New; });
    case Trigger::Improved:
      return any_push([&](PushId id) {
        return is_here(id) && record.kind(id) != PushKind::New && record.kind(id) != PushKind::CutOff;
      });
    case Trigger::AnyReopening:
      return any_push(
          [&](PushId id) { return !record.reopenings().empty() && record.kind(id) == PushKind::Reopened; });
    case Trigger::Expanded:
      return step > 0 && record.space().node(record.taken_index(step)) == breakpoint.node;
    case Trigger::Condition:
      return armed.condition->holds(record, step);
    case Trigger::Line:
      return ran_line_ && ran_line_(breakpoint, step);
    case Trigger::AnyIgnored:
      break;
  }
  const std::vector<Trial> trials = trials_of(record, step);
  return std::any_of(trials.begin(), trials.end(),
                     [](const Trial& trial) { return trial.verdict == Verdict::Ignored; });
}

void BreakpointHits::scan(const Record& record, Step budget) {
  if (armed_.empty()) scanned_ = record.steps() + 1;
  for (; budget > 0 && scanned_ <= record.steps(); --budget, ++scanned_) {
    const auto hit = [&](Armed& armed) { return hits(armed, record, scanned_); };
    if (std::ranges::any_of(armed_, hit)) steps_.push_back(scanned_);
  }
}

std::optional<Step> BreakpointHits::first_between(Step from, Step to) const {
  if (to >= from) {
    const auto next = std::upper_bound(steps_.begin(), steps_.end(), from);
    if (next != steps_.end() && *next <= to) return *next;
  } else {
    const auto next = std::upper_bound(steps_.rbegin(), steps_.rend(), from, std::greater<>());
    if (next != steps_.rend() && *next >= to) return *next;
  }
  return std::nullopt;
}

const Breakpoint* BreakpointHits::hit_at(const Record& record, Step step) {
  for (Armed& armed : armed_) {
    if (hits(armed, record, step)) return &armed.breakpoint;
  }
  return nullptr;
}

}  // namespace starstep
