#include "scene/tree/boards.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace starstep {
namespace {

constexpr std::size_t kLongestSide = 10;
constexpr std::size_t kLongestTile = 4;

using Tiles = std::vector<std::string>;

bool is_list(std::string_view text) { return text.starts_with('[') && text.ends_with(']'); }
bool is_quoted(std::string_view text) {
  return text.size() > 1 && text.starts_with('"') && text.ends_with('"');
}
std::string_view inside(std::string_view text) { return text.substr(1, text.size() - 2); }

/// The texts of a list's own items.
std::vector<std::string_view> items_of_list(std::string_view list) {
  std::vector<std::string_view> items;
  int depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 1, begin = 1; at < list.size(); ++at) {
    if (is_in_string) {
      is_in_string = list[at] != '"';
      at += list[at] == '\\' ? 1 : 0;
    } else if (depth == 0 && (list[at] == ',' || list[at] == ']')) {
      if (at > begin) items.push_back(trimmed(list.substr(begin, at - begin)));
      begin = at + 1;
    } else {
      is_in_string = list[at] == '"';
      depth += list[at] == '[' ? 1 : list[at] == ']' ? -1 : 0;
    }
  }
  return items;
}

/// Of a list of numbers and short strings, or of a string's characters. Empty for anything else.
Tiles tiles_of_row(std::string_view row) {
  Tiles tiles;
  if (is_quoted(row)) {
    for (const char byte : inside(row)) {
      if (tiles.empty() || !continues_character(byte)) tiles.emplace_back();
      tiles.back() += byte;
    }
  } else if (is_list(row)) {
    for (const std::string_view item : items_of_list(row)) {
      const std::string_view tile = is_quoted(item) ? inside(item) : item == "null" ? "" : item;
      if (is_list(item) || count_characters(tile) > kLongestTile) return {};
      tiles.emplace_back(tile);
    }
  }
  for (std::string& tile : tiles) {
    if (tile == "0" || tile == "_" || tile == " " || tile == ".") tile.clear();
  }
  return tiles;
}

std::optional<Board> board_of_rows(std::string_view name) {
  const std::vector<std::string_view> rows =
      is_list(name) ? items_of_list(name) : std::vector<std::string_view>();
  if (rows.size() < 2 || rows.size() > kLongestSide) return std::nullopt;
  const std::size_t columns = tiles_of_row(rows.front()).size();
  if (columns < 2 || columns > kLongestSide) return std::nullopt;
  Board board{static_cast<int>(columns)};
  for (const std::string_view row : rows) {
    const Tiles tiles = tiles_of_row(row);
    if (tiles.size() != columns) return std::nullopt;
    board.tiles.insert(board.tiles.end(), tiles.begin(), tiles.end());
  }
  return board;
}

std::optional<Board> flat_board(std::string_view name) {
  Tiles tiles = tiles_of_row(name);
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(tiles.size())));
  if (side < 2 || side > kLongestSide || side * side != tiles.size()) return std::nullopt;
  return Board{static_cast<int>(side), std::move(tiles)};
}

}  // namespace

std::optional<Board> board_of(std::string_view name) {
  std::optional<Board> board = board_of_rows(name);
  return board ? board : flat_board(name);
}

std::optional<Board> first_board(const Record& record, const Names& names) {
  constexpr Step kSampledSteps = 16;
  const std::string start = names.name(record.node(record.first_push(0)));
  if (std::optional<Board> board = board_of_rows(start)) return board;
  std::optional<Board> board = flat_board(start);
  for (Step step = 1; board && step <= std::min(record.steps(), kSampledSteps); ++step) {
    for (const PushId id : record.pushes_of(step)) {
      const std::optional<Board> other = flat_board(names.name(record.node(id)));
      if (!other || !std::ranges::is_permutation(other->tiles, board->tiles)) return std::nullopt;
    }
  }
  return board;
}

}  // namespace starstep
