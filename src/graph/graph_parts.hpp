// What a graph is made of, as plain data that a reader fills and an edit changes.
#pragma once

#include <algorithm>
#include <map>

#include "base/decimal.hpp"
#include "graph/node_names.hpp"

namespace starstep {

using ArcIndex = std::uint32_t;
inline constexpr ArcIndex kMostArcs = 1 << 27;

/// An edge as the user wrote or drew it. To a search, one that goes both ways is two edges.
struct Arc {
  NodeIndex from = 0;
  NodeIndex to = 0;
  Decimal cost{};
  bool both_ways = false;

  bool operator==(const Arc&) const = default;
};

/// What the x and y of a graph's nodes mean. y grows upwards.
enum class Placing {
  None,
  Sketch,  ///< They only say where to draw the nodes, so no heuristic reads them.
  Plane,
  Globe,  ///< x is the longitude and y the latitude, in degrees. Distances are in meters.
};

struct GraphParts {
  NodeNames names{};
  std::vector<Arc> arcs{};  ///< A node's edges are tried in this order.
  /// The table of h, by node. It is empty if there is none, and may end before the last node.
  std::vector<std::optional<Decimal>> h{};
  Placing placing = Placing::None;
  std::vector<NodePlace> places{};  ///< By node. It is empty under Placing::None.
  /// The points between an arc's ends, in its direction, if it is drawn as a winding road.
  std::map<ArcIndex, std::vector<NodePlace>> bends{};

  /// Adds the arc, and either node if it is new.
  void join(std::string_view from, std::string_view to, Decimal cost, bool both_ways = false) {
    arcs.push_back({names.add(from), names.add(to), cost, both_ways});
  }
  /// Removes arcs with their bends. `is_removed` is asked about each index in turn, and may read that arc.
  void remove_arcs(const auto& is_removed) {
    std::map<ArcIndex, std::vector<NodePlace>> kept_bends;
    ArcIndex kept = 0;
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
      if (is_removed(arc)) continue;
      if (auto bend = bends.extract(arc)) kept_bends[kept] = std::move(bend.mapped());
      arcs[kept++] = arcs[arc];
    }
    arcs.resize(kept);
    bends = std::move(kept_bends);
  }
  /// An arc that goes both ways counts twice.
  std::size_t edge_count() const { return arcs.size() + std::ranges::count(arcs, true, &Arc::both_ways); }
  std::optional<Decimal> h_of(NodeIndex node) const { return node < h.size() ? h[node] : std::nullopt; }
  void set_h(NodeIndex node, std::optional<Decimal> value) {
    if (node >= h.size()) h.resize(node + 1);
    h[node] = value;
    while (!h.empty() && !h.back()) h.pop_back();
  }

  bool operator==(const GraphParts&) const = default;
};

/// The ends of a search on a graph. Any of the goals ends it. Either may be missing.
struct NodeEnds {
  std::optional<Node> start{};
  std::vector<Node> goals{};

  bool is_goal(Node node) const { return std::ranges::find(goals, node) != goals.end(); }
  bool operator==(const NodeEnds&) const = default;
};

}  // namespace starstep
