// The steps at which a run should stop.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "record/formula.hpp"
#include "record/view.hpp"
#include "words/fact.hpp"

namespace starstep {

enum class Trigger { Pushed, Improved, Expanded, Condition, AnyReopening, AnyIgnored, Line };

struct Breakpoint {
  Trigger trigger = Trigger::Expanded;
  Node node{};              ///< The node that is watched, if on_node() is true.
  std::string condition{};  ///< The formula, if the trigger is Condition.
  bool enabled = true;
  // If the trigger is Line, the line of the user's source that is watched.
  std::string file{};
  std::uint32_t line = 0;

  bool on_node() const {
    return trigger == Trigger::Pushed || trigger == Trigger::Improved || trigger == Trigger::Expanded;
  }
  bool operator==(const Breakpoint&) const = default;
};

/// Says when the breakpoint is hit, as in "7,4 is expanded".
Fact describe(const Breakpoint& breakpoint);

/// A formula over the node that a step expands.
class Condition {
 public:
  /// Throws FormulaError.
  explicit Condition(std::string_view text);

  bool holds(const Record& record, Step step);

 private:
  Formula formula_;
};

/// Whether the line that a breakpoint watches ran in a step. A record does not know, but its log may.
using RanLine = std::function<bool(const Breakpoint&, Step)>;

/// Finds the hits of the enabled breakpoints in a growing record, a slice at a time.
class BreakpointHits {
 public:
  BreakpointHits() = default;
  /// Without `ran_line`, breakpoints on lines are never hit.
  explicit BreakpointHits(std::span<const Breakpoint> breakpoints, RanLine ran_line = nullptr);

  void scan(const Record& record, Step budget);

  /// The hits before this step are known.
  Step scanned() const { return scanned_; }
  /// The steps that hit a breakpoint, in order and each once.
  const std::vector<Step>& steps() const { return steps_; }

  /// The first hit on the way from one step to another, in either direction, not counting `from`.
  std::optional<Step> first_between(Step from, Step to) const;

  /// The first breakpoint that the step hits, or null.
  const Breakpoint* hit_at(const Record& record, Step step);

 private:
  struct Armed {
    Breakpoint breakpoint;
    std::optional<Condition> condition;
  };

  bool hits(Armed& armed, const Record& record, Step step) const;

  RanLine ran_line_;
  std::vector<Armed> armed_;
  std::vector<Step> steps_;
  Step scanned_ = 0;
};

}  // namespace starstep
