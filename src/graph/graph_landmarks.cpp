#include "graph/graph_landmarks.hpp"

#include <algorithm>
#include <ranges>

namespace starstep {

GraphLandmarks::GraphLandmarks(const Space& space, int count, Progress& progress) : count_(count) {
  constexpr std::int64_t kMostBytes = std::int64_t{1} << 30;
  const std::int64_t bytes_each = std::int64_t{sizeof(Costs)} * space.size();
  if (count * bytes_each > kMostBytes) {
    throw Error("{} landmarks need more than 1 GiB on a graph of this size; {} would fit", count,
                kMostBytes / bytes_each);
  }
  const auto stride = static_cast<std::size_t>(count);
  assign_large(costs_, stride * space.size(), Costs());

  // Each landmark is the node farthest from those before it, there and back. A way that does not exist adds
  // nothing, which favors the nodes that have both.
  const auto nodes = std::views::iota(NodeIndex{0}, space.size());
  NodeIndex last =
      std::ranges::max(nodes, {}, [&](NodeIndex one) { return space.edges(one, Along::Out).size(); });
  Distances apart(space.size());
  for (int round = 0; round <= count; ++round) {
    const Distances to = distances_to(space, space.node(last), progress);
    const Distances from = distances_from(space, space.node(last), progress);
    for (const NodeIndex node : nodes) {
      const Cost trip =
          (to[node] == kUnreachable ? 0 : to[node]) + (from[node] == kUnreachable ? 0 : from[node]);
      apart[node] = round <= 1 ? trip : std::min(apart[node], trip);
      // Round 0 only finds the first landmark.
      if (round > 0) costs_[node * stride + static_cast<std::size_t>(round - 1)] = {to[node], from[node]};
    }
    if (round > 0) highest_ = std::max({highest_, highest_of(to), highest_of(from)});
    last = static_cast<NodeIndex>(std::ranges::max_element(apart) - apart.begin());
  }
}

Cost GraphLandmarks::lower_bound(NodeIndex from, NodeIndex to) const {
  const auto stride = static_cast<std::size_t>(count_);
  Cost bound = 0;
  // By the triangle inequality, the route costs at least the difference between a longer way and a shorter.
  const auto heed = [&](Cost longer, Cost shorter) {
    if (shorter != kUnreachable) bound = std::max(bound, longer == kUnreachable ? longer : longer - shorter);
  };
  for (std::size_t i = 0; i < stride; ++i) {
    const Costs& first = costs_[from * stride + i];
    const Costs& last = costs_[to * stride + i];
    heed(first.to_landmark, last.to_landmark);
    heed(last.from_landmark, first.from_landmark);
  }
  return bound;
}

}  // namespace starstep
