// A cheaper route to an open node that was dropped, or replaced by a dearer one.
#include "check/rules/rule.hpp"
#include "words/watching.hpp"

namespace starstep {

void judge_dropped_route(const Recording& recording, const event::Neighbor& neighbor, Occurrences& found) {
  if (!neighbor.unused_g || found.count_again()) return;
  const Record& record = recording.record;
  const Units& units = recording.dialect.units;
  const Node node = record.node(neighbor.to);
  found.report(record.steps(), node,
               cause::kRouteDropped(record.steps(), record.node(neighbor.from), node,
                                    units.text(*neighbor.unused_g), units.text(recording[neighbor.to].g)));
}

/// Only a watched log tells a g that is written over from a second entry, which does no harm.
void judge_raised_g(const Recording& recording, const event::Claim& route, Occurrences& found) {
  const PushId known = recording.push_of(route.move.to);
  const Units& units = recording.dialect.units;
  if (!is_watched(recording.truth.request) || route.line.act != Act::Update || !route.line.g() ||
      known == kNoPush || !recording.record.table().is_open(known) ||
      !units.is_below(recording[known].g, *route.line.g()) || found.count_again())
    return;
  found.report(route.move.step, route.move.to,
               cause::kRouteOverwritten(route.move.step, route.move.to, units.text(recording[known].g),
                                        units.text(*route.line.g())));
}

void judge_replaced_route(const Recording& recording, const event::Pop& pop, Occurrences& found) {
  const Units& units = recording.dialect.units;
  const Numbers& taken = recording[pop.push];
  // Two searches may rightly take a node by a dearer route. Greedy search orders by h alone, so all entries
  // of one node tie and any may come first. Depth-first search always keeps the newest route.
  if (recording.truth.ordering() == Ordering::H || recording.truth.ordering() == Ordering::Depth) return;
  if (!pop.before.has_g || !taken.has_g || !units.is_below(pop.before.g, taken.g) || found.count_again())
    return;
  const Node node = recording.record.node(pop.push);
  found.report(pop.step, node,
               cause::kRouteReplaced(node, units.text(pop.before.g), recording.record.born(pop.push),
                                     pop.step, units.text(taken.g)));
}

}  // namespace starstep
