// Finds the cells of a map that stands in source code: nested lists, a list of strings, or one long string.
#pragma once

#include "io/sheet.hpp"

namespace starstep {

inline constexpr int kDeepestNesting = 16;

/// Nothing if the text holds no such map.
std::optional<Sheet> read_array(const Source& source, const Reading& reading);

}  // namespace starstep
