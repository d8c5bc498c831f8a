#include "workspace/source/watching.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/programs.hpp"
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

/// In the place of the open document.
void open_search(Session& session, FoundSearch found) {
  WatchedProgram& watched = *session.watched;
  session.adopt(std::move(found.document), {.untitled = watched.name()});
  session.recent.add(watched.options.program);
  start_checking(session.workspace(), std::move(found.asked), std::move(found.evidence));
}

/// The open check is a search of the watched program from now on.
void hold_check(Session& session, bool is_example) {
  session.watched->shown = session.workspace().program();
  session.watched->reruns.begin(session.workspace(), is_example);
}

void show_example(Session& session, FoundSearch found) {
  if (const WatchedProgram& watched = *session.watched; watched.shown) {
    replace_search(session.workspace(), std::move(found), watched.reruns.is_off_example());
  } else {
    open_search(session, std::move(found));
  }
  hold_check(session, true);
}

/// A failure's own document has the h that the search made of the one that it was given. A function that is
/// mended must get the same graph again, and not inherit that.
Document as_it_was_given(const Attempt& failure, const Setup& stated) {
  Document document = failure.document(stated);
  if (document.graph && failure.puzzle.graph &&
      document.graph->parts().names == failure.puzzle.graph->parts().names) {
    GraphParts parts = document.graph->parts();
    parts.h = failure.puzzle.graph->parts().h;
    document.graph = std::make_shared<Graph>(std::move(parts));
  }
  return document;
}

/// `runs` is the program's count of them when the test began.
void show_failure(Session& session, FoundSearch found, const std::string& summary, int runs) {
  WatchedProgram& watched = *session.watched;
  if (watched.shown) {
    std::vector<Breakpoint>& on_lines = found.document.setup.breakpoints;
    std::ranges::copy_if(session.workspace().editor.setup().breakpoints, std::back_inserter(on_lines),
                         [](const Breakpoint& one) { return one.trigger == Trigger::Line; });
  }
  watched.drop_run();
  open_search(session, std::move(found));
  hold_check(session, false);
  session.workspace().seeks_fault = true;
  watched.test_summary = summary;
  // The source may have been saved while the test ran.
  if (watched.runs() != runs) watched.run_again();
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
  hold_check(session, true);
}

void find_failing_map(Session& session) {
  const WatchedProgram& watched = *session.watched;
  const Workspace& work = session.workspace();
  // Until a search is shown, the open document has nothing to do with the program.
  const bool is_shown = watched.shown != nullptr;
  const TestPlan plan{is_shown ? stated_rules(work) : Setup()};
  test_in_window(
      session, is_shown && work.is_on_graph(),
      [&session, options = watched.call_options(), plan, is_shown,
       runs = watched.runs()](Progress& progress) -> Action {
        const TestResult result = test_function(options, plan, progress);
        if (!result.why_untested.empty()) {
          return [&session, why = result.why_untested,
                  title = in_terms("No other map can be given to it", result.names())] {
            session.modals.ask({title, session.watched->as_sentence(why)});
          };
        }
        if (result.faults.empty()) return telling_pass(session, result, "");
        const Action open = [&session, runs,
                             found = search_in(as_it_was_given(*result.failure(), plan.stated), progress),
                             summary = result.call + " " + failure_in_brief(result)] {
          show_failure(session, *found, summary, runs);
        };
        // Run and watch has already asked about the work that its first search replaces.
        return is_shown ? opening_failure(session, result, open) : open;
      });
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
