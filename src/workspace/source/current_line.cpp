#include "workspace/source/current_line.hpp"

#include <algorithm>

namespace starstep {

CurrentLine current_line(const LiveRun& live) {
  const Snapshot* const snapshot = live.snapshot();
  if (snapshot == nullptr || live.trace() == nullptr) return {};
  CurrentLine current{live.trace()->lines_of(snapshot->position.step)};
  if (const Trial* const trial = snapshot->trial()) {
    if (const Deed* const deed = current.step.deed_on(trial->node)) current.deed = *deed;
  } else {
    current.deed = current.step.first;
  }
  if (current.deed) current.line = current.deed->where;
  const Breakpoint* const hit = live.hit();
  if (hit == nullptr || hit->trigger != Trigger::Line || snapshot->position.tried) return current;
  const SourceLine stop{hit->file, hit->line};
  const auto there = std::ranges::find(current.step.neighbors, stop, &Deed::where);
  if (current.line != stop && there != current.step.neighbors.end()) current.deed = *there;
  current.line = stop;
  return current;
}

Position position_of(const Finding& finding, const LiveRun& live) {
  Position position{finding.step.value_or(kNever)};
  if (!finding.node || live.trace() == nullptr || position.step > live.run()->record().steps())
    return position;
  const StepLines lines = live.trace()->lines_of(position.step);
  const Deed* const deed = lines.deed_on(*finding.node);
  if (deed == nullptr || deed->where != finding.where) return position;
  const std::vector<Trial> trials = trials_of(live.run()->record(), position.step);
  const auto turn = std::ranges::find(trials, deed->node, &Trial::node);
  if (turn != trials.end()) position.tried = static_cast<int>(turn - trials.begin()) + 1;
  return position;
}

}  // namespace starstep
