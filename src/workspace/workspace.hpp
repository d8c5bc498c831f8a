// What the user is working on: one document, its runs, the mode, the position in time and the selection.
#pragma once

#include "io/maps/scenario.hpp"
#include "workspace/comparison_switch.hpp"
#include "workspace/files/document_file.hpp"
#include "workspace/live_run.hpp"
#include "workspace/mode.hpp"
#include "workspace/open_walls.hpp"
#include "workspace/playback.hpp"
#include "workspace/tools.hpp"
#include "workspace/walker.hpp"

namespace starstep {

class Workspace {
 public:
  /// Without its check, which start_checking() takes up.
  explicit Workspace(Document document, DocumentFile from = {});

  Editor editor;
  DocumentFile file;
  Playback playback;
  Walker walker;
  std::optional<Node> selected;

  // An end that the document does not mark comes from a scenario's query, or else is guessed.
  std::vector<ScenarioRow> scenario;
  std::size_t chosen_query = 0;
  void choose_query(std::size_t index);
  /// It follows the evidence, so that other runs answer the same query. No check is judged on it.
  std::optional<Endpoints> guessed;
  /// The numbers that the command line or the map's source gave for such an end. A check finds their order.
  KnownEnds written_ends;
  /// Those of them that no mark on the map has replaced.
  KnownEnds unmarked_written_ends() const;
  /// The editor's, with those ends, and with what the reading of a check assumes.
  Setup setup() const { return as_shown(editor.setup()); }
  /// The same with a comparison that is turned off, if the file has that.
  Setup whole_setup() const { return as_shown(setup_to_save()); }
  Document document() const { return {.grid = editor.grid(), .setup = setup(), .graph = editor.graph()}; }
  Numbering numbering() const { return {setup().coordinates, editor.grid()}; }
  MapNames names() const { return {numbering(), editor.graph()}; }
  bool is_on_graph() const { return editor.graph() != nullptr; }
  OpenWalls walls;

  /// As one step of undo. Unless the file holds all, only its map and the ends that it marks are taken.
  void take_from_file(Document read, bool holds_all, std::optional<Endpoints> guess);
  /// Whether it has changes that no file holds.
  bool modified() const;
  void mark_saved();

  /// Goes to a link's step, run and cell, and leaves the rest in `linked_view` for the window to take.
  void show(const LinkView& view);
  std::optional<LinkView> linked_view;
  /// The window is to go to the check's first fault, once the report has come.
  bool seeks_fault = false;

  /// Null in another mode.
  template <class Kind>
  Kind* in() {
    return dynamic_cast<Kind*>(mode_.get());
  }
  template <class Kind>
  const Kind* in() const {
    return dynamic_cast<const Kind*>(mode_.get());
  }
  template <class Kind>
  bool is() const {
    return in<Kind>() != nullptr;
  }
  /// Ends the mode that it was in. A mode with a user's run begins with the focus on that run, at its end.
  void enter(std::unique_ptr<Mode> mode);
  /// Back to editing, or to comparing if there are several runs.
  void end_mode() { enter(std::make_unique<Editing>()); }

  /// Null unless a check is open, and something is known of its program.
  std::shared_ptr<const ProgramFacts> program() const { return mode_->program_facts(); }
  bool has_source() const { return program() && !program()->files.empty(); }
  /// The map has only what a program's search was seen to visit. After the check, that holds until it is
  /// edited.
  bool is_map_partial() const {
    return program() ? program()->is_map_partial : partial_map_ == editor.grid_version();
  }
  /// The search of a watched program never showed its goal, so none is guessed.
  bool is_goal_unknown() const;
  bool knows_true_costs() const { return !is_map_partial() && !is_goal_unknown(); }
  /// The graph's nodes are a program's states, such as a puzzle's boards. It is known before the check
  /// begins.
  bool is_of_states = false;

  /// How many checks have been begun.
  int checks() const { return checks_; }
  /// Null for a run that is not the user's, and while the evidence is stale.
  const Report* report(std::size_t run = 0) const;
  /// The nodes at which that went wrong.
  std::vector<Node> faults(std::size_t run) const;
  /// Edits the runs or their settings. `change` sees the correct A* as it is shown, and that run
  /// follows the report until it is changed.
  void change_runs(const std::function<void(Setup&)>& change);
  /// The same, and during a check the flags that `change` returns are stated from then on.
  void state(const std::function<std::vector<std::string>(Setup&)>& change);

  /// Catches up with edits, with time and with the files. Long work gets `budget` and goes on at the next
  /// call.
  void update(double seconds, Clock::duration budget);
  /// update() has more to do, even if the user does nothing.
  bool active() const;
  /// Some of that is on the runs.
  bool working() const;
  /// Some of that is the main thread's to do, or to show.
  bool in_motion() const;
  bool files_were_touched() const;

  std::size_t run_count() const { return runs_.size(); }
  LiveRun& live(std::size_t index) { return *runs_[index]; }
  const LiveRun& live(std::size_t index) const { return *runs_[index]; }
  /// The run that the side panels show and change.
  std::size_t focus() const { return std::min({focus_, runs_.size() - 1, editor.setup().runs.size() - 1}); }
  void set_focus(std::size_t index) { focus_ = index; }
  /// If the focused run has ended at this position, and another has not.
  void focus_unfinished_run();
  const LiveRun& focused() const { return live(focus()); }
  Settings settings() const { return setup().runs[focus()]; }
  /// What tells each run from the others.
  std::vector<std::string> labels(bool brief = false) const;

  /// Also during a check.
  bool has_several_runs() const { return editor.setup().runs.size() > 1; }
  /// Turning it off keeps the focused run, or the user's own during a check.
  void toggle_comparison();
  /// A copy of the focused run, which takes the focus.
  void add_run();
  void remove_run(std::size_t index);
  /// Removes the node's breakpoints, or sets one on its expansion.
  void toggle_breakpoint(Node node);
  void toggle_breakpoint(const SourceLine& where);

 private:
  bool in_check() const { return mode_->has_users_run(); }
  /// Also while the evidence is stale.
  const Report* users_report() const { return in_check() ? live(0).report() : nullptr; }
  Setup as_shown(Setup own) const;
  Setup setup_to_save() const { return comparison_.to_save(editor.setup(), in_check()); }
  RunInput input_of(std::size_t run) const;

  std::unique_ptr<Mode> mode_ = std::make_unique<Editing>();
  std::vector<std::unique_ptr<LiveRun>> runs_;
  std::size_t focus_ = 0;
  ComparisonSwitch comparison_;
  int checks_ = 0;
  std::optional<std::uint64_t> partial_map_;  ///< Its version.
  Clock::duration looking_{};
};

}  // namespace starstep
