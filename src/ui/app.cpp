#include "ui/app.hpp"

#include <utility>

#include "ui/links.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shortcuts.hpp"
#include "ui/widgets/text_box.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/source/watching.hpp"

namespace starstep {
namespace {

/// The back row is as far from a fine screen as from a coarse one, so the text grows with the screen.
float presentation_scale(Monitor monitor) {
  const Point screen = point_of(ImGui::GetIO().DisplaySize) * (1 / monitor.scale);
  return std::max(1.4F, std::min(screen.x / 900, screen.y / 580));
}

/// Nearly half of a frame, so that a search also gets on where drawing is slow, as without a graphics card.
Clock::duration work_budget(float frame_seconds) {
  return std::chrono::microseconds(static_cast<int>(std::clamp(frame_seconds * 0.42F, 0.007F, 0.03F) * 1e6F));
}

}  // namespace

float App::largest_percent() const {
  const Point screen = point_of(ImGui::GetIO().DisplaySize);
  const Point needed = session.embedded ? Point{400, 360} : presenting ? Point{640, 420} : kSmallestWindow;
  return 100 * std::min(screen.x / needed.x, screen.y / needed.y) / monitor_.scale /
         (presenting ? presentation_scale(monitor_) : 1);
}

void App::fit_theme(Monitor monitor) {
  monitor_ = monitor;
  const Theme theme = preferences.light ? Theme::Light : Theme::Dark;

  const float percent = std::min(static_cast<float>(preferences.scale_percent), largest_percent());
  const float scale = percent / 100 * monitor.scale * (presenting ? presentation_scale(monitor) : 1);
  apply_theme(theme, std::max(scale, kSmallestScale / 100.0F), monitor.density);
}

void App::keep_preferences() {
  if (preferences == saved_preferences_ || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  saved_preferences_ = preferences;
  if (const auto failure = failure_of([&] { save_preferences(config_, preferences); }))
    session.notice = *failure;
}

void App::follow_document() {
  if (std::exchange(seen_document_, session.opened()) != session.opened()) {
    view = {};
    look.color_by = ColorBy::State;  // Some colorings hide the search, and their control is folded away.
    if (!work().editor.setup().breakpoints.empty()) view.tab = Tab::ThisStep;
    seen_checks_ = 0;
    reset_tooltips();
    forget_drafts();
    shows_tree = seen_states_ = false;
    if (work().is_on_graph()) choose_tool();
  }
  const Tool tool = toolbox.tool;
  if (work().is_on_graph() && (tool == Tool::Wall || tool == Tool::Weighted)) toolbox.tool = Tool::Draw;
  if (!work().is_on_graph() && (tool == Tool::Draw || tool == Tool::Move)) toolbox.tool = Tool::Wall;
  follow_program();
  // States are seldom looked at as a graph, and there may be very many to lay out.
  view.graph.follow(work().is_of_states && shows_tree ? nullptr : work().editor.graph(),
                    work().editor.setup().nodes, deadline_);
  if (work().selected) view.graph.selected_arc.reset();
  if (view.hovered && !work().editor.contains(*view.hovered)) view.hovered.reset();
  if (std::exchange(seen_checks_, work().checks()) != work().checks()) {
    view.tab = Tab::Findings;
    // A click on a fault must not paint over it, unless the program will answer the new map.
    const Checking* const checking = work().in<Checking>();
    if ((checking == nullptr || !checking->program()) &&
        !(session.watched && session.watched->reruns.is_on()))
      toolbox.tool = Tool::Inspect;
  }
  if (const std::optional<LinkView> linked = std::exchange(work().linked_view, std::nullopt))
    take_view(*this, *linked);
  if (work().live(0).finished() && std::exchange(work().seeks_fault, false)) {
    if (const Report* const report = work().report(); report != nullptr && report->faulty())
      go_to_finding(*this, report->findings.front());
  }
  if (withholds_results()) work().focus_unfinished_run();
  look.marks_next = !work().is<Practicing>();
  if (std::max(view.pair.first, view.pair.second) >= work().run_count()) view.pair = {0, 1};
  if (!work().has_several_runs() && look.color_by == ColorBy::Difference) look.color_by = ColorBy::State;
  follow_audit();
}

/// On a graph that has just been opened.
void App::choose_tool() {
  const Graph& graph = *work().editor.graph();
  const NodeEnds& ends = work().editor.setup().nodes;
  view.graph.picks_both_ends = is_network(graph) || (!ends.start && ends.goals.empty());
  // A stray click on a network should add nothing to it.
  toolbox.tool = !ends.start          ? Tool::Start
                 : ends.goals.empty() ? Tool::Goal
                 : is_network(graph)  ? Tool::Inspect
                                      : Tool::Draw;
  // New edges go as most of the others do.
  if (const std::vector<Arc>& arcs = graph.parts().arcs; !arcs.empty())
    toolbox.draws_both_ways = 2 * std::ranges::count(arcs, true, &Arc::both_ways) >= std::ssize(arcs);
}

void App::follow_program() {
  if (std::exchange(seen_states_, work().is_of_states) != work().is_of_states)
    shows_tree = work().is_of_states;
  look.is_map_partial = work().is_map_partial();
  if (!work().knows_true_costs() && (look.color_by == ColorBy::Truth || look.color_by == ColorBy::Flow))
    look.color_by = ColorBy::State;
  const std::optional<WatchedProgram>& watched = session.watched;
  if (!watched) seen_slow_run_ = 0;
  if (!watched || !watched->shown) return;
  // It may wait for an answer, or have something to say about its failure.
  const bool needs_user = watched->is_slow() || (!watched->busy() && !watched->failure().empty());
  if (needs_user && std::exchange(seen_slow_run_, watched->runs()) != watched->runs()) view.tab = Tab::Output;
}

void App::follow_audit() {
  if (look.color_by != ColorBy::Truth) view.shows_faults_of_h = false;
  if (!view.shows_faults_of_h) return;
  const Evaluation* const evaluation = work().focused().evaluation();
  if (!uses_heuristic(work().settings()) ||
      (evaluation != nullptr && evaluation->audit.admissible() && evaluation->audit.consistent()))
    look.color_by = ColorBy::State;
}

void App::frame(FrameInput frame_input) {
  input = std::move(frame_input);
  wants_frame_ = false;
  // After a sleep, the time since the last frame is not time that anything was running.
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F);
  deadline_ = Clock::now() + work_budget(seconds) * 4 / 3;
  work().update(seconds, work_budget(seconds));
  follow_document();
  names_ = work().names();
  if (input.pressed) dismiss_tooltip();
  if (input.pressed && !has_dialog()) run_shortcut(*this, *input.pressed);
  view.source.pointed_at.reset();
  lay_out(*this);
  view.hovered = std::exchange(view.hovering, std::nullopt);

  // A stroke, or all that is typed into one field, is one step of undo.
  if (was_typing_taken_back()) work().editor.rollback();
  if (!view.in_stroke() && !is_typing_on()) work().editor.commit();
  for (const Action& action : std::exchange(deferred_, {}))
    session.modals.attempt("That did not work", action);
  session.update(view.in_stroke());
  keep_preferences();
  if (std::exchange(seen_modal_, session.modals.serial()) == session.modals.serial()) return;
  queue.hold();
  modal_changed_at_ = ImGui::GetTime();
}

bool App::active() const {
  const bool dimming = ImGui::GetTime() < modal_changed_at_ + 0.25;
  return work().active() || session.busy() || view.graph.busy() || has_input() || tooltip_pending() ||
         dimming;
}

std::string App::title() const {
  return fmt::format("{}{} - starstep", is_marked_unsaved(work()) ? "*" : "", work().file.name());
}

void App::select(Node node) {
  work().selected = node;
  if (!work().is_on_graph()) return view.camera.reveal(cell_of(node));
  if (const auto& drawing = view.graph.drawing; drawing && drawing->graph().contains(node))
    view.camera.reveal_point(drawing->at(drawing->graph().index(node)));
}

}  // namespace starstep
