#include "io/graphs/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "io/maps/cell_table.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool means_no_edge(std::string_view text) {
  if (const std::optional<double> number = cell_number(text)) return std::isinf(*number) && *number > 0;
  return is_among(lowercase(text), {"", "-", "–", "—", "x", "none", "null", "nan", "na", "n/a"});
}

}  // namespace

bool is_stand_in(std::string_view text) {
  return (text.size() > 2 && text.find_first_not_of('9') == text.npos) ||
         cell_number(text).value_or(0) >= 1e9;
}

bool is_matrix_cell(std::string_view text) { return cell_number(text) || means_no_edge(text); }

bool is_square(const MatrixRows& rows) {
  return rows.size() > 1 &&
         std::ranges::all_of(rows, [&](const auto& row) { return row.size() == rows.size(); });
}

bool looks_like_adjacency(const MatrixRows& rows) {
  if (rows.size() < 3 || !is_square(rows)) return false;
  std::set<std::string_view> values;
  bool is_symmetric = true;
  for (std::size_t from = 0; from < rows.size(); ++from) {
    const std::string_view loop = rows[from][from].text;
    if (!means_no_edge(loop) && !is_stand_in(loop) && cell_number(loop) != 0 && cell_number(loop) != -1)
      return false;
    bool has_edge = false;
    for (std::size_t to = 0; to < rows.size(); ++to) {
      values.insert(rows[from][to].text);
      is_symmetric = is_symmetric && rows[from][to].text == rows[to][from].text;
      has_edge = has_edge || rows[from][to].text != loop || rows[to][from].text != loop;
    }
    if (!has_edge) return false;
  }
  return is_symmetric || values.size() > 2;
}

bool looks_like_edge_rows(const MatrixRows& rows) {
  std::set<std::pair<int, int>> pairs;
  std::set<int> nodes;
  for (const std::vector<MatrixCell>& row : rows) {
    if (row.size() != 3 || !cell_number(row[2].text)) return false;
    const int from = parse_int(row[0].text).value_or(-1);
    const int to = parse_int(row[1].text).value_or(-1);
    if (from < 0 || to < 0 || from == to) return false;
    pairs.emplace(from, to);
    nodes.insert({from, to});
  }
  // A connected graph has at most one node more than it has edges.
  return rows.size() > 2 && 10 * pairs.size() >= 9 * rows.size() && nodes.size() <= rows.size() + 1;
}

void add_matrix(const MatrixRows& rows, GraphDraft& draft) {
  bool has_zero = false;
  bool is_symmetric = true;
  for (std::size_t from = 0; from < rows.size(); ++from) {
    for (std::size_t to = 0; to < rows.size(); ++to) {
      has_zero = has_zero || (from != to && cell_number(rows[from][to].text) == 0);
      is_symmetric = is_symmetric && cell_number(rows[from][to].text) == cell_number(rows[to][from].text);
    }
  }
  std::string_view stand_in;
  bool has_gap = false;
  for (NodeIndex from = 0; from < rows.size(); ++from) {
    for (NodeIndex to = 0; to < rows.size(); ++to) {
      const auto& [text, at] = rows[from][to];
      const std::optional<double> number = cell_number(text);
      if (means_no_edge(text)) {
        has_gap = has_gap || from != to;
      } else if (!has_zero && (number == -1 || is_stand_in(text))) {
        stand_in = text;
      } else if (number != 0) {
        draft.join(from, to, draft.number(text, at, "cost"), Ways::Listed, at);
      }
    }
  }
  if (!stand_in.empty()) draft.guesses.emplace_back(fmt::format("{} is read as no edge", stand_in));
  if (has_gap && has_zero)
    draft.guesses.emplace_back("0 is read as no edge, and not as an edge that costs nothing");
  if (is_symmetric) draft.usually_two_way = true;
}

}  // namespace starstep
