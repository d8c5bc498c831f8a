#include "workspace/files/save_draft.hpp"

namespace starstep {

SaveDraft::SaveDraft(const Workspace& work)
    : grid_(work.editor.shared_grid()),
      graph_(work.editor.graph()),
      own_(work.editor.setup()),
      shown_(work.setup()),
      all_runs_(work.whole_setup().runs),
      written_ends_(work.unmarked_written_ends()),
      has_scenario_(!work.scenario.empty()) {
  const Checking* const checking = work.in<Checking>();
  if (checking == nullptr) return;
  asked_ = checking->asked(work);
  is_only_here_ = checking->file().input && !checking->has_file();
  judged_ = checking->request(work);
  if (const Report* const report = work.live(0).report();
      report != nullptr && report->reading.request.evidence == judged_.evidence)
    judged_.answer = report->reading.request.answer;
}

Document SaveDraft::with_runs(std::vector<Settings> runs) const {
  Document document{.grid = *grid_, .setup = shown_, .graph = graph_};
  document.setup.runs = std::move(runs);
  if (!asked_) {
    document.written_ends = written_ends_;
    document.is_start_chosen = !has_scenario_ && shown_.start && !own_.start && !written_ends_.start;
    document.is_goal_chosen = !has_scenario_ && shown_.goal && !own_.goal && !written_ends_.goal;
    return document;
  }
  Setup given = own_;
  given.start = judged_.marked.start;
  given.goal = judged_.marked.goal;
  put_check(document, given, *asked_, judged_);
  return document;
}

Contents SaveDraft::contents_for(const Format& format) const {
  if (format.ending == all_formats().front().ending) return {whole(), {}};
  Contents contents{{.grid = *grid_, .setup = own_, .graph = graph_}, {}};
  Document& document = contents.document;
  contents.lost = losses(document, format);
  if (shown_ != own_) {
    document.setup = shown_;
    if (losses(document, format) != contents.lost) document.setup = own_;
  }
  if (is_only_here_) {
    document.check.emplace();
    contents.lost = losses(document, format);
  }
  return contents;
}

std::size_t SaveDraft::size() const {
  // Writing a node or an edge takes as long as writing many cells.
  constexpr std::size_t kCellsAPart = 40;
  const std::size_t parts = graph_ ? graph_->size() + graph_->parts().arcs.size() : 0;
  return grid_->size() + kCellsAPart * parts +
         (asked_ && asked_->file.input ? asked_->file.input->bytes.size() : 0);
}

}  // namespace starstep
