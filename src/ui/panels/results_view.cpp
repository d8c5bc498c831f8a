// The figures of the compared runs.
#include "analysis/comparison.hpp"
#include "base/text.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

/// Only what can be read from the back row: the cost, and the work.
void results_in_words(App& app) {
  const Workspace& work = app.work();
  const std::vector<std::string> labels = work.labels(true);
  Facts results;
  for (std::size_t i = 0; i < std::min(labels.size(), work.run_count()); ++i) {
    const LiveRun& live = work.live(i);
    if (!live.finished()) continue;
    const Evaluation* const evaluation = live.evaluation();
    const double percent = evaluation != nullptr ? evaluation->excess() : 0;
    // On a graph, the cheapest path may cost nothing.
    const Fact excess = std::isinf(percent) ? say(" <warning>(too long)</>")
                        : percent > 0       ? say(" <warning>({}% too long)</>", format_number(percent, 1))
                                            : Fact();
    results.push_back(
        say("<strong>{}:</> {}{}.", labels[i], result_in_brief(*live.run(), evaluation), excess));
  }
  if (ImGui::GetContentRegionAvail().y < em(1.3F) * static_cast<float>(results.size()))
    return show_prose(app, say("{}", results));
  for (const Fact& result : results) show_prose(app, result);
}

}  // namespace

void results_view(App& app) {
  if (app.presenting) return results_in_words(app);
  const Workspace& work = app.work();
  std::vector<std::string> labels = work.labels(!is_wide());
  labels.resize(std::min(labels.size(), work.run_count()));
  std::vector<const Evaluation*> evaluations;
  evaluations.reserve(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) evaluations.push_back(work.live(i).evaluation());
  const std::vector<Series> results = results_of(evaluations, work.editor.graph().get());
  // The last columns matter least, and a copy has them all.
  const std::size_t left_out = ImGui::GetContentRegionAvail().x < em(34) ? 3 : 0;
  bar_table(app, "run", labels, std::span(results).first(results.size() - left_out));
  copy_links(app, table_of(labels, results));
}

}  // namespace starstep
