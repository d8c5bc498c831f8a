// Finds the tables of a program that may hold the h or the places of its graph's nodes, and ranks them.
#pragma once

#include "io/graphs/code_candidates.hpp"

namespace starstep {

struct NodeTable {
  const CodeTable* table;
  std::vector<CodeNode> nodes;
  bool is_named;      ///< Its name or its keys say what it holds.
  std::size_t known;  ///< How many of the graph's nodes it has a value for.

  std::string title() const {
    return table_title(table->owner, field_named(table->owner) == GraphField::H ? "" : table->method);
  }
};

/// The tables that give the graph's nodes a value for `member`, the likeliest first.
std::vector<NodeTable> node_tables(const CodeAtom* CodeNode::* member, GraphField field,
                                   const GraphInCode& graph, const CodeContents& code,
                                   const GraphDraft& draft);

}  // namespace starstep
