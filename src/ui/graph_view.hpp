// What the window remembers of the open graph: its picture, and what the user is doing to it.
#pragma once

#include "scene/graph/parts.hpp"
#include "workspace/job.hpp"
#include "workspace/tools.hpp"

namespace starstep {

/// From pressing a button on a graph to letting it go.
struct GraphGesture {
  Tool tool = Tool::Inspect;
  std::optional<GraphPart> part{};  ///< What the press fell on.
  MapPoint grip{};                  ///< From the pointer to the center of the node that it holds.
  bool has_dragged = false;
  bool only_ends_typing = false;  ///< A click then adds no node.

  /// Whether a drag moves the camera, and not a node or a new edge.
  bool pans() const;
};

/// A name, an h or a cost that is typed where it is drawn.
struct TypedLabel {
  GraphPart part;
  bool is_of_new_part = false;  ///< The field opened by itself, so the user may not want it.
  bool has_keyboard = false;
  bool is_edited = false;
};

class GraphView {
 public:
  /// Keeps the drawing up to date, in the background if the graph is large. `graph` is null on a grid.
  void follow(const std::shared_ptr<const Graph>& graph, const NodeEnds& ends, Clock::time_point deadline);
  bool busy() const { return job_.busy(); }

  /// While that of a large graph is being made, it is null, or of an earlier one with the same nodes.
  std::shared_ptr<const Drawing> drawing;
  std::uint64_t drawings = 0;  ///< Goes up with each new drawing.
  std::string error;           ///< Why there is none.

  std::optional<ArcIndex> selected_arc;
  std::optional<ArcIndex> hovered_arc;
  std::optional<GraphGesture> gesture;
  std::optional<TypedLabel> typed;
  int fields = 0;                    ///< How many labels have been typed, so that each gets a fresh field.
  std::optional<GraphPart> in_menu;  ///< The part whose menu is open.
  /// The graph was opened without its ends, so Start and Goal take turns: two clicks make a query.
  bool picks_both_ends = false;

 private:
  std::shared_ptr<const Graph> drawn_;  ///< The graph whose drawing was last asked for.
  NodeEnds laid_out_for_;
  Job<std::shared_ptr<const Drawing>> job_;
};

}  // namespace starstep
