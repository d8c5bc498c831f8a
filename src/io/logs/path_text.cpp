#include "io/logs/path_text.hpp"

#include <cctype>

#include "base/text.hpp"
#include "io/logs/cell_lists.hpp"
#include "io/logs/drawing.hpp"
#include "io/logs/path_forms.hpp"
#include "io/logs/path_label.hpp"
#include "io/logs/printed.hpp"

namespace starstep {
namespace {

using Claim = PrintedPath::Claim;

/// How many candidates of each kind are kept. A program that prints its open list at each step gives
/// thousands, and its answer comes last, so the last ones are kept.
constexpr std::size_t kMostCandidates = 100;

/// Whether a picture with no path in it still looks like a map, so that its symbols must not be read as cells
/// or directions.
bool is_printed_map(const TextDrawing& drawing) {
  if (!holds_any(drawing.text, "0123456789") && (holds(drawing.text, "#") || holds(drawing.text, "+-")))
    return true;
  if (holds(drawing.text, "S") && holds(drawing.text, "G")) return true;
  return drawing.size.x > 3 && drawing.size.y > 2 &&
         (holds_any(drawing.text, "#SG") || holds(drawing.text, ". ."));
}

class PathFinder {
 public:
  explicit PathFinder(const SourceText& source) : source_(source), text_(source.text()) {}

  std::vector<PrintedPath> find() && {
    // Tables are read first, then pictures in the text between them, and then all that is left. That way the
    // numbers of a table or a picture are not also read as pairs.
    std::string_view rest = text_;
    while (std::optional<PrintedTable> table = find_table(source_, rest)) {
      read_pictures({rest.begin(), table->text.begin()});
      lists_.push_back(std::move(table->list));
      rest = {table->text.end(), rest.end()};
    }
    read_pictures(rest);
    std::ranges::for_each(lists_, flatten);
    std::erase_if(lists_, std::mem_fn(&CellList::is_table));
    add_lists();
    for (FoundPath& empty : read_empty_values(text_)) add_empty_value(std::move(empty));
    if (denial_) keep({.claim = Claim::Called}, *denial_);
    if (paths_.empty()) add_hidden_objects();
    return with_line_numbers();
  }

  std::vector<PrintedPath> find(const Graph& graph) && {
    for (FoundPath& list : read_node_lists(source_, graph)) {
      if (is_denied(list.text)) list.path.claim = Claim::Stray;
      keep(std::move(list.path), list.text);
    }
    for (FoundPath& empty : read_empty_values(text_)) {
      if (!graph.find(empty.text)) add_empty_value(std::move(empty));
    }
    if (denial_) keep({.claim = Claim::Called}, *denial_);
    return with_line_numbers();
  }

 private:
  /// The cells in "No path from (0,0) to (3,2)" are not a path.
  bool is_denied(std::string_view span) const {
    return denial_ && span.begin() >= denial_->begin() && span.end() <= denial_->end();
  }

  void read_pictures(std::string_view rest) {
    for (const TextDrawing& drawing : find_drawings(source_, rest)) {
      std::optional<PrintedPath> path;
      if (auto refusal = failure_of([&] { path = read_drawn_path(source_, drawing); }))
        path = {.form = PrintedPath::Form::Drawn, .refusal = std::move(*refusal), .claim = Claim::Stray};
      if (!path && !is_printed_map(drawing)) continue;
      read_prose({rest.begin(), drawing.text.begin()});
      if (path) keep(std::move(*path), drawing.text);
      rest = {drawing.text.end(), rest.end()};
    }
    read_prose(rest);
  }

  void read_prose(std::string_view part) {
    const std::size_t first_list = lists_.size();
    scan_cells(source_, part, lists_);
    std::vector<FoundPath> runs = read_number_runs(source_, part);
    for (FoundPath& run : std::span(runs).last(std::min(runs.size(), kMostCandidates))) {
      // Skip a run that is part of a list of cells which was already found.
      const auto holds_run = [&](const CellList& list) {
        return list.cells.size() > 1 && list.text().begin() <= run.text.begin() &&
               run.text.end() <= list.text().end();
      };
      if (std::ranges::any_of(std::span(lists_).subspan(first_list), holds_run)) continue;
      // One or two numbers, as in "path: (3, 4)", are more likely a cell than indices, so no label raises
      // their claim.
      const bool is_stray = run.path.claim == Claim::Stray;
      add_labelled(std::move(run), is_stray ? Claim::Stray : Claim::Certain);
    }
    std::optional<FoundPath> moves;
    if (auto refusal = failure_of([&] { moves = read_moves(source_, part); }))
      keep({.form = PrintedPath::Form::Moves, .refusal = std::move(*refusal), .claim = Claim::Stray}, part);
    if (moves) add_labelled(std::move(*moves));
  }

  /// Widens `span` to the left over the name of its type or of its first number, as in Node(0, 0) and x=0, so
  /// that this name is not taken for a label.
  std::string_view with_its_name(std::string_view span) const {
    std::string_view before(text_.begin(), span.begin());
    const bool is_number = std::isdigit(static_cast<unsigned char>(span[0])) != 0 || span[0] == '-';
    if (is_number) before = before.substr(0, before.find_last_not_of(" :=\"'") + 1);
    const std::size_t length =
        std::find_if_not(
            before.rbegin(), before.rend(),
            [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte == '.'; }) -
        before.rbegin();
    const std::string_view name = before.substr(before.size() - length);
    const bool is_its_own = is_number ? axis_named(name).has_value() : span[0] != '[' || holds(name, ".");
    return is_its_own ? std::string_view(name.begin(), span.end()) : span;
  }

  PathLabel label_of(std::string_view span) const { return label_at_end_of({text_.begin(), span.begin()}); }

  void add_lists() {
    std::vector<PathLabel> labels;
    labels.reserve(lists_.size());
    for (const CellList& list : lists_) labels.push_back(label_of(with_its_name(list.text())));
    if (std::optional<CellList> legs = join_legs(lists_)) add_list(*legs);
    // Count lists that are called the path, long lists and short lists apart, so that many of one kind do not
    // crowd out another.
    std::array<std::size_t, 3> kept{};
    for (std::size_t i = lists_.size(); i-- > 0;) {
      source_.check();
      const std::size_t kind = labels[i].claim >= Claim::Called ? 0 : lists_[i].cells.size() > 2 ? 1 : 2;
      if (++kept[kind] <= kMostCandidates) add_list(lists_[i]);
    }
    add_walks_across_lists(labels);
  }

  /// Joins lists whose cells continue each other. A path falls apart into several lists where its wording
  /// changes, as in "Start (0,0), then (1,0), and at last (2,1)".
  void add_walks_across_lists(const std::vector<PathLabel>& labels) {
    const auto goes_on = [&](std::size_t i) {
      const std::vector<PrintedCell>& before = lists_[i - 1].cells;
      const bool is_after_label =
          before.size() == 1 && labels[i - 1].claim >= Claim::Called && labels[i].words.empty();
      const bool are_two_lists = labels[i].has_colon && before.size() > 1 && lists_[i].cells.size() > 1;
      return !are_two_lists && lists_[i - 1].opening == nullptr && lists_[i].opening == nullptr &&
             (moves_between(before.back(), lists_[i].cells.front()) == 1 ||
              (is_after_label && before[0].shape == lists_[i].cells[0].shape));
    };
    std::size_t kept = 0;
    for (std::size_t end = lists_.size(), first = 0; end > 0 && kept < kMostCandidates; end = first) {
      for (first = end - 1; first > 0 && goes_on(first);) --first;
      if (end - first < 2) continue;
      CellList walk;
      for (const CellList& list : std::span(lists_).subspan(first, end - first))
        walk.cells.insert(walk.cells.end(), list.cells.begin(), list.cells.end());
      // If later cells have labels of their own, as in "Goal: (1,0)", the first label does not apply to the
      // whole walk.
      const bool has_one_label =
          std::none_of(&labels[first + 1], &labels[end - 1] + 1, std::mem_fn(&PathLabel::has_colon));
      add_list(walk, has_one_label ? Claim::Certain : walk.cells.size() > 2 ? Claim::Plain : Claim::Stray);
      ++kept;
    }
  }

  void add_list(const CellList& list, Claim most = Claim::Certain) {
    FoundPath found{{}, with_its_name(list.text())};
    PrintedPath& path = found.path;
    if (auto refusal = failure_of([&] { path = to_path(source_, list); }))
      path = {.form = PrintedPath::Form::Pairs, .refusal = std::move(*refusal)};
    const std::string_view rest = rest_of_line(found.text);
    const std::string_view after = rest.substr(std::min(rest.find_first_not_of(")]} "), rest.size()));
    if (list.opening != nullptr && !path.cut_line && ellipsis_length(after) > 0)
      path.cut_line = static_cast<std::uint32_t>(source_.line_of(after));
    const std::vector<PrintedCell>& cells = list.cells;
    // Two cells that are not neighbors may be just the start and the goal. A single cell may be anything,
    // unless it stands in a list, as in [(3, 4)].
    const std::string_view inside = trimmed(list.text().substr(1));
    const bool is_short =
        cells.size() == 2 ? moves_between(cells[0], cells[1]) != 1
                          : cells.size() == 1 && !(list.text()[0] == '[' && !parse_int(inside.substr(0, 1)));
    if (is_denied(found.text)) most = Claim::Stray;
    if (list.is_field || !list.is_mostly_cells() || (is_short && !is_alone(found.text)))
      path.claim = Claim::Stray;
    add_labelled(std::move(found), most);
  }

  void add_empty_value(FoundPath found) {
    const PathLabel label = label_of(found.text);
    const std::string_view before(text_.begin(), found.text.begin());
    const std::string_view lead = before.substr(before.rfind('\n') + 1);
    const bool names_path = label.claim == Claim::Plain;
    // An empty value with a label counts as the result only after a colon, and with no further fields behind
    // it. "False" may answer any question, and an indented or numbered line is usually a detail.
    const bool is_result = label.has_colon && lowercase(found.text) != "false" &&
                           !holds_any(rest_of_line(found.text), ",)]}") &&
                           (names_path || (!lead.starts_with(' ') && !holds_any(lead, "0123456789")));
    if (!label.words.empty() && !label.is_heading && !is_result) found.path.claim = Claim::Stray;
    add_labelled(std::move(found), names_path && !is_result ? Claim::Stray : Claim::Certain);
  }

  std::string_view rest_of_line(std::string_view span) const {
    std::string_view after(span.end(), text_.end());
    return take_line(after);
  }

  /// Adds a refusal if the program printed objects that do not show their cells, such as <Node object at
  /// 0x7f10>.
  void add_hidden_objects() {
    for (const std::string_view hidden : {" at 0x", "[Object", "[Array]", "[object "}) {
      const std::size_t at = text_.find(hidden);
      if (at == text_.npos) continue;
      const std::string_view place = trimmed(text_.substr(at));
      return keep(
          {.refusal =
               source_.error(place, "these objects do not show their cells; print each as (x, y)").what()},
          place);
    }
  }

  /// Adds a candidate. Its label may raise its claim, and `most` caps the claim.
  void add_labelled(FoundPath found, Claim most = Claim::Certain) {
    PrintedPath& path = found.path;
    const PathLabel label = label_of(found.text);
    // Unreadable numbers under a heading such as "Path:" may be the map, with the path below it, so the
    // heading does not raise their claim.
    if (path.refusal.empty() || !label.is_heading) path.claim = std::max(path.claim, label.claim);
    path.claim = std::min(path.claim, most);
    const std::size_t bracket = found.text.substr(0, 32).find_first_of("([{0123456789");
    path.label = label.words;
    if (bracket != found.text.npos && holds_any(found.text.substr(bracket, 1), "([{"))
      path.label += found.text[bracket];
    keep(std::move(path), found.text);
  }

  /// Whether the text has no word outside `span`. Words before the last closing bracket of its last line do
  /// not count, since they may be fields of its last cell.
  bool is_alone(std::string_view span) const {
    const std::string_view rest = rest_of_line(span);
    return !has_word({text_.begin(), span.begin()}) &&
           !has_word({rest.begin() + (rest.find_last_of(")]}>") + 1), text_.end()});
  }

  void keep(PrintedPath path, std::string_view span) {
    path.begin = span.begin() - text_.begin();
    path.end = span.end() - text_.begin();
    paths_.push_back(std::move(path));
  }

  /// Sorts the candidates by their place, keeps only the last ones of each claim, and fills in their lines.
  std::vector<PrintedPath> with_line_numbers() {
    std::ranges::stable_sort(paths_, {}, &PrintedPath::begin);
    std::array<std::size_t, 4> left{};
    for (const PrintedPath& path : paths_) ++left[static_cast<std::size_t>(path.claim)];
    std::vector<PrintedPath> kept;
    std::size_t counted = 0;
    auto line = static_cast<std::uint32_t>(source_.line_of(text_));
    for (PrintedPath& path : paths_) {
      if (left[static_cast<std::size_t>(path.claim)]-- > 3 * kMostCandidates) continue;
      line +=
          static_cast<std::uint32_t>(std::ranges::count(text_.substr(counted, path.begin - counted), '\n'));
      counted = path.begin;
      path.line = line;
      path.is_alone = is_alone(text_.substr(path.begin, path.end - path.begin));
      kept.push_back(std::move(path));
    }
    return kept;
  }

  const SourceText& source_;
  std::string_view text_;
  std::optional<std::string_view> denial_ = find_denial(text_);
  std::vector<CellList> lists_;
  std::vector<PrintedPath> paths_;
};

}  // namespace

std::vector<PrintedPath> find_paths(const SourceText& source) { return PathFinder(source).find(); }

std::vector<PrintedPath> find_paths(const SourceText& source, const Graph& graph) {
  return PathFinder(source).find(graph);
}

}  // namespace starstep
