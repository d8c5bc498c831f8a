// Reads a table that has a row for each edge, and the tables of nodes around it.
#pragma once

#include "io/graphs/table_columns.hpp"

namespace starstep {

/// The edges begin at the line `first`, which is their header if they have one.
Interpretation read_edge_table(const SourceText& source, char separator, const TableColumns& columns,
                               std::string_view first, const ImportOptions& options);

}  // namespace starstep
