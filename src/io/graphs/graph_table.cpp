// Tells which kind of table a graph in rows of fields is: a row for each edge or for each node, or a matrix.
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/edge_table.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/graphs/matrix_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

FoundGraph find_edge_table(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                           const ImportOptions& options) {
  const auto found = [&](GraphOdds odds, const TableColumns& columns, std::string_view first) {
    return FoundGraph{odds, [&source, &options, separator, columns, first] {
                        return read_edge_table(source, separator, columns, first, options);
                      }};
  };
  // A header that names both ends settles it, if most rows after it have its shape.
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    std::optional<TableColumns> columns = named_columns(rows[i].fields);
    if (!columns || !columns->has_edges()) continue;
    find_cost_column(*columns, rows[i + 1].fields);
    // Spaces also stand between the words of a title such as "The cost from S to G".
    if (separator == ' ' && !columns->unread.empty()) continue;
    const std::span next = rows.subspan(i + 1, std::min<std::size_t>(3, rows.size() - i - 1));
    const auto fits = [&](const ProbedRow& row) {
      const Fields& fields = row.fields;
      if (fields.size() <= std::max(columns->from, columns->to) || fields.size() > columns->width)
        return false;
      return columns->cost == TableColumns::kNo
                 ? !holds_any(row.line, "({[")
                 : separator != ' ' ||
                       (columns->cost < fields.size() && is_number_field(fields[columns->cost]));
    };
    const bool is_code = holds_any(rows[i].line, "{[.") || (holds(rows[i].line, "(") && i > 3) ||
                         rows[i].line.ends_with(':') || (separator != ';' && rows[i].line.ends_with(';'));
    if (!is_code && 2 * std::ranges::count_if(next, fits) >= std::ssize(next))
      return found(GraphOdds::Usual, *columns, rows[i].line);
  }

  for (std::size_t i = 0; separator != ' ' && i < std::min<std::size_t>(rows.size(), 5); ++i) {
    if (const std::optional<TableColumns> columns = guessed_columns(rows[i].fields, rows.subspan(i + 1)))
      return found(GraphOdds::Usual, *columns, rows[i].line);
    if (rows[i].fields.size() > 2) break;
  }

  std::optional<TableColumns> columns;
  std::string_view first;
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  std::set<std::string_view> nodes;
  std::size_t others = 0;
  for (const auto& [line, fields] : rows) {
    const std::optional<TableColumns> own = columns_of_edge(fields, false);
    if (own && fields[own->from] != fields[own->to]) {
      // A title such as "Exam question 2" has the shape of an edge, but shares no node with the next one.
      const bool follows_title = pairs.size() == 1 && !nodes.contains(fields[own->from]) &&
                                 !nodes.contains(fields[own->to]) &&
                                 holds(std::string_view(first.end(), line.begin()), "\n\n");
      if (!columns || follows_title) {
        pairs.clear();
        nodes.clear();
        std::tie(columns, first) = std::pair(own, line);
      }
      pairs.emplace(fields[own->from], fields[own->to]);
      nodes.insert({fields[own->from], fields[own->to]});
    } else if (fields.size() > 2 && std::ranges::any_of(fields, is_number_field)) {
      ++others;
    }
  }
  // In a graph the edges share their nodes.
  if (pairs.size() > 1 && nodes.size() > 2 && nodes.size() < 2 * pairs.size() && pairs.size() > 2 * others)
    return found(GraphOdds::Usual, *columns, first);
  return {};
}

/// Finds rows such as "Arad 366 Sibiu 140 Zerind 75": a node and its h, and then each neighbor and its cost.
FoundGraph find_node_rows(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                          const ImportOptions& options) {
  const auto alternates = [](const Fields& fields) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (i % 2 == 0 ? !is_name_field(fields[i]) || holds_any(fields[i], ":=()")
                     : !is_number_field(fields[i]))
        return false;
    }
    return fields.size() % 2 == 0;
  };
  std::set<std::string_view> nodes;
  for (const ProbedRow& row : rows) {
    if (!alternates(row.fields) || !nodes.insert(row.fields[0]).second) return {};
  }
  const auto leads_on = [&](const ProbedRow& row) {
    return row.fields.size() > 2 && nodes.contains(row.fields[2]);
  };
  if (rows.size() < 3 || 2 * std::ranges::count_if(rows, leads_on) <= std::ssize(rows)) return {};
  return {GraphOdds::Usual, [&source, &options, separator, alternates] {
            GraphDraft draft(source);
            for (TableRows table(source, source.text(), separator); table.next();) {
              const Fields& fields = table.fields;
              if (!alternates(fields))
                throw source.error(table.line, "each name in this row needs a number after it");
              const NodeIndex from = draft.node(field_name(fields[0]), table.line);
              draft.estimate(field_name(fields[0]), fields[1], fields[1]);
              for (std::size_t i = 2; i < fields.size(); i += 2) {
                const NodeIndex to = draft.node(field_name(fields[i]), fields[i]);
                draft.join(from, to, draft.number(fields[i + 1]), Ways::Listed, fields[i]);
              }
            }
            draft.guesses.emplace_back("the first number of each row is read as the h of its node");
            return std::move(draft).finish(options);
          }};
}

/// Finds a table that may as well be a grid: numbers alone, or two names in each row.
FoundGraph find_plain_table(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                            const ImportOptions& options) {
  const auto begins = [&](const ProbedRow& row) {
    return row.fields.size() > 1 && std::ranges::all_of(row.fields, is_matrix_cell);
  };
  const auto first = std::ranges::find_if(rows, begins);
  MatrixRows matrix;
  for (auto row = first; row != rows.end() && row->fields.size() == first->fields.size(); ++row)
    matrix.push_back(matrix_cells(row->fields));
  const bool is_cut = !matrix.empty() && matrix.size() < matrix[0].size() &&
                      first + std::ssize(matrix) == rows.end() &&
                      graph_probe(source).size() < source.text().size();
  if (is_cut || (is_square(matrix) && (looks_like_adjacency(matrix) || !looks_like_edge_rows(matrix)))) {
    return {looks_like_adjacency(matrix) ? GraphOdds::Likely : GraphOdds::Possible,
            [&source, &options, separator] { return read_bare_matrix(source, separator, options); }};
  }
  auto edge = std::ranges::find_if(
      rows, [](const ProbedRow& row) { return columns_of_edge(row.fields, true).has_value(); });
  TableColumns columns{.from = 0, .to = 1, .width = 2};
  GraphOdds odds = GraphOdds::Possible;
  if (edge != rows.end()) {
    columns = *columns_of_edge(edge->fields, true);
    if (columns.h != TableColumns::kNo) return {};
    matrix.clear();
    for (auto row = edge; row != rows.end() && row->fields.size() == columns.width; ++row)
      matrix.push_back(matrix_cells(std::span(row->fields).subspan(columns.from)));
    if (looks_like_edge_rows(matrix)) odds = GraphOdds::Likely;
    // Programming contests begin with the numbers of nodes and of edges. A grid's size would have a 3.
    const Fields sizes = edge == rows.begin() ? Fields() : edge[-1].fields;
    if (odds == GraphOdds::Likely && sizes.size() == 2 && parse_int(sizes[0]).value_or(0) > 3 &&
        parse_int(sizes[1]) == std::ssize(matrix))
      odds = GraphOdds::Usual;
  } else {
    edge = rows.begin();
    if (!std::ranges::all_of(rows, [](const ProbedRow& row) { return row.fields.size() == 2; })) return {};
    const auto is_name_with_number = [](const ProbedRow& row) {
      return is_name_field(row.fields[0]) && is_number_field(row.fields[1]);
    };
    if (std::ranges::all_of(rows, is_name_with_number)) return {};
    const auto are_names = [](const ProbedRow& row) {
      return std::ranges::all_of(row.fields, is_name_field) && row.fields[0] != row.fields[1] &&
             !holds_any(row.line, "=:({");
    };
    std::set<std::string_view> names;
    for (const ProbedRow& row : rows) names.insert(row.fields.begin(), row.fields.end());
    if (names.size() > 4 && std::ranges::all_of(rows, are_names)) odds = GraphOdds::Likely;
  }
  return {odds, [&source, &options, separator, columns, line = edge->line] {
            return read_edge_table(source, separator, columns, line, options);
          }};
}

}  // namespace

FoundGraph find_graph_table(const SourceText& source, const ImportOptions& options) {
  constexpr std::size_t kMostRows = 400;
  const std::string_view probe = graph_probe(source);
  FoundGraph best;
  // A comma between semicolons or tabs is a decimal comma, so those come first.
  for (const char separator : {'\t', ';', '|', ',', ' '}) {
    if (probe.find(separator) == probe.npos) continue;
    std::vector<ProbedRow> rows;
    const bool is_too_wide =
        failure_of([&] {
          for (TableRows table(source, probe, separator); rows.size() < kMostRows && table.next();)
            rows.push_back({table.line, table.fields});
        }).has_value();
    if (is_too_wide || rows.empty()) continue;
    for (const auto find : {find_named_matrix, find_edge_table, find_node_rows, find_plain_table}) {
      if (FoundGraph found = find(source, separator, rows, options); found.odds > best.odds)
        best = std::move(found);
    }
  }
  return best;
}

}  // namespace starstep
