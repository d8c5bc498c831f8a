// A graph as a space: named nodes, and any edges between them.
#pragma once

#include <memory>
#include <mutex>

#include "graph/graph_landmarks.hpp"
#include "graph/graph_parts.hpp"

namespace starstep {

/// A node's id is its index in the parts. Costs are counted in millionths, as a Decimal is. A graph never
/// changes: an edit makes another one from a copy of the parts.
class Graph final : public Space {
 public:
  /// Throws if there are more edges than kMostArcs.
  explicit Graph(GraphParts parts);

  const GraphParts& parts() const { return parts_; }
  NodeIndex size() const override { return parts_.names.size(); }
  Edges edges(NodeIndex node, Along along) const override;
  std::string name(Node node) const override;
  std::optional<NodePlace> place(Node node) const override;

  std::optional<Node> find(std::string_view name) const;
  /// As find(), but throws an Error that names some of the nodes that there are.
  Node named(std::string_view name) const;
  /// The arc that an edge with this slot comes from.
  static ArcIndex arc_of(int slot) { return static_cast<ArcIndex>(slot / 2); }

  /// As the parts count them, without a pass over the arcs.
  std::size_t edge_count() const { return edge_count_; }
  /// The greatest common divisor of the costs, and at least 1.
  Cost cost_grain() const { return cost_grain_; }
  Cost mean_cost() const { return mean_cost_; }

  bool has_table() const { return !parts_.h.empty(); }
  bool has_places() const { return parts_.placing == Placing::Plane || parts_.placing == Placing::Globe; }
  /// The length of the straight line between two nodes of a graph that has places.
  double distance(NodeIndex from, NodeIndex to) const;
  /// No two places are further apart.
  double extent() const { return extent_; }
  /// The highest value of the table of h.
  Cost highest_h() const { return highest_h_; }

  // What these return is worked out when it is first asked for, and then kept for all searches of the graph.
  /// The node's place among the names in order: by number if all are whole numbers, and else by code point.
  NodeIndex name_rank(NodeIndex node) const;
  /// What Auto multiplies the straight line by, so that no edge is cheaper. It is 0 without places.
  double straight_line_factor() const;
  std::shared_ptr<const GraphLandmarks> landmarks(int count, Progress& progress) const;

  /// The edges of all nodes, one node after another, for a loop that cannot afford a call for each node.
  struct Adjacency {
    std::vector<std::uint32_t> first;  ///< By node, with one more at the end.
    std::vector<Edge> edges;

    std::span<const Edge> of(NodeIndex node) const {
      return {edges.data() + first[node], edges.data() + first[node + 1]};
    }
  };
  /// Each direction is listed when it is first asked for, since many commands need only one, or neither.
  const Adjacency& adjacency(Along along) const;

 private:
  GraphParts parts_;
  std::size_t edge_count_ = 0;
  Cost cost_grain_ = 1;
  Cost mean_cost_ = 0;
  double extent_ = 0;
  Cost highest_h_ = 0;
  mutable std::array<std::once_flag, 2> listed_;
  mutable std::array<Adjacency, 2> adjacencies_;
  mutable std::once_flag ranked_;
  mutable std::vector<NodeIndex> name_ranks_;
  mutable std::once_flag scaled_;
  mutable double straight_line_factor_ = 0;
  mutable std::mutex landmarks_mutex_;
  mutable std::shared_ptr<const GraphLandmarks> landmarks_;
};

/// Null if the space is not a graph.
inline const Graph* as_graph(const Space& space) { return dynamic_cast<const Graph*>(&space); }

}  // namespace starstep
