#include "search/graph_heuristics.hpp"

#include <algorithm>

#include "space/distances.hpp"

namespace starstep {

NodeEstimator::NodeEstimator(std::vector<Cost> table) { set_table(std::move(table)); }

NodeEstimator::NodeEstimator(const Graph& graph, const Settings& settings, std::span<const Node> goals,
                             Progress& progress)
    : graph_(&graph), heuristic_(settings.heuristic) {
  if (heuristic_ == Heuristic::FromTable) highest_ = graph.highest_h();
  if (heuristic_ == Heuristic::FromTable || heuristic_ == Heuristic::Zero) return;
  for (const Node goal : goals) ends_.push_back(graph.index(goal));
  factor_ = heuristic_ == Heuristic::StraightLine ? 1 : graph.straight_line_factor();
  if (factor_ > 0) {
    if (!(factor_ * graph.extent() < graph.value(kMaxCost))) throw Error("{}", kTooCostly);
    highest_ = scaled(graph.extent());
  }
  if (heuristic_ == Heuristic::Perfect) set_table(distances_to(graph, goals, progress));
  if (heuristic_ == Heuristic::Landmarks) {
    landmarks_ = graph.landmarks(settings.landmarks, progress);
    highest_ = std::max(highest_, landmarks_->highest());
  }
}

void NodeEstimator::set_table(std::vector<Cost> table) {
  highest_ = std::max(highest_, highest_of(table));
  table_ = std::make_shared<const std::vector<Cost>>(std::move(table));
}

NodeEstimator NodeEstimator::from_start(NodeIndex start, Progress& progress) const {
  NodeEstimator back = *this;
  // A table knows only the way to its own goal, and so may a straight line that is longer than some edge. How
  // far h has fallen since the start is as consistent as h is.
  if (heuristic_ == Heuristic::FromTable ||
      (heuristic_ == Heuristic::StraightLine && graph_->straight_line_factor() < 1 - 1e-9)) {
    back.highest_ = computed(start);
    back.fall_from_ = back.highest_;
    return back;
  }
  back.ends_ = {start};
  back.outward_ = true;
  if (heuristic_ == Heuristic::Perfect)
    back.set_table(distances_from(*graph_, graph_->node(start), progress));
  return back;
}

Cost NodeEstimator::scaled(double length) const {
  // Costs are whole, so adding less than 1 before rounding down keeps h admissible and consistent. It undoes
  // the floating-point error that would round a length of 5 down to just below it.
  constexpr double kNudge = 1.0 / 64;
  return static_cast<Cost>(factor_ * length * Decimal::kOne + kNudge);
}

Cost NodeEstimator::computed(NodeIndex node) const {
  if (highest_ == 0) return 0;
  if (table_ && (*table_)[node] != kUnreachable) return (*table_)[node];
  if (heuristic_ == Heuristic::FromTable) return graph_->parts().h_of(node).value_or(Decimal()).millionths;
  Cost nearest = highest_;
  for (const NodeIndex end : ends_) {
    Cost h = factor_ > 0 ? scaled(graph_->distance(node, end)) : 0;
    if (landmarks_)
      h = std::max(h, outward_ ? landmarks_->lower_bound(end, node) : landmarks_->lower_bound(node, end));
    nearest = std::min(nearest, h);
  }
  return nearest;
}

}  // namespace starstep
