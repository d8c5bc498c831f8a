// The mode in which runs stand side by side, and can be surveyed over many queries.
#pragma once

#include "analysis/survey.hpp"
#include "workspace/editor.hpp"
#include "workspace/job.hpp"
#include "workspace/mode.hpp"

namespace starstep {

class Comparing final : public Mode {
 public:
  void start_survey(const Editor& editor, SurveyPairs pairs);

  /// Collects the survey, and drops it once the map or the runs are no longer those that it was of.
  void after_runs(Workspace& work) override;
  bool busy() const override { return surveying.busy(); }

  Job<Survey> surveying;
  Job<Survey>::Result result;

 private:
  // What the survey is of. The version is 0 without one.
  std::uint64_t map_version_ = 0;
  std::vector<Node> goals_;
  std::vector<Settings> runs_;
};

}  // namespace starstep
