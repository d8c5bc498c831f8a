// Every rule, in the order in which skipped ones are listed. The other files of this folder have their hooks.
#pragma once

#include "base/choice.hpp"
#include "check/rules/rule.hpp"

namespace starstep {

Hook<event::Claim> judge_g, judge_raised_g;
Hook<event::FirstH> judge_estimate, judge_stated_h;
Hook<event::Pop> judge_order, judge_replaced_route, judge_reexpansion;
Hook<event::Neighbor> judge_dropped_route, judge_fall_of_h;
Hook<Result> judge_walls, judge_axes, judge_ends, judge_moves, judge_corners, judge_omissions, judge_stop,
    judge_missed_path, judge_cost, judge_unreachable, judge_strength_of_h, judge_ties, judge_overrun,
    judge_turns, judge_cycle, judge_end_of_log, judge_formula, judge_crash, judge_timeout, judge_output,
    judge_expansions, judge_harm_of_fall, judge_left_state, judge_given_cost;

// These are the tests for Rule::is_fault, which say under what settings a finding is a fault and not advice.
inline constexpr std::nullptr_t kAdvice = nullptr;
inline bool always(const Request& /*request*/) { return true; }
inline bool if_strict(const Request& r) { return r.options.strict; }
/// A missing result is a fault under --strict, or for a program that we ran, which has printed all that it
/// ever will. If a path follows that program's log, the path is its result and is judged separately.
inline bool if_result_is_due(const Request& r) {
  return r.options.strict || (r.evidence->is_output && !(r.log() != nullptr && r.answer));
}
inline bool keeps_closed_list(const Request& r) { return r.settings.repeats == Revisits::Prune; }
/// A tree search may repeat itself for long, and yet end. Watching tells the two cases apart.
inline bool must_end(const Request& r) { return keeps_closed_list(r) || is_watched(r); }
inline bool heeds_cost(const Request& r) {
  return r.settings.ordering() == Ordering::Sum || r.settings.ordering() == Ordering::G;
}
inline bool takes_updates(const Request& r) {
  return heeds_cost(r) && r.settings.on_better != OnBetter::Ignore;
}
inline bool waits_for_goal(const Request& r) { return heeds_cost(r) && r.settings.stop_at == StopAt::Pop; }
inline bool is_optimal(const Request& r) {
  return waits_for_goal(r) && !(uses_heuristic(r.settings) && r.settings.weight > Decimal::whole(1));
}
/// An inconsistent h can cost the cheapest path only if closed nodes are never reopened.
inline bool closes_for_good(const Request& r) {
  return is_optimal(r) && r.settings.on_better != OnBetter::Reopen && keeps_closed_list(r);
}

inline constexpr auto kRules = [] {
  using enum Code;
  using enum Premise;
  // clang-format off
  return enum_table<Code, Rule>({
      {Crashed, "crashed", -1, always, {}, judge_crash},
      {TimedOut, "timed-out", -1, always, {}, judge_timeout},
      {Unreadable, "unreadable", -1, always, {}, judge_output},
      {StateLeftBehind, "state-left-behind", -1, always, {}, judge_left_state},
      {WallsInverted, "walls-inverted", 0, always, {}, judge_walls},
      {AxesSwapped, "axes-swapped", 0, always, {}, judge_axes},
      {WrongEndpoints, "wrong-endpoints", 1, always, {}, judge_ends},
      {IllegalMove, "illegal-move", 2, always, {WholeMap}, judge_moves},
      {CornerCut, "corner-cut", 2, always, {}, judge_corners},
      {GMismatch, "g-mismatch", 2, always, {IsLog, HasG, SameQuery}, judge_g},
      {Endless, "endless", 3, must_end, {IsLog}, judge_cycle},
      {NeighborSkipped, "neighbor-skipped", 3, always, {IsLog, HasPushes, NoJumps, SameQuery, WholeMap},
       judge_omissions},
      {ImprovementIgnored, "improvement-ignored", 4, takes_updates,
       {IsLog, HasPushes, HasPushedG, NoJumps, SameQuery, RightG, HasUpdates},
       {judge_dropped_route, judge_replaced_route, judge_raised_g}},
      {PopNotMinimum, "pop-not-minimum", 4, always, {IsLog, HasPushes, HasOrder}, judge_order},
      {HOverestimates, "h-overestimates", 5, is_optimal, {IsLog, HasH, SameQuery, SoundH, HasGoal},
       {judge_estimate, judge_formula}},
      {HInconsistent, "h-inconsistent", 6, closes_for_good, {IsLog, HasH, SameQuery, SoundH, HasGoal},
       {judge_fall_of_h, judge_harm_of_fall}},
      {HMismatch, "h-mismatch", 6, if_strict, {IsLog, HasH, SameQuery, SoundH, HasGoal}, judge_stated_h},
      {StoppedEarly, "stopped-early", 7, waits_for_goal, {IsLog, HasPushes, HasOrder, IsWhole}, judge_stop},
      {MissedPath, "missed-path", 8, always, {SameQuery, IsWhole, WholeMap, HasGoal, TellsPath},
       judge_missed_path},
      {Suboptimal, "suboptimal", 8, is_optimal, {ShowsPath, SameQuery, LegalPath, IsWhole, WholeMap, HasGoal},
       judge_cost},
      {Unfinished, "unfinished", 8, if_result_is_due, {}, judge_end_of_log},
      {CostMismatch, "cost-mismatch", 9, always, {}, judge_given_cost},
      {TooManyExpansions, "too-many-expansions", 9, always, {}, judge_expansions},
      {Unreachable, "unreachable", 9, kAdvice, {SameQuery, IsWhole, WholeMap, HasGoal}, judge_unreachable},
      {WeakHeuristic, "weak-heuristic", 10, kAdvice, {OnGrid, IsLog, HasH, SameQuery, HasGoal},
       judge_strength_of_h},
      {TieFlood, "tie-flood", 11, kAdvice, {IsLog, HasH, IsWhole}, judge_ties},
      {NeedlessReexpansion, "needless-reexpansion", 11, kAdvice, {IsLog, HasPushes}, judge_reexpansion},
      {RanPastGoal, "ran-past-goal", 11, kAdvice, {IsLog}, judge_overrun},
      {ExtraTurns, "extra-turns", 12, kAdvice, {OnGrid, ShowsPath, SameQuery, LegalPath, IsWhole, WholeMap},
       judge_turns},
  });
  // clang-format on
}();

}  // namespace starstep
