// The member "graph" of a .starstep document, which has a line for each node and each edge.
#pragma once

#include "graph/graph_parts.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// `object` is the member's value, as valid JSON within the source. It is read where it stands, since a
/// parsed tree would take many times the graph's memory.
GraphParts read_document_graph(const SourceText& source, std::string_view object, Notes& notes);
/// Appends the member's value.
void add_document_graph(std::string& text, const GraphParts& parts, Progress& progress);

}  // namespace starstep
