// A check as documents and links keep it. Their settings, coordinates and ends are those under which it was
// read, so that every command sees the same search. The check lists which of them were only assumed.
#pragma once

#include "check/reading/reading.hpp"
#include "io/logs/evidence_file.hpp"

namespace starstep {

/// A check as its user asked for it, before anything was assumed.
struct AskedCheck {
  EvidenceFile file{};
  CheckTerms terms{};
  KnownConventions known{};

  bool operator==(const AskedCheck&) const = default;

  /// The same question about another answer.
  AskedCheck about(EvidenceFile other) const;
  /// Reads the file, for a check on a document that has nothing assumed in it.
  Request request_on(const Document& document, Progress& progress) const;
  /// The same with the file's evidence already read.
  Request request_on(std::shared_ptr<const Grid> grid, const Setup& setup,
                     std::shared_ptr<const Evidence> evidence) const;
  Request request_on(std::shared_ptr<const Graph> graph, const Setup& setup,
                     std::shared_ptr<const Evidence> evidence) const;
};

/// Puts a check into the document as it was read. `own` is the setup with only what the user gave it.
/// `judged` has the evidence and, once that is known, the print that was taken for its path.
void put_check(Document& read, const Setup& own, const AskedCheck& asked, const Request& judged);
/// A document with the map, the settings and the ends as the reading takes them, and with its check.
Document document_as_read(const Reading& reading, const Setup& own, const AskedCheck& asked);
/// Takes the check out of a document, and with it all that was assumed for it.
std::optional<AskedCheck> take_check(Document& document);

/// Gives `setup` what the user has stated, by a flag or in the window. That holds for each run.
void keep_stated(const Setup& stated, Setup& setup, bool is_on_graph);

/// Keeps only what was read of a document's check: the events and the path. Links are pasted in public, and a
/// program may print a password beside its path, or have one in its source or its variables. Throws if the
/// check cannot be read.
void drop_unread_output(Document& document, Progress& progress = unwatched());

}  // namespace starstep
