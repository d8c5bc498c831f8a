// Find a failing map, for the program that the window watches.
#pragma once

#include "workspace/session.hpp"

namespace starstep {

/// Tests the watched program's function, and opens the smallest map on which it fails.
void find_failing_map(Session& session);

}  // namespace starstep
