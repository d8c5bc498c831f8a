// How large the parts of a graph are drawn at a scale, and so which of them are drawn at all.
#pragma once

#include <string>

#include "scene/graph/drawing.hpp"

namespace starstep {

// A node that holds its name is a disc or a pill. These are in heights of that name.
inline constexpr float kBodyHeight = 1.9F;
/// Between two nodes, enough for a cost and an arrowhead.
inline constexpr float kUsualGap = 2.4F;
float body_width(std::string_view name);
/// The name as a picture shows it.
std::string shown_name(std::string_view name);
/// The height of their names at which two nodes of these widths, so far apart, have this gap between them.
float name_size_between(Point apart, float first_width, float second_width, float gap);

/// A graph up to this size is planned whole, whatever is in sight, and its audit is always shown.
bool is_small(const Graph& graph);

/// How much is written beside a node, from the most to the least. A brief note has f, or h until then.
enum class NoteForm { Wide, Tall, Brief, Name };

/// In pixels.
struct GraphSizes {
  float name = 0;           ///< Of a name in its node. At 0, nodes are dots.
  float smallest_name = 0;  ///< A node that has no room for this is a dot.
  float label = 0;          ///< Of what is written beside a node or on an edge. At 0, nothing is.
  float dot = 0;            ///< The radius of a node that is a dot. At 0, only the open ones are drawn.
  float line = 1;           ///< The width of an edge. Below 1, a line is that much fainter.

  NoteForm fullest = NoteForm::Name;  ///< Of a node's note. With names alone, edges have no costs either.

  bool has_bodies() const { return name > 0; }
  bool has_labels() const { return label > 0; }
};

GraphSizes sizes_for(const Drawing& drawing, const Camera& camera);
/// How far labels may reach beyond the drawing's bounds, on each side.
Point room_for_labels(const Drawing& drawing, const Camera& camera);

}  // namespace starstep
