// Finds a move along which weight × h falls by more than the move costs.
#include "check/rules/table.hpp"

#include "words/watching.hpp"

namespace starstep {

/// A program that reopens nodes, or closes none, is right with an inconsistent h. On a graph, its log may
/// show that as well as a flag would. A watched search that met no cheaper route to a closed node has not
/// shown whether it would reopen one.
void judge_harm_of_fall(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (!found.finding || (truth.is_on_grid() && !is_watched(truth.request)) ||
      truth.request.options.states("on-better") || result.is_too_long)
    return;
  if (is_watched(truth.request) && !recording.reopens) {
    found.finding->is_fault = recording.passes_closed;
    if (!recording.passes_closed)
      found.finding->message = cause::kWithHint(found.finding->message, cause::kFallDidNoHarm);
    return;
  }
  found.finding->is_fault = !recording.reopens;
  if (recording.reopens || closes_for_good(truth.request))
    found.finding->message = cause::kWithHint(
        found.finding->message, recording.reopens ? cause::kSeenToReopen : cause::kStateReopening);
}

void judge_fall_of_h(const Recording& recording, const event::Neighbor& neighbor, Occurrences& found) {
  const double weight = recording.dialect.weight;
  const double fall = weight * (recording[neighbor.from].h - recording[neighbor.to].h);
  if (fall <= 0 || !recording.has_h(neighbor.from) || !recording.has_h(neighbor.to)) return;
  const Record& record = recording.record;
  const Node from = record.node(neighbor.from);
  const Node to = record.node(neighbor.to);
  if (!uses_heuristic(recording.truth.settings()) || recording.truth.true_cost(to) == kUnreachable) return;
  const Units& units = recording.dialect.units;
  const double cost = units.of_move(from, to);
  if (fall <= cost + recording.h_slack(neighbor.from) + recording.h_slack(neighbor.to) + units.drift(cost) ||
      found.count_again())
    return;
  found.report(
      record.steps(), to,
      cause::kHInconsistent(record.steps(), from, to, weight == 1 ? cause::kPlainH : cause::kTheWeightedH,
                            units.text(fall), units.text(cost)));
}

}  // namespace starstep
