// A map that a path or a log is checked on. What it leaves open about its walls is for the reading to settle.
#pragma once

#include "check/reading/reading.hpp"
#include "cli/commands.hpp"
#include "harness/stored_check.hpp"

namespace starstep {

struct MapToCheck {
  /// Without a file, the document has a check of its own.
  MapToCheck(Import import, const std::optional<EvidenceFile>& file, const MapOptions& options, Notes& notes)
      : doubt(import.doubt) {
    const std::optional<AskedCheck> saved = take_check(import.document);
    asked = saved.value_or(
        AskedCheck{.terms{.wall_choices = import.wall_choices, .is_wall_in_doubt = doubt.has_value()}});
    if (file) asked = asked.about(*file);
    if (import.document.graph) {
      // A name means the same under every reading, so the flags simply mark the ends.
      document = settled(std::move(import), notes);
      apply_flags(options, document, notes);
      return;
    }
    refuse_foreign_flags(options.flags, false);
    asked.terms.typed = import.take_assumed_ends(typed_ends(options)).or_else(asked.terms.typed);
    if (!import.wall_choices.empty()) import.choose_walls(import.wall_choices.front().walls);
    document = settled(std::move(import), notes);
    apply_conventions(options, document.setup, notes);
  }

  Request request(Progress& progress) const { return asked.request_on(document, progress); }

  /// Throws the doubt if the evidence does not settle it.
  Reading reading(const Request& request, Progress& progress) const {
    Reading found = find_reading(request, progress);
    if (doubt && found.leaves_wall_open) throw Error("{}", doubt->with_remedy());
    return found;
  }

  std::optional<Guess> doubt;
  AskedCheck asked;
  Document document;
};

}  // namespace starstep
