// Works out which column of a table holds which part of an edge or of a node.
#pragma once

#include "io/graphs/graph_fields.hpp"
#include "io/graphs/table_rows.hpp"

namespace starstep {

/// Which field of a row holds what.
struct TableColumns {
  static constexpr std::size_t kNo = std::string_view::npos;

  std::size_t from = kNo, to = kNo, cost = kNo, node = kNo, h = kNo, x = kNo, y = kNo, way = kNo;
  GraphField way_field = GraphField::None;
  bool is_globe = false;
  bool is_guessed = false;  ///< The header's words are not known, and the rows under it gave the columns.
  std::size_t width = 0;
  Fields header{};
  std::vector<std::size_t> unread{};

  bool has_edges() const { return from != kNo && to != kNo; }
  bool has_nodes() const { return node != kNo && (h != kNo || (x != kNo && y != kNo)); }
};

/// The columns that a header names. Returns nothing if the row is no header, or its words are not known.
std::optional<TableColumns> named_columns(const Fields& header);

/// Where a header has no word for the cost that is known, takes the first other column that has a number.
void find_cost_column(TableColumns& columns, const Fields& row);

/// The columns under a header in any language. Apart from one that counts the rows there must be three, and
/// the cost is the only one with numbers, or else the last. Returns nothing if the rows are no edges.
std::optional<TableColumns> guessed_columns(const Fields& header, std::span<const ProbedRow> below);

/// The columns of a row without a header that has two names and a cost, after any empty columns.
std::optional<TableColumns> columns_of_edge(const Fields& fields, bool may_be_numbers);

}  // namespace starstep
