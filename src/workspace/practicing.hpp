// The mode in which the user works the search out, a step at a time, and is told whether that was right.
#pragma once

#include "analysis/practice.hpp"
#include "workspace/mode.hpp"

namespace starstep {

class Practicing final : public Mode {
 public:
  /// Forgets which steps were answered once an edit has made another search.
  void after_runs(Workspace& work) override;

  /// Judges a guess at the node that is expanded next, and takes that step.
  void guess(Workspace& work, Node node);
  /// Judges an answer to practice_question(), and finishes the step.
  void answer(Workspace& work, const Row& given);

  Practice practice;

 private:
  std::uint64_t practiced_run_ = 0;
};

void begin_practice(Workspace& work);
/// Goes inside the next step that has a neighbor to ask about, or else to the end.
void seek_next_question(Workspace& work);
/// The question at the current position. There is none in another mode, or at another level of practice.
std::optional<NeighborQuestion> practice_question(const Workspace& work);

}  // namespace starstep
