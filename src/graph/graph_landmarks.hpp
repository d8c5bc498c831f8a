// The differential heuristic on a graph: true costs to and from a few landmarks bound the cost of any route.
#pragma once

#include "platform/host.hpp"
#include "space/distances.hpp"

namespace starstep {

class GraphLandmarks {
 public:
  /// Spreads up to `count` landmarks over the nodes that are connected to the one with the most edges.
  GraphLandmarks(const Space& space, int count, Progress& progress);

  int count() const { return count_; }
  /// Never above the true cost. It is kUnreachable if the landmarks prove that there is no route.
  Cost lower_bound(NodeIndex from, NodeIndex to) const;
  void prefetch(NodeIndex node) const {
    starstep::prefetch(&costs_[node * static_cast<std::size_t>(count_)]);
  }
  /// No other bound is higher.
  Cost highest() const { return highest_; }

 private:
  struct Costs {
    Cost to_landmark = kUnreachable;
    Cost from_landmark = kUnreachable;
  };

  int count_;
  std::vector<Costs> costs_;  ///< A node's costs lie together, one for each landmark.
  Cost highest_ = 0;
};

}  // namespace starstep
