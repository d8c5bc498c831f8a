#include "watch/debug.hpp"

#include <utility>

#include "base/text.hpp"
#include "check/source_lines.hpp"
#include "harness/stored_check.hpp"
#include "io/json.hpp"
#include "io/scanning.hpp"
#include "watch/lines/line_notes.hpp"
#include "watch/spaces/document_of.hpp"
#include "watch/spaces/state_graph.hpp"

namespace starstep {
namespace {

std::string expanded_states(const Data& data, const Followed& search) {
  std::vector<bool> is_listed(search.states.size());
  std::string list = "[";
  for (const SeenEvent& event : search.events) {
    if (event.act != Act::Pop || is_listed[event.state]) continue;
    is_listed[event.state] = true;
    if (list.size() > 1) list += ',';
    const Datum state = search.states[event.state];
    // The name of any state but a text is its JSON.
    list += data.kind(state) == DatumKind::Text ? json_text(data.text(state)) : name_of_state(data, state);
  }
  return list + ']';
}

/// A note on how the program ended, unless that was well.
std::optional<std::string> note_on_end(const WatchedRun& run, const std::string& program) {
  if (run.was_interrupted) return "the program was interrupted; what it did until then is checked";
  if (!run.end || run.end->code == 0) return std::nullopt;
  const std::optional<Crash>& crash = run.tape.crash;
  return fmt::format(
      "the program ended {}{}", how_it_ended(*run.end),
      crash ? fmt::format(", after {} in {}", exception_of(*crash), place_of(*crash, program)) : "");
}

std::vector<std::string> watched_paths(const Tape& tape, const DebugOptions& options) {
  const std::string program = tidy_path(in_folder(options.folder, options.program));
  std::vector<std::string> paths{program};
  for (const SourceFile& file : tape.files) {
    // Python imports from the folder that a link to the program leads to.
    std::string path = tidy_path(in_folder(folder_of(real_path(program)), file.name));
    if (!same_file(path, program)) paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace

std::string place_of(const Crash& crash, const std::string& program) {
  if (crash.frames.empty()) return program;
  return fmt::format("{}, line {}", crash.frames.back().file, crash.frames.back().line);
}

std::string exception_of(const Crash& crash) {
  return crash.message.empty() ? crash.type : fmt::format("{}: {}", crash.type, crash.message);
}

std::optional<std::string> why_it_cannot_run(const Tape& tape, const std::string& program,
                                             const std::string& python) {
  const std::optional<Crash>& crash = tape.crash;
  if (!crash) return std::nullopt;
  if (is_among(crash->type, {"SyntaxError", "IndentationError", "TabError"})) {
    return fmt::format("{}: Python {} finds a syntax error: {}", place_of(*crash, program), tape.python,
                       crash->message);
  }
  if (crash->type != "ModuleNotFoundError") return std::nullopt;
  return fmt::format("{}: a module is missing ({}); install it for {}, or name another Python with --python",
                     place_of(*crash, program), crash->message, in_quotes(python));
}

Report check_placed(Tape& tape, const Followed& search, Placed& placed, Progress& progress) {
  Document own = placed.document;
  AskedCheck asked = *take_check(own);
  const auto program = std::make_shared<ProgramFacts>(*asked.file.program);
  asked.file.program = program;
  Report report = check(find_reading(asked.request_on(own, progress), progress), progress);
  placed.document.check->program->notes = program->notes = line_notes(tape, search, placed, report);
  add_source_lines(report);
  return report;
}

Debugged check_watched(WatchedRun& run, const DebugOptions& options, Progress& progress) {
  Debugged debugged{.notes = run.notes, .paths = watched_paths(run.tape, options)};
  if (run.end) debugged.exit_status = run.end->code + (run.end->signal_name.empty() ? 0 : 128);
  const Following following = follow_search(run.tape, options.choice, progress);
  debugged.searches = following.searches;
  debugged.number = following.number;
  debugged.candidates = following.candidates;
  if (const auto why =
          following.searches == 0 ? why_it_cannot_run(run.tape, options.program, run.python) : std::nullopt) {
    debugged.why_not = *why;
    return debugged;
  }
  if (const auto note = note_on_end(run, options.program)) debugged.notes.push_back(*note);
  if (run.has_lost_end) {
    constexpr const char* kLost =
        "Python was ended at once, as by os._exit() or a signal, so the last things that the program did "
        "were not recorded";
    if (following.searches == 0) {
      debugged.why_not = fmt::format("{}: {}", options.program, kLost);
      return debugged;
    }
    debugged.notes.emplace_back(kLost);
  }
  if (!following.search) {
    debugged.why_not = fmt::format("{}: {}", options.program, following.why_not);
    return debugged;
  }
  const auto refusal = failure_of([&] {
    Placed placed = document_of(run.tape, *following.search, options.stated, progress);
    if (options.adjust) options.adjust(placed.document);
    debugged.report = check_placed(run.tape, *following.search, placed, progress);
    debugged.expanded = expanded_states(run.tape.data, *following.search);
    debugged.document = std::move(placed.document);
  });
  debugged.why_not = refusal.value_or("");
  return debugged;
}

Debugged debug_program(const DebugOptions& options, Progress& progress) {
  WatchedRun run = run_watched(options, progress);
  return check_watched(run, options, progress);
}

}  // namespace starstep
