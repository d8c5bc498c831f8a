// A picture as plain shapes in pixels, which any backend can draw.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/point.hpp"

namespace starstep {

struct Box {
  Point min;
  Point max;

  bool operator==(const Box&) const = default;
  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  Point size() const { return max - min; }
  Point center() const { return (min + max) * 0.5F; }
  Box inset(float by) const { return {min + Point{by, by}, max - Point{by, by}}; }
  bool contains(Point p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
  bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  Box moved(Point by) const { return {min + by, max + by}; }
  /// The least box around both.
  Box with(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
};

inline Box box_around(Point center, Point size) { return {center - size * 0.5F, center + size * 0.5F}; }
inline Box box_between(Point a, Point b) { return Box{a, a}.with({b, b}); }
inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// Takes a strip of this height, in whole pixels, off the top.
inline Box cut_top(Box& box, float height) {
  const Box strip{box.min, {box.max.x, box.min.y + std::round(height)}};
  box.min.y = strip.max.y;
  return strip;
}

/// In the byte order of an RGBA texture.
struct alignas(4) Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

constexpr Color faded(Color color, float opacity) {
  return {color.r, color.g, color.b, static_cast<std::uint8_t>(255 * opacity)};
}

/// `a` at 0 and `b` at 1.
constexpr Color mixed(Color a, Color b, float share) {
  const auto mix = [share](float from, float to) {
    return static_cast<std::uint8_t>(from + (to - from) * share);
  };
  return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

struct Rectangle {
  Box box;
  Color color;
  float rounding = 0;
  float stroke = 0;  ///< The width of its outline; 0 fills it.
};

struct Hexagon {
  std::array<Point, 6> corners;  ///< Clockwise.
  Color color;
  float stroke = 0;  ///< As of a Rectangle.
};

struct Polyline {
  std::vector<Point> points;
  Color color;
  float width = 1;
};

struct Triangle {
  Point a, b, c;
  Color color;
};

struct Disc {
  Point center;
  float radius = 0;
  Color color;
};

struct Label {
  std::string text;
  Point at;
  Point anchor;    ///< Which point of the text is `at`: 0,0 is its top left and 1,1 its bottom right.
  float size = 0;  ///< The height of a line.
  Color color;
  bool bold = false;
  /// In a figure this is filled behind the text, to keep a pattern away from it.
  std::optional<Color> ground{};
  /// It has only the room that text_width() gives it, so a backend with few sizes of type must not round up.
  bool is_tight = false;
};

/// The width of a digit as a share of a label's size.
inline constexpr float kDigitWidth = 0.49F;

using Shape = std::variant<Rectangle, Hexagon, Polyline, Triangle, Disc, Label>;
using Shapes = std::vector<Shape>;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

}  // namespace starstep
