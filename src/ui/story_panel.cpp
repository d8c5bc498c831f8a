// Below the map: the timeline, and what this step did and why.
#include "ui/commands.hpp"
#include "ui/panels.hpp"

namespace starstep {
namespace {

Prose step_heading(const Moment& moment) {
  const std::string total = moment.run->done() ? fmt::format(" of {}", moment.view.trace().steps()) : "";
  return {strong(fmt::format("Step {}{}.", moment.position.step, total))};
}

void outcome(App& app, const Moment& moment) {
  show_prose(app, moment.explanation.back());
  const auto offer = [](const char* label, const char* help) {
    ImGui::SameLine(0, em(0.7F));
    if (ImGui::GetContentRegionAvail().x < text_width(label)) ImGui::NewLine();
    return link(label, help);
  };
  if (moment.shows_path() && offer("Walk it", "Send the marker along the path again."))
    app.work().walk_again();
  const Appraisal* const appraisal = app.work().focused().appraisal();
  const Command& shrink = command("Find a counterexample");
  if (appraisal != nullptr && appraisal->blame && !moment.run->is_logged() &&
      offer("Shrink the map", shrink.help))
    invoke(app, shrink);
}

void verdict(App& app, const Moment& moment) {
  const Appraisal* const appraisal = app.work().focused().appraisal();
  if (const Report* const report = app.work().focused().report()) {
    for (const Finding& finding : report->findings) {
      if (finding.step == moment.position.step)
        show_prose(app, finding.message, Face::Small, palette().warning);
    }
  }
  if (appraisal == nullptr || appraisal->verdict.empty()) return;
  if (!moment.at_end && !(appraisal->blame && appraisal->blame->step == moment.position.step)) return;
  show_prose(app, appraisal->verdict, is_tall() ? Face::Body : Face::Small);
}

void narration(App& app, const Moment& moment) {
  if (moment.at_end) outcome(app, moment);
  verdict(app, moment);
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
}

/// The usual narration would give the answer away, by naming the runner-up.
void practice_view(App& app, const Moment& moment) {
  const Practice& practice = *app.work().practice;
  if (const Prose verdict = practice.verdict_at(moment.position.step); !verdict.empty())
    show_prose(app, verdict);
  const Prose task =
      moment.at_end
          ? moment.explanation.back()
          : Prose{strong(fmt::format("Click the cell that step {} expands.", moment.position.step + 1))};
  show_prose(app, say("{} {}", task, quiet("Score: " + practice.score() + ".")));
  if (!moment.at_end && moment.explanation.size() > 1)
    show_prose(app, say("Step {}: {}", std::to_string(moment.position.step), moment.explanation[1]),
               Face::Small, palette().quiet);
}

void tabs(App& app) {
  constexpr auto kTabs = std::to_array<Option>({
      {"This step", "What the focused run did at this step, and why."},
      {"Results", "Cost and work of each run."},
      {"Differences", "Where two runs part, and why."},
      {"Many queries", "The runs over many pairs of endpoints."},
      {"Findings", "What is wrong with your path or your search, and where."},
  });
  const std::vector<Tab> shown = app.tabs();
  std::vector<Option> options;
  options.reserve(shown.size());
  for (const Tab tab : shown) options.push_back(kTabs[static_cast<std::size_t>(tab)]);
  compat::push_font(font_of(Face::Small));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)});
  auto index = static_cast<int>(std::ranges::find(shown, app.shown_tab()) - shown.begin());
  if (segments(index, options)) app.tab = shown[index];
  const char* const offer = app.work().checking ? "End the check" : "Add a run";
  ImGui::SameLine();
  ImGui::SetCursorScreenPos({wrap_edge() - button_width(offer), ImGui::GetCursorScreenPos().y});
  command_button(app, offer, offer);
  ImGui::PopStyleVar();
  ImGui::PopFont();
}

void step_view(App& app) {
  const LiveRun& live = app.work().focused();
  if (const Moment* const moment = live.moment()) {
    if (app.work().practice) return practice_view(app, *moment);
    narration(app, *moment);
    if (app.show_listing) listing_view(app, *moment);
  } else if (!live.error().empty()) {
    warning_box([&] { text("No search: " + live.error() + ".", palette().warning); });
  }
}

}  // namespace

void story_panel(App& app, Box box) {
  begin_panel("story", box, {em(1.2F), em(0.5F)});
  timeline(app, em(is_tall() ? 2 : 1.5F));
  if (app.tabs().size() > 1) tabs(app);
  // In the order of Tab.
  constexpr std::array kViews{step_view, results_view, differences_view, survey_view, findings_view};
  const auto tab = static_cast<std::size_t>(app.shown_tab());
  // Each check starts with its verdict in sight.
  ImGui::BeginChild(static_cast<ImGuiID>(tab + 1 + kViews.size() * app.work().checks()));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)});
  kViews[tab](app);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace starstep
