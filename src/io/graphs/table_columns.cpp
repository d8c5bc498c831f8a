#include "io/graphs/table_columns.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/scanning.hpp"

namespace starstep {

std::optional<TableColumns> named_columns(const Fields& header) {
  const auto is_value = [](std::string_view field) {
    return is_number_field(field) || holds_any(field, "=") ||
           (holds_any(field, "0123456789") && holds_any(field, ":()"));
  };
  if (header.size() < 2 || header.size() > 100 || std::ranges::any_of(header, is_value)) return std::nullopt;
  TableColumns columns{.width = header.size(), .header = header};
  std::vector<std::size_t> names;  // The columns that may hold nodes, but do not say which.
  for (std::size_t i = 0; i < header.size(); ++i) {
    using enum GraphField;
    const auto take = [&](std::size_t& column) {
      column == TableColumns::kNo ? void(column = i) : columns.unread.push_back(i);
    };
    const GraphField field = field_named(header[i]);
    if (field == EdgeCost && columns.cost != TableColumns::kNo &&
        cost_rank(header[i]) < cost_rank(header[columns.cost]))
      columns.unread.push_back(std::exchange(columns.cost, TableColumns::kNo));
    if (field == From || field == To) {
      take(field == From ? columns.from : columns.to);
    } else if (field == EdgeCost || field == H) {
      take(field == EdgeCost ? columns.cost : columns.h);
    } else if (field >= X && field <= Latitude) {
      take(field == X || field == Longitude ? columns.x : columns.y);
      columns.is_globe = field >= Longitude;
    } else if (field >= OneWay || lowercase(header[i]) == "type") {
      take(columns.way);
      if (columns.way == i) columns.way_field = field == None ? WayWord : field;
    } else if (!header[i].empty()) {
      names.push_back(i);
    }
  }
  const auto take_name = [&](std::size_t& column, bool must_say_node) {
    const auto found = std::ranges::find_if(
        names, [&](std::size_t i) { return !must_say_node || field_named(header[i]) == GraphField::Node; });
    if (column != TableColumns::kNo || found == names.end()) return;
    column = *found;
    names.erase(found);
  };
  const bool is_of_edges = columns.from != TableColumns::kNo || columns.to != TableColumns::kNo ||
                           (names.size() > 1 && columns.x == TableColumns::kNo &&
                            (columns.cost != TableColumns::kNo || columns.h == TableColumns::kNo));
  if (is_of_edges) {
    for (std::size_t* const end : {&columns.from, &columns.to}) take_name(*end, true);
  }
  // Beside the edges, a table of h has a column of names of its own just before it.
  if (is_of_edges && columns.h != TableColumns::kNo && std::erase(names, columns.h - 1) > 0)
    columns.node = columns.h - 1;
  if (!is_of_edges) take_name(columns.node, false);
  columns.unread.insert(columns.unread.end(), names.begin(), names.end());
  return columns.has_edges() || columns.has_nodes() ? std::optional(columns) : std::nullopt;
}

void find_cost_column(TableColumns& columns, const Fields& row) {
  const auto found = std::ranges::find_if(columns.unread, [&](std::size_t i) {
    return i < row.size() && is_number_field(row[i]) && field_named(columns.header[i]) == GraphField::None &&
           !is_among(lowercase(columns.header[i]), {"key", "index", "no", "nr", "#"});
  });
  if (columns.cost != TableColumns::kNo || !columns.has_edges() || found == columns.unread.end()) return;
  columns.cost = *found;
  columns.unread.erase(found);
}

std::optional<TableColumns> guessed_columns(const Fields& header, std::span<const ProbedRow> below) {
  const auto is_title = [](std::string_view field) {
    return has_word(field) && !holds_any(field, "0123456789=:[{");
  };
  if (header.size() < 3 || header.size() > 4 || !std::all_of(header.end() - 3, header.end(), is_title))
    return std::nullopt;
  const std::size_t first = header.size() - 3;
  // A faulty row is left for the reader to name.
  std::vector<ProbedRow> rows;
  std::ranges::copy_if(below, std::back_inserter(rows),
                       [&](const ProbedRow& row) { return row.fields.size() == header.size(); });
  if (rows.size() < 2 || rows[0].line.data() != below[0].line.data()) return std::nullopt;
  const auto skips = [](const ProbedRow& row, const ProbedRow& next) {
    return cell_number(next.fields[0]).value_or(-2) - cell_number(row.fields[0]).value_or(0) != 1;
  };
  if (first == 1 && std::ranges::adjacent_find(rows, skips) != rows.end()) return std::nullopt;
  std::array order{first, first + 1, first + 2};
  std::ranges::stable_sort(order, {}, [&](std::size_t column) {
    return std::ranges::all_of(rows,
                               [&](const ProbedRow& row) { return is_number_field(row.fields[column]); });
  });
  auto [from, to, cost] = order;
  if (field_named(header[from]) == GraphField::To || field_named(header[to]) == GraphField::From)
    std::swap(from, to);
  MatrixRows numbers;
  numbers.reserve(rows.size());
  std::set<std::string_view> nodes;
  for (const auto& [line, fields] : rows) {
    if (!is_number_field(fields[cost]) || is_number_field(fields[from]) != is_number_field(fields[to]))
      return std::nullopt;
    nodes.insert({fields[from], fields[to]});
    numbers.push_back(matrix_cells(std::array{fields[from], fields[to], fields[cost]}));
  }
  const bool are_edges = std::ranges::all_of(nodes, is_name_field)
                             ? nodes.size() > 2 && nodes.size() < 2 * rows.size()
                             : looks_like_edge_rows(numbers);
  if (!are_edges || nodes.contains(header[from]) || nodes.contains(header[to])) return std::nullopt;
  return TableColumns{.from = from, .to = to, .cost = cost, .is_guessed = true, .width = header.size()};
}

std::optional<TableColumns> columns_of_edge(const Fields& fields, bool may_be_numbers) {
  const auto first =
      static_cast<std::size_t>(std::ranges::find_if_not(fields, &std::string_view::empty) - fields.begin());
  if (fields.size() < first + 3 || fields.size() > first + 4 || !is_number_field(fields[first + 2]))
    return std::nullopt;
  if (!may_be_numbers && (!is_name_field(fields[first]) || !is_name_field(fields[first + 1])))
    return std::nullopt;
  if (fields.size() == first + 4 && !is_number_field(fields.back())) return std::nullopt;
  return TableColumns{.from = first,
                      .to = first + 1,
                      .cost = first + 2,
                      .h = fields.size() == first + 4 ? first + 3 : TableColumns::kNo,
                      .width = fields.size()};
}

}  // namespace starstep
