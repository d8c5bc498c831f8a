// Finds all that may be the path in what a program printed. It does not choose: that takes the map.
#pragma once

#include "document/evidence.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// Returns the candidates in the order of the text, which must be free of a terminal's color codes. A
/// candidate whose cells cannot be read has the reason in its `refusal`.
std::vector<PrintedPath> find_paths(const SourceText& source);
/// The same for the nodes of a graph.
std::vector<PrintedPath> find_paths(const SourceText& source, const Graph& graph);

}  // namespace starstep
