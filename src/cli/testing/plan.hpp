// Turns the flags of `test` into the plan of a test, with the user's own maps.
#pragma once

#include "cli/commands.hpp"

namespace starstep {

/// Throws on a map that cannot be read, and on settings that no search can use.
TestPlan plan_of(const MapOptions& options, const TestOptions& wanted, const Console& console);

}  // namespace starstep
