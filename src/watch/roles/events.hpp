// Writes out a search's pushes, updates and pops with their numbers, once the roles are known.
#pragma once

#include "watch/roles/costs.hpp"

namespace starstep {

/// Fills in the search's events, its order and its roles.
void add_events(const Steps& steps, const CostRoles& costs, Progress& progress);

}  // namespace starstep
