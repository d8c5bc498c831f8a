// h on a graph, or on any other space that is no grid.
#pragma once

#include "graph/graph.hpp"
#include "platform/host.hpp"
#include "search/settings.hpp"

namespace starstep {

/// It works out a node's h when that is asked for, and is cheap to make and to copy. Only Perfect searches
/// the graph for each goal.
class NodeEstimator {
 public:
  NodeEstimator() = default;
  /// From a table, by the nodes' indices.
  explicit NodeEstimator(std::vector<Cost> table);
  /// Under the settings' heuristic, which check_fit() has accepted. The graph must outlive it.
  NodeEstimator(const Graph& graph, const Settings& settings, std::span<const Node> goals,
                Progress& progress);
  /// For a search from the goal: estimates the cost from `start` to a node.
  NodeEstimator from_start(NodeIndex start, Progress& progress) const;

  Cost operator()(NodeIndex node) const {
    return fall_from_ ? std::max<Cost>(*fall_from_ - computed(node), 0) : computed(node);
  }
  void prefetch(NodeIndex node) const {
    if (factor_ > 0) starstep::prefetch(&graph_->parts().places[node]);
    if (landmarks_) landmarks_->prefetch(node);
  }
  /// No node's h is higher, though none may be as high.
  Cost highest() const { return highest_; }
  /// Whether it is how far h has fallen since the start, as from_start() may make it.
  bool is_a_fall() const { return fall_from_.has_value(); }

 private:
  Cost computed(NodeIndex node) const;
  /// A length between places, times `factor_`, as a cost.
  Cost scaled(double length) const;
  void set_table(std::vector<Cost> table);

  const Graph* graph_ = nullptr;
  Heuristic heuristic_ = Heuristic::FromTable;
  std::vector<NodeIndex> ends_;  ///< The goals, or the start if `outward_`.
  bool outward_ = false;
  double factor_ = 0;
  std::shared_ptr<const GraphLandmarks> landmarks_;
  std::shared_ptr<const std::vector<Cost>> table_;  ///< It has kUnreachable where it knows nothing.
  std::optional<Cost> fall_from_;
  Cost highest_ = 0;
};

}  // namespace starstep
