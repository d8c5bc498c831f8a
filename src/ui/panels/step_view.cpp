// What this step did, and why.
#include "analysis/comparison.hpp"
#include "analysis/shown_formula.hpp"
#include "ui/commands.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct Overflow {
  std::uint64_t revision = 0;  ///< Of the last snapshot whose narration did not fit.
};

/// A low window has less room for it. In a presentation nobody can scroll, so it shrinks where it must.
Face narration_face(App& app) {
  if (app.presenting)
    return app.view.states.get<Overflow>().revision == app.work().focused().revision() ? Face::Small
                                                                                       : Face::Body;
  return is_tall() || app.session.embedded ? Face::Body : Face::Small;
}

Fact step_heading(const App& app, const Snapshot& snapshot) {
  const Fact total = snapshot.run->done() && !app.withholds_results()
                         ? say(" of {}", snapshot.view.record().steps())
                         : Fact();
  const Fact step = say("Step {}{}.", snapshot.position.step, total);
  return app.work().has_several_runs() ? say("<strong>{} · {}</>", run_letter(app.work().focus()), step)
                                       : say("<strong>{}</>", step);
}

void outcome(App& app, const Snapshot& snapshot) {
  show_prose(app, snapshot.outcome, narration_face(app));
  const auto offer = [&](const std::string& label, const std::string& help) {
    ImGui::SameLine(0, em(0.7F));
    if (ImGui::GetContentRegionAvail().x < text_width(label)) ImGui::NewLine();
    return link(label, help, narration_face(app));
  };
  if (snapshot.shows_path() && offer("Walk it", "Send the marker along the path again."))
    app.work().walker.restart();
  const Evaluation* const evaluation = app.work().focused().evaluation();
  const Command& shrink = command(CommandId::Counterexample);
  if (evaluation != nullptr && evaluation->blame && !snapshot.run->is_users() &&
      offer(app.worded("Shrink the map"), app.worded(shrink.help)))
    invoke(app, shrink);
}

void verdict(App& app, const Snapshot& snapshot) {
  const Evaluation* const evaluation = app.work().focused().evaluation();
  if (const Report* const report = app.work().report(app.work().focus())) {
    for (const Finding& finding : report->findings) {
      if (finding.step == snapshot.position.step)
        show_prose(app, finding.message, Face::Small, palette().warning);
    }
  }
  if (app.work().is_map_partial() && !snapshot.run->is_users())
    return text(
        app.worded(
            "This map has only what your program's search visited, so a cheaper path may lie outside it."),
        palette().warning, Face::Small);
  if (evaluation == nullptr || evaluation->verdict.empty() || app.withholds_results()) return;
  if (!snapshot.at_end && !(evaluation->blame && evaluation->blame->step == snapshot.position.step)) return;
  show_prose(app, evaluation->verdict, is_tall() ? narration_face(app) : Face::Small);
}

Fact stop_at(const App& app, Breakpoint hit) {
  hit.condition = shown_formula(hit.condition, app.names().cells);
  return say("<warning>Breakpoint: {}.</> ", plain_text(describe(hit), app.names()));
}

void narration(App& app, const Snapshot& snapshot) {
  if (const auto& graph = app.work().editor.graph();
      graph && graph->parts().arcs.empty() && app.toolbox.tool == Tool::Draw && !app.session.embedded)
    show_prose(app,
               say("<strong>Click to add a node, and drag from one node to another for an edge.</> Click a "
                   "name, a cost or an h to type it."),
               narration_face(app));
  if (snapshot.at_end && !app.withholds_results()) outcome(app, snapshot);
  verdict(app, snapshot);
  const Breakpoint* const hit = app.work().focused().hit();
  const Fact stopped = hit != nullptr && !snapshot.position.tried ? stop_at(app, *hit) : Fact{};
  show_prose(app, say("{} {}{}", step_heading(app, snapshot), stopped, snapshot.choice), narration_face(app));
  if (!snapshot.standing.empty()) show_prose(app, snapshot.standing, narration_face(app));
  if (app.show_listing && app.session.embedded) return;
  if (app.shows_source() && snapshot.position.tried) {
    ImGui::BeginChild("verdicts", {0, std::max(ImGui::GetContentRegionAvail().y, em(4))});
    gap(0.05F);
    neighbor_verdicts(app, snapshot);
    return ImGui::EndChild();
  }
  if (const Trial* const trial = snapshot.trial())
    show_prose(
        app, say("{} {}", trial->node, explain_trial(snapshot.view.record(), snapshot.position.step, *trial)),
        narration_face(app));
  if (!snapshot.changes.empty()) show_prose(app, snapshot.changes, narration_face(app));
}

}  // namespace

void step_view(App& app) {
  const LiveRun& live = app.work().focused();
  if (const Snapshot* const snapshot = live.snapshot()) {
    if (app.work().is<Practicing>()) return practice_view(app, *snapshot);
    narration(app, *snapshot);
    if (last_item().max.y > ImGui::GetWindowPos().y + ImGui::GetWindowHeight())
      app.view.states.get<Overflow>().revision = live.revision();
  } else if (check_lacks_ends(app.work()) && app.work().focus() == 0) {
    text("There is nothing to step through until the start and the goal are known. Findings asks for them.",
         palette().quiet);
  } else if (const NodeEnds ends = app.work().setup().nodes;
             app.work().is_on_graph() && (!ends.start || ends.goals.empty())) {
    const char* const missing = ends.start ? "goal" : "start";
    const bool has_tool = app.toolbox.tool == (ends.start ? Tool::Goal : Tool::Start);
    show_prose(app, say("The graph has no {}. <strong>{^} a node to make it the {}.</>", missing,
                        has_tool ? "click" : "right-click", missing));
  } else if (!live.error().empty()) {
    warning_box([&] { text("No search: " + live.error() + ".", palette().warning); });
  }
}

}  // namespace starstep
