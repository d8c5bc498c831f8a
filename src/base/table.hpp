// Rows of text, written for a terminal, a document or a spreadsheet. Users' text stays text in each.
#pragma once

#include <string>
#include <vector>

namespace starstep {

/// The first row is the header.
using Table = std::vector<std::vector<std::string>>;

// The first `left_columns` hold words and are aligned left; the others hold numbers.
std::string as_columns(const Table& table, std::size_t left_columns = 0);
std::string as_markdown(const Table& table, std::size_t left_columns = 0);
std::string as_csv(const Table& table);

}  // namespace starstep
