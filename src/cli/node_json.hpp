// Nodes in the commands' JSON: a cell is [x, y], and a node of a graph is its name.
#pragma once

#include "io/json.hpp"
#include "space/space.hpp"

namespace starstep {

inline Json node_json(const Names& names, std::optional<Node> node) {
  return !node ? Json() : names.has_cells() ? Json(cell_of(*node)) : Json(names.name(*node));
}

inline Json route_json(const Names& names, std::span<const Node> route) {
  Json list = Json::array();
  for (const Node node : route) list.push_back(node_json(names, node));
  return list;
}

}  // namespace starstep
