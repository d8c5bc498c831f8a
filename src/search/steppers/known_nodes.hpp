// What a search knows of each node: its g, its parent, and whether it is open.
#pragma once

#include <algorithm>
#include <limits>

#include "platform/host.hpp"
#include "search/problem.hpp"

namespace starstep {

class KnownNodes {
 public:
  /// Forgets all without touching it, and opens the problem's starts.
  void reset(const Problem& problem) {
    const Space& space = problem.space();
    if (nodes_.size() != space.size() || epoch_ > std::numeric_limits<std::uint32_t>::max() - 2 * kStates) {
      assign_large(nodes_, space.size(), Known{});
      epoch_ = 0;
    }
    epoch_ += kStates;
    problem_ = &problem;
    root_ = space.index(problem.start());
    for (const Node start : problem.starts()) reach(space.index(start), 0, space.index(start));
  }

  NodeIndex root() const { return root_; }
  bool is_seen(NodeIndex node) const { return nodes_[node].stamp >= epoch_; }
  bool is(NodeIndex node, NodeState state) const { return nodes_[node].stamp == stamp_of(state); }
  bool is_open(NodeIndex node) const { return is(node, NodeState::Open); }
  bool is_open(NodeIndex node, Cost g) const { return is_open(node) && nodes_[node].g == g; }
  void prefetch(NodeIndex node) const { starstep::prefetch(&nodes_[node]); }
  Cost g(NodeIndex node) const { return nodes_[node].g; }
  /// A start is its own.
  NodeIndex parent(NodeIndex node) const { return nodes_[node].parent; }

  /// Whether a route of this cost is to be pushed.
  bool takes(NodeIndex node, Cost g, OnBetter on_better) const {
    return !is_seen(node) || (g < nodes_[node].g &&
                              takes_better(on_better, static_cast<NodeState>(nodes_[node].stamp - epoch_)));
  }
  void reach(NodeIndex node, Cost g, NodeIndex parent, NodeState state = NodeState::Open) {
    nodes_[node] = {g, parent, stamp_of(state)};
  }
  void close(NodeIndex node) { nodes_[node].stamp = stamp_of(NodeState::Closed); }

  /// From a start, along the parents.
  Route route_to(NodeIndex node) const {
    Route route;
    route.reserve(128);
    for (; node != parent(node); node = parent(node)) route.push_back(problem_->node(node));
    route.push_back(problem_->node(node));
    std::ranges::reverse(route);
    return route;
  }

 private:
  static constexpr std::uint32_t kStates = 4;

  struct Known {
    Cost g = 0;
    NodeIndex parent = 0;
    std::uint32_t stamp = 0;  ///< The epoch of the search that wrote it, plus the node's state.
  };

  std::uint32_t stamp_of(NodeState state) const { return epoch_ + static_cast<std::uint32_t>(state); }

  const Problem* problem_ = nullptr;
  NodeIndex root_ = 0;
  std::vector<Known> nodes_;
  std::uint32_t epoch_ = 0;
};

}  // namespace starstep
