// A search that ended while an open f was below the goal's.
#include "check/rules/rule.hpp"

namespace starstep {

void judge_stop(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  // A watched search that took its goal out of turn has that one fault, which is pop-not-minimum.
  if (is_watched(recording.truth.request) && recording.goal_step) return;
  const Step last = recording.record.steps();
  if (recording.path.empty() || recording.truth.ordering() == Ordering::Depth ||
      recording.goal_step.value_or(last) != last)
    return;
  const PushId goal = recording.push_of(recording.truth.ends.goal);
  const PushId next = recording.next_in_queue;
  if (!recording[goal].has_f || !recording.comes_before(next, goal)) return;
  const Units& units = recording.dialect.units;
  const Node node = recording.record.node(next);
  found.report(last, node,
               cause::kStoppedEarly(last, units.text(recording[goal].f), node, units.text(recording[next].f),
                                    recording.goal_step ? cause::kGoalMustWait : cause::kTestGoalAtPop));
}

}  // namespace starstep
