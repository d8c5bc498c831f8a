#include "space/distances.hpp"

#include <algorithm>
#include <queue>
#include <set>

#include "platform/host.hpp"

namespace starstep {
namespace {

Distances dijkstra(const Space& space, std::span<const Node> origins, Along along, Progress& progress) {
  struct Entry {
    Cost cost;
    NodeIndex node;

    bool operator<(const Entry& other) const { return cost > other.cost; }
  };
  Distances distances;
  assign_large(distances, space.size(), kUnreachable);
  std::priority_queue<Entry> queue;
  for (const Node origin : origins) {
    distances[space.index(origin)] = 0;
    queue.push({0, space.index(origin)});
  }
  for (NodeIndex settled = 0; !queue.empty();) {
    const auto [cost, node] = queue.top();
    queue.pop();
    if (cost != distances[node]) continue;
    if (cost > kMaxCost) throw Error("{}", kTooCostly);
    if (++settled % 4096 == 0) progress.report(static_cast<double>(settled) / space.size());
    for (const Edge& edge : space.edges(node, along)) {
      const Cost through = cost + edge.cost;
      if (through >= distances[edge.end]) continue;
      distances[edge.end] = through;
      queue.push({through, edge.end});
    }
  }
  return distances;
}

}  // namespace

Distances distances_to(const Space& space, Node target, Progress& progress) {
  return dijkstra(space, {&target, 1}, Along::In, progress);
}

Distances distances_to(const Space& space, std::span<const Node> targets, Progress& progress) {
  return dijkstra(space, targets, Along::In, progress);
}

Distances distances_from(const Space& space, Node source, Progress& progress) {
  return dijkstra(space, {&source, 1}, Along::Out, progress);
}

Cost highest_of(const Distances& truth) {
  Cost highest = 0;
  for (const Cost cost : truth) highest = std::max(highest, cost == kUnreachable ? 0 : cost);
  return highest;
}

Route cheapest_route(const Space& space, const Distances& truth, Ends ends) {
  return cheapest_route(space, truth, ends.start, {&ends.goal, 1});
}

Route cheapest_route(const Space& space, const Distances& truth, Node from, std::span<const Node> goals) {
  Route route{from};
  // Edges that cost nothing can lead in a circle. So the nodes that they join are entered only once, and the
  // route backs out of a dead end.
  std::set<NodeIndex> entered;
  int last_slot = 0;
  while (truth[space.index(route.back())] > 0 || std::ranges::count(goals, route.back()) == 0) {
    const NodeIndex at = space.index(route.back());
    std::optional<Edge> best;
    for (const Edge& edge : space.edges(at, Along::Out)) {
      if (truth[edge.end] != truth[at] - edge.cost || edge.end == at || entered.contains(edge.end)) continue;
      best = edge;
      // Of equally good moves on a grid, going straight on looks best.
      if (edge.slot == last_slot) break;
    }
    if (!best) {
      route.pop_back();
      continue;
    }
    if (best->cost == 0) entered.insert({at, best->end});
    last_slot = best->slot;
    route.push_back(space.node(best->end));
  }
  return route;
}

}  // namespace starstep
