// The geometry of lines through several points: clipping them, walking along them, and dashing them.
#pragma once

#include <span>

#include "scene/shapes.hpp"

namespace starstep {

/// The part of the line between two points that lies in a box.
std::optional<std::array<Point, 2>> clipped(Point from, Point to, const Box& box);
float distance_to_segment(Point point, Point from, Point to);

// These take at least one point.
float length_of(std::span<const Point> line);
Box box_around(std::span<const Point> line);

struct Heading {
  Point at;
  Point along{1, 0};  ///< It has a length of 1.

  /// A quarter turn clockwise from `along`.
  Point aside() const { return {-along.y, along.x}; }
};
/// Where the line is after this distance, and which way it runs there.
Heading heading_at(std::span<const Point> line, float distance);
/// The stretch of the line between two distances from its beginning.
std::vector<Point> stretch_of(std::span<const Point> line, float first, float last);

/// Clockwise, around a box whose short sides are half circles.
std::vector<Point> pill_outline(const Box& box);
/// How far a point is outside that outline. Inside, this is negative.
float distance_to_pill(Point point, const Box& box);

/// Draws the dashes of the line that are in `sight`. They are about `dash` long.
void add_dashes(Shapes& shapes, std::span<const Point> line, const Box& sight, Color color, float width,
                float dash);

/// Draws a line of any length. It leaves out what is out of sight, and points too close together to matter.
class Trail {
 public:
  Trail(Shapes& shapes, const Box& sight, Color color, float width)
      : shapes_(&shapes), sight_(sight), color_(color), width_(width) {}

  void go_to(Point point, bool must_show = false);
  /// Ends the line. The next point begins another.
  void lift();

 private:
  void flush();

  Shapes* shapes_;
  Box sight_;
  Color color_;
  float width_;
  std::vector<Point> points_;
  std::optional<Point> before_;
};

}  // namespace starstep
