// Below the map: the timeline, and the tabs that apply.
#include "ui/panels/command_buttons.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct TabRow : Choice {
  void (*show)(App&);
  bool (*applies)(const Session&);
};

constexpr auto kTabs = enum_table<Tab, TabRow>({
    {{Tab::Findings, "", "Findings", "What is wrong with your path or your search, and where."},
     findings_view,
     [](const Session& session) { return session.workspace().is<Checking>(); }},
    {{Tab::ThisStep, "", "This step", "What the focused run did at this step, and why."},
     step_view,
     [](const Session& /*session*/) { return true; }},
    {{Tab::Output, "", "Output", "What your program printed, and a field to answer its prompts."},
     output_view,
     [](const Session& session) { return session.watched && session.watched->shown; }},
    {{Tab::Results, "", "Results", "Cost and work of each run."},
     results_view,
     [](const Session& session) { return session.workspace().has_several_runs(); }},
    {{Tab::Differences, "", "Differences", "Where two runs part, and why."},
     differences_view,
     [](const Session& session) { return session.workspace().has_several_runs(); }},
    {{Tab::Survey, "", "Many queries", "The runs over many pairs of endpoints."},
     survey_view,
     [](const Session& session) { return session.workspace().is<Comparing>(); }},
});

std::vector<Choice> tabs_of(const Session& session) {
  std::vector<Choice> tabs;
  std::ranges::copy_if(kTabs, std::back_inserter(tabs),
                       [&](const TabRow& tab) { return tab.applies(session); });
  return tabs;
}

/// A presentation goes by the steps, and shows the results when all runs have ended.
bool chooses_tab(const App& app) { return !app.presenting || app.work().is<Checking>(); }

Tab shown_tab(const App& app) {
  if (!chooses_tab(app))
    return app.work().has_several_runs() && !app.withholds_results() ? Tab::Results : Tab::ThisStep;
  // Between the two ends of a comparison the user is stepping, and wants to know why.
  const Playback& playback = app.work().playback;
  const Tab tab =
      app.view.tab.value_or(playback.at_start() || playback.at_end() ? Tab::Results : Tab::ThisStep);
  return row_of(kTabs, tab).applies(app.session) ? tab : Tab::ThisStep;
}

void tab_row(App& app, std::span<const Choice> tabs) {
  const SmallControls small({em(0.5F), em(0.2F)});
  const Tab shown = shown_tab(app);
  for (const Choice& tab : tabs) {
    if (&tab != tabs.data()) ImGui::SameLine(0, em(0.15F));
    // A click on the one that is lit keeps it.
    if (button(tab.label, tab.help, tab.is(shown))) app.view.tab = static_cast<Tab>(tab.id);
  }
  const Command& offer = command(app.work().is<Checking>() ? CommandId::EndCheck : CommandId::AddRun);
  ImGui::SameLine();
  ImGui::SetCursorScreenPos({wrap_edge() - button_width(offer.label), ImGui::GetCursorScreenPos().y});
  command_button(app, offer.id);
}

}  // namespace

float usual_step_height(const App& app) {
  const Workspace& work = app.work();
  const Traits traits = work.settings().traits();
  // Some searches have more rules to practice by, or also say where they stand.
  if (work.is<Practicing>())
    return (is_tall() ? 9.2F : 8.6F) + (traits.has_two_sides() || traits.any_angle ? 2.1F : 0);
  const float more = !traits.second_list && !traits.scans ? 0 : is_tall() || app.presenting ? 2.4F : 1.2F;
  const auto runs = static_cast<float>(work.run_count());
  if (!chooses_tab(app)) return more + (work.has_several_runs() ? 5.0F : 6.0F);
  const float narration = more + (is_tall() ? 8.8F : 7.6F);
  if (tabs_of(app.session).size() == 1) return narration;
  // Beside the source the panel is narrow, and the map must not move as the user goes from a finding to its
  // step, nor as edits change the verdict.
  const bool is_rerun = app.session.watched && app.session.watched->reruns.is_on();
  if (const Report* const report = work.live(0).report(); app.shows_source())
    return (is_tall() ? 13.5F : 12.5F) +
           (is_rerun || (report != nullptr && !report->findings.empty()) ? 3.5F : 0);
  if (shown_tab(app) != Tab::ThisStep && shown_tab(app) != Tab::Results) return is_tall() ? 14.8F : 12.4F;
  return std::max(narration + 1.7F, is_tall() ? 8.2F + 1.3F * runs : 7.5F + 1.05F * runs);
}

void step_panel(App& app, Box box) {
  begin_panel("step", box,
              {em(is_wide() && !app.presenting ? 1.2F : 0.8F), em(app.presenting ? 0.35F : 0.5F)});
  // It would tell a student how many steps there are.
  if (!app.work().is<Practicing>() && app.work().playback.recorded() > 0)
    timeline(app, em(app.presenting ? 0.5F : is_tall() ? 2 : 1.5F));
  if (const std::vector<Choice> tabs = tabs_of(app.session); tabs.size() > 1 && chooses_tab(app))
    tab_row(app, tabs);
  const TabRow& tab = row_of(kTabs, shown_tab(app));
  // Each check starts with its verdict in sight.
  ImGui::BeginChild(static_cast<ImGuiID>(tab.id + 1 + kTabs.size() * app.work().checks()));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.25F)});
  tab.show(app);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace starstep
