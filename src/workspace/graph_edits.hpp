// The changes that a user makes to a graph. Each leaves the editor's edit open, and changes nothing if it
// throws.
#pragma once

#include "workspace/editor.hpp"

namespace starstep {

/// Each edit copies the graph. With more nodes and edges than this, only its ends can be changed.
inline constexpr std::size_t kMostEditedParts = 300'000;
bool is_editable(const Graph& graph);
/// Whether it is too large to have been drawn by hand. Such a graph is a map to look at, and to set ends on.
inline bool is_network(const Graph& graph) { return graph.size() > 200; }

/// A start and a goal, with room between them.
Document blank_graph();

/// Makes these the places at which a graph without any is drawn, so that they survive a change of its edges.
void keep_layout(Editor& editor, std::vector<NodePlace> places);
/// Drops such places again.
void forget_layout(Editor& editor);

/// Its name is the first free one of A to Z, then A2 to Z2, and so on.
Node add_node(Editor& editor, NodePlace place);
void move_node(Editor& editor, Node node, NodePlace place);
/// Throws if the name is empty or taken.
void rename_node(Editor& editor, Node node, std::string_view name);
/// The first h that a graph is given makes the table the heuristic of each run that has Auto.
void set_h(Editor& editor, Node node, std::optional<Decimal> h);
/// With its edges and its breakpoints. The nodes after it get new ids.
void remove_node(Editor& editor, Node node);

/// It costs its length rounded up, so that the straight line stays admissible, or 1 without places.
ArcIndex add_arc(Editor& editor, Node from, Node to, bool both_ways);
void set_cost(Editor& editor, ArcIndex arc, Decimal cost);
void set_both_ways(Editor& editor, ArcIndex arc, bool both_ways);
void flip_arc(Editor& editor, ArcIndex arc);
void remove_arc(Editor& editor, ArcIndex arc);

/// Gives the ends and the breakpoints the ids that their names have in another graph, and drops those that it
/// lacks.
void follow_names(Setup& setup, const Graph& old, const Graph& next);
/// Makes the node one more goal, or no goal if it is one.
void toggle_goal(Editor& editor, Node node);

}  // namespace starstep
