// What the pointer does on a graph, with each tool.
#include <utility>

#include "ui/panels/graph_editing.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/painter.hpp"
#include "workspace/graph_edits.hpp"

namespace starstep {
namespace {

std::optional<Node> node_under(const std::optional<GraphPart>& part) {
  return part ? node_of(*part) : std::nullopt;
}

/// The junctions of a network are hard to see, so Start and Goal take the nearest one, also from afar.
std::optional<GraphPart> part_meant(const App& app, const SceneInput& input, Point pointer) {
  const std::optional<GraphPart> part = part_at(input, app.view.camera, pointer);
  const bool sets_end = (app.toolbox.tool == Tool::Start || app.toolbox.tool == Tool::Goal) &&
                        !ImGui::GetIO().KeyShift && !app.work().is<Practicing>();
  if (node_under(part) || !sets_end || !is_network(input.drawing->graph())) return part;
  return node_near(*input.drawing, app.view.camera, pointer, em(8));
}

void select_part(App& app, const std::optional<GraphPart>& part) {
  app.work().selected = node_under(part);
  app.view.graph.selected_arc = part && !node_of(*part) ? std::optional(part->index) : std::nullopt;
}

/// Rounded to a twentieth of a name's height or less, so that a document has short numbers.
NodePlace place_for(const Drawing& drawing, MapPoint point) {
  const NodePlace exact = drawing.place_at(point);
  if (drawing.graph().parts().placing == Placing::Globe) return exact;
  const double steps = std::pow(10, std::ceil(std::log10(20 / drawing.name_height())));
  return {std::round(exact.x * steps) / steps, std::round(exact.y * steps) / steps};
}

void draw_new_node(App& app, Point pointer) {
  try_edit(app, [&](Editor& editor) {
    hold_picture(app);
    const Node added = add_node(editor, place_for(*app.view.graph.drawing, app.view.camera.to_map(pointer)));
    select_part(app, std::nullopt);
    begin_typing(app, {GraphPart::Kind::Name, static_cast<NodeIndex>(added.id)}, true);
  });
}

/// A drag that ends beside all nodes adds one there.
void draw_new_edge(App& app, Node from, std::optional<Node> to, Point pointer) {
  try_edit(app, [&](Editor& editor) {
    hold_picture(app);
    if (!to) to = add_node(editor, place_for(*app.view.graph.drawing, app.view.camera.to_map(pointer)));
    select_part(app, std::nullopt);
    begin_typing(app, {GraphPart::Kind::EdgeCost, add_arc(editor, from, *to, app.toolbox.draws_both_ways)},
                 true);
  });
}

void place_end(App& app, Node node, Tool tool) {
  Editor& editor = app.work().editor;
  if (tool == Tool::Goal && ImGui::GetIO().KeyCtrl) return toggle_goal(editor, node);
  editor.change([&](Setup& setup) {
    if (tool == Tool::Start) setup.nodes.start = node;
    if (tool == Tool::Goal) setup.nodes.goals = {node};
  });
  if (app.view.graph.picks_both_ends) app.toolbox.tool = tool == Tool::Start ? Tool::Goal : Tool::Start;
}

void click_graph(App& app, const GraphGesture& gesture, Point pointer) {
  const std::optional<GraphPart>& part = gesture.part;
  const std::optional<Node> node = node_under(part);
  if (gesture.tool == Tool::Start || gesture.tool == Tool::Goal) {
    if (node) place_end(app, *node, gesture.tool);
  } else if (gesture.tool == Tool::Erase) {
    if (part) delete_part(app, *part);
  } else if (gesture.tool == Tool::Draw && !part) {
    if (!gesture.only_ends_typing) draw_new_node(app, pointer);
  } else {
    select_part(app, part);
    if (gesture.tool != Tool::Draw) return;
    part->kind == GraphPart::Kind::Edge ? open_part_menu(app, *part) : begin_typing(app, *part);
  }
}

void begin_gesture(App& app, const std::optional<GraphPart>& part, Point pointer) {
  GraphView& view = app.view.graph;
  app.work().editor.commit();
  app.session.notice.clear();
  GraphGesture gesture{ImGui::GetIO().KeyShift ? Tool::Move : app.toolbox.tool, part};
  // Someone who adds one node after another passes over their names.
  gesture.only_ends_typing =
      view.typed && !(view.typed->is_of_new_part && view.typed->part.kind == GraphPart::Kind::Name);
  if (node_under(part)) {
    const MapPoint center = view.drawing->at(part->index);
    const MapPoint held = app.view.camera.to_map(pointer);
    gesture.grip = {center.x - held.x, center.y - held.y};
  }
  view.typed.reset();
  view.gesture = gesture;
}

void drag_node(App& app, const GraphGesture& gesture, Point pointer) {
  const MapPoint at = app.view.camera.to_map(pointer);
  try_edit(app, [&](Editor& editor) {
    hold_picture(app);
    move_node(editor, *node_of(*gesture.part),
              place_for(*app.view.graph.drawing, {at.x + gesture.grip.x, at.y + gesture.grip.y}));
  });
}

void follow_gesture(App& app, const std::optional<GraphPart>& under, Point pointer, bool is_inside) {
  GraphGesture& gesture = *app.view.graph.gesture;
  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  gesture.has_dragged = gesture.has_dragged || dragged.x != 0 || dragged.y != 0;
  const std::optional<Node> held = node_under(gesture.part);
  if (held && gesture.has_dragged && gesture.tool == Tool::Move && is_inside)
    drag_node(app, gesture, pointer);
  if (!ImGui::IsItemDeactivated()) return;
  const GraphGesture ended = *std::exchange(app.view.graph.gesture, std::nullopt);
  if (!ended.has_dragged) return click_graph(app, ended, pointer);
  if (held && ended.tool == Tool::Draw && is_inside && node_under(under) != held)
    draw_new_edge(app, *held, node_under(under), pointer);
}

}  // namespace

bool GraphGesture::pans() const { return !node_under(part) || (tool != Tool::Draw && tool != Tool::Move); }

void point_at_graph(App& app, const SceneInput& input, Box box) {
  GraphView& view = app.view.graph;
  const Point pointer = point_of(ImGui::GetMousePos()) - box.min;
  const bool is_inside = Box{{}, box.size()}.contains(pointer);
  const std::optional<GraphPart> part = is_inside ? part_meant(app, input, pointer) : std::nullopt;
  if (const std::optional<Node> node = node_under(part)) app.view.hovering = app.view.pointed_at = node;
  if (app.session.embedded) return;
  const bool is_pressed = ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  if (app.work().is<Practicing>()) {
    if (is_pressed && node_under(part)) practice_click(app, *node_under(part));
    return;
  }
  if (part && !node_of(*part)) view.hovered_arc = part->index;
  const bool is_label = part && part->kind != GraphPart::Kind::Node && part->kind != GraphPart::Kind::Edge;
  if (part && app.toolbox.tool == Tool::Move && node_of(*part))
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (is_label && app.toolbox.tool == Tool::Draw) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  if (part && ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    select_part(app, part);
    open_part_menu(app, *part);
  }
  if (is_pressed) begin_gesture(app, part, pointer);
  if (view.gesture && (ImGui::IsItemActive() || ImGui::IsItemDeactivated()))
    follow_gesture(app, part, pointer, is_inside);
}

void paint_new_edge(const App& app, const SceneInput& input, Box box) {
  const std::optional<GraphGesture>& gesture = app.view.graph.gesture;
  if (!gesture || !gesture->has_dragged || gesture->tool != Tool::Draw || gesture->pans() ||
      !ImGui::IsItemActive())
    return;
  const Box node = box_of({GraphPart::Kind::Node, gesture->part->index}, input, app.view.camera);
  const Point tip = point_of(ImGui::GetMousePos()) - box.min;
  const Point way = tip - node.center();
  if (node.contains(tip) || way.length() < 1) return;
  const Point along = way * (1 / way.length());
  Shapes shapes{Polyline{{node.center() + along * (node.height() / 2), tip}, palette().link, em(0.14F)}};
  if (!app.toolbox.draws_both_ways)
    shapes.emplace_back(arrow_head(tip - along * em(0.5F), along, em(0.7F), em(0.3F), palette().link));
  paint(shapes, box.min);
}

}  // namespace starstep
