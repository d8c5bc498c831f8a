// Writes a log and a path anew, with nothing of the other output that stood around them.
#pragma once

#include "document/evidence.hpp"

namespace starstep {

/// Returns a text that reads back as the same events and the same path. Any argument may be null; without a
/// graph, they are of a grid.
std::string excerpt_of(const Log* log, const PrintedPath* path, const Graph* graph = nullptr);

}  // namespace starstep
