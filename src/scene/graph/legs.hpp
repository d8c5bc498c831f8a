// Which edge of a drawing a search took from one node to the next.
#pragma once

#include <utility>

#include "scene/scene_input.hpp"

namespace starstep {

struct Leg {
  NodeIndex from = 0;
  NodeIndex to = 0;
  std::optional<ArcIndex> arc{};  ///< Nothing for a move along no edge, which a user's program may make.
  bool is_forward = true;         ///< It runs from the arc's `from` to its `to`.
};

/// The leg between two nodes of a chain of parents or of a path, from the one nearer to `side`'s end.
Leg leg_between(const SceneInput& input, NodeIndex from, NodeIndex to, Role side = Role::Open);
/// Those of a chain of parents, or of a path. Nodes that the graph does not have are passed over.
std::vector<Leg> legs_of(const SceneInput& input, std::span<const Node> route);
/// The leg from a reached node's parent to that node. In a flow field, it leads from the node toward the
/// goal.
std::optional<Leg> tree_leg(const SceneInput& input, NodeIndex node);
/// The edge that has just been tried, inside a step.
std::optional<Leg> tried_leg(const SceneInput& input);

/// The snapshot's guides that lie along edges.
std::vector<std::pair<Leg, Guide::Kind>> guide_legs(const SceneInput& input);

/// An edge along which h falls by more than the edge costs.
struct SteepLeg {
  Leg leg;
  double fall = 0;
};
/// Those out of a node. The input has an evaluation.
std::vector<SteepLeg> steep_legs(const SceneInput& input, NodeIndex node);

/// Whether the picture marks each h that is too high, and each inconsistent edge.
bool marks_audit(const SceneInput& input);

/// On the screen, through the arc's bends.
std::vector<Point> course_of(const Leg& leg, const Drawing& drawing, const Camera& camera);

}  // namespace starstep
