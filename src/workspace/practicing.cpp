#include "workspace/practicing.hpp"

#include <cassert>
#include <utility>

#include "workspace/workspace.hpp"

namespace starstep {

void Practicing::after_runs(Workspace& work) {
  const std::uint64_t run = work.focused().serial();
  if (std::exchange(practiced_run_, run) != run) practice.forget_steps();
}

void Practicing::guess(Workspace& work, Node node) {
  const Run* const run = work.focused().run();
  const Step step = work.playback.position().step + 1;
  if (run == nullptr || step > run->record().steps() || !work.editor.is_floor(node)) return;
  practice.guess(run->record(), step, node);
  work.playback.seek(step);
}

void Practicing::answer(Workspace& work, const Row& given) {
  const std::optional<NeighborQuestion> asked = practice_question(work);
  if (!asked) return;
  practice.answer(work.focused().run()->record(), *asked, given);
  work.playback.seek(asked->step);
}

void begin_practice(Workspace& work) {
  assert(work.is<Editing>());
  work.enter(std::make_unique<Practicing>());
  work.in<Practicing>()->after_runs(work);
  work.selected.reset();
  work.playback.seek(work.playback.at_end() ? 0 : work.playback.position().step);
}

void seek_next_question(Workspace& work) {
  const Run* const run = work.focused().run();
  const Position at = work.playback.position();
  for (Step step = at.step + (at.tried ? 0 : 1); run != nullptr && step <= run->record().steps(); ++step) {
    if (question_at(run->record(), step)) return work.playback.seek(step, 0);
  }
  work.playback.finish();
}

std::optional<NeighborQuestion> practice_question(const Workspace& work) {
  const Practicing* const mode = work.in<Practicing>();
  const Snapshot* const snapshot = work.focused().snapshot();
  if (mode == nullptr || mode->practice.level != Practice::Level::Numbers || snapshot == nullptr ||
      snapshot->position.tried != 0)
    return std::nullopt;
  return question_at(snapshot->view.record(), snapshot->position.step);
}

}  // namespace starstep
