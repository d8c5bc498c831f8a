#include "workspace/source/watching.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/source/code_lines.hpp"

namespace starstep {
namespace {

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
  follow_lines(setup.breakpoints, work.program()->files, found.evidence.program->files);
  return setup.breakpoints;
}

/// The document stays open, so the view stays as it is, and Undo brings back a map that was painted on.
void replace_search(Workspace& work, FoundSearch found, bool leaves_other_map) {
  const bool was_modified = work.modified();
  const Position position =
      leaves_other_map || work.playback.at_end() ? Position{kNever} : work.playback.position();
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
    if (leaves_other_map || work.is_on_graph() || found.document.graph) work.selected.reset();
    work.editor.replace(std::move(found.document));
  }
  work.guessed.reset();
  if (!was_modified) work.mark_saved();
  // A file that the user has saved holds the earlier run.
  start_checking(work, std::move(found.asked), std::move(found.evidence),
                 !work.file.path.empty() && (was_modified || leaves_other_map || !is_same_source));
  work.playback.seek(position.step, position.tried);
}

void show_example(Session& session, FoundSearch found) {
  if (const WatchedProgram& watched = *session.watched; watched.shown) {
    replace_search(session.workspace(), std::move(found), watched.reruns.is_off_example());
    session.watched->hold_check(session.workspace(), true);
  } else {
    open_search(session, std::move(found), true);
  }
}

}  // namespace

void offer_to_watch(Session& session, const std::string& path, bool asks, Action read) {
  const std::string name = file_name(path);
  Question question{"Debug " + name + "?",
                    "starstep can run this program as it is, and step through its search beside its source. "
                    "It then runs with your rights, and again whenever you save it or edit its map.",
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
  session.watched->hold_check(session.workspace(), true);
}

void open_search(Session& session, FoundSearch found, bool is_example) {
  WatchedProgram& watched = *session.watched;
  session.adopt(std::move(found.document), {.untitled = watched.name()});
  session.recent.add(watched.options.program);
  start_checking(session.workspace(), std::move(found.asked), std::move(found.evidence));
  watched.hold_check(session.workspace(), is_example);
}

void follow_watched(Session& session, bool in_stroke) {
  if (!session.watched) return;
  const std::shared_ptr<const ProgramFacts> shown = session.watched->shown;
  Modals& modals = session.modals;
  // A question may stand in front of the first run.
  if (shown ? shown != session.workspace().program() : !modals.get<Running>() && !modals.get<Question>())
    return session.watched.reset();
  WatchedProgram& watched = *session.watched;
  Workspace& work = session.workspace();
  if (shown) watched.options.stated = work.editor.setup();
  // The example would replace the map that the user is making.
  if (watched.reruns.notice_edit(work)) watched.drop_run();
  watched.update();
  watched.reruns.update(work, [&] { return watched.call_options(); });
  if (shown) watched.shown = work.program();
  if (shown ? in_stroke || modals.any() : modals.get<Running>() == nullptr) return;
  if (const std::shared_ptr<FoundSearch> found = watched.take_search())
    modals.attempt("The search was not shown", [&] { show_example(session, std::move(*found)); });
}

}  // namespace starstep
