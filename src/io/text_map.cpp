#include "io/text_map.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

using Lines = std::vector<std::string_view>;

/// Editors and web pages put no-break spaces where plain ones were typed.
bool is_space(char32_t symbol) { return symbol == ' ' || symbol == '\t' || symbol == U'\u00A0'; }

bool is_blank(std::string_view line) {
  while (!line.empty()) {
    if (!is_space(take_character(line))) return false;
  }
  return true;
}

/// Takes off a frame of +, - and |. Returns whether there was one.
bool strip_frame(Lines& rows) {
  const auto is_edge = [](std::string_view row) {
    return trimmed(row).find_first_not_of("+-") == std::string_view::npos;
  };
  if (rows.size() < 3 || !is_edge(rows.front()) || !is_edge(rows.back())) return false;
  rows = Lines(rows.begin() + 1, rows.end() - 1);
  for (std::string_view& row : rows) {
    const std::string_view inner = trimmed(row);
    if (inner.size() >= 2 && inner.front() == '|' && inner.back() == '|')
      row = inner.substr(1, inner.size() - 2);
  }
  return true;
}

/// Where spaces are floor, keeps the columns from the first to the last that hold a symbol. What lies
/// outside them cannot be told from indentation and trailing blanks.
void strip_margins(Lines& rows) {
  std::size_t indent = std::string_view::npos;
  for (const std::string_view row : rows) indent = std::min(indent, row.find_first_not_of(" \t"));
  std::size_t width = 0;
  for (std::string_view& row : rows) {
    row.remove_prefix(std::min(indent, row.size()));
    width = std::max(width, count_characters(row.substr(0, row.find_last_not_of(" \t") + 1)));
  }
  for (std::string_view& row : rows) row.remove_suffix(std::max(count_characters(row), width) - width);
}

template <class Visit>
void for_each_symbol(std::string_view row, bool spaces_are_floor, Visit visit) {
  while (!row.empty()) {
    const std::string_view at = row;
    const char32_t symbol = take_character(row);
    if (!is_space(symbol) || spaces_are_floor) visit(symbol, at);
  }
}

void mark_endpoint(const Source& source, std::string_view at, std::optional<Cell>& endpoint, Cell cell,
                   std::string_view name) {
  if (endpoint)
    throw source.error(at, "a second {0}; the first is at cell {1}. Keep one {0}", name, *endpoint);
  endpoint = cell;
}

void read_symbol(const Source& source, std::string_view at, char32_t symbol, Cell cell, Document& document) {
  if (symbol == '.' || is_space(symbol)) return;
  if (symbol == '#' || symbol == '@' || symbol == U'█') {
    document.grid.set(cell, kWall);
  } else if (symbol >= '1' && symbol <= '9') {
    document.grid.set(cell, static_cast<Weight>(symbol - '0') * kFloor);
  } else if (symbol == 'S' || symbol == 's') {
    mark_endpoint(source, at, document.setup.start, cell, "start");
  } else if (std::u32string_view(U"GEFgef").find(symbol) != std::u32string_view::npos) {
    mark_endpoint(source, at, document.setup.goal, cell, "goal");
  } else {
    throw source.error(at,
                       "{} is not a map symbol; use # for a wall, . for floor, 2 to 9 for weights, S and G",
                       in_quotes(to_utf8(symbol)));
  }
}

}  // namespace

Document read_text_map(const Source& source, Notes& notes) {
  Lines rows = source.lines(kMostMapLines);
  std::erase_if(rows, [](std::string_view row) { return trimmed(row).starts_with("```"); });
  const bool dotted =
      std::any_of(rows.begin(), rows.end(), [](auto row) { return row.find('.') != row.npos; });
  std::erase_if(rows, [&](std::string_view row) { return dotted ? is_blank(row) : row.empty(); });
  while (!rows.empty() && is_blank(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), is_blank));
  if (rows.empty()) throw Error("{}: there is no map in it: it is empty", source.name());
  if (!strip_frame(rows) && !dotted) strip_margins(rows);

  // Editors strip trailing spaces, so where those are floor the longest row gives the width.
  std::vector<int> lengths;
  bool spaced = false;
  for (const std::string_view row : rows) {
    int length = 0;
    for_each_symbol(row, !dotted, [&](char32_t symbol, std::string_view /*at*/) {
      ++length;
      spaced = spaced || is_space(symbol);
    });
    lengths.push_back(length);
  }
  const int width = spaced ? *std::max_element(lengths.begin(), lengths.end()) : lengths.front();
  if (spaced)
    notes.push_back(fmt::format("{}: the map has no dots, so its spaces are read as floor", source.name()));

  Document document{source.at(rows.front(), [&] { return Grid(width, static_cast<int>(rows.size())); })};
  for (Cell cell; cell.y < document.grid.height(); ++cell.y) {
    source.report(cell.y, document.grid.height());
    const std::string_view row = rows[cell.y];
    if (!spaced && lengths[cell.y] != width) {
      throw source.error(row, "this row has {}, but the first has {}", counted(lengths[cell.y], "cell"),
                         width);
    }
    cell.x = 0;
    for_each_symbol(row, !dotted, [&](char32_t symbol, std::string_view at) {
      read_symbol(source, at, symbol, cell, document);
      ++cell.x;
    });
  }
  return document;
}

std::string write_text_map(const Document& document) {
  const Grid& grid = document.grid;
  std::string text;
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      const Weight weight = grid.weight(cell);
      const int digit = std::clamp((weight + kFloor / 2) / kFloor, 1, 9);
      text += weight == kWall                ? '#'
              : cell == document.setup.start ? 'S'
              : cell == document.setup.goal  ? 'G'
              : digit == 1                   ? '.'
                                             : static_cast<char>('0' + digit);
    }
    text += '\n';
  }
  return text;
}

}  // namespace starstep
