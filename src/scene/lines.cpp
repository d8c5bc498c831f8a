#include "scene/lines.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace starstep {

std::optional<std::array<Point, 2>> clipped(Point from, Point to, const Box& box) {
  double first = 0;
  double last = 1;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double length = to.*axis - from.*axis;
    const double low = box.min.*axis - from.*axis;
    const double high = box.max.*axis - from.*axis;
    if (length == 0 && (low > 0 || high < 0)) return std::nullopt;
    if (length == 0) continue;
    first = std::max(first, std::min(low / length, high / length));
    last = std::min(last, std::max(low / length, high / length));
  }
  if (first > last) return std::nullopt;
  return std::array{from + (to - from) * static_cast<float>(first),
                    from + (to - from) * static_cast<float>(last)};
}

float distance_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  const float square = dot(way, way);
  const float share = square > 0 ? std::clamp(dot(point - from, way) / square, 0.0F, 1.0F) : 0;
  const Point apart = point - from - way * share;
  return std::sqrt(dot(apart, apart));
}

float length_of(std::span<const Point> line) {
  float length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) length += (line[i] - line[i - 1]).length();
  return length;
}

Box box_around(std::span<const Point> line) {
  Box box{line.front(), line.front()};
  for (const Point point : line) box = box.with({point, point});
  return box;
}

Heading heading_at(std::span<const Point> line, float distance) {
  Heading heading{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const float length = (line[i] - line[i - 1]).length();
    if (length == 0) continue;
    heading.along = (line[i] - line[i - 1]) * (1 / length);
    heading.at = line[i - 1] + heading.along * std::clamp(distance, 0.0F, length);
    distance -= length;
    if (distance <= 0) break;
  }
  return heading;
}

std::vector<Point> stretch_of(std::span<const Point> line, float first, float last) {
  std::vector<Point> points{heading_at(line, first).at};
  float gone = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    gone += (line[i] - line[i - 1]).length();
    if (gone > first && gone < last) points.push_back(line[i]);
  }
  points.push_back(heading_at(line, last).at);
  return points;
}

std::vector<Point> pill_outline(const Box& box) {
  constexpr int kSides = 12;  // Of each half circle.
  const float radius = box.height() / 2;
  std::vector<Point> points;
  for (const float side : {1.0F, -1.0F}) {
    const Point center = box.center() + Point{side * (box.width() / 2 - radius), 0};
    for (int i = 0; i <= kSides; ++i) {
      const float angle = std::numbers::pi_v<float> * static_cast<float>(i) / kSides;
      points.push_back(center + Point{std::sin(angle), -std::cos(angle)} * (side * radius));
    }
  }
  return points;
}

float distance_to_pill(Point point, const Box& box) {
  const float radius = box.height() / 2;
  const Point arm{box.width() / 2 - radius, 0};
  return distance_to_segment(point, box.center() - arm, box.center() + arm) - radius;
}

void add_dashes(Shapes& shapes, std::span<const Point> line, const Box& sight, Color color, float width,
                float dash) {
  Shapes parts;
  Trail trail(parts, sight, color, width);
  for (const Point point : line) trail.go_to(point, true);
  trail.lift();
  for (const Shape& part : parts) {
    const std::vector<Point>& points = std::get<Polyline>(part).points;
    const float length = length_of(points);
    const int dashes = std::max(static_cast<int>(std::lround(length / (1.7F * dash))), 1);
    const float period = length / static_cast<float>(dashes);
    for (int i = 0; i < dashes; ++i) {
      const float begin = (static_cast<float>(i) + 0.2F) * period;
      shapes.emplace_back(Polyline{stretch_of(points, begin, begin + 0.6F * period), color, width});
    }
  }
}

void Trail::go_to(Point point, bool must_show) {
  const Point from = std::exchange(before_, point).value_or(point);
  if (!sight_.contains(point) || !sight_.contains(from)) {
    // A leg may cross the screen with both of its ends off it.
    if (const auto ends = clipped(from, point, sight_))
      points_.insert(points_.end(), ends->begin(), ends->end());
    if (!sight_.contains(point)) flush();
  } else if (points_.empty() || must_show ||
             std::abs(point.x - points_.back().x) + std::abs(point.y - points_.back().y) >= 2) {
    points_.push_back(point);
  }
  if (points_.size() >= 2000) {  // One shape must fit a backend's 16-bit indices.
    flush();
    points_.push_back(point);
  }
}

void Trail::lift() {
  flush();
  before_.reset();
}

void Trail::flush() {
  if (points_.size() > 1) shapes_->emplace_back(Polyline{points_, color_, width_});
  points_.clear();
}

}  // namespace starstep
