// How a search ended: its goal, the path that it returned, or a crash or a loop that cannot end.
#pragma once

#include "watch/roles/steps.hpp"

namespace starstep {

/// The search must have its events.
void add_ending(const Steps& steps);

}  // namespace starstep
