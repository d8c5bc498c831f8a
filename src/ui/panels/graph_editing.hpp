// Changing a graph on screen: a label that is typed in place, and the menu of a node or an edge.
#pragma once

#include "ui/app.hpp"

namespace starstep {

/// The node that a part belongs to. Nothing for an edge or its cost.
std::optional<Node> node_of(const GraphPart& part);

/// Call it before an edit that would change the layout of a graph without places. It also stops the camera
/// from fitting, so that nothing moves under the pointer.
void hold_picture(App& app);
/// Runs an edit, and tells in the status bar why it is refused.
void try_edit(App& app, const std::function<void(Editor&)>& edit);

/// Opens a field on a name, an h or a cost. For a node it is the name's.
void begin_typing(App& app, GraphPart part, bool is_of_new_part = false);
/// Draws that field over a label's box on screen, and inside the canvas.
void label_field(App& app, Box label, Box canvas);

void open_part_menu(App& app, GraphPart part);
void part_menu(App& app);

/// Removes a node, an edge or an h.
void delete_part(App& app, GraphPart part);
void delete_selection(App& app);

}  // namespace starstep
