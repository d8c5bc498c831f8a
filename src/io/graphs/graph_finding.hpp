// The readers of graphs, and the choice between a graph and a grid in a text that has no format of its own.
#pragma once

#include <functional>

#include "io/maps/formats.hpp"

namespace starstep {

// These formats are known by their content.
Format::Reader read_graphml, read_node_link, read_dimacs;

/// How surely a text holds a graph.
enum class GraphOdds {
  None,
  Possible,  ///< It is a grid, unless the user says otherwise.
  Likely,    ///< The same, but the user is told that it may be a graph.
  Usual,     ///< It is a graph, unless the user says otherwise.
  Sure,
};

struct FoundGraph {
  GraphOdds odds = GraphOdds::None;
  std::function<Interpretation()> read{};
};

/// The first lines of the text. A graph is looked for only in these, so that a large grid is not slowed down.
std::string_view graph_probe(const SourceText& source);

// What these return refers to their arguments.
FoundGraph find_graph_in_code(const SourceText& source, const ImportOptions& options);
FoundGraph find_typed_graph(const SourceText& source, const ImportOptions& options);
FoundGraph find_graph_table(const SourceText& source, const ImportOptions& options);

/// Throws if most lines resemble edges. A complaint about a grid's rows or symbols would not help then.
void refuse_unread_edges(const SourceText& source);

/// Reads the graph in the text, or else calls `read_grid`.
Interpretation read_graph_or_grid(const SourceText& source, const ImportOptions& options,
                                  const std::function<Interpretation()>& read_grid);

}  // namespace starstep
