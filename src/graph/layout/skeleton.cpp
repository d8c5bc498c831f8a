#include "graph/layout/skeleton.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <queue>
#include <utility>

#include "base/text.hpp"

namespace starstep::layout {
namespace {

constexpr std::size_t kBetweenChecks = 16384;

/// The median of a sample.
double usual_cost(const std::vector<Arc>& arcs) {
  std::vector<Decimal> costs;
  for (std::size_t i = 0; i < arcs.size(); i += arcs.size() / 4096 + 1) costs.push_back(arcs[i].cost);
  std::ranges::sort(costs);
  return costs.empty() ? 0 : costs[costs.size() / 2].value();
}

/// A character of several bytes is taken to be wider.
float arm_of(std::string_view name) {
  const std::size_t width = std::min<std::size_t>((2 * count_characters(name) + name.size()) / 3, 20);
  return width <= 2 ? 0 : 0.125F * static_cast<float>(width - 2);
}

/// Of the whole graph, with links that may still be parallel.
Skeleton all_links(const GraphParts& parts, double spread, Progress& progress) {
  Skeleton all;
  all.first.assign(parts.names.size() + 2, 0);
  for (const Arc& arc : parts.arcs) {
    ++all.first[arc.from + 2];
    ++all.first[arc.to + 2];
  }
  std::partial_sum(all.first.begin(), all.first.end(), all.first.begin());
  all.links.resize(all.first.back());
  const double usual = usual_cost(parts.arcs);
  for (std::size_t i = 0; i < parts.arcs.size(); ++i) {
    if (i % kBetweenChecks == 0) progress.check();
    const Arc& arc = parts.arcs[i];
    const auto length =
        static_cast<float>(kEdge * std::clamp(usual > 0 ? arc.cost.value() / usual : 1, 1 / spread, spread));
    all.links[all.first[arc.from + 1]++] = {arc.to, length};
    all.links[all.first[arc.to + 1]++] = {arc.from, length};
  }
  return all;
}

}  // namespace

Span::Span(const Positions& positions) : min(positions.front()), max(min) {
  for (const Vec at : positions) {
    min = {std::min(min.x, at.x), std::min(min.y, at.y)};
    max = {std::max(max.x, at.x), std::max(max.y, at.y)};
  }
}

std::vector<float> Skeleton::distances_from(NodeIndex source, Progress& progress) const {
  std::vector<float> distances(size(), HUGE_VALF);
  using Entry = std::pair<float, NodeIndex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  distances[source] = 0;
  queue.emplace(0.0F, source);
  for (std::size_t turn = 0; !queue.empty(); ++turn) {
    if (turn % kBetweenChecks == 0) progress.check();
    const auto [distance, node] = queue.top();
    queue.pop();
    if (distance > distances[node]) continue;
    for (const Link& link : links_of(node)) {
      if (distance + link.length >= distances[link.end]) continue;
      distances[link.end] = distance + link.length;
      queue.emplace(distances[link.end], link.end);
    }
  }
  return distances;
}

void for_each_skeleton(const GraphParts& parts, const NodeEnds& ends, double spread, Progress& progress,
                       const std::function<void(const Skeleton&)>& visit) {
  const Skeleton all = all_links(parts, spread, progress);
  // Nodes are numbered anew in breadth-first order, which also keeps neighbors close in memory.
  std::vector<NodeIndex> numbers(parts.names.size(), kNoIndex);
  std::vector<Skeleton::Link> own;
  for (NodeIndex root = 0; root < parts.names.size(); ++root) {
    if (numbers[root] != kNoIndex) continue;
    Skeleton part;
    part.nodes.push_back(root);
    numbers[root] = 0;
    for (NodeIndex at = 0; at < part.size(); ++at) {
      if (at % kBetweenChecks == 0) progress.check();
      const NodeIndex node = part.nodes[at];
      own.clear();
      for (const auto [end, length] : all.links_of(node)) {
        if (numbers[end] == kNoIndex) {
          numbers[end] = part.size();
          part.nodes.push_back(end);
        }
        if (end != node) own.push_back({numbers[end], length});
      }
      std::ranges::sort(own, {}, [](Skeleton::Link link) { return std::pair(link.end, link.length); });
      std::ranges::unique_copy(own, std::back_inserter(part.links), {}, &Skeleton::Link::end);
      part.first.push_back(static_cast<std::uint32_t>(part.links.size()));
      part.arms.push_back(arm_of(parts.names[node]));
      if (ends.start == Node{node}) part.start = at;
      if (!ends.goals.empty() && ends.goals.front() == Node{node} && ends.start != Node{node}) part.goal = at;
    }
    visit(part);
  }
}

}  // namespace starstep::layout
