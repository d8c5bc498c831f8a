// What a whole recording comes to, measured against the map and the ends. It is the last event that the rules
// hear.
#pragma once

#include "check/reading/legal_if.hpp"
#include "check/recording/recording.hpp"

namespace starstep {

struct Result {
  std::vector<Breach> breaches;  ///< The illegal moves in order, and then a wrong end, if there is one.
  /// One mistake, such as swapping x and y, that would explain `symptom()`.
  std::optional<LegalIf> legal_if;
  bool of_other_query = false;  ///< The log is of another map or other ends, so its result is not judged.
  bool path_is_sound = false;   ///< The path is legal, and joins the ends.
  Cost cost = 0;                ///< Of a sound path that is not smoothed.
  bool is_too_long = false;     ///< The path is sound, and a cheaper one exists.
  /// A path that is shorter than the user's whatever a diagonal costs. It is set, and drawn in the place of
  /// the cheapest path, only if that one might be no shorter at the costs which the program uses.
  Route shorter_path;
  std::optional<Fact> cut_short;      ///< Why the evidence has no result, if it has none.
  std::vector<Cell> walls_to_remove;  ///< If there is indeed no path, the walls whose removal would open one.

  /// The first breach that `legal_if` could explain, which is any but a cut corner; or null.
  const Breach* symptom() const;
  /// The sentence to add to a breach's message, such as "It is legal if cells count from 1." It is empty
  /// unless the breach is the symptom, and `legal_if` is only another numbering, with no finding of its own.
  Fact hint_for(const Breach& breach) const;
};

Result result_of(const Recording& recording);

}  // namespace starstep
