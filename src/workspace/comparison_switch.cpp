#include "workspace/comparison_switch.hpp"

#include <algorithm>

#include "analysis/comparison.hpp"
#include "search/setting_table.hpp"
#include "workspace/correct_run.hpp"
#include "workspace/graph_edits.hpp"

namespace starstep {
namespace {

/// Puts `own` back among the runs. What they all shared with it before, they share with it still.
std::vector<Settings> rejoined(std::vector<Settings> runs, std::size_t place, const Settings& own) {
  Notes told;
  for (const Setting& setting : all_settings()) {
    const auto shared = [&](const Settings& run) { return setting.get(run) == setting.get(runs[place]); };
    if (!std::ranges::all_of(runs, shared)) continue;
    for (Settings& run : runs) setting.set(run, setting.get(own), told);
  }
  runs[place] = own;
  return runs;
}

/// A network needs large panes, so it gets only two: Dijkstra's algorithm, and the user's search or else A*.
std::vector<Settings> usual_runs(const Settings& own, const Graph* graph) {
  if (graph == nullptr || !is_network(*graph) || !graph->has_places()) return usual_heuristics(own, graph);
  Settings other = own;
  other.algorithm = own.algorithm == Algorithm::Dijkstra ? Algorithm::AStar : Algorithm::Dijkstra;
  return {own, other};
}

Setup with_usual_runs(Setup setup, bool in_check, const Graph* graph) {
  const Settings own = setup.settings();
  setup.runs = in_check ? std::vector{own, correct_search(own)} : usual_runs(own, graph);
  setup.correct_run = in_check ? std::optional<std::size_t>(1) : std::nullopt;
  return setup;
}

}  // namespace

void ComparisonSwitch::turn_off(Setup& setup, std::size_t kept, bool in_check, const Graph* graph) {
  if (is_saved_ || setup != with_usual_runs(setup, in_check, graph))
    aside_ = Aside{setup.runs, setup.correct_run, kept, in_check};
  setup.runs = {setup.runs[kept]};
  setup.correct_run.reset();
}

std::size_t ComparisonSwitch::turn_on(Setup& setup, bool in_check, const Graph* graph) const {
  if (!has_runs_for(setup, in_check)) {
    setup = with_usual_runs(setup, in_check, graph);
    return 0;
  }
  setup.runs = rejoined(aside_->runs, aside_->kept, setup.settings());
  setup.correct_run = aside_->correct_run;
  if (in_check) renew_correct_run(setup);
  return aside_->kept;
}

Setup ComparisonSwitch::to_save(Setup setup, bool in_check) const {
  if (is_saved_ && has_runs_for(setup, in_check)) turn_on(setup, in_check, nullptr);
  return setup;
}

}  // namespace starstep
