// Reads the rows of a program's table as edges, as facts about nodes, or as a matrix.
#pragma once

#include "io/graphs/code_tables.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/graphs/matrix.hpp"

namespace starstep {

struct CodeEdge {
  std::string from;
  std::string to;
  const CodeRow* row;
  const CodeAtom* cost = nullptr;
  const CodeAtom* second_number = nullptr;
  std::optional<bool> two_way{};
  bool is_listed = false;  ///< It stands under its first node.
};

/// What a row says of one node.
struct CodeNode {
  std::string name;
  const CodeAtom* h = nullptr;
  const CodeAtom* x = nullptr;
  const CodeAtom* y = nullptr;
  bool is_labeled = false;   ///< A key or a parameter says what the numbers are.
  bool is_computed = false;  ///< The row has a value that is not written out.
  std::string_view at{};
};

struct CodeEdges {
  GraphOdds odds = GraphOdds::None;
  std::vector<CodeEdge> edges{};
  std::vector<CodeNode> nodes{};
  std::vector<std::string_view> faulty{};    ///< Rows that name a node, but cannot be read.
  std::vector<std::string_view> computed{};  ///< Rows that have only variables.
};

CodeEdges edges_in(const CodeTable& table);
/// Each row that has one name and otherwise only numbers.
std::vector<CodeNode> nodes_in(const CodeTable& table);
/// The table's literal, if that is a list of two or more equally long lists of numbers.
MatrixRows matrix_in(const CodeTable& table);
/// The atoms of the table's literal, if that is one flat list.
std::span<const CodeAtom> list_in(const CodeTable& table);

}  // namespace starstep
