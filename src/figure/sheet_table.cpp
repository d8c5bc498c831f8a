#include "figure/sheet_table.hpp"

#include <algorithm>
#include <numeric>

namespace starstep {
namespace {

constexpr float kCellPadding = 4;
/// A longer name takes several lines.
constexpr float kWidestColumn = 90;
constexpr float kTallestWritingRow = 64;

/// With each cell's parent, and without h where the search has none.
Table answers_of(const Run& run, Step last, const Names& names, Entries entries) {
  const Record& record = run.record();
  Table table = step_table(record, last, names, entries);
  for (Step step = 0; step < table.size(); ++step) {
    const std::optional<Node> parent = step > 0 ? record.parent(record.taken(step)) : std::nullopt;
    table[step].insert(table[step].begin() + kColumnOfOpenList, step == 0 ? "parent"
                                                                : parent  ? names.name(*parent)
                                                                          : "–");
    if (!needs_h(run.problem().settings())) table[step].erase(table[step].begin() + kColumnOfH);
  }
  return table;
}

struct TableSetter {
  PageFlow& flow;
  const Figure& figure;
  const Snapshot& snapshot;
  const Run& run = *snapshot.run;
  bool is_key = figure.sheet == Figure::Sheet::Key;
  float writing_row = kWritingRow;

  /// The lists follow the parent.
  bool is_list(std::size_t column) const {
    const Settings& settings = run.problem().settings();
    const std::size_t first = kColumnOfOpenList + (needs_h(settings) ? 1 : 0);
    return column == first || (column == first + 1 && settings.traits().has_two_sides());
  }

  /// The node and its parent.
  bool is_name(std::size_t column) const { return column == 1 || (!is_list(column) && is_list(column + 1)); }

  /// The lists share what the numbers leave.
  std::vector<float> column_widths(const Table& table) const {
    std::vector<float> widths(table.front().size());
    for (std::size_t c = 0; c < widths.size(); ++c) {
      if (is_list(c)) continue;
      widths[c] = c == 0 ? 0 : 38;
      for (const auto& row : table)
        widths[c] =
            std::max(widths[c], std::ceil(flow.ruler.width_of(row[c], kType, true)) + 2 * kCellPadding);
      widths[c] = std::min(widths[c], kWidestColumn);
    }
    const float rest = flow.width - std::accumulate(widths.begin(), widths.end(), 0.0F);
    std::ranges::replace(widths, 0.0F,
                         std::floor(rest / static_cast<float>(std::ranges::count(widths, 0.0F))));
    return widths;
  }

  std::pair<float, Shapes> table_row(const Table& table, std::size_t index,
                                     std::span<const float> widths) const {
    Shapes shapes;
    float height = is_key || index == 0 ? 0 : writing_row;
    float x = 0;
    for (std::size_t c = 0; c < widths.size(); x += widths[c++]) {
      const bool left = is_list(c) || (is_name(c) && !run.problem().is_on_grid());
      float top = 2.5F;
      for (std::string& line : flow.wrapped(table[index][c], widths[c] - 2 * kCellPadding, "; ")) {
        Label label = flow.words(std::move(line),
                                 {left ? x + kCellPadding : x + widths[c] - kCellPadding, top}, index == 0);
        label.anchor.x = left ? 0 : 1;
        shapes.emplace_back(std::move(label));
        top += kLeading;
      }
      // Handwriting is larger than type.
      height = std::max(height, is_key || index == 0 ? top + 1 : 1.3F * top);
    }
    shapes.emplace_back(flow.rule({0, 0}, {x, 0}));
    shapes.emplace_back(flow.rule({0, height}, {x, height}));
    for (std::size_t c = widths.size() + 1; c-- > 0; x -= c > 0 ? widths[c - 1] : 0)
      shapes.emplace_back(flow.rule({x, 0}, {x, height}));
    return {height, shapes};
  }

  void add_table() {
    Table table = answers_of(run, snapshot.position.step, figure.document.names(), figure.entries);
    const std::vector<float> widths = column_widths(table);
    if (!is_key) {
      // On a graph all of each list is asked for. Rows of one height do not tell which list is the longest.
      for (std::size_t index = 1; index < table.size() && !run.problem().is_on_grid(); ++index)
        writing_row = std::min(table_row(table, index, widths).first, kTallestWritingRow);
      // Spare rows keep the number of steps from the student.
      const std::size_t steps = table.size() - 1;
      table.resize(1);
      for (std::size_t step = 1; step <= (snapshot.at_end ? (steps / 5 + 1) * 5 : steps); ++step) {
        table.emplace_back(widths.size());
        table.back().front() = std::to_string(step);
      }
    }
    const auto [head_height, head] = table_row(table, 0, widths);
    for (std::size_t index = 1; index < table.size(); ++index) {
      const auto [height, shapes] = table_row(table, index, widths);
      if (head_height + height > flow.whole_height())
        throw Error(
            "the open list after step {} does not fit on a page; end the worksheet at an earlier step",
            index);
      if (index == 1 || flow.y + height > flow.bottom) {
        flow.make_room(head_height + height);
        flow.place(head_height, head);
      }
      flow.place(height, shapes);
    }
  }
};

}  // namespace

void add_step_table(PageFlow& flow, const Figure& figure, const Snapshot& snapshot) {
  TableSetter{flow, figure, snapshot}.add_table();
}

}  // namespace starstep
