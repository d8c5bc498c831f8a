// The text form of a graph, and the looser ways in which people type one.
#pragma once

#include <string_view>

namespace starstep {

/// Whether the text form can hold this name without quotes.
bool is_bare_name(std::string_view name);

}  // namespace starstep
