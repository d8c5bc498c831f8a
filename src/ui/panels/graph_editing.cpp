#include "ui/panels/graph_editing.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shortcuts.hpp"
#include "workspace/graph_edits.hpp"

namespace starstep {
namespace {

using PartKind = GraphPart::Kind;

constexpr const char* kPartMenu = "part menu";

struct LabelText {
  const char* id;
  const char* help;
  std::string value;
};

LabelText text_of_label(const GraphParts& parts, const GraphPart& part) {
  if (part.kind == PartKind::Name)
    return {"Node's name", "Any text. Tab goes on to its h.", std::string(parts.names[part.index])};
  if (part.kind == PartKind::EdgeCost)
    return {"Edge's cost", "A number from 0 up.", to_text(parts.arcs[part.index].cost)};
  const std::optional<Decimal> h = parts.h_of(part.index);
  return {"Node's h", "The estimate of the cost from here to the goal. Tab goes on to the next node's.",
          h ? to_text(*h) : ""};
}

void apply_label(App& app, const GraphPart& part, const std::string& typed) {
  Editor& editor = app.work().editor;
  Notes notes;
  if (part.kind == PartKind::Name) {
    hold_picture(app);
    rename_node(editor, *node_of(part), typed);
  } else if (part.kind == PartKind::EdgeCost) {
    set_cost(editor, part.index, parse_decimal(typed, notes));
  } else {
    set_h(editor, *node_of(part),
          trimmed(typed).empty() ? std::nullopt : std::optional(parse_decimal(typed, notes)));
  }
  app.session.notice = notes.empty() ? "" : notes.front();
}

/// Tab goes from a name to that node's h, and from an h or a cost to the next one, so that a table is typed
/// in one go. Shift goes back. As in an exam's table, the start comes first and the goals last.
GraphPart label_after(const Graph& graph, const NodeEnds& ends, GraphPart part, bool goes_back) {
  if (part.kind == PartKind::Name) return {PartKind::Estimate, part.index};
  std::vector<std::uint32_t> order(node_of(part) ? graph.size() : graph.parts().arcs.size());
  std::iota(order.begin(), order.end(), 0U);
  if (node_of(part)) {
    std::ranges::stable_sort(order, {}, [&](NodeIndex index) {
      return ends.start == Node{index} ? 0 : ends.is_goal({index}) ? 2 : 1;
    });
  }
  if (goes_back) std::ranges::reverse(order);
  const auto next = std::ranges::find(order, part.index) + 1;
  return {part.kind, next == order.end() ? order.front() : *next};
}

/// The field hides the label, so the selection shows whose it is.
void type_next(App& app, GraphPart part) {
  app.work().editor.commit();
  begin_typing(app, part);
  if (const std::optional<Node> node = node_of(part)) return app.select(*node);
  app.work().selected.reset();
  app.view.graph.selected_arc = part.index;
}

/// Under the field, where the eye is.
void tell_why_refused(const std::string& reason, Box field, Box canvas) {
  const std::string shown = shortened(reason, canvas.width() - em(1.2F), Face::Small);
  const Point size{text_width(shown, Face::Small) + em(0.8F), em(1.3F)};
  const Point corner{std::max(std::min(field.center().x - size.x / 2, canvas.max.x - size.x), canvas.min.x),
                     field.max.y + size.y + 2 < canvas.max.y ? field.max.y + 2 : field.min.y - size.y - 2};
  ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size),
                                            im(mixed(palette().panel, palette().warning, 0.15F)), em(0.25F));
  draw_text(corner + size * 0.5F, {0.5F, 0.5F}, shown, palette().warning, Face::Small);
}

/// A field that opened by itself must not swallow the keys that step, run or undo.
const Command* command_meant(const App& app, const TypedLabel& label) {
  if (!label.is_of_new_part || label.is_edited) return nullptr;
  const std::optional<Chord> key = app.input.typed == " " ? Chord{Key::Space} : app.input.pressed;
  const Command* const meant = key ? command_on(app, *key) : nullptr;
  const bool is_undo = meant != nullptr && (meant->id == CommandId::Undo || meant->id == CommandId::Redo);
  return meant != nullptr && (is_undo || meant->menu == Menu::Search) ? meant : nullptr;
}

bool menu_row(const char* label, const char* help, const char* key = "") {
  const bool is_chosen = row_item(label, false, key);
  tooltip(help);
  return is_chosen;
}

/// At the end of the frame, since the menu still reads the graph.
void change_edges(App& app, const std::function<void(Editor&)>& change) {
  app.later([&app, change] {
    hold_picture(app);
    change(app.work().editor);
  });
}

void node_rows(App& app, const GraphPart& part) {
  const Node node = *node_of(part);
  const NodeEnds ends = app.work().editor.setup().nodes;
  const bool is_goal = ends.is_goal(node);
  Editor& editor = app.work().editor;
  if (ends.start != node && menu_row("Make it the start", "The search begins here."))
    editor.change([&](Setup& setup) { setup.nodes.start = node; });
  if (ends.goals != Route{node} && menu_row("Make it the goal", "It becomes the only goal."))
    editor.change([&](Setup& setup) { setup.nodes.goals = {node}; });
  if (ends.goals.size() > (is_goal ? 1 : 0) &&
      menu_row(is_goal ? "Remove from the goals" : "Add to the goals",
               "Any of several goals ends the search."))
    toggle_goal(editor, node);
  if (menu_row("Breakpoint", "Stop when this node is expanded, or no longer.", "F9"))
    app.work().toggle_breakpoint(node);
  if (!is_editable(*app.work().editor.graph())) return;
  ImGui::Separator();
  if (menu_row("Rename", "Type another name.")) begin_typing(app, {PartKind::Name, part.index});
  if (menu_row("Set h", "Type its estimate of the cost to the goal."))
    begin_typing(app, {PartKind::Estimate, part.index});
  if (menu_row("Add a loop", "An edge from this node to itself."))
    change_edges(app, [node](Editor& later) { add_arc(later, node, node, false); });
  if (menu_row("Delete node", "Remove it with its edges.", "Delete"))
    app.later([&app, index = part.index] { delete_part(app, {PartKind::Node, index}); });
}

void arc_rows(App& app, ArcIndex index) {
  const Graph& graph = *app.work().editor.graph();
  const Arc arc = graph.parts().arcs[index];
  const auto one_way = [&](NodeIndex from, NodeIndex to) {
    return fmt::format("Only from {} to {}", shortened(graph.parts().names[from], em(4)),
                       shortened(graph.parts().names[to], em(4)));
  };
  if (menu_row("Set the cost", "Type what this edge costs.")) begin_typing(app, {PartKind::EdgeCost, index});
  if (arc.both_ways) {
    for (const bool flips : {false, true}) {
      ImGui::PushID(flips ? 1 : 0);
      if (menu_row((flips ? one_way(arc.to, arc.from) : one_way(arc.from, arc.to)).c_str(),
                   "Make it one-way."))
        change_edges(app, [=](Editor& editor) {
          set_both_ways(editor, index, false);
          if (flips) flip_arc(editor, index);
        });
      ImGui::PopID();
    }
  } else if (arc.from != arc.to) {
    if (menu_row("Flip", "Let it go the other way."))
      change_edges(app, [=](Editor& editor) { flip_arc(editor, index); });
    if (menu_row("Make it two-way", "Let it be taken in either direction, at this cost."))
      change_edges(app, [=](Editor& editor) { set_both_ways(editor, index, true); });
  }
  if (menu_row("Delete edge", "Remove it.", "Delete"))
    app.later([&app, index] { delete_part(app, {PartKind::Edge, index}); });
}

}  // namespace

std::optional<Node> node_of(const GraphPart& part) {
  return part.is_of_node() ? std::optional(Node{part.index}) : std::nullopt;
}

void hold_picture(App& app) {
  Editor& editor = app.work().editor;
  const std::shared_ptr<const Drawing>& drawing = app.view.graph.drawing;
  const Graph& graph = *editor.graph();
  if (graph.parts().placing == Placing::None && is_editable(graph) && drawing &&
      drawing->graph().size() == graph.size())
    keep_layout(editor, drawing->places());
  if (!app.shows_tree) app.view.fitted = false;
}

void try_edit(App& app, const std::function<void(Editor&)>& edit) {
  app.session.notice = failure_of([&] { edit(app.work().editor); }).value_or("");
}

void begin_typing(App& app, GraphPart part, bool is_of_new_part) {
  if (part.kind == PartKind::Node) part.kind = PartKind::Name;
  app.view.graph.typed = {part, is_of_new_part};
  app.view.fitted = false;
  ++app.view.graph.fields;
  app.queue.hold();
}

void label_field(App& app, Box label, Box canvas) {
  std::optional<TypedLabel>& typed = app.view.graph.typed;
  const std::shared_ptr<const Graph> graph = app.work().editor.graph();
  const Command* const meant = command_meant(app, *typed);
  if (meant != nullptr) invoke(app, *meant);
  if (meant != nullptr || app.has_dialog()) return typed.reset();

  const GraphPart part = typed->part;
  const auto [id, help, value] = text_of_label(graph->parts(), part);
  const SmallControls small({em(0.3F), em(0.15F)});
  const Point size{std::min(std::max(text_width(value, Face::Small) + em(1.5F),
                                     em(part.kind == PartKind::Name ? 4.5F : 3.2F)),
                            canvas.width()),
                   ImGui::GetFrameHeight()};
  const Point wanted = label.center() - size * 0.5F;
  const Point corner{std::round(std::max(std::min(wanted.x, canvas.max.x - size.x), canvas.min.x)),
                     std::round(std::max(std::min(wanted.y, canvas.max.y - size.y), canvas.min.y))};
  ImGui::SetCursorScreenPos(im(corner));
  ImGui::BeginChild("label field", im(size), {},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushID(app.view.graph.fields);
  if (!typed->has_keyboard) ImGui::SetKeyboardFocusHere();
  const auto apply = [&](const std::string& text) {
    typed->is_edited = true;
    apply_label(app, part, text);
  };
  const FieldResult result =
      text_field(id, value, help, apply, size.x, part.kind == PartKind::Estimate ? "h" : "");
  const bool is_active = ImGui::IsItemActive();
  ImGui::PopID();
  const Box field = last_item().inset(0.5F);
  ImGui::GetWindowDrawList()->AddRect(
      im(field.min), im(field.max), im(result.error.empty() ? palette().link : palette().warning), em(0.3F));
  ImGui::EndChild();
  if (!result.error.empty()) {
    app.session.notice = result.error;
    tell_why_refused(result.error, field, canvas);
  }

  const std::optional<Chord> key = app.input.pressed;
  if (key && key->key == Key::Tab && result.error.empty()) {
    type_next(app, label_after(*graph, app.work().editor.setup().nodes, part, key->shift));
  } else if (typed->has_keyboard && !is_active) {
    typed.reset();
  } else {
    typed->has_keyboard = is_active;
    if (!is_active) app.want_frame();
  }
}

void open_part_menu(App& app, GraphPart part) {
  if (!node_of(part) && !is_editable(*app.work().editor.graph())) return;
  app.view.graph.in_menu = part;
  ImGui::OpenPopup(kPartMenu);
}

void part_menu(App& app) {
  const std::optional<GraphPart> part = app.view.graph.in_menu;
  if (!begin_popup(kPartMenu, em(13))) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.35F)});
  if (!part || !has_part(*app.work().editor.graph(), *part)) {
    ImGui::CloseCurrentPopup();
  } else {
    node_of(*part) ? node_rows(app, *part) : arc_rows(app, part->index);
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

void delete_part(App& app, GraphPart part) {
  if (!has_part(*app.work().editor.graph(), part)) return;
  try_edit(app, [&](Editor& editor) {
    if (part.kind == PartKind::Estimate) return set_h(editor, *node_of(part), std::nullopt);
    hold_picture(app);
    node_of(part) ? remove_node(editor, *node_of(part)) : remove_arc(editor, part.index);
    // What is left has new numbers.
    app.work().selected.reset();
    app.view.hovering.reset();
    app.view.graph.selected_arc.reset();
    app.view.graph.in_menu.reset();
  });
}

void delete_selection(App& app) {
  const std::optional<Node> node = app.work().selected;
  delete_part(app, node ? GraphPart{PartKind::Node, static_cast<NodeIndex>(node->id)}
                        : GraphPart{PartKind::Edge, *app.view.graph.selected_arc});
}

}  // namespace starstep
