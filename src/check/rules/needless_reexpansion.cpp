// A closed node that was expanded again with no lower g.
#include "check/rules/rule.hpp"

namespace starstep {

void judge_reexpansion(const Recording& recording, const event::Pop& pop, Occurrences& found) {
  if (pop.expanded == kNoPush || recording.truth.settings().repeats != Revisits::Prune ||
      recording.dialect.units.is_below(pop.before.g, recording[pop.expanded].g) || found.count_again())
    return;
  const Node node = recording.record.node(pop.push);
  found.report(pop.step, node,
               cause::kExpandedAgain(node, recording.record.expanded_at(pop.expanded), pop.step));
}

}  // namespace starstep
