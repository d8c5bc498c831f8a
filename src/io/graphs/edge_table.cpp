#include "io/graphs/edge_table.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "io/graphs/side_lines.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

class EdgeTable {
 public:
  EdgeTable(const SourceText& source, const TableColumns& usual)
      : source_(source), draft_(source), beside_(source, draft_), usual_(usual), columns_(usual) {}

  Interpretation read(char separator, std::string_view first, const ImportOptions& options) && {
    draft_.expect_edge_in_each_line();
    for (TableRows rows(source_, source_.text(), separator); rows.next();) {
      if (rows.line.data() == first.data()) columns_ = usual_;
      has_begun_ = rows.line.data() >= first.data();
      if (is_foreign_header(rows, first)) {
        has_header_ = true;
      } else {
        take(rows.fields, rows.line);
      }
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
  /// Whether the row is a header whose words are not known: that of the edges, or that of a table of h after
  /// them.
  bool is_foreign_header(const TableRows& rows, std::string_view first) const {
    if (rows.line.data() == first.data()) return usual_.is_guessed;
    const auto is_title = [&](std::string_view field) {
      return is_name_field(field) && !draft_.has_node(field);
    };
    return has_header_ && rows.follows_gap && columns_.cost != TableColumns::kNo && rows.fields.size() == 2 &&
           std::ranges::all_of(rows.fields, is_title) && !named_columns(rows.fields) &&
           !SideLines::is_labeled(rows.line);
  }

  void take(const Fields& fields, std::string_view line) {
    const auto field = [&](std::size_t column) {
      return column < fields.size() ? fields[column] : std::string_view();
    };
    const bool has_cost = is_number_field(field(columns_.cost));
    // Among edges without costs, a row of two names is an edge even if they are "start" and "end".
    const bool is_among_pairs =
        columns_.cost == TableColumns::kNo && !draft_.parts.arcs.empty() && fields.size() == 2;
    const bool may_be_header = !has_cost && (!is_among_pairs || field_named(fields.back()) == GraphField::H);
    if (const std::optional<TableColumns> named = may_be_header ? named_columns(fields) : std::nullopt;
        named && (named->has_nodes() || !has_header_ || named->cost != TableColumns::kNo)) {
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
    // Before a name with a capital, the h of "h A 5" is no node.
    if (!has_header_ && fields.size() == 3 && fields[0] == "h" && is_number_field(fields[2]) &&
        lowercase(fields[1]) != fields[1] && !draft_.has_node("h"))
      return beside_.take_pair(field_name(fields[1]), fields[2], line);
    if (has_ends && (is_number_field(field(columns_.cost)) ||
                     (columns_.cost == TableColumns::kNo && !SideLines::is_labeled(line))))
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
    if (columns_.cost == TableColumns::kNo) {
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
    if (columns_.node == TableColumns::kNo && columns_.h < fields.size() && !fields[columns_.h].empty())
      edge_estimates_.push_back({from, to, fields[columns_.h], fields[columns_.h]});
  }

  const SourceText& source_;
  GraphDraft draft_;
  SideLines beside_;
  TableColumns usual_;
  TableColumns columns_;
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

}  // namespace

Interpretation read_edge_table(const SourceText& source, char separator, const TableColumns& columns,
                               std::string_view first, const ImportOptions& options) {
  return EdgeTable(source, columns).read(separator, first, options);
}

}  // namespace starstep
