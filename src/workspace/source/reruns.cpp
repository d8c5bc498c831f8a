#include "workspace/source/reruns.hpp"

#include <utility>

#include "workspace/source/code_lines.hpp"
#include "workspace/workspace.hpp"

namespace starstep {
namespace {

/// Where a graph's nodes are only drawn makes no difference to a program.
bool is_same_to_program(const Graph& one, const Graph& other) {
  const GraphParts& left = one.parts();
  const GraphParts& right = other.parts();
  return left.names == right.names && left.arcs == right.arcs && left.h == right.h &&
         one.has_places() == other.has_places() && (!one.has_places() || left.places == right.places);
}

bool is_same_map(const MapQuestion& one, const MapQuestion& other) {
  if (one.graph && other.graph)
    return one.nodes == other.nodes &&
           (one.graph == other.graph || is_same_to_program(*one.graph, *other.graph));
  return !one.graph && !other.graph && one.ends == other.ends &&
         (one.grid == other.grid || *one.grid == *other.grid);
}

/// What follows from a program's answer is no step of undo, and no unsaved work.
void amend_setup(Workspace& work, const std::function<void(Setup&)>& change) {
  Setup setup = work.editor.setup();
  change(setup);
  if (setup == work.editor.setup()) return;
  const bool was_modified = work.modified();
  work.editor.reinterpret(std::move(setup));
  if (!was_modified) work.mark_saved();
}

}  // namespace

Setup stated_rules(const Workspace& work) {
  Setup rules;
  keep_stated(work.editor.setup(), rules, work.is_on_graph());
  return rules;
}

void Reruns::begin(Workspace& work, bool is_example) {
  open_.reset();
  seen_.reset();
  error_.clear();
  is_due_ = is_source_newer_ = false;
  if (caller_.busy()) caller_.forget();
  answered_ = question_of(work);
  if (is_example) example_ = answered_;
  if (work.is_of_states || work.is_map_partial()) return;
  open_ = answered_;
  is_on_example_ = example_ && is_same_map(*example_, *open_);
  work.in<Checking>()->set_outdated(false);
}

bool Reruns::notice_edit(Workspace& work) {
  if (!open_) return false;
  const MapQuestion before = std::exchange(*open_, question_of(work));
  if (is_same_map(before, *open_)) return false;
  error_.clear();
  is_due_ = true;
  is_on_example_ = example_ && is_same_map(*example_, *open_);
  work.in<Checking>()->set_outdated(!is_same_map(answered_, *open_));
  return true;
}

void Reruns::update(Workspace& work, const std::function<CallOptions()>& options) {
  if (!open_) return;
  if (auto result = caller_.poll()) {
    // A search of an earlier map is still nearer than the one on show, so the path follows a stroke.
    if (result->value) show(work, std::move(**result->value));
    if (!is_due_) error_ = std::move(result->error);
  }
  const bool is_answered = !work.in<Checking>()->is_outdated();
  if (!caller_.busy() && std::exchange(is_due_, false) && (!is_answered || is_source_newer_)) {
    asked_ = *open_;
    caller_.ask(work.document(), options(), stated_rules(work));
  }
  // Undo may bring back the rules of another run, so they are put right each time.
  if (!seen_ || !is_answered) return;
  amend_setup(work, [&](Setup& setup) {
    const Setup own = setup;
    setup.settings() = seen_->settings();
    setup.coordinates = seen_->coordinates;
    keep_stated(own, setup, work.is_on_graph());
  });
}

void Reruns::show(Workspace& work, FoundSearch found) {
  const std::vector<SourceFile>& before = work.program()->files;
  const std::vector<SourceFile>& after = found.evidence.program->files;
  amend_setup(work, [&](Setup& setup) { follow_lines(setup.breakpoints, before, after); });
  // A file that the user has saved holds the earlier source.
  const bool is_unsaved = !work.file.path.empty() && before != after;
  Checking& checking = *work.in<Checking>();
  checking.replace_evidence(std::move(found.asked), std::move(found.evidence), is_unsaved);
  checking.set_outdated(!is_same_map(asked_, *open_));
  answered_ = asked_;
  seen_ = std::move(found.document.setup);
  is_source_newer_ = false;
}

void Reruns::call_again() {
  forget_function();
  is_due_ = is_on();
}

void Reruns::forget_function() {
  caller_.forget();
  error_.clear();
  is_due_ = false;
  is_source_newer_ = true;
}

void Reruns::stop() {
  forget_function();
  error_ = "it was stopped before it had answered";
}

}  // namespace starstep
