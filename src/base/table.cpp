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

std::string latex_cell(std::string_view text) {
  std::string cell;
  for (const char c : text) {
    if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) cell += '\\';
    cell += c == '\\'  ? "\\textbackslash{}"
            : c == '~' ? "\\textasciitilde{}"
            : c == '<' ? "\\textless{}"
            : c == '>' ? "\\textgreater{}"
            : c == '|' ? "\\textbar{}"
            : c == '^' ? "\\textasciicircum{}"
                       : std::string(1, c == '\n' || c == '\r' ? ' ' : c);
  }
  return cell;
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

std::string as_latex(const Table& table, std::size_t number_columns) {
  const std::size_t columns = table.front().size();
  std::string text = "% Needs \\usepackage{longtable}.\n\\begin{longtable}{";
  for (std::size_t c = 0; c < columns; ++c) {
    text += c < number_columns
                ? "r"
                : fmt::format("p{{{:.2f}\\linewidth}}", 0.5 / static_cast<double>(columns - number_columns));
  }
  text += "}\n\\hline\n";
  for (const auto& row : table) {
    for (const std::string& cell : row) text += latex_cell(cell) + (&cell == &row.back() ? " \\\\\n" : " & ");
    if (&row == &table.front()) text += "\\hline\n\\endhead\n";
  }
  return text + "\\hline\n\\end{longtable}\n";
}

std::string as_csv(const Table& table) {
  std::string text;
  for (const auto& row : table) {
    for (const std::string& cell : row) text += csv_cell(cell) + (&cell == &row.back() ? '\n' : ',');
  }
  return text;
}

}  // namespace starstep
