// What is searched: nodes, and the edges between them. A grid is one space. Searches, records, explanations
// and checks ask only this interface, unless they have something to add that is true of grids alone.
#pragma once

#include <array>
#include <cassert>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "space/cost.hpp"
#include "words/fact.hpp"

namespace starstep {

/// A node's number in its space, from 0 with no gaps. Arrays with an entry for each node are indexed by it.
using NodeIndex = std::uint32_t;
inline constexpr NodeIndex kNoIndex = std::numeric_limits<NodeIndex>::max();

using Route = std::vector<Node>;

struct Ends {
  Node start;
  Node goal;

  bool operator==(const Ends&) const = default;
};

/// A search from the start follows the edges out of a node, and one from the goal the edges into it.
enum class Along { Out, In };

struct Edge {
  NodeIndex end;  ///< The node at its other end.
  int slot;       ///< Tells this edge from the node's others. On a grid it is the direction of the neighbor.
  Cost cost;      ///< Never negative.
};

/// The edges of one node. They are either a view of edges that the space stores, or a few that it works out.
class Edges {
 public:
  /// The most edges that `add` can take. A node with more needs a space that stores them.
  static constexpr std::size_t kFew = 8;

  /// With `= default`, `Edges()` would fill `own_` with zeros for each step of a search.
  Edges() {}
  explicit Edges(std::span<const Edge> stored) : stored_(stored.data()), size_(stored.size()) {}

  void add(const Edge& edge) {
    assert(stored_ == nullptr && size_ < kFew);
    own_[size_++] = edge;
  }
  const Edge* begin() const { return stored_ != nullptr ? stored_ : own_.data(); }
  const Edge* end() const { return begin() + size_; }
  std::size_t size() const { return size_; }

 private:
  std::array<Edge, kFew> own_;
  const Edge* stored_ = nullptr;
  std::size_t size_ = 0;
};

/// Why a move that a search considers is no edge. Margin is floor that the walker's radius closes.
enum class Barrier { OffMap, Wall, Margin, Corner };

/// A move that a search considers at a node: an edge, or a move that is barred.
struct Exit {
  Node end;
  int slot = 0;
  Cost cost = 0;  ///< 0 if it is barred.
  std::optional<Barrier> barrier{};
};

/// A node's x and y, as a formula sees them.
struct NodePlace {
  double x = 0;
  double y = 0;

  bool operator==(const NodePlace&) const = default;
};

/// As `Names`, it gives each node its usual name. A space never changes, so any thread may read it.
class Space : public Names {
 public:
  virtual NodeIndex size() const = 0;
  /// The edges out of a node, or into it, in the order of their slots.
  virtual Edges edges(NodeIndex node, Along along) const = 0;

  bool has_cells() const override { return false; }

  // Unless a space says otherwise, a node's id is its index, no node has a place, and no move is barred.
  /// kNoIndex for a node that the space does not have.
  virtual NodeIndex index(Node node) const {
    return node.id < size() ? static_cast<NodeIndex>(node.id) : kNoIndex;
  }
  virtual Node node(NodeIndex index) const { return {index}; }
  virtual std::optional<NodePlace> place(Node /*node*/) const { return std::nullopt; }
  /// The node's edges and its barred moves, in the order of their slots.
  virtual std::vector<Exit> exits(Node from, Along along) const;
  virtual Fact why_barred(Barrier /*barrier*/) const { return {}; }

  /// The cost of the cheapest edge from one node to another. A user's program may make a move that is no
  /// edge, and that has some cost too, so that its search can still be recorded.
  virtual Cost cost_between(Node from, Node to) const;
  /// The cost of a legal route. Of parallel edges it takes the cheapest.
  virtual Cost route_cost(std::span<const Node> route) const;

  bool contains(Node node) const { return index(node) != kNoIndex; }
  bool has_edge(Node from, Node to) const;

  /// How many units make a cost of 1.
  Cost unit() const { return unit_; }
  double value(Cost cost) const { return static_cast<double>(cost) / static_cast<double>(unit_); }
  /// No edge costs less than cheapest_edge(), or more than dearest_edge().
  Cost cheapest_edge() const { return cheapest_edge_; }
  Cost dearest_edge() const { return dearest_edge_; }

 protected:
  Cost unit_ = 1;
  Cost cheapest_edge_ = 0;
  Cost dearest_edge_ = 0;
};

}  // namespace starstep
