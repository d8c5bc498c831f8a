// Writes a document's graph in the formats that hold less than a document does.
#pragma once

#include "io/maps/formats.hpp"

namespace starstep {

/// The text form: the ends, a line for each edge, and the table of h.
std::string write_graph_text(const Document& document);
/// A row for each edge.
std::string write_graph_csv(const Document& document);

/// What a format loses of a graph and its ends, and the setup that reading it back would give. A round trip
/// would show the same, but would hold a large graph twice.
std::vector<std::string> graph_losses(const Document& document, const Format& format, Setup& read_back);

/// Throws if the document has a graph. `what` names a format that holds only grids.
void refuse_graph(const Document& document, std::string_view what);

}  // namespace starstep
