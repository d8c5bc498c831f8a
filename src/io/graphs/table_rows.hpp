// Cuts a table of a graph into rows and fields, and tells its names from its numbers.
#pragma once

#include <span>
#include <string>

#include "io/graphs/matrix.hpp"
#include "io/maps/cell_table.hpp"

namespace starstep {

/// Goes through the rows that hold anything, apart from comments and the rules of a drawn table.
class TableRows {
 public:
  TableRows(const SourceText& source, std::string_view text, char separator)
      : source_(&source), rest_(text), separator_(separator) {}

  bool next();

  std::string_view line;
  Fields fields;
  bool follows_gap = false;  ///< A line before this row was skipped.

 private:
  const SourceText* source_;
  std::string_view rest_;
  char separator_;
};

/// One of a table's first rows, which show what kind of table it is.
struct ProbedRow {
  std::string_view line;
  Fields fields;
};

/// Undoes a CSV's doubled quotes, and the apostrophe that keeps a spreadsheet from running a name.
std::string field_name(std::string_view field);
bool is_number_field(std::string_view field);
bool is_name_field(std::string_view field);
std::vector<MatrixCell> matrix_cells(std::span<const std::string_view> fields);

}  // namespace starstep
