#include "workspace/files/opening.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "io/logs/source_files.hpp"
#include "io/maps/examples.hpp"
#include "workspace/correct_run.hpp"
#include "workspace/files/sorting_inputs.hpp"
#include "workspace/source/watching.hpp"

namespace starstep {
namespace {

void show_notes(Modals& modals, Notes notes) {
  constexpr std::size_t kMostShown = 6;
  if (notes.size() > kMostShown) {
    notes[kMostShown] = fmt::format("and {} more", notes.size() - kMostShown);
    notes.resize(kMostShown + 1);
  }
  if (!notes.empty()) modals.ask({"How the map was read", fmt::format("{}", fmt::join(notes, "\n"))});
}

/// A pasted grid brings no rules, and the user may have just set them for it. The shape of the cells, the
/// joined edges and the radius belong to the old map, a lesson's own rules to the lesson, and a check's
/// assumptions to the old answer.
void keep_rules(const Workspace& work, Settings& settings) {
  const Settings& own = work.editor.setup().runs[work.is<Checking>() ? 0 : work.focus()];
  const Example* const example = origin_of(work);
  const auto rules_of = [](const Settings& run) {
    return std::tie(run.diagonals, run.costs, run.ties, run.neighbors);
  };
  const auto has_same_rules = [&](const Settings& run) { return rules_of(run) == rules_of(own); };
  if (example == nullptr || std::ranges::none_of(example->document.setup.runs, has_same_rules))
    std::tie(settings.diagonals, settings.costs, settings.ties, settings.neighbors) = rules_of(own);
}

/// What is to be checked on a map that is opened: the launch's path or log, or else the document's own.
std::optional<AskedCheck> check_of(const Launch& launch, std::optional<AskedCheck> saved,
                                   const Document& map) {
  if (!launch.evidence_file) return saved;
  AskedCheck asked = saved.value_or(AskedCheck()).about(launch.evidence_file->on(map.graph));
  asked.terms.typed = launch.typed_ends.or_else(asked.terms.typed);
  return asked;
}

/// It runs in the background, and touches the session only in the action that it returns.
Action prepared(Session& session, Launch launch, bool asks) {
  const auto import = std::make_shared<Import>(std::move(launch.import));
  const DocumentFile file =
      launch.watched ? DocumentFile{.untitled = file_name(launch.watched->program)} : file_of(*import);
  Setup& setup = import->document.setup;
  if (!import->scenario.empty()) setup.start = setup.goal = std::nullopt;
  const std::optional<AskedCheck> check =
      check_of(launch, take_check_for_window(import->document), import->document);
  launch.adjust(import->document);
  if (launch.typed_ends.start) setup.start.reset();
  if (launch.typed_ends.goal) setup.goal.reset();
  const OpenEnds ends = import->scenario.empty() ? take_open_ends(import->document) : OpenEnds();
  const Action open = [&session, import, file, ends, asks, check, is_address = launch.is_address,
                       watched = launch.watched] {
    const bool is_pasted = asks && !import->view && import->path().empty();
    if (is_pasted && !import->values.empty())
      keep_rules(session.workspace(), import->document.setup.settings());
    adopt_import(session, *import, file, ends);
    if (is_pasted) session.workspace().editor.mark_unsaved();
    if (ends.is_one_chosen) session.notice = "The map does not mark both ends, so connected ones were chosen";
    session.is_of_address = is_address;
    if (is_address) session.embedded = import->view && import->view->embedded;
    if (import->view) session.workspace().show(*import->view);
    // A long log is read with the window up, and with its map in sight.
    if (check) {
      const std::shared_ptr<const ProgramFacts>& program = check->file.program;
      session.workspace().is_of_states = program && program->space == SpaceKind::States;
      session.modals.work_on("Reading", "It was not checked",
                             [&session, check, watched, view = import->view](Progress& progress) -> Action {
                               return [&session, watched, resume = resumed(session, *check, progress, view)] {
                                 resume();
                                 if (watched) go_on_watching(session, *watched);
                               };
                             });
    }
    show_notes(session.modals, import->notes);
  };
  return asks ? [&session, open] { session.unless_unsaved(open); } : open;
}

void load_file(Session& session, const std::string& path, bool asks) {
  session.modals.work_on(
      "Opening " + file_name(path), "The file was not opened",
      [&session, path, asks, graph = session.workspace().editor.graph()](Progress& progress) {
        return checked_or_opened(session, load_input(path), asks, graph, progress);
      });
}

/// Unsaved work has been asked about.
void load_files(Session& session, const std::vector<std::string>& paths) {
  session.modals.work_on("Opening", "The files were not opened",
                         [&session, paths, graph = session.workspace().editor.graph()](Progress& progress) {
                           return loaded_together(session, paths, graph, progress);
                         });
}

void read_file_or_files(Session& session, const std::vector<std::string>& paths) {
  // A path or a log leaves the map as it is, so the question waits until it is known to be a map.
  if (paths.size() == 1 && session.workspace().modified() &&
      likeness_to_evidence(Input{"", read_start(paths[0])}, session.workspace().editor.graph(),
                           unwatched()) != Likeness::None)
    return load_file(session, paths[0], true);
  session.unless_unsaved([&session, paths] {
    paths.size() == 1 ? load_file(session, paths[0], false) : load_files(session, paths);
  });
}

/// Of several Python files, it is the first that is written to be run. Nothing if a log or a path comes with
/// them, since the user then wants that checked.
std::optional<std::string> program_among(const std::vector<std::string>& paths) {
  std::vector<std::string> programs;
  for (const std::string& path : paths) {
    if (is_python_file(path) && file_info(path).is_regular) {
      programs.push_back(path);
    } else if (paths.size() > 1 && likeness_to_evidence(Input{"", read_start(path)}) != Likeness::None) {
      return std::nullopt;
    }
  }
  std::ranges::stable_partition(programs, [](const std::string& path) {
    return read_start(path).find("__main__") != std::string::npos;
  });
  return programs.empty() ? std::nullopt : std::optional(programs.front());
}

}  // namespace

Action previewed_or_prepared(Session& session, Launch launch, bool asks) {
  const Import& import = launch.import;
  // A path or a log shows which value is the wall.
  const bool is_settled = launch.evidence_file && !import.wall_choices.empty()
                              ? std::ranges::all_of(import.guesses, &Guess::of_walls)
                              : import.guesses.empty() && !import.doubt;
  if (is_settled) return prepared(session, std::move(launch), asks);
  return [&session, ready = std::make_shared<Launch>(std::move(launch)), asks] {
    session.modals.show(Preview{std::move(*ready), asks});
  };
}

void open_launch(Session& session, Launch launch) {
  const bool is_late = launch.late != nullptr;
  const auto work = [&session,
                     given = std::make_shared<Launch>(std::move(launch))](Progress& progress) -> Action {
    if (given->late) given->import = given->late(progress);
    const std::vector<std::string> dropped = given->dropped;
    return [&session, dropped, open = previewed_or_prepared(session, std::move(*given), false)] {
      open();
      open_files(session, dropped);
    };
  };
  is_late ? session.modals.work_on("Opening the map", "The map was not opened", work) : work(unwatched())();
}

const Example* example_of(const Workspace& work) {
  const auto found = std::ranges::find(examples(), work.file.name(), &Example::name);
  return work.file.path.empty() && found != examples().end() ? &*found : nullptr;
}

const Example* origin_of(const Workspace& work) {
  if (const Example* const open = example_of(work)) return open;
  const auto found = std::ranges::find_if(
      examples(), [&](const Example& one) { return one.document.setup.title == work.editor.setup().title; });
  return found != examples().end() && !work.editor.setup().title.empty() ? &*found : nullptr;
}

void open_document(Session& session, Document document, std::string name) {
  session.unless_unsaved([&session, document = std::move(document), name = std::move(name)] {
    session.adopt(document, {.untitled = name});
  });
}

void open_example(Session& session, const Example& example) {
  const Editor& editor = session.workspace().editor;
  if (const Example* const open = example_of(session.workspace())) {
    Document tried = open->document;
    tried.setup.runs = editor.setup().runs;
    if (tried == editor.document() && !session.workspace().is<Checking>()) session.workspace().mark_saved();
  }
  open_document(session, example.document, example.name);
}

void open_file(Session& session, const std::string& path) { open_files(session, {path}); }

void open_files(Session& session, const std::vector<std::string>& paths) {
  if (paths.empty()) return;
  const Action read = [&session, paths] { read_file_or_files(session, paths); };
  const std::optional<std::string> program = program_among(paths);
  program ? offer_to_watch(session, *program, true, read) : read();
}

void open_text(Session& session, std::string text) {
  const auto input = std::make_shared<Input>(Input{"The clipboard", std::move(text)});
  // Unsaved work is asked about last, because the clipboard often holds no map.
  session.modals.work_on("Reading the clipboard", "Nothing was pasted",
                         [&session, input, graph = session.workspace().editor.graph()](Progress& progress) {
                           return checked_or_opened(session, input, true, graph, progress);
                         });
}

void follow_link(Session& session, const std::string& address) {
  if (!is_link(address)) return;
  session.modals.close();
  session.modals.work_on(
      "Opening the link", "The link was not opened", [&session, address](Progress& progress) {
        const auto input = std::make_shared<Input>(Input{"The link", address});
        return prepared(session, {.import = import_for_window(input, {}, progress), .is_address = true},
                        true);
      });
}

void pick_and_open(Session& session) {
  if (session.browser != nullptr) {
    return session.browser->choose_files(true, [&session](const std::vector<std::string>& paths) {
      session.modals.attempt("The file was not opened", [&] { open_files(session, paths); });
    });
  }
  session.unless_unsaved([&session] {
    session.pick("Open", [&session](const std::string& path) {
      const Action read = [&session, path] { load_file(session, path, false); };
      program_among({path}) ? offer_to_watch(session, path, false, read) : read();
    });
  });
}

void read_again(Session& session, const ImportOptions& options) {
  Preview* const preview = session.modals.get<Preview>();
  if (preview == nullptr) return;
  preview->options = options;
  // Work is cancelled with its modal, so the preview is still there for the action.
  session.modals.work_on(
      "Reading it again", "",
      [&session, input = preview->launch.import.input, options](Progress& progress) -> Action {
        return [&session, import = std::make_shared<Import>(import_for_window(input, options, progress))] {
          Preview& shown = *session.modals.get<Preview>();
          import->scenario = std::move(shown.launch.import.scenario);
          shown.launch.import = std::move(*import);
          shown.error.clear();
          ++shown.version;
        };
      });
}

void accept_preview(Session& session) {
  if (session.modals.get<Preview>() == nullptr) return;
  const auto preview = std::make_shared<Preview>(std::move(*session.modals.get<Preview>()));
  preview->launch.import.notes.clear();  // It has shown them.
  for (const Interpretation::Part& level : preview->launch.import.levels) {
    if (level.chosen) preview->launch.import.options.level = level.name;  // So that a reload need not ask.
  }
  session.modals.close();
  session.modals.work_on("Opening", "The map was not opened", [&session, preview](Progress& /*progress*/) {
    return prepared(session, std::move(preview->launch), preview->asks);
  });
}

DocumentFile file_of(const Import& import) {
  if (import.view && import.path().empty())
    return {.untitled = import.view->lesson.empty() ? "linked" : import.view->lesson};
  if (import.path().empty()) return {.untitled = import.input ? "pasted" : examples().front().name};
  DocumentFile file{.path = import.path(),
                    .imported = import.options.transposed || !saves_without_loss(import, import.path()),
                    .options = import.options,
                    .fingerprint = fingerprint_of(import.input->bytes)};
  file.look_for_change();  // A preview may have stood open for long.
  return file;
}

OpenEnds take_open_ends(Document& document) {
  const Setup& setup = document.setup;
  OpenEnds ends{guess_endpoints(document)};
  ends.is_one_chosen = ends.shown.has_value();
  const KnownEnds given{setup.start, setup.goal};
  ends.written = take_unsure_ends(document);
  if (given.start && given.goal && !(setup.start && setup.goal)) ends.shown = {*given.start, *given.goal};
  return ends;
}

void adopt_import(Session& session, Import& import, const DocumentFile& file, const OpenEnds& ends) {
  session.adopt(std::move(import.document), file);
  Workspace& work = session.workspace();
  work.scenario = std::move(import.scenario);
  work.guessed = ends.shown;
  work.written_ends = ends.written;
  work.walls = {std::move(import.wall_choices), import.doubt.has_value(), "", work.editor};
}

}  // namespace starstep
