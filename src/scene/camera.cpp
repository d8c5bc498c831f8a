#include "scene/camera.hpp"

#include <algorithm>

#include "grid/coordinates.hpp"
#include "scene/graph/sizes.hpp"

namespace starstep {

Point Camera::to_screen(MapPoint point) const {
  return {static_cast<float>((point.x - x) * scale + viewport.x / 2.0),
          static_cast<float>((point.y - y) * scale + viewport.y / 2.0)};
}

MapPoint Camera::to_map(Point point) const {
  return {x + (point.x - viewport.x / 2.0) / scale, y + (point.y - viewport.y / 2.0) / scale};
}

Point Camera::way(Cell from, Cell to) const {
  if (geometry.crosses_edge(from, to)) to = from + geometry.offset(from, to);
  return center_of(to) - center_of(from);
}

Box Camera::bounds(const Grid& grid) const { return {to_screen({}), to_screen(geometry.extent(grid))}; }

Box Camera::box_of(Cell first, Cell last) const {
  const auto corner = [this](Cell cell, double half) {
    const MapPoint center = geometry.center(cell);
    const Point point = to_screen({center.x + half, center.y + half});
    return Point{std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
  };
  return {corner(first, -0.5), corner(last, 0.5)};
}

Cell Camera::cell_at(Point point) const { return geometry.cell_at(to_map(point)); }

CellRange Camera::visible(const Grid& grid) const {
  const auto clipped = [&](Cell cell) {
    return Cell{std::clamp(cell.x, 0, grid.width()), std::clamp(cell.y, 0, grid.height())};
  };
  const Cell beyond = geometry.is_hex() ? Cell{1, 1} : Cell{};
  return {clipped(cell_at({}) - beyond), clipped(cell_at(viewport) + Cell{1, 1} + beyond)};
}

Point Camera::seam_room() const {
  return Point{geometry.period.x > 0 ? 1.0F : 0, geometry.period.y > 0 ? 1.0F : 0} * std::round(text_size);
}

Point Camera::ruler_room(const Grid& grid) const {
  if (!has_rulers()) return Point{0.4F, 0.4F} * text_size;
  const auto digits = static_cast<float>(Numbering(coordinates, grid).digits().y);
  return {std::round(text_size * (0.8F + 0.4F * digits)), std::round(text_size * 1.3F)};
}

Subject Camera::subject(const Grid& grid) const {
  return {.bounds{{}, geometry.extent(grid)},
          .before = ruler_room(grid) + seam_room(),
          .after = Point{0.4F, 0.4F} * text_size + seam_room(),
          .has_cells = true};
}

Subject Camera::subject(const Drawing& drawing) const {
  Subject shown{drawing.bounds(), drawing.item()};
  // The labels shrink with the scale, so the room for them is found from the scale that it leaves.
  Camera trial = *this;
  for (int round = 0; round < 3; ++round) {
    trial.fit_to(shown);
    shown.before = shown.after = room_for_labels(drawing, trial);
  }
  return shown;
}

void Camera::fit_to(const Subject& shown) {
  const auto [min, max] = shown.bounds;
  const Point room = viewport - shown.before - shown.after;
  const auto fitting = [](float pixels, double length) {
    return length > 0 ? std::max(pixels, 1.0F) / static_cast<float>(length) : HUGE_VAL;
  };
  scale =
      std::min({fitting(room.x, max.x - min.x), fitting(room.y, max.y - min.y), 7 * text_size / shown.item});
  if (shown.has_cells && scale > 8) scale = std::floor(scale);
  x = (min.x + max.x) / 2 - (shown.before.x - shown.after.x) / 2 / scale;
  y = (min.y + max.y) / 2 - (shown.before.y - shown.after.y) / 2 / scale;
}

void Camera::zoom_on(double factor, Point pointer, const Subject& shown) {
  Camera whole = *this;
  whole.fit_to(shown);
  const double next =
      std::clamp(scale * factor, std::min(whole.scale / 4, scale), 14.0 * text_size / shown.item);
  x += (pointer.x - viewport.x / 2) * (1 / scale - 1 / next);
  y += (pointer.y - viewport.y / 2) * (1 / scale - 1 / next);
  scale = next;
  pan_within({}, shown.bounds);
}

void Camera::pan_within(Point by, const Bounds& limits) {
  const double beyond_x = 0.4 * viewport.x / scale;
  const double beyond_y = 0.4 * viewport.y / scale;
  x = std::clamp(x - by.x / scale, limits.min.x - beyond_x, limits.max.x + beyond_x);
  y = std::clamp(y - by.y / scale, limits.min.y - beyond_y, limits.max.y + beyond_y);
}

void Camera::reveal_point(MapPoint point) {
  if (Box{{}, viewport}.contains(to_screen(point))) return;
  x = point.x;
  y = point.y;
}

}  // namespace starstep
