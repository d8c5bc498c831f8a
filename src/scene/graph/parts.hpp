// Finds the part of a graph's picture under the pointer, for selecting it or editing it in place.
#pragma once

#include "scene/scene_input.hpp"

namespace starstep {

struct GraphPart {
  /// A Name is the text of a node, which mostly lies inside it. An Estimate is its h.
  enum class Kind { Node, Name, Estimate, Edge, EdgeCost };

  Kind kind = Kind::Node;
  std::uint32_t index = 0;  ///< A NodeIndex, or for an Edge or its cost an ArcIndex.

  bool is_of_node() const { return kind != Kind::Edge && kind != Kind::EdgeCost; }
  bool operator==(const GraphPart&) const = default;
};

inline bool has_part(const Graph& graph, const GraphPart& part) {
  return part.index < (part.is_of_node() ? graph.size() : graph.parts().arcs.size());
}

// The input has a drawing, and points are pixels from the viewport's top left.
/// Where nodes are dots, it gives the nearest one that is near enough. With `offers_h`, the place for a
/// missing h is an Estimate even while it is not shown.
std::optional<GraphPart> part_at(const SceneInput& input, const Camera& camera, Point point);
/// The node that is nearest to the point, if one is less than `reach` pixels from it.
std::optional<GraphPart> node_near(const Drawing& drawing, const Camera& camera, Point point, float reach);
/// Where the part is drawn. For one that is not, this is where a field for its text can go.
Box box_of(GraphPart part, const SceneInput& input, const Camera& camera);

}  // namespace starstep
