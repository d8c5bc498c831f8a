// What a layout knows of one connected part of a graph, and the arithmetic that it works in.
//
// A layout must be the same on every machine. So this folder uses only + - * / and sqrt, which IEEE 754
// defines exactly, and it is compiled without fused multiply-add. Each sort has a total order.
#pragma once

#include <cmath>
#include <functional>
#include <span>

#include "base/progress.hpp"
#include "graph/graph_parts.hpp"

namespace starstep::layout {

/// The length of a usual edge.
inline constexpr double kEdge = 4;
/// A layout is about so much wider than high.
inline constexpr double kAspect = 1.7;

struct Vec {
  double x = 0;
  double y = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
  double dot(Vec other) const { return x * other.x + y * other.y; }
  double cross(Vec other) const { return x * other.y - y * other.x; }
  double length() const { return std::sqrt(dot(*this)); }
};
using Positions = std::vector<Vec>;

/// The corners of the box around some positions.
struct Span {
  explicit Span(const Positions& positions);

  Vec size() const { return max - min; }
  Vec center() const { return (min + max) * 0.5; }

  Vec min;
  Vec max;
};

/// Its links have no direction, and it has no loops and no parallel links.
struct Skeleton {
  struct Link {
    NodeIndex end;
    float length;
  };

  std::vector<NodeIndex> nodes;         ///< Each one's index in the graph.
  std::vector<std::uint32_t> first{0};  ///< By node, where its links begin, with one more at the end.
  std::vector<Link> links;
  /// By node: how far its name reaches to each side, beyond the disc that a short one takes.
  std::vector<float> arms;
  std::optional<NodeIndex> start;
  std::optional<NodeIndex> goal;

  NodeIndex size() const { return static_cast<NodeIndex>(nodes.size()); }
  std::span<const Link> links_of(NodeIndex node) const {
    return std::span(links).subspan(first[node], first[node + 1] - first[node]);
  }
  std::vector<float> distances_from(NodeIndex source, Progress& progress) const;
};

/// Visits the connected parts, in the order of their first nodes. The length of a link follows its cost, but
/// stays within a factor of `spread` of the usual one.
void for_each_skeleton(const GraphParts& parts, const NodeEnds& ends, double spread, Progress& progress,
                       const std::function<void(const Skeleton&)>& visit);

}  // namespace starstep::layout
