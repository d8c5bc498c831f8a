// Runs a Python program as it is, and makes a document of the search that it was seen to do.
#pragma once

#include "check/check.hpp"
#include "document/document.hpp"
#include "watch/run.hpp"
#include "watch/spaces/document_of.hpp"

namespace starstep {

/// What watching came to.
struct Debugged {
  /// The map, the log under check, the source and the line of each finding. Nothing if no search was
  /// followed.
  std::optional<Document> document{};
  std::string why_not{};  ///< Without a document, the reason, in the form of an Error's message.
  std::vector<std::string> candidates{};  ///< If it cannot tell the open list, the variables that may be it.
  std::size_t searches = 0;
  std::size_t number = 0;  ///< Which of the searches was followed, counted from 1.
  Notes notes{};
  std::optional<Report> report{};  ///< What a check of the document gives.
  /// The states as the program holds them, each where it was first taken, as the text of a JSON list.
  std::string expanded{};
  /// As a shell reports it, so 128 plus the number of a signal. Nothing if starstep stopped the program.
  std::optional<int> exit_status{};
  std::vector<std::string> paths{};  ///< The absolute paths of the program and of each other watched file.
};

/// Checks the document as `check FILE` does, and then gives each finding its line, in both.
Report check_placed(Tape& tape, const Followed& search, Placed& placed, Progress& progress);

/// Says why the program could not run as far as a search, where a syntax error or a missing module did that.
std::optional<std::string> why_it_cannot_run(const Tape& tape, const std::string& program,
                                             const std::string& python);
/// As in the last line of a traceback.
std::string exception_of(const Crash& crash);
/// "astar.py, line 3", or just the program's name.
std::string place_of(const Crash& crash, const std::string& program);

/// Follows the search of a run, and checks it. It adds values to the run's tape.
Debugged check_watched(WatchedRun& run, const DebugOptions& options, Progress& progress = unwatched());

/// Does run_watched(), and then check_watched().
Debugged debug_program(const DebugOptions& options, Progress& progress = unwatched());

}  // namespace starstep
