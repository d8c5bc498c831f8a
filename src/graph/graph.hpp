// A graph as a space: named nodes, and any edges between them.
#pragma once

#include <mutex>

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

  bool has_table() const { return !parts_.h.empty(); }
  bool has_places() const { return parts_.placing == Placing::Plane || parts_.placing == Placing::Globe; }
  /// The length of the straight line between two nodes of a graph that has places.
  double distance(NodeIndex from, NodeIndex to) const;

 private:
  /// The edges of all nodes, one node after another.
  struct Adjacency {
    std::vector<std::uint32_t> first;  ///< By node, with one more at the end.
    std::vector<Edge> edges;
  };

  /// Each direction is listed when it is first asked for, since many commands need only one, or neither.
  const Adjacency& adjacency(Along along) const;

  GraphParts parts_;
  mutable std::array<std::once_flag, 2> listed_;
  mutable std::array<Adjacency, 2> adjacencies_;
};

/// Null if the space is not a graph.
inline const Graph* as_graph(const Space& space) { return dynamic_cast<const Graph*>(&space); }

}  // namespace starstep
