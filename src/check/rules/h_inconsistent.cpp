// Finds a move along which weight × h falls by more than the move costs.
#include "check/rules/rule.hpp"

namespace starstep {

namespace {

/// Whether the search ended with a closed node to which another closed one offers a cheaper route.
bool left_a_node_too_dear(const Recording& recording) {
  const Record& record = recording.record;
  const Space& space = record.space();
  const Units& units = recording.dialect.units;
  const auto is_closed = [&](PushId id) { return id != kNoPush && !record.table().is_open(id); };
  for (NodeIndex node = 0; node < space.size(); ++node) {
    const PushId from = record.last_push(node);
    if (!is_closed(from)) continue;
    for (const Edge& edge : space.edges(node, Along::Out)) {
      const PushId to = record.last_push(edge.end);
      if (is_closed(to) && units.is_below(recording[from].g + units.of(edge.cost), recording[to].g))
        return true;
    }
  }
  return false;
}

}  // namespace

/// On a graph, a program that reopens nodes, or closes none, is right with an inconsistent h. Unless the user
/// has said that theirs does neither, the finding is a fault only if that has cost the cheapest path.
void judge_harm_of_fall(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (!found.finding || truth.is_on_grid() || truth.request.options.states("on-better") ||
      (result.is_too_long && left_a_node_too_dear(recording)))
    return;
  found.finding->is_fault = false;
  if (result.path_is_sound && !result.is_too_long)
    found.finding->message = cause::kWithHint(found.finding->message, cause::kFallDidNoHarm);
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
