// One node: its numbers now, its history, and why no more happened to it.
#include <set>
#include <utility>

#include "analysis/history.hpp"
#include "analysis/right_range.hpp"
#include "base/text.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct Sought {
  std::string text;
  std::optional<Node> selected_before;
};

bool is_margin(const Snapshot& snapshot, Node node) {
  const Problem& problem = snapshot.run->problem();
  return problem.is_on_grid() && problem.grid_space().is_margin(cell_of(node));
}

std::string state_of(const Workspace& work, const Snapshot* snapshot, Node node, bool tells_next) {
  const Editor& editor = work.editor;
  if (!editor.is_floor(node)) return work.is_map_partial() ? "not seen" : "wall";
  if (snapshot == nullptr) return editor.graph() ? "" : "floor";
  if (is_margin(*snapshot, node)) return "near a wall";
  if (tells_next && node == snapshot->next()) return "open, next";
  const NodeState state = snapshot->view.state(node);
  const Record& record = snapshot->view.record();
  if (state == NodeState::Unseen)
    return record.source().first_scan(record.space().index(node)) <= snapshot->position.step ? "scanned"
                                                                                             : "unseen";
  if (state == NodeState::CutOff) return "cut off";
  return std::string(state == NodeState::Open ? "open" : "closed") +
         (record.role(snapshot->view.push_at(node)) == Role::OpenFromGoal ? ", from G" : "");
}

void find_field(App& app) {
  auto& state = app.view.states.get<Sought>();
  const auto apply = [&](const std::string& typed) {
    app.work().selected = state.selected_before;
    if (trimmed(typed).empty()) return;
    state.text = typed;
    const Node node = app.names().typed(typed);
    if (!app.work().editor.contains(node)) throw Error("{} is off the map", app.names().name(node));
    app.select(node);
  };
  const bool takes_keyboard = std::exchange(app.view.focus_find, false);
  if (takes_keyboard) ImGui::SetKeyboardFocusHere();
  const bool is_on_graph = app.work().is_on_graph();
  const SmallControls small({em(0.4F), em(0.12F)});
  const FieldResult result = text_field(
      app.worded("Find a cell").c_str(), state.text,
      fmt::format("{} ({}).",
                  is_on_graph ? "Type a node's name to select it in the tables and on the graph"
                              : "Type a cell, as in 3,4, to select it in the tables and on the map",
                  chord_name({Key{'F'}, true})),
      apply, em(4.6F),
      is_on_graph                        ? "Find"
      : app.work().numbering().row_first ? "Find r,c"
                                         : "Find x,y");
  app.view.is_finding = takes_keyboard || ImGui::IsItemActive();
  if (ImGui::IsItemActive()) return;
  if (!result.error.empty() && !state.text.empty()) app.session.notice = result.error;
  state = {"", app.work().selected};
}

void numbers(App& app, const Snapshot& snapshot, Node node) {
  const Record& record = snapshot.view.record();
  const Problem& problem = snapshot.run->problem();
  const auto pair = [&](const char* name, const Fact& value) {
    if (ImGui::GetContentRegionAvail().x < text_width(name + plain_text(value, app.names())) + em(0.5F))
      ImGui::NewLine();
    show_prose(app, say("<quiet>{}</> {}", name, value));
    ImGui::SameLine(0, em(0.7F));
  };
  const bool has_h = has_estimates(*snapshot.run);
  bool is_known = false;
  for (const Role side : {Role::Open, Role::OpenFromGoal}) {
    const PushId id = snapshot.view.push_at(record.space().index(node), side);
    if (id == kNoPush) continue;
    if (std::exchange(is_known, true)) ImGui::NewLine();
    const Row row = record.row(id);
    pair(!snapshot.traits().has_two_sides() ? "f"
         : side == Role::Open               ? "S: f"
                                            : "G: f",
         say("<strong>{}</>", row.f));
    pair("g", say("{}", row.g));
    if (has_h) pair("h", say("{}", row.h));
    pair("parent", row.parent ? say("{}", *row.parent) : say("none"));
  }
  // Practice may ask for it.
  if (has_h && !is_known && !snapshot.run->is_users() && !practice_question(app.work()))
    pair("h", say("{}", problem.space().value(problem.h(node))));
  if (const Weight weight = problem.is_on_grid() ? app.work().editor.grid().weight(cell_of(node)) : kFloor;
      weight != kFloor)
    pair("weight", say("{}", weight_text(weight)));
  ImGui::NewLine();
  if (!app.work().knows_true_costs()) return;
  if (const Evaluation* const evaluation = app.work().focused().evaluation()) {
    const Cost truth = evaluation->audit.truth[problem.space().index(node)];
    if (truth == kUnreachable)
      return text("No path leads from here to the goal.", palette().quiet, Face::Small);
    const bool too_high =
        has_h && record.source().estimate(record, node, truth).value_or(Estimate{}).too_high;
    show_prose(app,
               say("<quiet>{}</> {}<warning>{}</>",
                   snapshot.traits().any_angle ? "cost to the goal by moves" : "true cost to the goal",
                   record.source().unit() * problem.space().value(truth), too_high ? " · overestimated" : ""),
               Face::Small);
    if (has_h && problem.settings().heuristic == Heuristic::FromTable && !snapshot.run->is_users()) {
      const bool is_right = right_range(problem, evaluation->audit, node).holds(problem.h(node));
      show_prose(app, explain_range(problem, evaluation->audit, node), Face::Small,
                 is_right ? palette().quiet : palette().warning);
    }
  }
}

void history(App& app, const Snapshot& snapshot, Node node) {
  constexpr std::ptrdiff_t kMostEvents = 100;
  const std::vector<NodeEvent> events = history_of(snapshot.view.record(), node, snapshot.position.step);
  // Reopening can give a node thousands of events; those around the present are listed.
  const auto now = std::partition_point(events.begin(), events.end(),
                                        [&](const NodeEvent& e) { return e.step < snapshot.position.step; });
  const auto first = now - std::min(now - events.begin(), kMostEvents / 2);
  const auto end = first + std::min(events.end() - first, kMostEvents);
  if (first != events.begin())
    text(counted(first - events.begin(), "earlier event"), palette().quiet, Face::Small);
  for (auto event = first; event != end; ++event) {
    const bool to_come = event->step > snapshot.position.step;
    show_prose(app, say("{step} {}", event->step, event->what), Face::Small,
               to_come ? palette().quiet : palette().text);
  }
  if (end != events.end()) text(counted(events.end() - end, "later event"), palette().quiet, Face::Small);
  if (const Fact fate = explain_fate(*snapshot.run, node); !fate.empty()) {
    const char* const when = snapshot.traits().has_rounds() ? "In the last round · "
                             : snapshot.at_end              ? ""
                                                            : "At the end · ";
    show_prose(app, say("{}{}", when, fate), Face::Small, palette().quiet);
  }
}

/// Its cost, and whether h falls too fast along it.
void edge_facts(App& app, const Snapshot* snapshot, ArcIndex index) {
  const Graph& graph = *app.work().editor.graph();
  const Arc& arc = graph.parts().arcs[index];
  heading("Edge", arc.both_ways ? "two-way" : "one-way");
  show_prose(app, say("{} {} {} <quiet>costs</> {}", graph.node(arc.from), arc.both_ways ? "–" : "→",
                      graph.node(arc.to), to_text(arc.cost)));
  const Evaluation* const evaluation = app.work().focused().evaluation();
  if (snapshot == nullptr || evaluation == nullptr || snapshot->run->is_users()) return;
  const Problem& problem = snapshot->run->problem();
  if (problem.graph() != &graph || !uses_heuristic(problem.settings())) return;
  for (const NodeIndex from : std::set{arc.from, arc.to}) {
    for (const Edge& edge : graph.edges(from, Along::Out)) {
      if (Graph::arc_of(edge.slot) == index &&
          is_inconsistent(problem, evaluation->audit, graph.node(from), edge))
        show_prose(app, explain_fall(problem, graph.node(from), edge), Face::Small, palette().warning);
    }
  }
}

}  // namespace

void inspector(App& app, const Snapshot* snapshot) {
  const Editor& editor = app.work().editor;
  std::optional<Node> node = app.work().selected ? app.work().selected : app.view.pointed_at;
  const bool is_asked_for = node.has_value();
  if (!node && snapshot != nullptr)
    node = snapshot->next() && app.look.marks_next ? snapshot->next() : snapshot->view.current();
  if (node && !editor.contains(*node)) node.reset();

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)});
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  ImGui::SetCursorScreenPos({wrap_edge() - em(4.6F), corner.y});
  find_field(app);
  if (app.work().selected) {
    ImGui::SetCursorScreenPos({last_item().min.x - em(1.3F), corner.y + 1});
    if (close_button("Deselect", app.worded("Deselect the cell (Esc)."))) app.work().selected.reset();
  }
  ImGui::SetCursorScreenPos(im(corner + Point{0, 1}));
  const std::optional<ArcIndex> arc =
      app.view.graph.selected_arc ? app.view.graph.selected_arc : app.view.graph.hovered_arc;
  if (!is_asked_for && arc && editor.graph() && *arc < editor.graph()->parts().arcs.size()) {
    edge_facts(app, snapshot, *arc);
    return ImGui::PopStyleVar();
  }
  const std::string name = !node            ? app.worded("Cell")
                           : editor.graph() ? shortened(app.names().name(*node), em(8), Face::Bold)
                                            : "Cell " + app.names().name(*node);
  heading(name, node ? state_of(app.work(), snapshot, *node, app.look.marks_next) : "");
  if (node && snapshot != nullptr && editor.is_floor(*node)) {
    if (!is_margin(*snapshot, *node)) numbers(app, *snapshot, *node);
    // A history tells how the search goes on, so it is shown only to one who asks.
    if (!app.work().is<Practicing>())
      is_asked_for ? history(app, *snapshot, *node)
                   : text(app.worded("Point at a cell for its history."), palette().quiet, Face::Small);
  }
  ImGui::PopStyleVar();
}

}  // namespace starstep
