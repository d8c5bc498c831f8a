#include "graph/layout/untangle.hpp"

#include <algorithm>
#include <utility>

#include "graph/layout/stress.hpp"

namespace starstep::layout {
namespace {

constexpr double kCrossing = 10;
/// Nodes nearer than this to each other, or than half of it to an edge, leave no room for labels.
constexpr double kRoom = 4.2;

/// Half of the page's width and height.
Vec half_page(const Skeleton& skeleton) {
  double area = 0;
  for (const float arm : skeleton.arms) area += (kRoom + 2 * arm) * kRoom;
  // Each edge beyond those of a tree needs room for its cost.
  area += 1.2 * static_cast<double>(std::min<std::size_t>(skeleton.links.size(), 8 * skeleton.nodes.size()));
  const double width = std::max(std::sqrt(area * kAspect), 20.0);
  return {width / 2, width / kAspect / 2};
}

double squared(double value) { return value * value; }

/// How bad a layout is, as a sum of terms.
class Energy {
 public:
  Energy(const Skeleton& skeleton, const Positions& positions, Progress& progress)
      : skeleton_(skeleton), at_(positions) {
    if (skeleton.start) depths_ = skeleton.distances_from(*skeleton.start, progress);
    for (NodeIndex node = 0; node < skeleton.size(); ++node) {
      for (const Skeleton::Link& link : skeleton.links_of(node)) {
        if (node < link.end) edges_.emplace_back(node, link.end);
      }
    }
    // No graph with more than three edges to a node is planar. Shunning its crossings would bunch its nodes.
    const double sparseness = std::min(3.0 * skeleton.size() / static_cast<double>(edges_.size()), 1.0);
    crossing_ = kCrossing * squared(squared(sparseness));
  }

  /// The terms that change when this node moves. It may stop counting once they are above `limit`.
  double around(NodeIndex node, double limit = HUGE_VAL) const {
    double sum = 0;
    for (const auto [end, length] : skeleton_.links_of(node))
      sum += 1.2 * squared(std::sqrt(gap_squared(node, end)) / length - 1) + backflow(node, end) +
             backflow(end, node);
    for (NodeIndex other = 0; other < skeleton_.size(); ++other) {
      if (other != node) sum += crowding(node, other) + disorder(node, other) + disorder(other, node);
    }
    if (sum > limit) return sum;
    for (const auto& [a, b] : edges_) sum += grazing(node, a, b);
    for (const Skeleton::Link& link : skeleton_.links_of(node)) {
      if (sum > limit) return sum;
      for (NodeIndex other = 0; other < skeleton_.size(); ++other) sum += grazing(other, node, link.end);
      for (const auto& [a, b] : edges_) sum += cross(node, link.end, a, b) ? crossing_ : 0;
    }
    return sum;
  }

  /// A crossing is among the terms of four nodes, and the other terms among those of two or three.
  double total() const {
    double sum = 0;
    for (NodeIndex node = 0; node < skeleton_.size(); ++node) sum += around(node);
    return sum / 4;
  }

 private:
  /// Between the straight parts of their names.
  double gap_squared(NodeIndex a, NodeIndex b) const {
    const Vec apart = at_[a] - at_[b];
    return squared(std::max(std::abs(apart.x) - skeleton_.arms[a] - skeleton_.arms[b], 0.0)) +
           squared(apart.y);
  }

  double crowding(NodeIndex a, NodeIndex b) const {
    const double nearness = kRoom * kRoom / (gap_squared(a, b) + 0.01);
    return 0.12 * nearness + (nearness > 1 ? 2 * squared(nearness - 1) : 0);
  }

  /// For a link that leads away from the start, but not to the right.
  double backflow(NodeIndex near, NodeIndex far) const {
    if (depths_.empty() || depths_[far] - depths_[near] < kEdge / 2) return 0;
    return 0.15 * std::max(at_[near].x - at_[far].x + 1.5, 0.0);
  }

  /// For a node left of the start, or right of the goal.
  double disorder(NodeIndex end, NodeIndex other) const {
    const Vec apart = at_[other] - at_[end];
    if (skeleton_.start == end) {
      const double tilt = skeleton_.goal == other ? 0.3 * squared(apart.y) / (apart.dot(apart) + 1) : 0;
      return tilt + (apart.x < 0 ? 3 : 0) + 1.5 * std::max(0.8 - apart.x, 0.0);
    }
    return skeleton_.goal == end ? 1.5 * std::max(apart.x + 0.8, 0.0) / skeleton_.size() : 0;
  }

  double grazing(NodeIndex node, NodeIndex a, NodeIndex b) const {
    constexpr double kClear = kRoom / 2;
    const Vec at = at_[node];
    const Vec from = at_[a];
    const Vec to = at_[b];
    const double arm = skeleton_.arms[node];
    if (node == a || node == b || (at.y + kClear < from.y && at.y + kClear < to.y) ||
        (at.y - kClear > from.y && at.y - kClear > to.y) ||
        (at.x + arm + kClear < from.x && at.x + arm + kClear < to.x) ||
        (at.x - arm - kClear > from.x && at.x - arm - kClear > to.x))
      return 0;
    const Vec way = to - from;
    // From the point of the name that is nearest to the edge's line.
    const double meets = way.y != 0 ? from.x + way.x * (at.y - from.y) / way.y : at.x;
    const Vec off = Vec{std::clamp(meets, at.x - arm, at.x + arm), at.y} - from;
    const double distance = (off - way * std::clamp(off.dot(way) / (way.dot(way) + 1e-9), 0.0, 1.0)).length();
    return distance < kClear ? 2.2 * crossing_ * squared(1 - distance / kClear) : 0;
  }

  bool cross(NodeIndex a, NodeIndex b, NodeIndex c, NodeIndex d) const {
    if (a == c || a == d || b == c || b == d) return false;
    const auto parts = [](Vec from, Vec to, Vec one, Vec other) {
      return ((to - from).cross(one - from) > 0) != ((to - from).cross(other - from) > 0);
    };
    return parts(at_[a], at_[b], at_[c], at_[d]) && parts(at_[c], at_[d], at_[a], at_[b]);
  }

  const Skeleton& skeleton_;
  const Positions& at_;
  double crossing_ = kCrossing;
  std::vector<float> depths_;  ///< From the start, if that is in this part.
  std::vector<std::pair<NodeIndex, NodeIndex>> edges_;
};

}  // namespace

void fit_to_page(const Skeleton& skeleton, Positions& positions) {
  const Span span(positions);
  const Vec page = half_page(skeleton) * 2;
  const Vec factor{std::min(page.x / (span.size().x + 1e-9), 1.5),
                   std::min(page.y / (span.size().y + 1e-9), 1.1)};
  for (Vec& at : positions) at = {(at.x - span.center().x) * factor.x, (at.y - span.center().y) * factor.y};
}

double untangle(const Skeleton& skeleton, Positions& positions, int rounds, double heat, Random& random,
                Progress& progress) {
  const Energy energy(skeleton, positions, progress);
  const Vec page = half_page(skeleton);
  for (int round = 0; round < rounds; ++round) {
    progress.check();
    const double left = 1 - static_cast<double>(round) / rounds;
    for (NodeIndex node = 0; node < skeleton.size(); ++node) {
      const Vec before = positions[node];
      const double limit = energy.around(node) + heat * squared(squared(left)) * random.below(1024) / 1024;
      // Mostly a short move. A leap to the side of a neighbor gets a node over edges that are in its way.
      const std::span<const Skeleton::Link> links = skeleton.links_of(node);
      const bool leaps = random.percent(30) && !links.empty();
      const Vec from = leaps ? positions[random.pick(links).end] : before;
      const Vec to = from + random_vec(random) * (leaps ? 1.5 * kEdge : 0.1 + 0.6 * kEdge * left * left);
      positions[node] = {std::clamp(to.x, -page.x, page.x), std::clamp(to.y, -page.y, page.y)};
      if (energy.around(node, limit) > limit) positions[node] = before;
    }
  }
  return energy.total();
}

}  // namespace starstep::layout
