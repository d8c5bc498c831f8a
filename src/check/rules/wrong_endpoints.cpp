// Evidence that does not join the start and the goal.
#include "check/rules/rule.hpp"

namespace starstep {

void judge_ends(const Recording& recording, const Result& result, Occurrences& found) {
  const Ends asked = recording.truth.ends;
  const Ends given = recording.dialect.ends;
  if (recording.stands_still)
    return found.report(1, recording.path.front(), cause::kStandsStill(recording.path.front()));
  if (given == asked) return;
  const Breach& breach = result.breaches.back();
  const bool at_goal = breach.flaw == Flaw::WrongGoal;
  assert(at_goal || breach.flaw == Flaw::WrongStart);
  const bool one_short =
      at_goal &&
      (recording.truth.is_on_grid() ? adjacency_of(recording.truth.geometry()).joins(given.goal, asked.goal)
                                    : recording.truth.space().has_edge(given.goal, asked.goal));
  const Cause look_at = recording.truth.optimum() == kUnreachable ? cause::kShouldBeEmpty
                        : one_short                               ? cause::kGoalLeftOut
                                                                  : cause::kLookAtGoalTest;
  const std::span all_goals = recording.truth.problem.goals();
  const Route goals = all_goals.size() > 1 ? Route(all_goals.begin(), all_goals.end()) : Route{asked.goal};
  const Fact hint = result.hint_for(breach);
  found.report(
      breach.step, breach.to,
      recording.dialect.is_log
          ? (at_goal ? cause::kHeadsElsewhere : cause::kBeginsElsewhere)(breach.to, breach.from, hint)
          : cause::kRunsElsewhere(given.start, given.goal, asked.start, goals, look_at, hint));
}

}  // namespace starstep
