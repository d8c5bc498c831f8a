// Finds the marks of a path in a picture, and puts them in walking order.
#include <map>
#include <set>

#include "base/text.hpp"
#include "io/frames.hpp"
#include "io/logs/drawing.hpp"
#include "io/logs/path_forms.hpp"
#include "io/scanning.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

constexpr std::array<Cell, 4> kStraightSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Cell, 4> kDiagonalSteps{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

bool touch(Cell a, Cell b) { return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1; }

const Glyph& glyph_at(const TextDrawing& drawing, Cell cell) {
  return drawing.glyphs[static_cast<std::size_t>(cell.y) * drawing.size.x + cell.x];
}

/// The marks in walking order, or else the place and the reason why they have no certain order.
struct MarkOrder {
  Path cells{};
  Cell place{};
  const char* fault = nullptr;
};

/// Searches depth-first for a walk that visits every mark, and reports a fork if there is more than one. The
/// walk moves diagonally only where it cannot go straight, since otherwise each corner could be walked in two
/// ways.
class MarkWalk {
 public:
  MarkWalk(const TextDrawing& drawing, const Path& marks, std::optional<Cell> last, bool obeys_arrows)
      : drawing_(drawing), left_(marks.begin(), marks.end()), last_(last), obeys_arrows_(obeys_arrows) {}

  MarkOrder from(Cell first) && {
    MarkOrder found{.place = first, .fault = "the marks of the path break off here"};
    std::vector<Path> untried{{first}};
    std::optional<Cell> fork;
    std::size_t longest = 0;
    // A solid patch of marks has too many walks to try them all, so the search has a budget.
    for (std::size_t budget = 100'000 + left_.size(); !untried.empty();) {
      if (untried.back().empty()) {
        untried.pop_back();
        if (!walk_.empty()) step_back();
        continue;
      }
      walk_.push_back(untried.back().back());
      untried.back().pop_back();
      left_.erase(walk_.back());
      untried.push_back(next_marks());
      if (untried.back().size() > 1 && !fork) fork = walk_.back();
      if (walk_.size() > longest) found.place = walk_.back();
      longest = std::max(longest, walk_.size());
      if ((left_.empty() && !found.cells.empty()) || --budget == 0) return forked(fork.value_or(first));
      if (left_.empty()) found.cells = walk_;
    }
    if (!found.cells.empty()) return {std::move(found.cells)};
    return fork ? forked(*fork) : found;
  }

 private:
  static MarkOrder forked(Cell place) {
    return {.place = place, .fault = "the marks of the path fork here, so their order is not certain"};
  }

  void step_back() {
    left_.insert(walk_.back());
    walk_.pop_back();
  }

  Path next_marks() const {
    const Cell cell = walk_.back();
    const std::optional<Cell> arrow =
        obeys_arrows_ ? step_shown(glyph_at(drawing_, cell).symbol) : std::nullopt;
    Path next;
    for (const auto& steps : {kStraightSteps, kDiagonalSteps}) {
      for (const Cell step : steps) {
        if (left_.contains(cell + step) && (cell + step != last_ || left_.size() == 1) &&
            arrow.value_or(step) == step)
          next.push_back(cell + step);
      }
      if (!next.empty()) break;
    }
    return next;
  }

  const TextDrawing& drawing_;
  std::set<Cell> left_;
  std::optional<Cell> last_;
  bool obeys_arrows_;
  Path walk_;
};

/// The first few marks that have other marks on one side only, and so may be an end of the walk.
Path tips_of(const Path& marks) {
  const std::set<Cell> all(marks.begin(), marks.end());
  Path tips;
  for (const Cell cell : marks) {
    Path near;
    const auto gather = [&](const auto& steps) {
      for (const Cell step : steps) {
        if (all.contains(cell + step)) near.push_back(cell + step);
      }
    };
    gather(kStraightSteps);
    if (near.size() > 1) continue;
    gather(kDiagonalSteps);
    if (tips.size() < 4 && (near.size() < 2 || (near.size() == 2 && touch(near[0], near[1]))))
      tips.push_back(cell);
  }
  return tips;
}

MarkOrder order_marks(const TextDrawing& drawing, Path marks, std::optional<Cell> start,
                      std::optional<Cell> goal) {
  const bool has_arrows = step_shown(glyph_at(drawing, marks[0]).symbol).has_value();
  MarkOrder order{.place = marks[0],
                  .fault = "the marks of the path have no end, so their order is not certain"};
  for (const std::optional<Cell> end : {start, goal}) {
    if (end) marks.push_back(*end);
  }
  // Try following the arrows first, and then ignoring them, since they may point back to each cell's parent.
  for (const bool obeys_arrows : {true, false}) {
    if (obeys_arrows && !has_arrows) continue;
    const bool is_backward = goal && !start && !obeys_arrows;
    for (const Cell first : start ? Path{*start} : is_backward ? Path{*goal} : tips_of(marks)) {
      order = MarkWalk(drawing, marks, is_backward ? std::nullopt : goal, obeys_arrows).from(first);
      if (is_backward) std::ranges::reverse(order.cells);
      if (order.fault == nullptr) return order;
    }
  }
  return order;
}

/// Reads a path whose cells hold the numbers of their steps, counted from 0 or 1. Returns no cells unless the
/// numbers count up from neighbor to neighbor.
Path numbered_steps(const TextDrawing& drawing) {
  std::map<int, Path> by_number;
  for (int y = 0; y < drawing.size.y; ++y) {
    for (int x = 0; x < drawing.size.x; ++x) by_number[glyph_at(drawing, {x, y}).number].push_back({x, y});
  }
  // The key -1 collects all cells without a number. A 0 is the floor if it occurs more than once, and
  // otherwise the first step.
  by_number.erase(-1);
  if (by_number.contains(0) && by_number[0].size() > 1) by_number.erase(0);
  if (by_number.size() < 4 || by_number.begin()->first > 1) return {};
  Path steps;
  for (const auto& [number, cells] : by_number) {
    if (cells.size() > 1 || number != by_number.begin()->first + std::ssize(steps) ||
        (!steps.empty() && !touch(steps.back(), cells[0])))
      return {};
    steps.push_back(cells[0]);
  }
  return steps.size() < drawing.glyphs.size() ? steps : Path();
}

/// Groups the cells by their symbol. All arrows count as one symbol, and so do all characters for drawing
/// boxes.
std::map<char32_t, Path> cells_by_symbol(const TextDrawing& drawing) {
  std::map<char32_t, Path> cells;
  for (int y = 0; y < drawing.size.y; ++y) {
    for (int x = 0; x < drawing.size.x; ++x) {
      const char32_t symbol = glyph_at(drawing, {x, y}).symbol;
      if (symbol != 0)
        cells[step_shown(symbol) ? U'>' : is_line_symbol(symbol) ? U'─' : symbol].push_back({x, y});
    }
  }
  return cells;
}

/// Removes from `cells` the first of `symbols` that occurs, and returns its first cell. With `once`, only a
/// symbol that occurs exactly once counts.
std::optional<Cell> remove_symbol(std::map<char32_t, Path>& cells, std::u32string_view symbols, bool once) {
  for (const char32_t symbol : symbols) {
    const auto found = cells.find(symbol);
    if (found != cells.end() && (!once || found->second.size() == 1)) return cells.extract(found).mapped()[0];
  }
  return std::nullopt;
}

}  // namespace

std::optional<PrintedPath> read_drawn_path(const SourceText& source, const TextDrawing& drawing) {
  PrintedPath path{PrintedPath::Form::Drawn, {}, std::nullopt, drawing.size, std::string(drawing.text)};
  std::map<char32_t, Path> cells = cells_by_symbol(drawing);
  const std::optional<Cell> start = remove_symbol(cells, U"SsA", true);
  const std::optional<Cell> goal = remove_symbol(cells, U"GgEeBZTFD", true);
  const bool has_ends = start && goal;
  if (drawing.size.y < 2 && !has_ends) return std::nullopt;
  // Rows of two or three numbers are more likely a list of cells, perhaps with a cost each.
  const bool is_wide = drawing.size.x > 3 || has_ends;
  if (is_wide && drawing.size.y > 1) path.cells = numbered_steps(drawing);
  if (!path.cells.empty()) {
    if (start && touch(*start, path.cells.front())) path.cells.insert(path.cells.begin(), *start);
    if (goal && touch(*goal, path.cells.back())) path.cells.push_back(*goal);
    return path;
  }

  const bool has_floor = remove_symbol(cells, U" .0_-·□⬜░", false).has_value();
  bool has_wall = false;
  while (remove_symbol(cells, U"#█■▓⬛01", false)) has_wall = true;
  if (!has_floor && !has_wall && !has_ends) return std::nullopt;
  const auto is_number = [&](const auto& entry) {
    return glyph_at(drawing, entry.second[0]).number >= 0 || entry.first == Glyph::kLongNumber;
  };
  // In a map of 0 and 1, one other number may mark the path. Otherwise numbers are weights.
  const bool is_number_mark = cells.size() == 1 && is_number(*cells.begin()) && is_wide &&
                              std::ranges::count(drawing.glyphs, 0, &Glyph::number) > 0;
  if (!is_number_mark) std::erase_if(cells, is_number);

  // The usual marks, with the likeliest first. Any other symbol counts only if it joins the start and the
  // goal.
  constexpr std::u32string_view kMarks = U"*>•●+@Pp─oOxX.·";
  std::vector<char32_t> symbols;
  for (const auto& [symbol, marks] : cells) {
    // A symbol that fills one whole column is more likely the bullet of a list.
    const bool is_column = !start && !goal && std::ssize(marks) == drawing.size.y &&
                           std::ranges::all_of(marks, [&](Cell cell) { return cell.x == marks[0].x; });
    if (!is_column &&
        (has_ends || (marks.size() > 1 && (is_number_mark || kMarks.find(symbol) != kMarks.npos))))
      symbols.push_back(symbol);
  }
  std::ranges::stable_sort(symbols, {}, [&](char32_t symbol) { return kMarks.find(symbol); });
  std::optional<MarkOrder> likeliest;
  for (const char32_t symbol : symbols) {
    source.check();
    MarkOrder order = order_marks(drawing, cells[symbol], start, goal);
    const std::string_view place(glyph_at(drawing, cells[symbol][0]).place, 1);
    if (order.fault == nullptr && !path.cells.empty())
      throw source.error(place, "{} forms a path too, so it is not certain which symbol marks the path",
                         in_quotes(to_utf8(symbol)));
    if (order.fault != nullptr && !likeliest && kMarks.find(symbol) != kMarks.npos) likeliest = order;
    // If a likelier symbol had no order, accept this one only if it joins the start and the goal. Otherwise a
    // row of walls could pass for the path.
    if (order.fault == nullptr && (has_ends || !likeliest)) path.cells = std::move(order.cells);
  }
  if (!path.cells.empty()) return path;
  // Without a wall, a dot or a G, the letters S and E may be the directions south and east.
  const bool is_map = has_wall || holds_any(drawing.text, "G.");
  if (!likeliest && has_ends && is_map && touch(*start, *goal)) {
    // A start next to the goal leaves no room for a mark, so this may be the path or only the map.
    path.cells = {*start, *goal};
    path.claim = PrintedPath::Claim::Stray;
    return path;
  }
  if (!likeliest) return std::nullopt;
  throw source.error({glyph_at(drawing, likeliest->place).place, 1}, "{}; print its cells instead",
                     likeliest->fault);
}

}  // namespace starstep
