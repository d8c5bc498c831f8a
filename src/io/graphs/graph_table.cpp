// A graph in rows of fields, as a spreadsheet has it: a row for each edge, or an adjacency matrix.
#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/graph_fields.hpp"
#include "io/graphs/graph_finding.hpp"
#include "io/graphs/matrix.hpp"
#include "io/graphs/side_lines.hpp"
#include "io/maps/cell_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// Goes through the rows that hold anything, apart from comments and the rules of a drawn table.
class TableRows {
 public:
  TableRows(const SourceText& source, std::string_view text, char separator)
      : source_(&source), rest_(text), separator_(separator) {}

  bool next() {
    while (!rest_.empty()) {
      line = take_line(rest_);
      if (trimmed(line).starts_with("sep=") || without_trimmings(line).empty() ||
          line.find_first_not_of("-=+|:,; \t\"") == line.npos)
        continue;
      if (!holds(line, "\"")) line = line.substr(0, line.find(" # "));
      const bool is_framed = separator_ == '|' && trimmed(line).starts_with('|');
      split_fields(*source_, is_framed ? trimmed(line).substr(1) : line, separator_, fields);
      while (!fields.empty() && fields.back().empty()) fields.pop_back();
      line = trimmed(line);
      if (!fields.empty()) return true;
    }
    return false;
  }

  std::string_view line;
  Fields fields;

 private:
  const SourceText* source_;
  std::string_view rest_;
  char separator_;
};

/// Undoes a CSV's doubled quotes, and the apostrophe that keeps a spreadsheet from running a name.
std::string field_name(std::string_view field) {
  if (field.starts_with('\'') && holds_any(field.substr(1, 1), "=+-@'")) field.remove_prefix(1);
  return replace_all(std::string(field), "\"\"", "\"");
}

bool is_number_field(std::string_view field) {
  return parse_double(field) ||
         (holds_any(field, "0123456789") && field.find_first_not_of("-0123456789,.") == field.npos) ||
         field == "∞" || (field.starts_with("−") && cell_number(field));
}

bool is_name_field(std::string_view field) { return !is_number_field(field) && holds_letter(field); }

/// Which field of a row holds what.
struct Columns {
  static constexpr std::size_t kNo = std::string_view::npos;

  std::size_t from = kNo, to = kNo, cost = kNo, node = kNo, h = kNo, x = kNo, y = kNo, way = kNo;
  GraphField way_field = GraphField::None;
  bool is_globe = false;
  std::size_t width = 0;
  Fields header{};
  std::vector<std::size_t> unread{};

  bool has_edges() const { return from != kNo && to != kNo; }
  bool has_nodes() const { return node != kNo && (h != kNo || (x != kNo && y != kNo)); }
};

/// The columns that a header names. Returns nothing if the row is no header, or its words are not known.
std::optional<Columns> named_columns(const Fields& header) {
  const auto is_value = [](std::string_view field) {
    return is_number_field(field) || holds_any(field, "=") ||
           (holds_any(field, "0123456789") && holds_any(field, ":()"));
  };
  if (header.size() < 2 || header.size() > 100 || std::ranges::any_of(header, is_value)) return std::nullopt;
  Columns columns{.width = header.size(), .header = header};
  std::vector<std::size_t> names;  // The columns that may hold nodes, but do not say which.
  for (std::size_t i = 0; i < header.size(); ++i) {
    using enum GraphField;
    const auto take = [&](std::size_t& column) {
      column == Columns::kNo ? void(column = i) : columns.unread.push_back(i);
    };
    const GraphField field = field_named(header[i]);
    if (field == EdgeCost && columns.cost != Columns::kNo &&
        cost_rank(header[i]) < cost_rank(header[columns.cost]))
      columns.unread.push_back(std::exchange(columns.cost, Columns::kNo));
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
    if (column != Columns::kNo || found == names.end()) return;
    column = *found;
    names.erase(found);
  };
  const bool is_of_edges = columns.from != Columns::kNo || columns.to != Columns::kNo ||
                           (names.size() > 1 && columns.x == Columns::kNo &&
                            (columns.cost != Columns::kNo || columns.h == Columns::kNo));
  if (is_of_edges) {
    for (std::size_t* const end : {&columns.from, &columns.to}) take_name(*end, true);
  }
  // Beside the edges, a table of h has a column of names of its own just before it.
  if (is_of_edges && columns.h != Columns::kNo && std::erase(names, columns.h - 1) > 0)
    columns.node = columns.h - 1;
  if (!is_of_edges) take_name(columns.node, false);
  columns.unread.insert(columns.unread.end(), names.begin(), names.end());
  return columns.has_edges() || columns.has_nodes() ? std::optional(columns) : std::nullopt;
}

/// Where a header has no word for the cost that is known, takes the first other column that has a number.
void find_cost_column(Columns& columns, const Fields& row) {
  const auto found = std::ranges::find_if(columns.unread, [&](std::size_t i) {
    return i < row.size() && is_number_field(row[i]) && field_named(columns.header[i]) == GraphField::None &&
           !is_among(lowercase(columns.header[i]), {"key", "index", "no", "nr", "#"});
  });
  if (columns.cost != Columns::kNo || !columns.has_edges() || found == columns.unread.end()) return;
  columns.cost = *found;
  columns.unread.erase(found);
}

/// The columns of a row without a header that has two names and a cost, after any empty columns.
std::optional<Columns> columns_of_edge(const Fields& fields, bool may_be_numbers) {
  const auto first =
      static_cast<std::size_t>(std::ranges::find_if_not(fields, &std::string_view::empty) - fields.begin());
  if (fields.size() < first + 3 || fields.size() > first + 4 || !is_number_field(fields[first + 2]))
    return std::nullopt;
  if (!may_be_numbers && (!is_name_field(fields[first]) || !is_name_field(fields[first + 1])))
    return std::nullopt;
  if (fields.size() == first + 4 && !is_number_field(fields.back())) return std::nullopt;
  return Columns{.from = first,
                 .to = first + 1,
                 .cost = first + 2,
                 .h = fields.size() == first + 4 ? first + 3 : Columns::kNo,
                 .width = fields.size()};
}

/// Reads a table that has a row for each edge, and the tables of nodes around it.
class EdgeTable {
 public:
  EdgeTable(const SourceText& source, const Columns& usual)
      : source_(source), draft_(source), beside_(source, draft_), usual_(usual), columns_(usual) {}

  /// The edges begin at the line `first`, which is their header if they have one.
  Interpretation read(char separator, std::string_view first, const ImportOptions& options) && {
    draft_.expect_edges(static_cast<std::size_t>(std::ranges::count(source_.text(), '\n')) + 1);
    for (TableRows rows(source_, source_.text(), separator); rows.next();) {
      if (rows.line.data() == first.data()) columns_ = usual_;
      has_begun_ = rows.line.data() >= first.data();
      take(rows.fields, rows.line);
    }
    beside_.finish();
    for (const auto& [name, x, y] : places_) {
      if (const auto node = draft_.parts.names.find(field_name(name))) draft_.place(*node, x, y, x);
    }
    draft_.estimate_from_edges(edge_estimates_);
    if (!unread_.empty())
      draft_.guesses.emplace_back(fmt::format(
          "{} not read: {}", unread_.size() == 1 ? "a column is" : "some columns are", some_of(unread_)));
    return std::move(draft_).finish(options);
  }

 private:
  void take(const Fields& fields, std::string_view line) {
    const auto field = [&](std::size_t column) {
      return column < fields.size() ? fields[column] : std::string_view();
    };
    const bool has_cost = is_number_field(field(columns_.cost));
    // Among edges without costs, a row of two names is an edge even if they are "start" and "end".
    const bool is_among_pairs =
        columns_.cost == Columns::kNo && !draft_.parts.arcs.empty() && fields.size() == 2;
    const bool may_be_header = !has_cost && (!is_among_pairs || field_named(fields.back()) == GraphField::H);
    if (const std::optional<Columns> named = may_be_header ? named_columns(fields) : std::nullopt;
        named && (named->has_nodes() || !has_header_ || named->cost != Columns::kNo)) {
      has_header_ = has_header_ || named->has_edges();
      columns_ = *named;
      is_first_row_ = true;
      return;
    }
    if (has_begun_ && std::ranges::count(line, '"') % 2 == 1 &&
        std::ranges::any_of(
            fields, [](std::string_view one) { return one.starts_with('"') && !one.starts_with("\"\""); }))
      throw source_.error(line,
                          "a quote is not closed in this line; a name in a table cannot have a line break");
    if (std::exchange(is_first_row_, false)) {
      find_cost_column(columns_, fields);
      for (const std::size_t column : columns_.unread) {
        if (unread_.size() < 100 && std::ranges::count(unread_, columns_.header[column]) == 0)
          unread_.emplace_back(columns_.header[column]);
      }
    }
    const std::string_view node = field(columns_.node);
    const bool is_node =
        !node.empty() && (is_number_field(field(columns_.h)) || is_number_field(field(columns_.x)));
    if (is_node && !field(columns_.h).empty())
      draft_.estimate(field_name(node), field(columns_.h), field(columns_.h));
    if (is_node && !field(columns_.x).empty() && !field(columns_.y).empty())
      places_.push_back({node, field(columns_.x), field(columns_.y)});
    if (is_node && columns_.is_globe) draft_.placing = Placing::Globe;
    const bool has_ends = has_begun_ && !field(columns_.from).empty() && !field(columns_.to).empty();
    if (has_ends && (is_number_field(field(columns_.cost)) ||
                     (columns_.cost == Columns::kNo && !SideLines::is_labeled(line))))
      return add_edge(fields, line);
    if (is_node) return;

    if (SideLines::is_labeled(line)) return beside_.take(line);
    take_other_row(fields, line, has_ends);
  }

  /// Takes a name with its h, or a remark. Throws on a row that was meant as an edge.
  void take_other_row(const Fields& fields, std::string_view line, bool has_ends) {
    Fields filled = fields;
    std::erase(filled, "");
    const bool is_in_sheet = has_ends && has_header_ && holds_any(line, ",;\t|");
    if (filled.size() == 2 && is_number_field(filled[1])) {
      // Under a header, a row of two numbers has lost its cost.
      if (is_in_sheet && is_number_field(filled[0])) refuse_row(line);
      // A first line of two numbers counts the nodes and the edges.
      if (has_begun_ || !is_number_field(filled[0]))
        beside_.take_pair(field_name(node_under_h(filled[0]).value_or(filled[0])), filled[1], line);
      return;
    }
    const auto is_node = [&](std::size_t column) { return draft_.has_node(field_name(fields[column])); };
    if (is_in_sheet || (has_ends && filled.size() > 2 &&
                        (is_node(columns_.from) || is_node(columns_.to) || is_number_field(filled.back()))))
      refuse_row(line);
    beside_.take(line);
  }

  [[noreturn]] void refuse_row(std::string_view line) const {
    throw source_.error(line, "{} is no edge, which has two nodes and then a number for its cost{}",
                        in_quotes(line),
                        holds_any(line, ",;\t|") ? "" : "; put quotes around a name of several words");
  }

  void add_edge(const Fields& fields, std::string_view line) {
    if (fields.size() > columns_.width)
      throw source_.error(fields[columns_.width], "this row has {}, but an edge has {}",
                          counted(fields.size(), "field"), columns_.width);
    const NodeIndex from = draft_.node(field_name(fields[columns_.from]), line);
    const NodeIndex to = draft_.node(field_name(fields[columns_.to]), line);
    Ways ways = Ways::Unsaid;
    if (columns_.way < fields.size() && !fields[columns_.way].empty()) {
      const std::string_view said = fields[columns_.way];
      if (said != last_way_)
        std::tie(last_way_, last_two_way_) = std::pair(said, says_two_way(columns_.way_field, said));
      if (last_two_way_) ways = *last_two_way_ ? Ways::Both : Ways::One;
    }
    if (columns_.cost == Columns::kNo) {
      draft_.join_at_unit_cost(from, to, ways, line);
    } else {
      const std::string_view cost = fields[columns_.cost];
      draft_.join(from, to, draft_.number(cost), ways, line);
      has_decimal_comma_ = has_decimal_comma_ || holds(cost, ",");
      if (cost.size() > 4 && cost[cost.size() - 4] == '.' && cost[0] != '0') may_be_thousands_ = cost;
      if (has_decimal_comma_ && !may_be_thousands_.empty())
        throw source_.error(
            may_be_thousands_,
            "other costs have a decimal comma, so {} may mean thousands; write it without the point",
            in_quotes(may_be_thousands_));
    }
    if (columns_.node == Columns::kNo && columns_.h < fields.size() && !fields[columns_.h].empty())
      edge_estimates_.push_back({from, to, fields[columns_.h], fields[columns_.h]});
  }

  const SourceText& source_;
  GraphDraft draft_;
  SideLines beside_;
  Columns usual_;
  Columns columns_;
  bool has_begun_ = false;
  bool has_header_ = false;
  bool is_first_row_ = false;  ///< The last row was a header.
  bool has_decimal_comma_ = false;
  std::string_view may_be_thousands_;  ///< A cost such as 1.200.
  std::string_view last_way_;          ///< What the last row said of its direction, which most rows repeat.
  std::optional<bool> last_two_way_;
  std::vector<std::array<std::string_view, 3>> places_;  ///< A name, its x and its y.
  std::vector<EdgeEstimate> edge_estimates_;
  std::vector<std::string> unread_;
};

struct ProbedRow {
  std::string_view line;
  Fields fields;
};

std::vector<MatrixCell> matrix_cells(std::span<const std::string_view> fields) {
  std::vector<MatrixCell> cells;
  for (const std::string_view field : fields) cells.push_back({field, field});
  return cells;
}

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
    if (rows.line.data() < first.data() || missing == 0) {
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
    if (seen.size() < needed || cells < needed ||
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
  for (TableRows rows(source, source.text(), separator); rows.next();) {
    source.check();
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
    draft.node(std::to_string(matrix.size() - 1), rows.line);
  }
  if (!is_square(matrix))
    throw Error("{}: a matrix has as many rows as columns, and this one has too few rows", source.name());
  add_matrix(matrix, draft);
  beside.finish();
  return std::move(draft).finish(options);
}

FoundGraph find_edge_table(const SourceText& source, char separator, std::span<const ProbedRow> rows,
                           const ImportOptions& options) {
  const auto found = [&](GraphOdds odds, const Columns& columns, std::string_view first) {
    return FoundGraph{odds, [&source, &options, separator, columns, first] {
                        return EdgeTable(source, columns).read(separator, first, options);
                      }};
  };
  // A header that names both ends settles it, if most rows after it have its shape.
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    std::optional<Columns> columns = named_columns(rows[i].fields);
    if (!columns || !columns->has_edges()) continue;
    find_cost_column(*columns, rows[i + 1].fields);
    // Spaces also stand between the words of a title such as "The cost from S to G".
    if (separator == ' ' && !columns->unread.empty()) continue;
    const std::span next = rows.subspan(i + 1, std::min<std::size_t>(3, rows.size() - i - 1));
    const auto fits = [&](const ProbedRow& row) {
      const Fields& fields = row.fields;
      if (fields.size() <= std::max(columns->from, columns->to) || fields.size() > columns->width)
        return false;
      return columns->cost == Columns::kNo ? !holds_any(row.line, "({[")
                                           : separator != ' ' || (columns->cost < fields.size() &&
                                                                  is_number_field(fields[columns->cost]));
    };
    const bool is_code = holds_any(rows[i].line, "{[.") || (holds(rows[i].line, "(") && i > 3) ||
                         rows[i].line.ends_with(':') || (separator != ';' && rows[i].line.ends_with(';'));
    if (!is_code && 2 * std::ranges::count_if(next, fits) >= std::ssize(next))
      return found(GraphOdds::Usual, *columns, rows[i].line);
  }

  std::optional<Columns> columns;
  std::string_view first;
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  std::set<std::string_view> nodes;
  std::size_t others = 0;
  for (const auto& [line, fields] : rows) {
    const std::optional<Columns> own = columns_of_edge(fields, false);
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
  Columns columns{.from = 0, .to = 1, .width = 2};
  GraphOdds odds = GraphOdds::Possible;
  if (edge != rows.end()) {
    columns = *columns_of_edge(edge->fields, true);
    if (columns.h != Columns::kNo) return {};
    matrix.clear();
    for (auto row = edge; row != rows.end() && row->fields.size() == columns.width; ++row)
      matrix.push_back(matrix_cells(std::span(row->fields).subspan(columns.from)));
    if (looks_like_edge_rows(matrix)) odds = GraphOdds::Likely;
    // Programming contests begin with the numbers of nodes and of edges. A grid's size would have a 3.
    const Fields sizes = edge == rows.begin() ? Fields() : edge[-1].fields;
    if (odds == GraphOdds::Likely && sizes.size() == 2 && parse_int(sizes[0]) > 3 &&
        parse_int(sizes[1]) == std::ssize(matrix))
      odds = GraphOdds::Usual;
  } else {
    edge = rows.begin();
    if (!std::ranges::all_of(rows, [](const ProbedRow& row) { return row.fields.size() == 2; })) return {};
    const auto are_names = [](const ProbedRow& row) {
      return std::ranges::all_of(row.fields, is_name_field) && row.fields[0] != row.fields[1] &&
             !holds_any(row.line, "=:({");
    };
    std::set<std::string_view> names;
    for (const ProbedRow& row : rows) names.insert(row.fields.begin(), row.fields.end());
    if (names.size() > 4 && std::ranges::all_of(rows, are_names)) odds = GraphOdds::Likely;
  }
  return {odds, [&source, &options, separator, columns, line = edge->line] {
            return EdgeTable(source, columns).read(separator, line, options);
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
    for (const auto find : {find_named_matrix, find_edge_table, find_plain_table}) {
      if (FoundGraph found = find(source, separator, rows, options); found.odds > best.odds)
        best = std::move(found);
    }
  }
  return best;
}

}  // namespace starstep
