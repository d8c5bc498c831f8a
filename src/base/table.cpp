#include "base/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace starstep {
namespace {

std::string markdown_cell(std::string_view text) {
  std::string cell;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~$^").find(c) != std::string_view::npos) cell += '\\';
    cell += c == '\n' || c == '\r' ? ' ' : c;
  }
  return cell;
}

std::string csv_cell(std::string_view text) {
  // A spreadsheet would run a cell that begins like a formula.
  const bool formula = trimmed(text).find_first_of("=+-@") == 0 && !parse_double(text);
  std::string cell = formula ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",;\"\r\n\t") == std::string::npos ? cell : fmt::format("\"{}\"", cell);
}

}  // namespace

std::string as_columns(const Table& table, std::size_t left_columns) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], count_characters(row[c]));
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      text += c < left_columns ? fmt::format("  {:<{}}", row[c], widths[c])
                               : fmt::format("  {:>{}}", row[c], widths[c]);
    }
    text += '\n';
  }
  return text;
}

std::string as_markdown(const Table& table, std::size_t left_columns) {
  std::string text;
  for (const auto& row : table) {
    for (const std::string& cell : row) text += fmt::format("| {} ", markdown_cell(cell));
    text += "|\n";
    if (&row != &table.front()) continue;
    for (std::size_t c = 0; c < row.size(); ++c) text += c < left_columns ? "|---" : "|--:";
    text += "|\n";
  }
  return text;
}

std::string as_csv(const Table& table) {
  std::string text;
  for (const auto& row : table) {
    for (const std::string& cell : row) text += csv_cell(cell) + (&cell == &row.back() ? '\n' : ',');
  }
  return text;
}

}  // namespace starstep
