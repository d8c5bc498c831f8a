// The middle of the window: the tool's options, a pane for each run, and the legend.
#include <utility>

#include "analysis/comparison.hpp"
#include "base/text.hpp"
#include "ui/commands.hpp"
#include "ui/painter.hpp"
#include "ui/panels.hpp"

namespace starstep {
namespace {

void options_row(App& app, float right) {
  compat::push_font(font_of(Face::Small));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)});
  ImGui::PushStyleColor(ImGuiCol_Button, im(kPalette.panel));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, im(kPalette.panel));
  const float top = ImGui::GetCursorScreenPos().y;
  tool_options(app);

  const float square = ImGui::GetFrameHeight();
  ImGui::SetCursorScreenPos({right - em(2.2F) - 2 * (square + em(0.15F)), top});
  command_button(app, "Zoom out", "−", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, "Zoom in", "+", false, square);
  ImGui::SameLine(0, em(0.15F));
  command_button(app, "Fit", "Fit", false, em(2.2F));
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  ImGui::PopFont();
}

/// Panes of one size, in as many columns as show the map largest.
std::vector<Box> arrange_panes(Box box, int count, const Grid& grid) {
  Point size;
  int columns = 1;
  float best = -1;
  for (int across = 1; across <= count; ++across) {
    const int down = (count + across - 1) / across;
    const Point candidate{std::floor(box.width() / static_cast<float>(across)),
                          std::floor(box.height() / static_cast<float>(down))};
    const float scale = std::min((candidate.x - em(1.5F)) / static_cast<float>(grid.width()),
                                 (candidate.y - em(2.5F)) / static_cast<float>(grid.height()));
    if (across > 1 && (scale <= best || candidate.x < em(7))) continue;
    std::tie(best, size, columns) = std::tuple(scale, candidate, across);
  }
  std::vector<Box> panes;
  for (int i = 0; i < count; ++i) {
    const auto [row, column] = std::div(i, columns);
    const Point corner =
        box.min + Point{size.x * static_cast<float>(column), size.y * static_cast<float>(row)};
    panes.push_back({corner, corner + size});
  }
  return panes;
}

std::string result_of(const LiveRun& live) {
  const Moment* const moment = live.moment();
  if (moment == nullptr) return live.error().empty() ? "" : "no search";
  if (!moment->at_end) return "";
  if (!moment->shows_path()) return moment->run->cut_short() ? "stopped" : "no path";
  const Run& run = *moment->run;
  const std::optional<double> cost =
      live.report() != nullptr ? live.report()->appraisal->cost : run.problem().graph().value(run.cost());
  if (!cost) return "no legal path";
  return fmt::format("cost {} in {}", format_cost(*cost), counted(moment->position.step, "step"));
}

void pane_header(App& app, std::size_t run, const std::string& label, Box box) {
  Workspace& work = app.work();
  ImGui::SetCursorScreenPos(im(box.min));
  if (ImGui::InvisibleButton("header", {std::max(box.width() - em(1.4F), 1.0F), box.height()}))
    work.set_focus(run);
  tooltip(label + ". Click to show this run in the side panels, and to change its settings there.");
  ImGui::GetWindowDrawList()->AddRectFilled(
      im(box.min), im(box.max), im(run == work.focus() ? faded(kPalette.accent, 0.35F) : kPalette.panel),
      em(0.25F));

  const float y = box.center().y;
  const Appraisal* const appraisal = work.live(run).appraisal();
  std::string result = result_of(work.live(run));
  if (text_width(result + label, Face::Small) > box.width() - em(3.6F))
    result = result.substr(0, result.find(" in "));
  if (box.width() < em(9)) result.clear();
  draw_text({box.min.x + em(0.4F), y}, {0, 0.5F}, run_letter(run), kPalette.link, Face::SmallBold);
  draw_text({box.min.x + em(1.3F), y}, {0, 0.5F},
            shortened(label, box.width() - em(3.2F) - text_width(result, Face::Small), Face::Small),
            kPalette.text, Face::Small);
  draw_text({box.max.x - em(1.5F), y}, {1, 0.5F}, result,
            appraisal != nullptr && !appraisal->optimal() ? kPalette.warning : kPalette.quiet, Face::Small);
  ImGui::SetCursorScreenPos({box.max.x - em(1.2F), y - em(0.5F)});
  if (close_button("Remove run", "Take this run out of the comparison."))
    app.later([&app, run] { app.work().remove_run(run); });
}

}  // namespace

void map_panel(App& app, Box box) {
  begin_panel("map", box, {em(0.8F), em(0.45F)}, kPalette.canvas);
  options_row(app, box.max.x - em(0.8F));
  const Box legend{{box.min.x + em(1.2F), box.max.y - em(1.7F)}, {box.max.x - em(0.8F), box.max.y}};
  const Box area{{box.min.x, last_item().max.y + em(0.2F)}, {box.max.x, legend.min.y}};

  const Workspace& work = app.work();
  const std::vector<std::string> labels = work.labels();
  const auto count = static_cast<int>(work.run_count());
  const std::vector<Box> panes =
      arrange_panes(count > 1 ? area.inset(em(0.2F)) : area, count, work.editor.grid());
  app.view.pointed_at.reset();
  if (std::exchange(app.view.panes, count) != count) app.view.fitted = true;
  for (int run = 0; run < count; ++run) {
    ImGui::PushID(run);
    Box pane = panes[run];
    if (count > 1) {
      pane = pane.inset(em(0.15F));
      pane_header(app, run, labels[run], {pane.min, {pane.max.x, pane.min.y + em(1.3F)}});
      pane.min.y += em(1.3F);
    }
    const auto [keys, caption] = canvas(app, run, pane);
    const std::size_t keyed = app.look.color_by == ColorBy::Difference ? app.view.pair.first : work.focus();
    if (std::cmp_equal(run, keyed)) paint_legend(keys, caption, legend);
    ImGui::PopID();
  }
  if (!ImGui::IsAnyItemActive()) app.view.stroke.reset();
  ImGui::End();
}

}  // namespace starstep
