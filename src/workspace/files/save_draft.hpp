// All that a save, a link or a recovery copy needs of the workspace. It is quick to make, and the document is
// put together from it in the background.
#pragma once

#include "io/maps/formats.hpp"
#include "workspace/checking.hpp"
#include "workspace/workspace.hpp"

namespace starstep {

struct Contents {
  Document document;
  std::vector<std::string> lost;
};

class SaveDraft {
 public:
  explicit SaveDraft(const Workspace& work);
  bool operator==(const SaveDraft&) const = default;

  /// The runs on screen, with the ends that were guessed, and with any check.
  Document on_screen() const { return with_runs(shown_.runs); }
  /// The same with a comparison that is turned off, if its file has that.
  Document whole() const { return with_runs(all_runs_); }
  /// What is derived, such as guessed ends, is written where the format holds it, and is no loss elsewhere.
  /// Nor is a check whose evidence has a file of its own.
  Contents contents_for(const Format& format) const;
  /// In cells and bytes, roughly.
  std::size_t size() const;

 private:
  Document with_runs(std::vector<Settings> runs) const;

  std::shared_ptr<const Grid> grid_;
  std::shared_ptr<const Graph> graph_;
  Setup own_;
  Setup shown_;
  std::vector<Settings> all_runs_;
  KnownEnds written_ends_;
  bool has_scenario_;
  std::optional<AskedCheck> asked_;
  Request judged_{};
  bool is_only_here_ = false;
};

}  // namespace starstep
