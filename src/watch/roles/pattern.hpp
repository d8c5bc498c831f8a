// The roles that one search has shown, for reading other calls of the same function. A search of a few steps
// shows too little to tell them anew.
#pragma once

#include <map>

#include "watch/roles/costs.hpp"

namespace starstep {

struct SearchPattern {
  std::string open_list;
  SiteId function = kNoSite;
  StateForm state_form{};
  CostRoles costs{};
  std::map<Datum, std::string> fields{};  ///< The name of each field that a Hop of those two has.
};

SearchPattern pattern_of(const Steps& steps, const CostRoles& costs);
/// The same pattern with its fields in other data.
SearchPattern moved_to(Data& data, SearchPattern pattern);
/// Adds the sums and the stores that are written like the pattern's own, and that only these steps have run.
CostRoles widened(CostRoles costs, const Steps& steps);

/// Follows the first search of a tape that has the same sites as the pattern's. Nothing if its open list was
/// never given a second entry.
std::optional<Followed> follow_like(Tape& tape, const SearchPattern& pattern, Progress& progress);

}  // namespace starstep
