#include "workspace/comparing.hpp"

#include "workspace/workspace.hpp"

namespace starstep {

void Comparing::start_survey(const Editor& editor, SurveyPairs pairs) {
  map_version_ = editor.grid_version();
  goals_ = editor.setup().nodes.goals;
  runs_ = editor.setup().runs;
  result = {};
  surveying.request([grid = editor.shared_grid(), goals = goals_, runs = runs_, pairs = std::move(pairs),
                     names = editor.document().names()](Progress& progress) {
    return with_names(names, [&] {
      return names.graph ? survey(names.graph, goals, runs, pairs, progress)
                         : survey(*grid, runs, pairs, progress);
    });
  });
}

void Comparing::after_runs(Workspace& work) {
  const Setup& setup = work.editor.setup();
  const bool has_other_goals = result.value && result.value->keeps_goals && goals_ != setup.nodes.goals;
  if (map_version_ != 0 &&
      (map_version_ != work.editor.grid_version() || runs_ != setup.runs || has_other_goals))
    *this = {};
  if (auto done = surveying.poll({})) result = std::move(*done);
}

}  // namespace starstep
