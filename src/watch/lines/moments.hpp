// What the window shows beside the source at each event: the values, the lines that ran, and the neighbors
// that a step looked at and did not push.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "watch/followed.hpp"

namespace starstep {

/// Only so many pops, and the pushes of their steps, are described. That keeps the log of a long search
/// small.
inline constexpr std::size_t kMostDescribedSteps = 5'000;

/// Gives the JSON members that place a state in the log: `"x":3,"y":4` or `"node":"A"`. The state need not be
/// one that the search pushed. Nothing if the log cannot name it, and such a neighbor is left out.
using StateMembers = std::function<std::optional<std::string>(Datum state)>;

/// For each of the first events of the search, the JSON members `values`, `ran` and `passed` that it has,
/// each after a comma, to be put before the closing brace of its line in the log. Later events have none, so
/// the list may be shorter than `Followed::events`.
std::vector<std::string> moments_of(Tape& tape, const Followed& search, const StateMembers& members_of,
                                    Progress& progress = unwatched());

}  // namespace starstep
