// Rows whose cells stand between separators, as spreadsheets, pandas and numpy write them.
#include <algorithm>

#include "base/text.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

bool is_filled(std::string_view field) { return !field.empty(); }

/// Whether the fields are `first`, `first` + 1 and so on.
bool counts_from(std::span<const std::string_view> fields, int first) {
  return std::all_of(fields.begin(), fields.end(), [&](auto field) { return cell_number(field) == first++; });
}

class SeparatedRows {
 public:
  SeparatedRows(const SourceText& source, Lines rows, char separator, const ImportOptions& options)
      : source_(source), rows_(std::move(rows)), separator_(separator), options_(options) {}

  CellTable read() && {
    for (std::string_view& row : rows_) row = without_comment(row);
    std::erase_if(rows_, [&](std::string_view row) { return is_blank(row) && !holds(row, "\t"); });
    strip_titles();
    measure();
    strip_numbering();
    if (rows_.empty() || end_ <= begin_) throw no_rows(source_);

    CellTable table(source_, rows_.front(), end_ - begin_, rows_.size());
    table.guesses = guesses_;
    table.is_separated = true;
    for (const std::string_view row : rows_) {
      split(row);
      while (!fields_.empty() && fields_.back().empty() && fields_.size() > end_) fields_.pop_back();
      if (blanks_are_cells_) fields_.resize(end_, row.substr(row.size()));
      table.add_row(row, std::span(fields_).subspan(std::min(begin_, fields_.size())));
    }
    return table;
  }

 private:
  const Fields& split(std::string_view row) {
    split_fields(source_, row, separator_, fields_);
    return fields_;
  }

  /// Removes a comment such as "# my map", which is how numpy writes a header. A spreadsheet's #REF! and a
  /// wall are not comments.
  static std::string_view without_comment(std::string_view row) {
    const std::size_t mark = row.rfind("# ");
    const bool apart = mark == 0 || (mark != row.npos && row[mark - 1] == ' ');
    return apart && has_word(row.substr(mark)) ? row.substr(0, mark) : row;
  }

  bool is_cell(std::string_view field) const {
    // A spreadsheet's #REF! or nan counts as a cell, so that its row is refused and not dropped as a title.
    const bool bad = (field.starts_with('#') && holds_any(field, "!?/")) || lowercase(field) == "nan";
    return bad || cell_number(field) || field == "." || is_wall_symbol(field) || options_.names_wall(field);
  }

  bool is_title(std::string_view row) {
    split(row);
    const auto cell = [&](std::string_view field) { return is_cell(field); };
    const auto is_word = [&](std::string_view field) {
      return count_characters(field) > 1 && !is_cell(field);
    };
    if (separator_ == ' ' && is_word(fields_.empty() ? "" : fields_.front())) {
      if (Name(fields_[0]).has({"start", "goal", "end", "target", "source"})) return true;
      // Spaces also separate the words of a title such as "Level 2", so one number does not make the line a
      // row.
      const std::size_t words = fields_.size();
      const auto cells = static_cast<std::size_t>(std::count_if(fields_.begin(), fields_.end(), cell));
      return 2 * cells <= words || words != split(rows_[rows_.size() / 2]).size();
    }
    if (std::any_of(fields_.begin(), fields_.end(), cell)) return false;
    std::erase_if(fields_, std::not_fn(is_filled));
    const bool lettered = fields_.size() > 2 && fields_[0] == "A" && fields_[1] == "B";
    return fields_.empty() || lettered || std::any_of(fields_.begin(), fields_.end(), is_word);
  }

  void strip_titles() {
    while (!rows_.empty() && is_title(rows_.back())) rows_.pop_back();
    const auto first = std::find_if_not(rows_.begin(), rows_.end(), [&](auto row) { return is_title(row); });
    if (first != rows_.begin()) {
      const Fields& header = split(first[-1]);
      has_corner_ = header.size() > 1 && header[0].empty() && is_filled(header[1]) && first != rows_.end() &&
                    !trimmed(*first).starts_with('|');
    }
    rows_.erase(rows_.begin(), first);
  }

  /// Finds the columns that hold anything, and whether floor is written or left blank.
  void measure() {
    const std::span body = std::span(rows_).subspan(rows_.size() > 1 && is_column_ruler(rows_[0]) ? 1 : 0);
    begin_ = kMaxSide;
    bool has_floor = false;
    bool has_gap = false;
    for (const std::string_view row : body) {
      split(row);
      const auto first = std::find_if(fields_.begin(), fields_.end(), is_filled);
      const auto end = std::find_if(fields_.rbegin(), fields_.rend(), is_filled).base();
      if (first == fields_.end()) continue;
      begin_ = std::min<std::size_t>(begin_, first - fields_.begin());
      if (&row == body.data()) first_end_ = end - fields_.begin();
      end_ = std::max<std::size_t>(end_, end - fields_.begin());
      has_gap = has_gap || !std::all_of(fields_.begin(), fields_.end(), is_filled);
      has_floor =
          has_floor || std::any_of(first, end, [](auto f) { return f == "." || cell_number(f) == 0; });
      // Later rows cannot change the result: the floor is written out, and a longer row will be refused when
      // it is read.
      if (has_floor && begin_ == 0) break;
    }
    blanks_are_cells_ = has_gap && !has_floor;
    if (blanks_are_cells_) return;
    if (first_end_ > 0 && split(body.front()).size() < end_) end_ = first_end_;
    std::erase_if(rows_, [&](std::string_view row) {
      return row.find_first_not_of(std::string{separator_} + " \t\"") == std::string_view::npos;
    });
  }

  /// Whether the row numbers the columns, as 0,1,2,3 does. A mere 0,1 is not enough, since it may be a row of
  /// the map.
  bool is_column_ruler(std::string_view row) {
    split(row);
    const bool corner = fields_.size() > 1 && fields_[0].empty();
    std::erase_if(fields_, std::not_fn(is_filled));
    const std::size_t columns = fields_.size();
    const bool from_zero = counts_from(fields_, 0);
    const bool from_one = counts_from(fields_, 1);
    if (from_zero && columns > 2) return true;
    // A row 1,2,3,4 could be weights, but not above a row with a 0, since no weight is 0.
    if (from_one && columns > 3 && !options_.walls && std::ranges::count(split(rows_[1]), "0") > 0)
      return true;
    // Otherwise the header must leave its corner empty, above a row that begins with its own number.
    if ((!from_zero && !from_one) || (!corner && separator_ != ' ')) return false;
    const Fields& next = split(rows_[1]);
    const auto first = std::find_if(next.begin(), next.end(), is_filled);
    return std::count_if(next.begin(), next.end(), is_filled) == static_cast<std::ptrdiff_t>(columns) + 1 &&
           cell_number(*first) == (from_zero ? 0 : 1);
  }

  /// Drops a header that numbers the columns, and a first column that numbers the rows.
  void strip_numbering() {
    if (rows_.size() > 1 && is_column_ruler(rows_[0])) {
      split(rows_[0]);
      has_corner_ = std::count_if(fields_.begin(), fields_.end(), is_filled) + begin_ + 1 == end_;
      rows_.erase(rows_.begin());
    }
    Fields column;
    for (const std::string_view row : rows_) {
      const Fields& fields = split(row);
      column.push_back(begin_ < fields.size() ? fields[begin_] : "");
      if (column.size() == 3 && !counts_from(column, 0) && !counts_from(column, 1)) return;
    }
    if (end_ < begin_ + 2) return;
    if (has_corner_ && (counts_from(column, 0) || counts_from(column, 1))) {
      ++begin_;
    } else if (column.size() > 2 && counts_from(column, 0)) {
      ++begin_;
      guesses_.emplace_back("the first column counts 0, 1, 2 and on, and is dropped as an index");
    }
  }

  const SourceText& source_;
  Lines rows_;
  char separator_;
  const ImportOptions& options_;
  Fields fields_;
  std::vector<Guess> guesses_;
  std::size_t begin_ = 0;  ///< The map's columns are the fields from this one up to end_.
  std::size_t end_ = 0;
  std::size_t first_end_ = 0;      ///< Where the filled fields of the first row end.
  bool has_corner_ = false;        ///< The header has no name for the first column, which is then an index.
  bool blanks_are_cells_ = false;  ///< The sheet leaves its floor empty.
};

}  // namespace

void split_fields(const SourceText& source, std::string_view row, char separator, Fields& fields) {
  fields.clear();
  const std::string_view separators = separator == ' ' ? " \t" : std::string_view(&separator, 1);
  for (std::size_t at = 0; at <= row.size();) {
    const std::size_t first = std::min(row.find_first_not_of(' ', at), row.size());
    const bool opens = first < row.size() && (row[first] == '"' || row[first] == '\'');
    std::size_t closing = opens ? row.find(row[first], first + 1) : std::string_view::npos;
    // Within quotes, CSV writes a quote as two.
    while (closing != row.npos && row.substr(closing).starts_with(R"("")"))
      closing = row.find('"', closing + 2);
    const std::size_t end =
        std::min(row.find_first_of(separators, closing != row.npos ? closing : first), row.size());
    std::string_view field = trimmed(row.substr(first, end - first));
    if (closing != row.npos && field.size() == closing + 1 - first)
      field = trimmed(field.substr(1, field.size() - 2));
    if (separator != ' ' || is_filled(field)) fields.push_back(field);
    check_row_length(source, row, fields.size());
    at = end + 1;
  }
}

CellTable read_separated(const SourceText& source, Lines rows, char separator, const ImportOptions& options) {
  return SeparatedRows(source, std::move(rows), separator, options).read();
}

}  // namespace starstep
