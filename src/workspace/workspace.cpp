#include "workspace/workspace.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "analysis/comparison.hpp"
#include "analysis/shown_formula.hpp"
#include "platform/host.hpp"
#include "workspace/comparing.hpp"
#include "workspace/correct_run.hpp"
#include "workspace/graph_edits.hpp"

namespace starstep {
namespace {

/// An end that a resize has cut off stands on the nearest floor.
void fill_ends(Setup& setup, Endpoints ends, const Grid& grid) {
  if (!setup.start)
    setup.start = grid.contains(ends.start) ? ends.start : nearest_floor(grid, ends.start, ends.goal);
  if (!setup.goal)
    setup.goal = grid.contains(ends.goal) ? ends.goal : nearest_floor(grid, ends.goal, setup.start);
}

/// Among the runs beside the user's own.
void replace_movement(Setup& setup, const Movement& old, const Movement& next) {
  for (Settings& run : std::span(setup.runs).subspan(1)) {
    if (run.movement() == old) static_cast<Movement&>(run) = next;
  }
}

}  // namespace

Workspace::Workspace(Document document, DocumentFile from)
    : editor({.grid = std::move(document.grid),
              .setup = std::move(document.setup),
              .graph = std::move(document.graph)}),
      file(std::move(from)) {
  runs_.push_back(std::make_unique<LiveRun>());
  comparison_.note_saved(editor.setup());
}

void Workspace::update(double seconds, Clock::duration budget) {
  const Setup& setup = editor.setup();
  for (; runs_.size() > setup.runs.size(); runs_.pop_back()) discard(std::move(runs_.back()));
  runs_.resize(setup.runs.size());
  if (file.was_touched()) file.look_for_change();
  mode_->before_runs(*this);
  if (selected && !editor.contains(*selected)) selected.reset();

  Step recorded = 0;
  bool complete = true;
  // What the snapshots took last time, they will take again.
  budget = std::max(budget - looking_, budget / 4);
  const Clock::time_point begin = Clock::now();
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    if (!runs_[i]) runs_[i] = std::make_unique<LiveRun>();
    LiveRun& run = *runs_[i];
    if (const auto failure = failure_of([&] { run.ask(input_of(i), setup.breakpoints, setup.coordinates); }))
      run.give_up(*failure);
    run.work_until(begin + budget * static_cast<int>(i + 1) / static_cast<int>(runs_.size()));
    if (run.run() != nullptr) recorded = std::max(recorded, run.run()->record().steps());
    complete = complete && (run.run() != nullptr ? run.run()->done() : !run.searching());
  }

  playback.set_extent(recorded, complete && recorded > 0);
  if (focused().halted() || (focused().run() == nullptr && !focused().searching())) playback.pause();
  playback.tick(seconds, focused().hits());
  const Clock::time_point worked = Clock::now();
  for (const auto& run : runs_) run->look_at(playback.position());
  looking_ = Clock::now() - worked;
  walker.tick(seconds, focused().snapshot(), playback.at_end());
  if (!in_check() && has_several_runs() != is<Comparing>())
    has_several_runs() ? enter(std::make_unique<Comparing>()) : end_mode();
  mode_->after_runs(*this);
}

void Workspace::enter(std::unique_ptr<Mode> mode) {
  partial_map_ = is_map_partial() ? std::optional(editor.grid_version()) : std::nullopt;
  mode_ = std::move(mode);
  if (!in_check()) return;
  ++checks_;
  if (program()) is_of_states = program()->space == SpaceKind::States;
  focus_ = 0;
  playback.finish();
}

void Workspace::focus_unfinished_run() {
  const auto goes_on = [](const auto& run) { return run->snapshot() != nullptr && !run->snapshot()->at_end; };
  const auto other = std::ranges::find_if(runs_, goes_on);
  if (focused().snapshot() != nullptr && focused().snapshot()->at_end && other != runs_.end())
    focus_ = other - runs_.begin();
}

KnownEnds Workspace::unmarked_written_ends() const {
  const Setup& own = editor.setup();
  return {own.start ? std::nullopt : written_ends.start, own.goal ? std::nullopt : written_ends.goal};
}

bool Workspace::is_goal_unknown() const {
  return program() && !program()->summary.empty() && !editor.setup().goal &&
         editor.setup().nodes.goals.empty();
}

Setup Workspace::as_shown(Setup own) const {
  if (!scenario.empty()) fill_ends(own, scenario[chosen_query].endpoints, editor.grid());
  if (guessed) fill_ends(own, *guessed, editor.grid());
  if (const Report* const users = users_report()) {
    // While the verdict is unsure, the settings that are shown are those of its faulty answer.
    (users->answers.empty() ? *users : users->answers[0]).reading.apply_to(own);
    // An end that a graph does not mark is the evidence's, so that other runs answer the same query.
    if (const Problem& asked = users->run->problem();
        is_on_graph() && asked.graph() == editor.graph().get()) {
      if (!own.nodes.start) own.nodes.start = asked.start();
      if (own.nodes.goals.empty()) own.nodes.goals = asked.node_ends().goals;
    }
  }
  if (is_goal_unknown()) {
    own.goal.reset();
    own.nodes.goals.clear();
  }
  if (in_check()) renew_correct_run(own);
  own.correct_run.reset();
  return own;
}

void Workspace::take_from_file(Document read, bool holds_all, std::optional<Endpoints> guess) {
  read.check.reset();
  if (!holds_all && (read.graph != nullptr) == is_on_graph()) {
    const Setup marked = std::exchange(read.setup, editor.setup());
    if (read.graph) follow_names(read.setup, *editor.graph(), *read.graph);
    if (marked.nodes.start) read.setup.nodes.start = marked.nodes.start;
    if (!marked.nodes.goals.empty()) read.setup.nodes.goals = marked.nodes.goals;
    if (marked.start) read.setup.start = marked.start;
    if (marked.goal) read.setup.goal = marked.goal;
  }
  if (!guessed || !read.grid.is_floor(guessed->start) || !read.grid.is_floor(guessed->goal)) guessed = guess;
  editor.replace(std::move(read));
  if (holds_all) comparison_.forget();
  mark_saved();
}

bool Workspace::modified() const { return mode_->is_unsaved() || editor.differs_from_saved(setup_to_save()); }

void Workspace::mark_saved() {
  mode_->mark_saved();
  Setup saved = setup_to_save();
  comparison_.note_saved(saved);
  editor.mark_saved(std::move(saved));
}

void Workspace::show(const LinkView& view) {
  if (view.step) playback.seek(*view.step, view.tried);
  focus_ = view.run;
  selected = view.selected;
  linked_view = view;
}

RunInput Workspace::input_of(std::size_t run) const {
  if (std::optional<RunInput> users = run == 0 ? mode_->users_input(*this) : std::nullopt)
    return std::move(*users);
  const Setup shown = setup();
  return Query{editor.shared_grid(), shown.runs[run], {shown.start, shown.goal}, editor.graph(), shown.nodes};
}

const Report* Workspace::report(std::size_t run) const {
  return run == 0 && !mode_->is_stale() ? users_report() : nullptr;
}

std::vector<Node> Workspace::faults(std::size_t run) const {
  std::vector<Node> nodes;
  if (report(run) == nullptr) return nodes;
  for (const Finding& finding : report(run)->findings) {
    if (finding.is_fault && finding.node) nodes.push_back(*finding.node);
  }
  return nodes;
}

void Workspace::change_runs(const std::function<void(Setup&)>& change) {
  const Settings correct = correct_search(setup().settings());
  editor.change([&](Setup& own) {
    const std::optional<std::size_t> marked = std::exchange(own.correct_run, std::nullopt);
    if (in_check() && marked) own.runs[*marked] = correct;
    change(own);
    if (in_check()) mark_correct_run(own, correct);
  });
}

void Workspace::state(const std::function<std::vector<std::string>(Setup&)>& change) {
  change_runs([&](Setup& setup) {
    const std::vector<std::string> flags = change(setup);
    if (in_check()) setup.checking.stated.insert(flags.begin(), flags.end());
  });
}

std::vector<std::string> Workspace::labels(bool brief) const {
  std::vector<Settings> runs = setup().runs;
  for (Settings& run : runs) run.formula = shown_formula(run.formula, numbering());
  std::vector<std::string> labels =
      run_labels(runs, brief ? Labels::Brief : Labels::Full, editor.graph().get());
  if (!in_check()) return labels;
  for (std::size_t i = 0; i < runs.size(); ++i)
    labels[i] = i == 0 ? "Yours" : runs[i] == correct_search(runs[0]) ? "Correct A*" : "Ours: " + labels[i];
  return labels;
}

bool Workspace::in_motion() const {
  return playback.direction() != 0 || walker.share() ||
         std::any_of(runs_.begin(), runs_.end(), [](const auto& run) { return run->searching(); });
}

bool Workspace::files_were_touched() const { return file.was_touched() || mode_->file_has_changed(); }

bool Workspace::active() const { return in_motion() || working() || mode_->busy(); }

bool Workspace::working() const {
  return mode_->feeds_runs() ||
         std::any_of(runs_.begin(), runs_.end(), [](const auto& run) { return run->busy(); });
}

void Workspace::choose_query(std::size_t index) {
  chosen_query = index;
  editor.change([](Setup& setup) { setup.start = setup.goal = std::nullopt; });
  playback.finish();
}

void Workspace::toggle_comparison() {
  const std::size_t kept = in_check() ? 0 : focus();
  focus_ = 0;
  editor.change([&](Setup& setup) {
    if (has_several_runs()) return comparison_.turn_off(setup, kept, in_check(), editor.graph().get());
    focus_ = comparison_.turn_on(setup, in_check(), editor.graph().get());
  });
}

void Workspace::add_run() {
  change_runs([&](Setup& setup) { setup.runs.push_back(settings()); });
  focus_ = editor.setup().runs.size() - 1;
}

void Workspace::remove_run(std::size_t index) {
  comparison_.forget();
  if (focus() > index) --focus_;
  const Movement as_read = setup().settings().movement();
  const bool ends_check = index == 0 && in_check();
  if (ends_check) end_mode();
  change_runs([&](Setup& setup) {
    // What was only assumed of the user's program must not become the document's own rule.
    if (ends_check) replace_movement(setup, as_read, setup.settings().movement());
    setup.runs.erase(setup.runs.begin() + static_cast<std::ptrdiff_t>(index));
  });
}

void Workspace::toggle_breakpoint(Node node) {
  editor.change([&](Setup& setup) {
    const auto here = [&](const Breakpoint& breakpoint) {
      return breakpoint.on_node() && breakpoint.node == node;
    };
    if (std::erase_if(setup.breakpoints, here) == 0) setup.breakpoints.push_back({Trigger::Expanded, node});
  });
}

void Workspace::toggle_breakpoint(const SourceLine& where) {
  editor.change([&](Setup& setup) {
    if (std::erase_if(setup.breakpoints, [&](const Breakpoint& one) { return is_on_line(one, where); }) == 0)
      setup.breakpoints.push_back({.trigger = Trigger::Line, .file = where.file, .line = where.line});
  });
}

}  // namespace starstep
