#include "io/graphs/matrix_table.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/graph_fields.hpp"
#include "io/graphs/side_lines.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// The names in a matrix's header, without its corner, and whether a last column holds h.
std::pair<Fields, bool> matrix_names(Fields header, const Fields& first_row) {
  // An H or an h may also be the eighth of the nodes.
  const bool has_h = header.size() > 3 && field_named(header.back()) == GraphField::H &&
                     header.back() != "H" && header[header.size() - 2] != "g";
  if (has_h) header.pop_back();
  const auto corner = std::ranges::find_if_not(first_row, &std::string_view::empty) - first_row.begin();
  const bool has_corner = std::ssize(header) > corner + 1 && header[corner] != first_row[corner];
  header.erase(header.begin(), header.begin() + std::min(corner + (has_corner ? 1 : 0), std::ssize(header)));
  return {header, has_h};
}

/// Reads a matrix whose header is the line `first`. The names of its rows may come in any order.
Interpretation read_named_matrix(const SourceText& source, char separator, std::string_view first,
                                 const Fields& names, bool has_h, const ImportOptions& options) {
  GraphDraft draft(source);
  SideLines beside(source, draft);
  for (const std::string_view name : names) draft.node(field_name(name), name);
  MatrixRows matrix(names.size());
  std::size_t missing = names.size();
  for (TableRows rows(source, source.text(), separator); rows.next();) {
    if (rows.line.data() == first.data()) continue;
    const auto name = std::ranges::find_if_not(rows.fields, &std::string_view::empty);
    const std::span cells(name + 1, rows.fields.end());
    const std::optional<NodeIndex> node = draft.parts.names.find(field_name(*name));
    const bool is_whole_row = cells.size() > 2 && cells.size() == names.size() &&
                              field_named(*name) != GraphField::H &&
                              std::ranges::all_of(cells, is_matrix_cell);
    if (rows.line.data() < first.data() || (missing == 0 && !is_whole_row)) {
      if (!node && field_named(*name) == GraphField::H && cells.size() == names.size()) {
        for (std::size_t i = 0; i < cells.size(); ++i)
          draft.estimate(field_name(names[i]), cells[i], cells[i]);
      } else if (cells.size() == 1 && is_number_field(cells[0])) {
        beside.take_pair(field_name(*name), cells[0], rows.line);
      } else {
        beside.take(rows.line);
      }
      continue;
    }
    if (!node || !matrix[*node].empty())
      throw source.error(*name, "{} {}", in_quotes(*name),
                         node ? "has a row already" : "has a row, but no column");
    const std::size_t width = names.size() + (has_h ? 1 : 0);
    if (cells.size() > width || (separator == ' ' && cells.size() < width))
      throw source.error(rows.line, "this row has {}, but the header has {}", counted(cells.size(), "value"),
                         width);
    if (has_h && cells.size() == width) draft.estimate(field_name(*name), cells.back(), cells.back());
    matrix[*node] = matrix_cells(cells);
    matrix[*node].resize(names.size(), {"", rows.line});
    --missing;
  }
  for (NodeIndex node = 0; node < names.size(); ++node) {
    if (matrix[node].empty())
      throw source.error(names[node], "{} has a column, but no row", in_quotes(names[node]));
  }
  add_matrix(matrix, draft);
  beside.finish();
  return std::move(draft).finish(options);
}

/// Whether the row is a header with a name for each of the cells under it.
bool names_columns(TableRows rows) {
  const Fields names = rows.fields;
  const auto is_name = [](std::string_view field) { return is_name_field(field) && !is_matrix_cell(field); };
  return names.size() > 2 && std::ranges::all_of(names, is_name) &&
         std::set(names.begin(), names.end()).size() == names.size() && rows.next() &&
         rows.fields.size() == names.size() && std::ranges::all_of(rows.fields, is_matrix_cell);
}

}  // namespace

FoundGraph find_named_matrix(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                             const ImportOptions& options) {
  for (std::size_t i = 0; i + 2 < rows.size() && i < 20; ++i) {
    const auto [names, has_h] = matrix_names(rows[i].fields, rows[i + 1].fields);
    const std::set<std::string_view> known(names.begin(), names.end());
    if (names.size() < 2 || known.size() < names.size() || known.contains("")) continue;
    const std::span body = rows.subspan(i + 1, std::min(names.size(), rows.size() - i - 1));
    std::set<std::string_view> seen;
    std::size_t cells = 0;
    MatrixRows matrix;
    for (const auto& [line, fields] : body) {
      const auto name = std::ranges::find_if_not(fields, &std::string_view::empty);
      if (known.contains(*name)) seen.insert(*name);
      if (std::all_of(name + 1, fields.end(), is_matrix_cell)) ++cells;
      matrix.push_back(matrix_cells({name + 1, fields.end()}));
    }
    // One faulty row is allowed for, so that the user hears of its fault.
    const std::size_t needed = body.size() - (body.size() > 3 ? 1 : 0);
    // The first row of a grid of numbers may have an S or a G.
    const bool has_names =
        std::ranges::any_of(names,
                            [](std::string_view name) {
                              return is_name_field(name) && !is_start_symbol(name) && !is_goal_symbol(name);
                            }) &&
        std::ranges::none_of(names, is_wall_symbol) && std::ranges::any_of(body, [](const ProbedRow& row) {
          return std::ranges::any_of(row.fields, is_number_field);
        });
    // So is a table with other names for some of its rows, such as one of the distances between towns.
    const auto known_rows = std::ranges::count_if(
        rows.subspan(i + 1), [&](const ProbedRow& row) { return known.contains(row.fields[0]); });
    const bool is_uneven =
        has_names && separator != ' ' && seen.size() > 1 && 2 * known_rows >= std::ssize(known);
    if ((seen.size() < needed && !is_uneven) || cells < needed ||
        (!has_names && (!is_square(matrix) || matrix.size() != names.size())))
      continue;
    const GraphOdds odds = has_names                      ? GraphOdds::Usual
                           : looks_like_adjacency(matrix) ? GraphOdds::Likely
                                                          : GraphOdds::Possible;
    return {odds, [&source, &options, separator, first = rows[i].line, all = names, with_h = has_h] {
              return read_named_matrix(source, separator, first, all, with_h, options);
            }};
  }
  return {};
}

Interpretation read_bare_matrix(const SourceText& source, char separator, const ImportOptions& options) {
  GraphDraft draft(source);
  SideLines beside(source, draft);
  MatrixRows matrix;
  Fields names;
  for (TableRows rows(source, source.text(), separator); rows.next();) {
    source.check();
    if (matrix.empty() && names_columns(rows)) {
      names = rows.fields;
      continue;
    }
    const bool is_whole = !matrix.empty() && matrix.size() == matrix[0].size();
    if (is_whole && rows.fields.size() == matrix.size() && std::ranges::all_of(rows.fields, is_matrix_cell))
      throw source.error(rows.line, "a matrix has as many rows as columns, and this row is one too many");
    if (is_whole ||
        (matrix.empty() && (rows.fields.size() < 2 || !std::ranges::all_of(rows.fields, is_matrix_cell)))) {
      beside.take(rows.line);
      continue;
    }
    matrix.push_back(matrix_cells(rows.fields));
    if (matrix.back().size() != matrix[0].size())
      throw source.error(rows.line, "this row has {}, but the first has {}",
                         counted(rows.fields.size(), "value"), matrix[0].size());
    draft.node(names.empty() ? std::to_string(matrix.size() - 1) : field_name(names[matrix.size() - 1]),
               rows.line);
  }
  if (!is_square(matrix))
    throw Error("{}: a matrix has as many rows as columns, and this one has too few rows", source.name());
  add_matrix(matrix, draft);
  beside.finish();
  return std::move(draft).finish(options);
}

}  // namespace starstep
