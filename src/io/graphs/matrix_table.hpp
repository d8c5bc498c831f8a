// Reads an adjacency matrix in rows of fields, with or without names for its rows and columns.
#pragma once

#include "io/graphs/graph_finding.hpp"
#include "io/graphs/table_rows.hpp"

namespace starstep {

FoundGraph find_named_matrix(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                             const ImportOptions& options);
Interpretation read_bare_matrix(const SourceText& source, char separator, const ImportOptions& options);

}  // namespace starstep
