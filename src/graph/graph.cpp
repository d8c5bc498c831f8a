#include "graph/graph.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/text.hpp"

namespace starstep {
namespace {

/// The Earth's mean radius in meters, as OSMnx takes it.
constexpr double kEarthRadius = 6'371'009;

/// Visits each edge with the node that it is listed under, in the order of the arcs.
void for_each_edge(const std::vector<Arc>& arcs, Along along, const auto& visit) {
  for (ArcIndex index = 0; index < arcs.size(); ++index) {
    const Arc& arc = arcs[index];
    const auto [own, other] = along == Along::Out ? std::pair(arc.from, arc.to) : std::pair(arc.to, arc.from);
    const auto slot = static_cast<int>(2 * index);
    visit(own, Edge{other, slot, arc.cost.millionths});
    if (arc.both_ways) visit(other, Edge{own, slot + 1, arc.cost.millionths});
  }
}

}  // namespace

Graph::Graph(GraphParts parts) : parts_(std::move(parts)) {
  assert(parts_.places.size() == (parts_.placing == Placing::None ? 0 : size()) && parts_.h.size() <= size());
  const std::vector<Arc>& arcs = parts_.arcs;
  if (arcs.size() + std::ranges::count(arcs, true, &Arc::both_ways) > kMostArcs)
    throw Error("a graph has at most {} edges", grouped(kMostArcs));
  unit_ = Decimal::kOne;
  if (arcs.empty()) return;
  const auto [cheapest, dearest] = std::ranges::minmax(arcs, {}, &Arc::cost);
  cheapest_edge_ = cheapest.cost.millionths;
  dearest_edge_ = dearest.cost.millionths;
}

const Graph::Adjacency& Graph::adjacency(Along along) const {
  const std::size_t side = along == Along::Out ? 0 : 1;
  Adjacency& lists = adjacencies_[side];
  std::call_once(listed_[side], [&] {
    // A counting sort. Each node's entry runs from its first edge to its last, and so ends as the next one's.
    lists.first.assign(size() + 2, 0);
    for_each_edge(parts_.arcs, along, [&](NodeIndex node, const Edge& /*edge*/) { ++lists.first[node + 2]; });
    std::partial_sum(lists.first.begin(), lists.first.end(), lists.first.begin());
    lists.edges.resize(lists.first.back());
    for_each_edge(parts_.arcs, along,
                  [&](NodeIndex node, const Edge& edge) { lists.edges[lists.first[node + 1]++] = edge; });
    lists.first.pop_back();
  });
  return lists;
}

Edges Graph::edges(NodeIndex node, Along along) const {
  const auto& [first, all] = adjacency(along);
  return Edges(std::span(all).subspan(first[node], first[node + 1] - first[node]));
}

std::string Graph::name(Node node) const {
  return contains(node) ? std::string(parts_.names[index(node)]) : "?";
}

std::optional<NodePlace> Graph::place(Node node) const {
  return has_places() && contains(node) ? std::optional(parts_.places[index(node)]) : std::nullopt;
}

std::optional<Node> Graph::find(std::string_view name) const {
  const std::optional<NodeIndex> found = parts_.names.find(name);
  return found ? std::optional(node(*found)) : std::nullopt;
}

Node Graph::named(std::string_view name) const {
  if (const std::optional<Node> found = find(name)) return *found;
  if (const std::optional<Node> found = find(trimmed(name))) return *found;
  constexpr NodeIndex kMostShown = 12;
  std::vector<std::string> some;
  for (NodeIndex node = 0; node < std::min(size(), kMostShown); ++node)
    some.push_back(in_quotes(parts_.names[node]));
  if (size() > kMostShown) some.push_back(grouped(size() - kMostShown) + " more");
  throw Error("the graph has no node {}{}", in_quotes(name), some.empty() ? "" : "; it has " + listed(some));
}

double Graph::distance(NodeIndex from, NodeIndex to) const {
  const NodePlace a = parts_.places[from];
  const NodePlace b = parts_.places[to];
  if (parts_.placing != Placing::Globe) return std::hypot(a.x - b.x, a.y - b.y);
  // The haversine formula.
  constexpr double kRadians = std::numbers::pi / 180;
  const double north = std::sin((b.y - a.y) * kRadians / 2);
  const double east = std::sin((b.x - a.x) * kRadians / 2);
  const double share = north * north + std::cos(a.y * kRadians) * std::cos(b.y * kRadians) * east * east;
  return 2 * kEarthRadius * std::asin(std::sqrt(std::min(share, 1.0)));
}

}  // namespace starstep
