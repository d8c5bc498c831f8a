#include "cli/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "io/unicode.hpp"

namespace starstep {

void print_table(std::ostream& out, const Table& table, std::size_t left_columns) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], count_characters(row[c]));
  }
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      out << (c < left_columns ? fmt::format("  {:<{}}", row[c], widths[c])
                               : fmt::format("  {:>{}}", row[c], widths[c]));
    }
    out << '\n';
  }
}

}  // namespace starstep
