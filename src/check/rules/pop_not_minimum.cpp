// A node that was taken while an open one had a lower f.
#include "check/rules/rule.hpp"
#include "record/open_list.hpp"

namespace starstep {
namespace {

Fact why_out_of_order(const Recording& recording, const event::Pop& pop) {
  const Record& record = recording.record;
  if (record.kind(pop.lowest) != PushKind::New)
    return cause::kPlaceNotUpdated(record.node(pop.lowest), record.born(pop.lowest));
  const OpenList open{View(record, record.steps())};
  Facts orders;
  // Notes an order, such as "the lowest g", under which the node that was taken would come first.
  const auto note_if_first_by = [&](Cause<> order, auto key) {
    const auto is_no_sooner = [&](const OpenList::Entry& entry) { return key(pop.push) <= key(entry.id); };
    // A key that is the same for all open nodes explains nothing, so some node must come later.
    const auto is_later = [&](const OpenList::Entry& entry) { return key(pop.push) < key(entry.id); };
    if (std::ranges::all_of(open.unordered(), is_no_sooner) &&
        std::ranges::any_of(open.unordered(), is_later))
      orders.emplace_back(order);
  };
  note_if_first_by(cause::kByHighestF, [&](PushId id) { return -recording[id].f; });
  note_if_first_by(cause::kByLowestG, [&](PushId id) { return recording[id].g; });
  note_if_first_by(cause::kByLowestH, [&](PushId id) { return recording[id].h; });
  note_if_first_by(cause::kByOldestPush, [](PushId id) { return id; });
  note_if_first_by(cause::kByNewestPush, [](PushId id) { return ~id; });
  return orders.empty() ? cause::kLookAtComparison : cause::kOrderedOtherwise(orders);
}

}  // namespace

void judge_order(const Recording& recording, const event::Pop& pop, Occurrences& found) {
  // A watched search is only taken to go by age if all its pops did.
  const Request& request = recording.truth.request;
  if (is_watched(request) && counts_moves(recording.truth.ordering()) && !request.options.states("algorithm"))
    return;
  if (pop.expanded != kNoPush || !recording[pop.push].has_f || pop.lowest == pop.push) return;
  if (!recording.comes_before(pop.lowest, pop.push) || found.count_again()) return;
  const Units& units = recording.dialect.units;
  const Node node = recording.record.node(pop.push);
  if (recording.truth.ordering() == Ordering::Depth) {
    return found.report(
        pop.step, node,
        cause::kPopNotDeepest(pop.step, node, recording[pop.push].depth, recording.record.node(pop.lowest),
                              recording[pop.lowest].depth));
  }
  found.report(pop.step, node,
               cause::kPopNotMinimum(pop.step, node, units.text(recording[pop.push].f),
                                     recording.record.node(pop.lowest), units.text(recording[pop.lowest].f),
                                     why_out_of_order(recording, pop)));
}

}  // namespace starstep
