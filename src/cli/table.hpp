// Columns of text for the terminal.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace starstep {

/// The first row is the header.
using Table = std::vector<std::vector<std::string>>;

/// Right-aligned, but for the first `left_columns`.
void print_table(std::ostream& out, const Table& table, std::size_t left_columns = 0);

}  // namespace starstep
