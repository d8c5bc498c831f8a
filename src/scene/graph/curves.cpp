#include "scene/graph/curves.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "scene/graph/legs.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

constexpr int kCurvePoints = 20;

Point unit_or_right(Point way) { return way == Point{} ? Point{1, 0} : way * (1 / way.length()); }

std::vector<Point> bezier(Point a, Point b, Point c, Point d) {
  std::vector<Point> points;
  for (int i = 0; i <= kCurvePoints; ++i) {
    const float t = static_cast<float>(i) / kCurvePoints;
    const float s = 1 - t;
    points.push_back(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
  }
  return points;
}

/// A winding road, with its bends moved to the right.
std::vector<Point> shifted(const std::vector<Point>& line, float aside) {
  std::vector<Point> points = line;
  for (std::size_t i = 1; i + 1 < line.size(); ++i)
    points[i] = line[i] + Heading{{}, unit_or_right(line[i + 1] - line[i - 1])}.aside() * aside;
  return points;
}

/// How far along a line that begins inside a body it first leaves that.
float distance_to_rim(std::span<const Point> line, const Box& body) {
  const auto outside =
      std::ranges::find_if(line, [&](Point point) { return distance_to_pill(point, body) > 0; });
  if (outside == line.begin() || outside == line.end()) return 0;
  Point in = outside[-1];
  Point out = *outside;
  for (int i = 0; i < 20; ++i) {
    const Point middle = (in + out) * 0.5F;
    (distance_to_pill(middle, body) > 0 ? out : in) = middle;
  }
  return length_of({line.begin(), outside}) + (out - outside[-1]).length();
}

/// Shapes the edges that have the same two ends.
struct Bundler {
  Plan& plan;
  const Drawing& drawing;
  const Camera& camera;
  const std::vector<Arc>& arcs = drawing.graph().parts().arcs;
  float lane = std::max(2 * plan.sizes.label, 2 * plan.sizes.dot);

  const Box& body(NodeIndex node) const { return plan.node(node)->body; }

  int nodes_in_way(const std::vector<Point>& line, NodeIndex first, NodeIndex second) const {
    const float clearance = 0.15F * lane;
    const Box near = box_around(line).inset(-clearance);
    return static_cast<int>(std::ranges::count_if(plan.nodes, [&](const NodeSpot& spot) {
      if (spot.node == first || spot.node == second || !near.overlaps(spot.body)) return false;
      const float radius = spot.body.height() / 2;
      const Box spine = spot.body.inset(radius);
      const auto touches = [&](Point from, Point to) {
        return clipped(from, to, spine.inset(-0.7F * radius)) ||
               std::min(distance_to_segment(spine.min, from, to), distance_to_segment(spine.max, from, to)) <
                   radius + clearance;
      };
      return std::ranges::adjacent_find(line, touches) != line.end();
    }));
  }

  /// The least bow that takes a line round the most nodes.
  float dodge(NodeIndex first, NodeIndex second) const {
    const Point from = body(first).center();
    const Point to = body(second).center();
    float best = 0;
    int fewest = nodes_in_way({from, to}, first, second);
    for (const float lanes : {0.5F, -0.5F, 1.0F, -1.0F, 1.5F, -1.5F, 2.2F, -2.2F, 3.0F, -3.0F}) {
      if (fewest == 0 || std::abs(lanes) * lane > 0.3F * (to - from).length()) break;
      // With some room to spare, so that it does not graze the node.
      const int count = std::max(nodes_in_way(bowed(from, to, lanes * lane), first, second),
                                 nodes_in_way(bowed(from, to, 0.7F * lanes * lane), first, second));
      if (count < fewest) std::tie(fewest, best) = std::pair(count, lanes * lane);
    }
    return best;
  }

  void shape_parallels(NodeIndex first, NodeIndex second, const std::vector<EdgeSpot*>& edges) const {
    const Point from = body(first).center();
    const Point to = body(second).center();
    const float middle = static_cast<float>(edges.size() - 1) / 2;
    const float gap = std::min(lane, 0.22F * (to - from).length() / std::max(middle, 0.5F));
    const float bow = dodge(first, second);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Arc& arc = arcs[edges[i]->arc];
      const float lanes = middle - static_cast<float>(i);
      const float sign = arc.from == first ? 1 : -1;
      std::vector<Point> line = course_of({arc.from, arc.to, edges[i]->arc}, drawing, camera);
      // A bundle that goes round a node lies wholly on that side of it.
      const float aside = bow + gap * (lanes + (bow > 0 ? middle : bow < 0 ? -middle : 0));
      line = line.size() > 2 ? shifted(line, sign * lanes * gap / 3)
                             : bowed(line.front(), line.back(), sign * aside);
      edges[i]->line = between_rims(line, body(arc.from), body(arc.to));
    }
  }

  /// The direction from a node that is farthest from all its edges. Upward wins a tie.
  Point free_side(NodeIndex node) const {
    constexpr float kSlant = 0.7071F;
    Point best;
    float least = 2;
    for (const Point side : {Point{0, -1},
                             {0, 1},
                             {1, 0},
                             {-1, 0},
                             {kSlant, -kSlant},
                             {-kSlant, -kSlant},
                             {kSlant, kSlant},
                             {-kSlant, kSlant}}) {
      float nearest = 0.1F;
      for (const EdgeSpot& edge : plan.edges) {
        const Arc& arc = arcs[edge.arc];
        if ((arc.from == node) == (arc.to == node)) continue;
        const Point rim = arc.from == node ? edge.line.front() : edge.line.back();
        nearest = std::max(nearest, dot(side, unit_or_right(rim - body(node).center())));
      }
      if (nearest < least) std::tie(least, best) = std::pair(nearest, side);
    }
    return best;
  }

  void shape_loops(NodeIndex node, const std::vector<EdgeSpot*>& edges) const {
    const Box& own = body(node);
    const Point out = free_side(node);
    const Point aside = Heading{{}, out}.aside();
    const Point root = own.center() + Point{std::round(out.x) * (own.width() - own.height()) / 2, 0};
    float reach = own.height() / 2 + 1.05F * lane;
    for (EdgeSpot* const edge : edges) {
      std::vector<Point> line = course_of({node, node, edge->arc}, drawing, camera);
      if (line.size() == 2) {
        const Point tip = root + out * (reach * 4 / 3);
        line = bezier(root, tip - aside * (1.15F * reach), tip + aside * (1.15F * reach), root);
        reach += 0.7F * lane;
      }
      edge->line = between_rims(line, own, own);
    }
  }
};

}  // namespace

std::vector<Point> bowed(Point from, Point to, float aside) {
  if (aside == 0) return {from, to};
  const Point push = Heading{from, unit_or_right(to - from)}.aside() * (aside * 4 / 3);
  return bezier(from, from + (to - from) * 0.28F + push, to - (to - from) * 0.28F + push, to);
}

std::vector<Point> between_rims(std::span<const Point> line, const Box& first, const Box& last) {
  const std::vector<Point> back(line.rbegin(), line.rend());
  const float begin = distance_to_rim(line, first);
  return stretch_of(line, begin, std::max(begin, length_of(line) - distance_to_rim(back, last)));
}

void shape_edges(Plan& plan, const Drawing& drawing, const Camera& camera) {
  const Bundler bundler{plan, drawing, camera};
  std::map<std::pair<NodeIndex, NodeIndex>, std::vector<EdgeSpot*>> bundles;
  for (EdgeSpot& edge : plan.edges)
    bundles[std::minmax(bundler.arcs[edge.arc].from, bundler.arcs[edge.arc].to)].push_back(&edge);
  for (const auto& [ends, edges] : bundles) {
    if (ends.first != ends.second) bundler.shape_parallels(ends.first, ends.second, edges);
  }
  for (const auto& [ends, edges] : bundles) {
    if (ends.first == ends.second) bundler.shape_loops(ends.first, edges);
  }
}

}  // namespace starstep
