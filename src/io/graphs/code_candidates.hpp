// Finds the variables of a program that may hold its graph, and ranks them.
#pragma once

#include <tuple>

#include "io/graphs/code_edges.hpp"

namespace starstep {

/// What a message, and --layer, call a table.
std::string table_title(std::string_view owner, std::string_view method);

/// The tables of one variable that hold edges, or its matrix.
struct GraphInCode {
  std::string owner;
  GraphOdds odds = GraphOdds::None;
  std::vector<std::pair<const CodeTable*, CodeEdges>> tables{};
  MatrixRows matrix{};
  std::span<const CodeAtom> names{};  ///< Of the matrix's rows.

  std::string title() const { return table_title(owner, owner.empty() ? tables[0].first->method : ""); }

  /// The graph to read is the surest, then one with costs, and then the largest.
  auto rank() const {
    std::size_t edges = matrix.size();
    bool has_costs = !matrix.empty();
    for (const auto& [table, found] : tables) {
      edges += found.edges.size();
      has_costs = has_costs || (!found.edges.empty() && found.edges[0].cost != nullptr);
    }
    return std::tuple(odds, has_costs, edges);
  }
};

/// The likeliest is first.
std::vector<GraphInCode> graphs_in(const CodeContents& code);

/// The program's list of so many nodes, which is empty if it has none.
std::span<const CodeAtom> names_for_matrix(const CodeContents& code, std::size_t size);

}  // namespace starstep
