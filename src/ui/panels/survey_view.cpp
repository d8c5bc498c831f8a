// The compared runs over many pairs of endpoints, with the worst queries to click on.
#include "analysis/comparison.hpp"
#include "base/text.hpp"
#include "io/maps/scenario.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

void survey_scenario(App& app, const std::string& path) {
  app.session.modals.work_on(
      "Reading", "", [&app, path, grid = app.work().editor.shared_grid()](Progress& /*progress*/) -> Action {
        return [&app, queries = load_queries(path, *grid)] {
          app.session.modals.close();
          if (auto* const comparing = app.work().in<Comparing>())
            comparing->start_survey(app.work().editor, queries);
        };
      });
}

void starters(App& app) {
  Workspace& work = app.work();
  RandomPairs& random = app.states.get<RandomPairs>();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.15F)});
  if (button("All pairs", app.worded("Every ordered pair of different cells that are connected.")))
    work.in<Comparing>()->start_survey(work.editor, AllPairs{});
  ImGui::SameLine();
  if (!work.is_on_graph() &&
      button("Scenario…", "The queries of a MovingAI .scen file that was made for this map.")) {
    app.later([&app] {
      app.session.pick("Choose a scenario", [&app](const std::string& path) { survey_scenario(app, path); });
    });
  }
  ImGui::SameLine(0, em());
  if (button("Random pairs", "This many connected pairs, drawn by the seed."))
    work.in<Comparing>()->start_survey(work.editor, random);
  ImGui::SameLine();
  FieldResult typed =
      number_field("The number of pairs", random.count, 1, kMostRandomPairs, "How many random pairs.", em(4));
  ImGui::SameLine();
  text("seed", palette().quiet);
  ImGui::SameLine();
  const FieldResult seed =
      number_field("The seed", random.seed, 0, 999'999'999, "The same seed gives the same pairs.", em(3));
  ImGui::PopStyleVar();
  show_error(typed.error.empty() ? seed : typed);
}

void bad_queries(App& app, const Survey& survey) {
  Workspace& work = app.work();
  const std::vector<BadQuery>& worst = survey.runs[work.focus()].worst;
  const std::string letter = run_letter(work.focus());
  text(worst.empty() ? fmt::format("No path of {} is too long.", letter) : "Worst for " + letter,
       palette().quiet, Face::Small);
  tooltip("Click a row of the table for another run.");
  for (const BadQuery& query : worst) {
    const std::string help = fmt::format("Its path costs {}, and the cheapest {}. Click to open it.",
                                         format_cost(query.cost), format_cost(query.optimal_cost));
    const Ends ends =
        work.is_on_graph() ? Ends{*query.nodes.start, query.nodes.goals.front()} : query.endpoints;
    if (!link(plain_text(say("{} to {}", ends.start, ends.goal), app.names()), help, Face::Small)) continue;
    work.editor.change([&](Setup& setup) {
      setup.nodes = query.nodes;
      if (work.is_on_graph()) return;
      setup.start = query.endpoints.start;
      setup.goal = query.endpoints.goal;
    });
    work.playback.finish();
  }
}

}  // namespace

void survey_view(App& app) {
  Comparing& comparing = *app.work().in<Comparing>();
  const std::optional<Survey>& survey = comparing.result.value;
  starters(app);
  if (comparing.surveying.busy()) {
    if (progress_bar("Comparing", comparing.surveying.fraction())) comparing.surveying.cancel();
    return;
  }
  if (!comparing.result.error.empty()) return text(comparing.result.error, palette().warning);
  const std::vector<std::string> labels = app.work().labels(!is_wide());
  if (!survey || survey->runs.size() != labels.size()) {
    return text("One pair of endpoints can mislead. See how often each run is too long over many.",
                palette().quiet);
  }

  const std::vector<Series> results = results_of(*survey);
  ImGui::BeginChild("totals", {-em(8), 0});
  // The number of queries is the same in each row, so it stands once, in the corner.
  bar_table(app, grouped(survey->queries) + " queries", labels, std::span(results).subspan(1));
  ImGui::EndChild();
  ImGui::SameLine(0, em(0.8F));
  ImGui::BeginChild("worst");
  copy_links(app, table_of(labels, results));
  if (survey->skipped > 0) {
    text(counted(survey->skipped, "row") + " skipped", palette().quiet, Face::Small);
    tooltip("They have an end on a wall or off the map.");
  }
  if (survey->keeps_goals) {
    text("Same goal", palette().quiet, Face::Small);
    tooltip("The table of h was made for this goal, so only the start differs between the queries.");
  }
  bad_queries(app, *survey);
  ImGui::EndChild();
}

}  // namespace starstep
