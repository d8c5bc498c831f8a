// Finds the graph that a search was on, and its table of h, among all that its program held.
#pragma once

#include "watch/spaces/found_map.hpp"
#include "watch/spaces/holdings.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

/// The graphs that explain the search best. They differ from each other.
std::vector<FoundMap> find_graphs(const Followed& search, const Holdings& holdings, const Seen& seen,
                                  Progress& progress);

}  // namespace starstep
