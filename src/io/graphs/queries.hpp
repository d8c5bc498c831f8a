// Files of DIMACS queries on a graph, with a line "q FROM TO" for each.
#pragma once

#include "graph/graph.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// Whether the text begins as DIMACS queries do, and not as a MovingAI scenario.
bool is_dimacs_queries(const SourceText& source);

/// FROM and TO are the names of nodes. Throws, with the place, on a line that is no query, no comment and no
/// header.
std::vector<Ends> read_queries(const SourceText& source, const Graph& graph);
std::vector<Ends> read_queries(const std::string& path, const Graph& graph);

/// The file of the graph that these queries are for. `hint` is the graph itself, a folder to look in, or
/// empty.
std::string find_graph(const std::string& queries, const std::string& hint);

}  // namespace starstep
