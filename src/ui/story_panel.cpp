// Below the map: the timeline, and what this step did and why.
#include "base/text.hpp"
#include "ui/panels.hpp"

namespace starstep {
namespace {

Prose step_heading(const Moment& moment) {
  const std::string total = moment.run->done() ? " of " + grouped(moment.view.trace().steps()) : "";
  return {strong(fmt::format("Step {}{}.", grouped(moment.position.step), total))};
}

void outcome(App& app, const Moment& moment) {
  show_prose(app, moment.explanation.back());
  if (!moment.shows_path() || app.work().walker()) return;
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < text_width("Walk it")) ImGui::NewLine();
  if (link("Walk it", "Send the marker along the path again.")) app.work().walk_again();
}

void narration(App& app, const Moment& moment) {
  const Setup& setup = app.work().editor.setup();
  if (moment.at_end) outcome(app, moment);
  const Breakpoint* const hit = app.work().focused().hit();
  const Prose stopped = hit != nullptr && !moment.position.tried
                            ? say("{} ", warning("Breakpoint: " + describe(*hit) + "."))
                            : Prose{};
  show_prose(app, say("{} {}{}", step_heading(moment), stopped, moment.explanation.front()));
  if (app.show_listing) return;
  if (const Trial* const trial = moment.trial()) {
    show_prose(app,
               say("{} {}", trial->cell, explain_trial(moment.view.trace(), moment.position.step, *trial)));
  }
  for (std::size_t i = 1; i + (moment.at_end ? 1 : 0) < moment.explanation.size(); ++i)
    show_prose(app, moment.explanation[i]);
  if (moment.position.step == 0 && !(setup.title.empty() && setup.notes.empty())) {
    text(setup.title + (setup.title.empty() || setup.notes.empty() ? "" : ": ") + setup.notes,
         kPalette.quiet);
  }
}

}  // namespace

void story_panel(App& app, Box box) {
  begin_panel("story", box, {em(1.2F), em(0.5F)});
  const LiveRun& live = app.work().focused();
  if (const Moment* const moment = live.moment()) {
    timeline(app, em(2));
    ImGui::BeginChild("words");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)});
    narration(app, *moment);
    if (app.show_listing) listing_view(app, *moment);
    ImGui::PopStyleVar();
    ImGui::EndChild();
  } else if (!live.error().empty()) {
    gap();
    warning_box([&] { text("No search: " + live.error() + ".", kPalette.warning); });
  }
  ImGui::End();
}

}  // namespace starstep
