// The bottom line: the file, what is going on, a reminder of the controls, and the zoom.
#include "base/text.hpp"
#include "ui/panels/command_buttons.hpp"
#include "ui/panels/panels.hpp"
#include "workspace/source/watching.hpp"

namespace starstep {
namespace {

std::string_view activity(const Workspace& work) {
  if (work.playback.direction() != 0) return work.playback.direction() > 0 ? "Running" : "Running backwards";
  if (work.focused().run() == nullptr) return "No search";
  return work.playback.at_end() ? "Finished" : "Paused";
}

/// A run that has failed is told of here too, since its pane has no room for that.
std::string notice_of(const Session& session) {
  const Workspace& work = session.workspace();
  for (std::size_t i = 0; i < work.run_count(); ++i) {
    const LiveRun& live = work.live(i);
    if (i == 0 && check_lacks_ends(work)) continue;
    if (!live.error().empty() && (work.run_count() > 1 || live.run() != nullptr))
      return fmt::format("Run {}: {}", run_letter(i), live.error());
  }
  return session.notice;
}

void for_each_run(Workspace& work, void (LiveRun::*act)()) {
  for (std::size_t i = 0; i < work.run_count(); ++i) (work.live(i).*act)();
}

void search_progress(Session& session) {
  Workspace& work = session.workspace();
  double fraction = 0;
  bool halted = false;
  bool searching = false;
  for (std::size_t i = 0; i < work.run_count(); ++i) {
    fraction += (work.live(i).busy() ? work.live(i).fraction() : 1) / static_cast<double>(work.run_count());
    searching = searching || work.live(i).searching();
    halted = halted || work.live(i).halted();
  }
  if (session.shrinking.busy()) {
    if (progress_bar("Looking for a counterexample", session.shrinking.fraction()))
      session.shrinking.cancel();
  } else if (work.working()) {
    if (progress_bar(searching ? "Searching" : "Auditing", fraction)) for_each_run(work, &LiveRun::halt);
  } else if (halted) {
    if (link("Resume", "Go on from where it stopped, or try again.", Face::Small))
      for_each_run(work, &LiveRun::resume);
  } else {
    text(activity(work), palette().quiet, Face::Small);
  }
}

/// Returns their left edge.
float zoom_buttons(App& app, Box box) {
  const SmallControls small({0, em(0.15F)});
  const float square = em(1.4F);
  const float left = box.max.x - em(2.6F) - 2 * (square + em(0.15F));
  ImGui::SetCursorScreenPos({left, std::floor(box.center().y - ImGui::GetFrameHeight() / 2)});
  command_button(app, CommandId::ZoomOut, "−", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, CommandId::ZoomIn, "+", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, CommandId::Fit, nullptr, false, em(2.2F));
  return left;
}

std::string size_of(const Editor& editor) {
  if (const auto& graph = editor.graph())
    return counted(graph->size(), "node") + ", " + counted(graph->parts().arcs.size(), "edge");
  return fmt::format("{} × {}", editor.grid().width(), editor.grid().height());
}

std::string_view hint_for(const App& app) {
  if (const Practicing* const practicing = app.work().in<Practicing>())
    return practicing->practice.level == Practice::Level::NextNode
               ? "Click a cell to guess · R ends practice"
               : "Tab goes to the next field · a click on a cell names it as the parent";
  if (app.view.source.pointed_at)
    return "Click in the margin for a breakpoint · Down steps through the neighbors";
  if (app.shows_tree && app.work().is_of_states)
    return "Click a folded branch to open it · drag to pan · wheel to zoom";
  if (app.shows_tree) return "Click a folded branch to open it · drag to pan · Shift+T shows the map again";
  if (app.toolbox.tool == Tool::Draw)
    return "Click to add a node · drag between two for an edge · click a label to type · right-click for "
           "more";
  if (app.toolbox.tool == Tool::Move) return "Drag a node to move it · drag beside the nodes to pan";
  if (app.work().is_on_graph() && app.toolbox.tool == Tool::Erase)
    return "Click a node, an edge or an h to remove it · Ctrl+Z takes that back";
  if (app.work().is_on_graph() && (app.toolbox.tool == Tool::Start || app.toolbox.tool == Tool::Goal))
    return app.toolbox.tool == Tool::Start
               ? "Click a node to make it the start · drag to pan · wheel to zoom"
               : "Click a node to make it the goal · Ctrl+click adds a further goal";
  return app.toolbox.paints() && !app.work().is_on_graph()
             ? "Drag to paint · right-drag to erase · Shift+click to inspect · F1 for all keys"
             : "Wheel to zoom · Space to run · Shift+click to inspect · F1 for all keys";
}

}  // namespace

void status_bar(App& app, Box box) {
  begin_panel("status", box, {em(0.8F), (box.height() - font_of(Face::Small).size) / 2});
  Workspace& work = app.work();
  text(fmt::format("{}{} · {}", shortened(work.file.name(), em(12), Face::Small),
                   is_marked_unsaved(work) ? " (unsaved)" : "",
                   size_of(work.editor) + (work.is_map_partial() ? ", as far as seen" : "")),
       palette().quiet, Face::Small);
  ImGui::SameLine(0, em(1.2F));
  if (work.file.changed) {
    if (link("Changed on disk: reload", "Something else has written to this file. Open it as it is now.",
             Face::Small))
      invoke(app, command(CommandId::Reload));
    ImGui::SameLine(0, em(1.2F));
  }
  search_progress(app.session);

  const float taken = last_item().max.x;
  const Point end{zoom_buttons(app, box) - em(0.8F), box.center().y};
  const float room = end.x - taken - em(1.2F);
  const std::string hint = app.worded(hint_for(app));
  const std::string notice = notice_of(app.session);
  if (!notice.empty()) {
    draw_text(end, {1, 0.5F}, shortened(notice, room, Face::Small), palette().warning, Face::Small);
  } else if (text_width(hint, Face::Small) <= room) {
    draw_text(end, {1, 0.5F}, hint, palette().quiet, Face::Small);
  }
  ImGui::End();
}

}  // namespace starstep
