// A position on the grid, and the eight directions between positions.
#pragma once

#include <fmt/format.h>

#include <array>
#include <compare>
#include <string_view>

namespace starstep {

/// x is the column and y the row; 0,0 is top left.
struct Cell {
  int x = 0;
  int y = 0;

  auto operator<=>(const Cell&) const = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Cell transposed(Cell cell) { return {cell.y, cell.x}; }

/// Takes "3,4", "(3, 4)" and "3 4"; throws an Error on anything else.
Cell parse_cell(std::string_view text);

/// An index into kOffsets. The four straight directions come first.
using Direction = int;
inline constexpr int kDirections = 8;
inline constexpr int kStraightDirections = 4;
inline constexpr std::array<Cell, kDirections> kOffsets{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr std::array<std::string_view, kDirections> kCompass{"N",  "E",  "S",  "W",
                                                                    "NE", "SE", "SW", "NW"};

constexpr bool is_diagonal(Direction direction) { return direction >= kStraightDirections; }

}  // namespace starstep

template <>
struct fmt::formatter<starstep::Cell> : fmt::formatter<std::string_view> {
  auto format(starstep::Cell cell, fmt::format_context& context) const {
    return fmt::formatter<std::string_view>::format(fmt::format("{},{}", cell.x, cell.y), context);
  }
};
