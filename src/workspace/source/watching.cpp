#include "workspace/source/watching.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/source/code_lines.hpp"

namespace starstep {
namespace {

using FoundSearch = WatchedProgram::Found;

void begin_watching(Session& session, const std::string& path) {
  const std::string program = tidy_path(path);
  session.watched.emplace(DebugOptions{.program = program, .folder = folder_of(program)});
  session.watched->start();
  session.modals.show(Running());
}

/// Those on lines go where the edit has moved their lines, and those on nodes stay if the new map has them.
std::vector<Breakpoint> breakpoints_for(const FoundSearch& found, const Workspace& work) {
  const Document& map = found.document;
  Setup setup = work.editor.setup();
  if (work.is_on_graph() && map.graph) {
    follow_names(setup, *work.editor.graph(), *map.graph);
  } else {
    std::erase_if(setup.breakpoints, [&](const Breakpoint& one) {
      return one.on_node() && (work.is_on_graph() || map.graph || !map.grid.contains(cell_of(one.node)));
    });
  }
  const std::vector<SourceFile>& before = work.program()->files;
  const std::vector<SourceFile>& after = found.evidence.program->files;
  std::vector<Breakpoint> kept;
  for (Breakpoint& one : setup.breakpoints) {
    const auto old = std::ranges::find(before, one.file, &SourceFile::name);
    const auto now = std::ranges::find(after, one.file, &SourceFile::name);
    if (one.trigger == Trigger::Line && old != before.end() && now != after.end())
      one.line = line_after_edit(*old, *now, one.line);
    if (std::ranges::count(kept, one) == 0) kept.push_back(one);
  }
  return kept;
}

/// The document stays open, so the view stays as it is, and Undo brings back a map that was painted on.
void replace_search(Workspace& work, FoundSearch found) {
  const bool was_modified = work.modified();
  const Position position = work.playback.at_end() ? Position{kNever} : work.playback.position();
  Setup& setup = found.document.setup;
  setup.breakpoints = breakpoints_for(found, work);
  if (const Setup& before = work.editor.setup();
      work.is_on_graph() == (found.document.graph != nullptr) && !found.evidence.program->is_map_partial) {
    setup.runs.insert(setup.runs.end(), before.runs.begin() + 1, before.runs.end());
    setup.correct_run = before.correct_run;
  }
  setup.title = work.editor.setup().title;
  setup.notes = work.editor.setup().notes;
  const bool is_same_source = *work.program() == *found.evidence.program;
  if (found.document != work.editor.document()) {
    if (work.is_on_graph() || found.document.graph) work.selected.reset();
    work.editor.replace(std::move(found.document));
  }
  work.guessed.reset();
  if (!was_modified) work.mark_saved();
  // A file that the user has saved holds the earlier run.
  start_checking(work, std::move(found.asked), std::move(found.evidence),
                 !work.file.path.empty() && (was_modified || !is_same_source));
  work.playback.seek(position.step, position.tried);
}

void show_search(Session& session, FoundSearch found) {
  const bool is_first = !session.watched->shown;
  const std::shared_ptr<const ProgramFacts> facts = found.evidence.program;
  if (is_first) {
    session.adopt(std::move(found.document), {.untitled = session.watched->name()});
    session.recent.add(session.watched->options.program);
    start_checking(session.workspace(), std::move(found.asked), std::move(found.evidence));
  } else {
    replace_search(session.workspace(), std::move(found));
  }
  session.watched->shown = facts;
}

}  // namespace

void offer_to_watch(Session& session, const std::string& path, bool asks, Action read) {
  const std::string name = file_name(path);
  Question question{"Debug " + name + "?",
                    "starstep can run this program as it is, and step through its search beside its source. "
                    "It then runs with "
                    "your rights, and again whenever you save it.",
                    {{"Read its map", std::move(read),
                      "Open the map or the graph that is written in its text. Nothing is run."},
                     {"Cancel"}}};
  if (session.browser != nullptr) {
    question.title = "This page cannot run Python yet";
    question.text = fmt::format(
        "To step through {} beside its source, use starstep on the desktop:\n\nstarstep debug {} "
        "--show\n\nWith -o, "
        "that command saves a document which this page opens with its source.",
        name, shell_word(name));
  } else {
    const Action run = [&session, path] { begin_watching(session, path); };
    question.answers.insert(question.answers.begin(),
                            {"Run and watch", asks ? [&session, run] { session.unless_unsaved(run); } : run});
  }
  session.modals.close();
  session.modals.ask(std::move(question));
}

bool is_marked_unsaved(const Workspace& work) {
  return work.modified() && !(work.program() && work.file.path.empty());
}

void go_on_watching(Session& session, const WatchedLaunch& launch) {
  if (!session.workspace().program()) return;
  session.watched.emplace(DebugOptions{.program = launch.program,
                                       .arguments = launch.arguments,
                                       .python = launch.python,
                                       .choice{launch.search, launch.open_list},
                                       .folder = launch.folder},
                          launch.files);
  session.watched->shown = session.workspace().program();
}

void follow_watched(Session& session, bool in_stroke) {
  if (!session.watched) return;
  const std::shared_ptr<const ProgramFacts> shown = session.watched->shown;
  Modals& modals = session.modals;
  // A question may stand in front of the first run.
  if (shown ? shown != session.workspace().program() : !modals.get<Running>() && !modals.get<Question>())
    return session.watched.reset();
  if (shown) session.watched->options.stated = session.workspace().editor.setup();
  session.watched->update();
  if (shown ? in_stroke || modals.any() : modals.get<Running>() == nullptr) return;
  if (const std::shared_ptr<FoundSearch> found = session.watched->take_search())
    modals.attempt("The search was not shown", [&] { show_search(session, std::move(*found)); });
}

}  // namespace starstep
