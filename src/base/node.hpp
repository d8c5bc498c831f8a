// A node of whatever is searched, and the way to write one for people.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace starstep {

/// An id that only its space can interpret. A grid packs a cell's x and y into it, so a node can also stand
/// for a cell off the map, which a user's program may step on.
struct Node {
  std::uint64_t id = 0;

  auto operator<=>(const Node&) const = default;
};

/// Whoever puts a node into words is given one of these, since people number cells in different ways.
class Names {
 public:
  virtual ~Names() = default;

  /// The node's name for people, such as "3,4" or "Arad".
  virtual std::string name(Node node) const = 0;
  /// Whether sentences speak of cells and moves. Otherwise they speak of nodes and edges.
  virtual bool has_cells() const { return true; }
};

}  // namespace starstep
