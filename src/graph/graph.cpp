#include "graph/graph.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/text.hpp"
#include "platform/host.hpp"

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

double diagonal_of(const std::vector<NodePlace>& places) {
  if (places.empty()) return 0;
  const auto [left, right] = std::ranges::minmax(places, {}, &NodePlace::x);
  const auto [bottom, top] = std::ranges::minmax(places, {}, &NodePlace::y);
  return std::hypot(right.x - left.x, top.y - bottom.y);
}

std::vector<NodeIndex> ranks_of(const NodeNames& names) {
  std::vector<NodeIndex> sorted(names.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  const bool are_numbers = std::ranges::all_of(sorted, [&](NodeIndex node) {
    return !names[node].empty() && names[node].find_first_not_of("0123456789") == std::string_view::npos;
  });
  // Without its leading zeros, a longer number is a higher one. UTF-8 sorts as its code points do.
  std::ranges::stable_sort(sorted, {}, [&](NodeIndex node) {
    std::string_view name = names[node];
    if (are_numbers) name.remove_prefix(std::min(name.find_first_not_of('0'), name.size()));
    return std::pair(are_numbers ? name.size() : 0, name);
  });
  std::vector<NodeIndex> ranks(names.size());
  for (NodeIndex rank = 0; rank < names.size(); ++rank) ranks[sorted[rank]] = rank;
  return ranks;
}

}  // namespace

Graph::Graph(GraphParts parts) : parts_(std::move(parts)) {
  assert(parts_.places.size() == (parts_.placing == Placing::None ? 0 : size()) && parts_.h.size() <= size());
  const std::vector<Arc>& arcs = parts_.arcs;
  edge_count_ = parts_.edge_count();
  if (edge_count_ > kMostArcs) throw Error("a graph has at most {} edges", grouped(kMostArcs));
  unit_ = Decimal::kOne;
  if (has_places())
    extent_ = parts_.placing == Placing::Globe ? std::numbers::pi * kEarthRadius : diagonal_of(parts_.places);
  for (const std::optional<Decimal>& h : parts_.h)
    highest_h_ = std::max(highest_h_, h.value_or(Decimal()).millionths);
  if (arcs.empty()) return;
  const auto [cheapest, dearest] = std::ranges::minmax(arcs, {}, &Arc::cost);
  cheapest_edge_ = cheapest.cost.millionths;
  dearest_edge_ = dearest.cost.millionths;
  cost_grain_ = std::max<Cost>(dearest_edge_, 1);
  double total = 0;
  for (const Arc& arc : arcs) {
    if (arc.cost.millionths % cost_grain_ != 0) cost_grain_ = std::gcd(cost_grain_, arc.cost.millionths);
    total += static_cast<double>(arc.cost.millionths);
  }
  mean_cost_ = static_cast<Cost>(total / static_cast<double>(arcs.size()));
}

const Graph::Adjacency& Graph::adjacency(Along along) const {
  const std::size_t side = along == Along::Out ? 0 : 1;
  Adjacency& lists = adjacencies_[side];
  std::call_once(listed_[side], [&] {
    // A counting sort. Each node's entry runs from its first edge to its last, and so ends as the next one's.
    assign_large<std::uint32_t>(lists.first, size() + 2, 0);
    for_each_edge(parts_.arcs, along, [&](NodeIndex node, const Edge& /*edge*/) { ++lists.first[node + 2]; });
    std::partial_sum(lists.first.begin(), lists.first.end(), lists.first.begin());
    assign_large(lists.edges, edge_count_, Edge{});
    for_each_edge(parts_.arcs, along,
                  [&](NodeIndex node, const Edge& edge) { lists.edges[lists.first[node + 1]++] = edge; });
    lists.first.pop_back();
  });
  return lists;
}

Edges Graph::edges(NodeIndex node, Along along) const { return Edges(adjacency(along).of(node)); }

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
  if (parts_.placing != Placing::Globe)
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
  // The haversine formula.
  constexpr double kRadians = std::numbers::pi / 180;
  const double narrowing = std::cos(a.y * kRadians) * std::cos(b.y * kRadians);
  const auto haversine = [&](double north, double east) {
    const double up = std::sin(north * kRadians / 2);
    const double across = std::sin(east * kRadians / 2);
    return std::max(up * up + narrowing * across * across, 0.0);
  };
  const double share = haversine(b.y - a.y, b.x - a.x);
  if (share <= 0.5) return 2 * kEarthRadius * std::asin(std::sqrt(share));
  // The formula loses half its digits near the opposite point of the globe, so it measures from that point.
  return 2 * kEarthRadius * std::acos(std::sqrt(haversine(b.y + a.y, 180 - std::abs(b.x - a.x))));
}

NodeIndex Graph::name_rank(NodeIndex node) const {
  std::call_once(ranked_, [&] { name_ranks_ = ranks_of(parts_.names); });
  return name_ranks_[node];
}

double Graph::straight_line_factor() const {
  std::call_once(scaled_, [&] {
    if (!has_places() || !std::isfinite(extent_ * extent_)) return;
    // Each edge is taken to be longer by more than floating point can err in the distances from its two ends.
    const double error = std::ldexp(extent_, -48);
    double factor = 1;
    for (const Arc& arc : parts_.arcs) {
      if (parts_.places[arc.from] != parts_.places[arc.to])
        factor = std::min(factor, arc.cost.value() / (distance(arc.from, arc.to) + error));
    }
    straight_line_factor_ = factor;
  });
  return straight_line_factor_;
}

std::shared_ptr<const GraphLandmarks> Graph::landmarks(int count, Progress& progress) const {
  if (const std::scoped_lock lock(landmarks_mutex_); landmarks_ && landmarks_->count() == count)
    return landmarks_;
  // No lock is held meanwhile, since the work may pause or be cancelled.
  const auto made = std::make_shared<const GraphLandmarks>(*this, count, progress);
  const std::scoped_lock lock(landmarks_mutex_);
  return landmarks_ = made;
}

}  // namespace starstep
