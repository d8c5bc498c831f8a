// Reads what the user's program printed.
#pragma once

#include "document/evidence.hpp"
#include "io/logs/log_text.hpp"
#include "io/maps/import.hpp"
#include "io/unicode.hpp"

namespace starstep {

/// What a text should hold: a path, a log, or either. Output is all that a program printed when starstep ran
/// it, and is read more leniently: a text without cells is no error there.
enum class Expected { Cells, Events, Either, Output };

/// A log is read `part` bytes at a time. With a graph, the text is read for its nodes, and not for cells.
Evidence read_evidence(const Input& input, Expected expected, Progress& progress = unwatched(),
                       std::size_t part = LogText::kPart,
                       const std::shared_ptr<const Graph>& graph = nullptr);

/// A path or a log as the user handed it in, before it is read.
struct EvidenceFile {
  std::shared_ptr<const Input> input{};  ///< Null says that the program found no path.
  Expected expected = Expected::Either;
  std::optional<Failure> failure{};      ///< How the program that printed this failed, if it did.
  std::shared_ptr<const Graph> graph{};  ///< The graph that the program searched. Null if it searched a grid.
  std::shared_ptr<const ProgramFacts> program{};
  bool is_piped =
      false;  ///< The input is standard input, so the source that it names is in the working folder.

  bool operator==(const EvidenceFile&) const = default;

  /// The same file, to be read for the nodes of this graph, or for cells if that is null.
  EvidenceFile on(std::shared_ptr<const Graph> searched) const {
    return {input, expected, failure, std::move(searched), program, is_piped};
  }

  /// Reads the input. If a program's Output cannot be read, this does not throw, but records that as the
  /// program's failure. Without a `program`, a log from a file or a pipe gets the source files that it names.
  Evidence read(Progress& progress) const;
  /// Converts to the form that a document stores. `is_log` says whether the text turned out to be a log or a
  /// path.
  SavedCheck saved(bool is_log) const;

 private:
  Evidence read_input(Progress& progress) const;
};

EvidenceFile evidence_file_of(SavedCheck check);

/// How much a text looks like a path or a log. Faint is a list of cells that do not clearly form a walk,
/// which may be a faulty path, a narrow map or a list of obstacles. A Drawing can be read as a map, but seems
/// to have a path drawn into it.
enum class Likeness { None, Drawing, Faint, Clear };
/// Tells whether a text that was opened or pasted as a map is rather a log or a path.
Likeness likeness_to_evidence(const Input& input, Progress& progress = unwatched());
/// The same while this graph is open. A list of its nodes is Faint if it could also be one edge.
Likeness likeness_to_evidence(const Input& input, const std::shared_ptr<const Graph>& graph,
                              Progress& progress);

}  // namespace starstep
