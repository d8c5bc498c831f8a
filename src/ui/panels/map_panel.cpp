// The middle of the window: a pane for each run, and the legend.
#include "analysis/comparison.hpp"
#include "scene/panes.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/tree_view.hpp"
#include "ui/widgets/painter.hpp"

namespace starstep {
namespace {

Box legend_box(Box box) {
  return {{box.min.x + em(0.8F), box.max.y - em(1.7F)}, {box.max.x - em(0.8F), box.max.y}};
}

Panes panes_in(const App& app, Box box) {
  const auto count = static_cast<int>(app.work().run_count());
  const Box area{box.min, {box.max.x, legend_box(box).min.y}};
  const Camera camera = camera_for(app, app.work().focus());
  const Box room = count > 1 ? area.inset(em(0.1F)) : area;
  const std::shared_ptr<const Drawing>& drawing = app.view.graph.drawing;
  return drawing ? arrange_panes(room, count, *drawing, camera)
                 : arrange_panes(room, count, app.work().editor.grid(), camera);
}

struct Header {
  std::string full_label;
  std::string label;
  std::string result;
};

std::string result_of(const LiveRun& live, bool with_work, const Names& names) {
  if (live.snapshot() == nullptr) return live.error().empty() ? "" : "no search";
  // A path alone does not show how much work it took.
  with_work = with_work && (live.report() == nullptr || live.report()->is_log);
  return live.finished() && live.snapshot()->at_end
             ? plain_text(result_in_brief(*live.run(), live.evaluation(), with_work), names)
             : "";
}

bool can_close_runs(const App& app) { return !app.session.embedded && !app.presenting; }

/// As much as all panes have room for, so that they can be compared.
std::vector<Header> headers_for(const App& app, float width) {
  const Workspace& work = app.work();
  const float room = width - em(can_close_runs(app) ? 3.6F : 2.5F);
  const auto fits = [&](const Header& one) {
    return text_width(one.label + one.result, Face::Small) <= room;
  };
  const std::vector<std::string> full = work.labels();
  const std::vector<std::string> brief = work.labels(true);
  const bool has_results = width >= em(9) && !app.withholds_results();
  std::vector<Header> headers;
  for (const auto& [is_brief, with_work] : {std::pair{false, true}, {true, true}, {true, false}}) {
    headers.clear();
    for (std::size_t run = 0; run < work.run_count(); ++run)
      headers.push_back({full[run], is_brief ? brief[run] : full[run],
                         has_results ? result_of(work.live(run), with_work, app.names()) : ""});
    if (std::ranges::all_of(headers, fits)) break;
  }
  return headers;
}

void pane_header(App& app, std::size_t run, const Header& header, Box box) {
  Workspace& work = app.work();
  const auto& [full_label, label, result] = header;
  ImGui::SetCursorScreenPos(im(box.min));
  if (ImGui::InvisibleButton("header", {std::max(box.width() - em(1.4F), 1.0F), box.height()}))
    work.set_focus(run);
  tooltip(full_label + ". Click to show this run in the side panels, and to change its settings there.");
  ImGui::GetWindowDrawList()->AddRectFilled(
      im(box.min), im(box.max), im(run == work.focus() ? faded(palette().accent, 0.35F) : palette().panel),
      em(0.25F));

  const float y = box.center().y;
  const Evaluation* const evaluation = work.live(run).evaluation();
  const bool can_close = can_close_runs(app);
  const float end = box.max.x - em(can_close ? 1.5F : 0.4F);
  draw_text({box.min.x + em(0.4F), y}, {0, 0.5F}, run_letter(run), palette().link, Face::SmallBold);
  draw_text({box.min.x + em(1.3F), y}, {0, 0.5F},
            shortened(label, end - box.min.x - em(1.7F) - text_width(result, Face::Small), Face::Small),
            palette().text, Face::Small);
  draw_text({end, y}, {1, 0.5F}, result,
            evaluation != nullptr && !evaluation->optimal() ? palette().warning : palette().quiet,
            Face::Small);
  if (!can_close) return;
  ImGui::SetCursorScreenPos({box.max.x - em(1.2F), y - em(0.5F)});
  if (close_button("Remove run", "Take this run out of the comparison."))
    app.later([&app, run] { app.work().remove_run(run); });
}

/// Once they are zoomed in, the maps of two panes would otherwise read as one.
void divide_panes(std::span<const Box> panes) {
  const Color color = mixed(palette().canvas, palette().quiet, 0.6F);
  for (const auto& [min, max] : panes) {
    if (min.x > panes.front().min.x) paint({Rectangle{{{min.x - 1, min.y}, {min.x + 1, max.y}}, color}}, {});
    if (min.y > panes.front().min.y) paint({Rectangle{{{min.x, min.y - 1}, {max.x, min.y + 1}}, color}}, {});
  }
}

/// Any other coloring hides some of the search, and its control may be folded away. Returns the room that is
/// left for the legend.
Box offer_usual_colors(App& app, Box box) {
  if (app.look.color_by == ColorBy::State || app.session.embedded || app.shows_tree) return box;
  constexpr const char* kLabel = "Usual colors";
  const float left = box.max.x - text_width(kLabel, Face::Small);
  ImGui::SetCursorScreenPos({left, std::round(box.center().y - font_of(Face::Small).size / 2)});
  if (link(kLabel, app.worded("Color the cells by the search again: open, closed and the path."),
           Face::Small))
    app.look.color_by = ColorBy::State;
  return {box.min, {left - em(0.8F), box.max.y}};
}

}  // namespace

double cell_size_in(const App& app, Box box) {
  if (!app.work().is_on_graph()) return panes_in(app, box).scale;
  // A graph's bounds change as it is drawn, and the panels must not move for that. So it counts as this grid.
  const Cell usual{16, 10};
  const auto runs = static_cast<int>(app.work().run_count());
  return arrange_panes(box, runs, Grid(usual.x, usual.y), camera_for(app, app.work().focus())).scale;
}

void map_panel(App& app, Box box) {
  begin_panel("map", box, {}, palette().canvas);
  const Workspace& work = app.work();
  if (const Report* const report = work.report(); report != nullptr && !report->answers.empty()) {
    app.view.pointed_at.reset();
    app.view.end_stroke();
    answers_view(app, *report, box);
    return ImGui::End();
  }
  const auto count = static_cast<int>(work.run_count());
  const std::vector<Box> panes = panes_in(app, box).boxes;
  const std::vector<Header> headers =
      count > 1 ? headers_for(app, panes[0].inset(2).width()) : std::vector<Header>();
  app.view.pointed_at.reset();
  std::vector<Legend> legends;

  for (int run = 0; run < count; ++run) {
    ImGui::PushID(run);
    Box pane = panes[run];
    if (count > 1) {
      const Box strip = cut_top(pane, kPaneHeading * camera_for(app, run).text_size);
      pane_header(app, run, headers[run], strip.inset(2));
    }
    legends.push_back((app.shows_tree ? tree_canvas : canvas)(app, run, pane));
    ImGui::PopID();
  }
  Legend shared = legends[app.look.color_by == ColorBy::Difference ? app.view.pair.first : work.focus()];
  for (const Legend& own : legends) shared.add_keys(own);
  if (!app.view.fitted) divide_panes(panes);
  paint_legend(shared, offer_usual_colors(app, legend_box(box)));
  if (!ImGui::IsAnyItemActive()) app.view.end_stroke();
  ImGui::End();
}

}  // namespace starstep
