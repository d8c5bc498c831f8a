// Our sentences are written for a grid. On any other space, a cell is a node and a move is an edge.
#pragma once

#include <string>
#include <string_view>

#include "base/node.hpp"

namespace starstep {

/// One of our own texts, in the words of the space that has these names. It must hold no text of the user's.
/// "Move" is taken for a noun, so a text that has it as a verb must be for grids alone.
std::string in_terms(std::string_view text, const Names& names);

}  // namespace starstep
