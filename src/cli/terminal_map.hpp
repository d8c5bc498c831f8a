// A map and a path, drawn in characters.
#pragma once

#include "cli/commands.hpp"

namespace starstep {

/// The text map with * on the path, X where that is in a wall, and o on the other one. A map too large for a
/// terminal is drawn to a smaller scale.
void print_map(const Console& console, const Document& document, const Path& path, const Path& other = {});

}  // namespace starstep
