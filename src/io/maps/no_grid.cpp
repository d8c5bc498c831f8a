#include "io/maps/no_grid.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/maps/names.hpp"
#include "io/scanning.hpp"

namespace starstep {

bool lists_positions(const CellTable& table, std::string_view name) {
  const std::vector<CellTable::Value>& values = table.values();
  if (table.width() < 2 || table.width() > 4 ||
      !std::ranges::all_of(values, [](const CellTable::Value& value) { return value.number.has_value(); }))
    return false;
  // Coordinates have separators between them. Rows without any, or in quotes, are strings of cells.
  if (!holds_any(table.rows().substr(0, 100), ", \t;") ||
      table.rows().substr(0, 100).find_first_of("\"'") < 5)
    return false;
  const Name words(name);
  if (table.width() > 2) return words.says_wall() && values.size() > 4;
  return words.says_wall() || (!words.says_map() && values.size() > 2 && table.height() > 2);
}

void refuse_positions(const SourceText& source, const CellTable& table, std::string_view name) {
  if (lists_positions(table, name)) throw source.error(table.rows(), "{}", kPositionsAreNoGrid);
}

void refuse_columns_of_positions(const SourceText& source, const CellTable& table,
                                 std::string_view first_line) {
  const Name header(first_line);
  const bool names_axes =
      (header.has({"x"}) && header.has({"y"})) || (header.has({"row"}) && header.has({"col", "column"}));
  if (names_axes && table.width() <= 3 && !holds_any(first_line, "0123456789") &&
      table.values().back().number)
    throw source.error(table.rows(), "{}", kPositionsAreNoGrid);
  // Two columns of numbers may be a narrow map of weights. No weight is 0, so a 0 suggests coordinates.
  if (table.has("0")) refuse_positions(source, table, "");
}

bool share_sides(std::span<const std::uint8_t> rooms, std::size_t width) {
  // In fewer rooms, or fewer kinds of them, the sides may agree by chance.
  if (width < 3 || rooms.size() < std::max<std::size_t>(16, 3 * width) ||
      std::set(rooms.begin(), rooms.end()).size() < 5)
    return false;
  std::array<int, 4> bits{0, 1, 2, 3};
  do {
    const auto [east, west, south, north] = bits;
    bool agree = true;
    // Among neighbors that are both not 0, some shared sides must be open and some closed. Otherwise this is
    // an ordinary grid with 0 for its walls, which happens to pass the test.
    std::set<int> sides;
    const auto compare = [&](std::uint8_t room, int side, std::uint8_t next, int opposite) {
      agree = agree && (room >> side & 1) == (next >> opposite & 1);
      if (room != 0 && next != 0) sides.insert(room >> side & 1);
    };
    for (std::size_t at = 0; agree && at < rooms.size(); ++at) {
      if ((at + 1) % width != 0) compare(rooms[at], east, rooms[at + 1], west);
      if (at + width < rooms.size()) compare(rooms[at], south, rooms[at + width], north);
    }
    if (agree && sides.size() == 2) return true;
  } while (std::ranges::next_permutation(bits).found);
  return false;
}

bool are_two_sides(std::string_view name, std::string_view other) {
  const auto is_vertical = [](std::string_view text) {
    return Name(text).has({"v", "vert", "vertical", "vwall"});
  };
  const auto is_horizontal = [](std::string_view text) {
    return Name(text).has({"h", "horiz", "horizontal", "hwall"});
  };
  return (is_vertical(name) && is_horizontal(other)) || (is_horizontal(name) && is_vertical(other));
}

void refuse_rooms(const SourceText& source, const CellTable& table) {
  std::vector<std::uint8_t> masks;
  for (const CellTable::Value& value : table.values()) {
    const std::string& name = value.name;
    const auto [end, failure] = std::from_chars(name.data(), name.data() + name.size(), masks.emplace_back(),
                                                name.size() == 1 ? 16 : 10);
    if (failure != std::errc() || end != name.data() + name.size() || masks.back() > 15) return;
  }
  // The first 64 rows are enough to recognize rooms.
  std::vector<std::uint8_t> rooms(table.width() * std::min(table.height(), 64));
  for (std::size_t at = 0; at < rooms.size(); ++at) rooms[at] = masks[table.cells()[at]];
  if (share_sides(rooms, table.width())) throw source.error(table.rows(), "{}", kRoomsAreNoGrid);
}

void refuse_prose(const SourceText& source) {
  std::set<std::string_view> words;
  std::size_t lines = 0;
  std::size_t wordy = 0;
  std::size_t last_row = 0;  // The length of the line before, if that may be a row.
  for (std::string_view rest = source.text().substr(0, 20'000); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (std::ranges::none_of(line, [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '#'; }))
      continue;
    ++lines;
    const bool has_lower =
        std::ranges::any_of(line, [](unsigned char byte) { return std::islower(byte) != 0; });
    const bool is_statement = holds(line, "':") || holds(line, "\":") || (has_lower && holds_any(line, ":="));
    const bool is_wordy = is_statement || (has_word(line) && holds_any(line, " ("));
    // Two adjacent lines of equal length that are not prose are a map, however long its title is.
    if (std::exchange(last_row, is_wordy ? 0 : line.size()) == line.size() && !is_wordy && line.size() > 2)
      return;
    if (!is_wordy) continue;
    ++wordy;
    for (const std::string_view word : split(line, ' ')) words.insert(word);
  }
  // A map may be made of words or of spaced letters too, but then it has few different real words.
  const auto is_plain_word = [](std::string_view word) {
    word = word.substr(0, word.find_first_of(":=(,."));
    return std::set(word.begin(), word.end()).size() > 2 && word.size() < 16 &&
           std::ranges::all_of(
               word.substr(1), [](unsigned char byte) { return std::islower(byte) != 0 || byte == '_'; });
  };
  if (2 * wordy > lines &&
      std::ranges::count_if(words, is_plain_word) >= (holds_any(source.text(), ":=") ? 2 : 6))
    throw Error("{}: there is no map in it: it is mostly words, and writes out no grid of cells and no graph",
                source.name());
}

}  // namespace starstep
