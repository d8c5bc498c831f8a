// Where each node, edge and label of a graph's diagram stands on the screen. None of it depends on the step.
#pragma once

#include "scene/graph/notes.hpp"
#include "scene/graph/sizes.hpp"

namespace starstep {

struct LabelSpot {
  Box box;
  float size = 0;  ///< Of its text.
  bool covers_line = false;
};

struct NodeSpot {
  NodeIndex node = 0;
  Box body{};           ///< A disc or a pill fills it.
  float name_size = 0;  ///< At 0 the body is a dot, and the note has the name.
  std::optional<LabelSpot> note{};
  NoteForm form = NoteForm::Wide;
  std::optional<LabelSpot> tag{};  ///< It says that this is the start, or a goal.
};

struct EdgeSpot {
  ArcIndex arc = 0;
  std::vector<Point> line{};  ///< From the rim of the arc's `from` to that of its `to`.
  std::string cost_text{};
  bool is_steep = false;  ///< The text also says by how much more h falls.
  std::optional<LabelSpot> cost{};
};

struct Plan {
  GraphSizes sizes;
  // Both are in the order of their indices. Of a large graph, they have only what is in sight or near it.
  std::vector<NodeSpot> nodes;
  std::vector<EdgeSpot> edges;

  const NodeSpot* node(NodeIndex index) const;
  const EdgeSpot* edge(ArcIndex index) const;
  float head_length() const { return sizes.has_bodies() ? 0.62F * sizes.name : 1.6F * sizes.dot; }
};

/// Nothing if the camera shows too much for a diagram. The graph is then drawn as a street map.
std::optional<Plan> plan_diagram(const SceneInput& input, const Camera& camera);

/// "start", "goal", both, or nothing.
std::string tag_of(const SceneInput& input, NodeIndex node);

struct SetWords {
  NoteWords words;
  Box box;
  float size = 0;
};
/// The words of a node's note at the snapshot's step, each in its place.
std::vector<SetWords> set_note(const SceneInput& input, const NodeSpot& spot);

}  // namespace starstep
