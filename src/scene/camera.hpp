// Which part of the map a viewport shows. Points are pixels from the viewport's top left.
#pragma once

#include "grid/coordinates.hpp"
#include "grid/geometry.hpp"
#include "scene/shapes.hpp"

namespace starstep {

/// From `first` up to, and not including, `end`.
struct CellRange {
  Cell first;
  Cell end;

  bool contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x < end.x && cell.y < end.y;
  }
  void for_each(const auto& visit) const {
    for (Cell cell = first; cell.y < end.y; ++cell.y) {
      for (cell.x = first.x; cell.x < end.x; ++cell.x) visit(cell);
    }
  }
};

class Drawing;

struct Bounds {
  MapPoint min;
  MapPoint max;

  bool operator==(const Bounds&) const = default;
};

/// What a camera is kept on: a grid, a drawing, or any other picture.
struct Subject {
  Bounds bounds;
  /// A length that stands for one item, as a cell does. A fit shows it at most 7 heights of text long, and a
  /// zoom at most 14.
  double item = 1;
  // The pixels that a fit leaves free, left of the bounds and above them, and right of them and below.
  Point before{};
  Point after{};
  bool has_cells = false;  ///< A fit then gives them whole pixels, so that all are the same size.
};

struct Camera {
  Point viewport;
  float text_size = 16;  ///< Margins, marks and labels grow with this.
  double scale = 1;      ///< Pixels to a unit of the map, such as from a cell's center to the next.
  double x = 0;          ///< The map position in the middle of the viewport, as a MapPoint.
  double y = 0;
  Geometry geometry{};
  Coordinates coordinates{};  ///< By which the rulers count.

  bool operator==(const Camera&) const = default;

  Point to_screen(MapPoint point) const;
  MapPoint to_map(Point point) const;
  Point center_of(Cell cell) const { return to_screen(geometry.center(cell)); }
  /// From one center to another, the short way if they are neighbors across a joined edge.
  Point way(Cell from, Cell to) const;
  /// Around the squares that have these centers, on whole pixels.
  Box box_of(Cell first, Cell last) const;
  Box box_of(Cell cell) const { return box_of(cell, cell); }
  /// Around the map.
  Box bounds(const Grid& grid) const;
  Cell cell_at(Point point) const;
  CellRange visible(const Grid& grid) const;

  bool has_rulers() const { return viewport.x >= 15 * text_size && viewport.y >= 11 * text_size; }
  /// Around a map with joined edges, for the moves that cross them.
  Point seam_room() const;
  /// The room that the rulers take, left of the map and above it.
  Point ruler_room(const Grid& grid) const;

  /// With room for the rulers.
  Subject subject(const Grid& grid) const;
  /// With room for the labels of the outermost nodes.
  Subject subject(const Drawing& drawing) const;
  Subject subject(const Subject& plain) const { return plain; }

  // These take whatever subject() does.
  void fit(const auto& map) { fit_to(subject(map)); }
  /// The map position under `pointer` stays there.
  void zoom(double factor, Point pointer, const auto& map) { zoom_on(factor, pointer, subject(map)); }
  /// The map cannot be pushed out of sight.
  void pan(Point by, const auto& map) { pan_within(by, subject(map).bounds); }
  /// Pans to the point unless it is in sight.
  void reveal_point(MapPoint point);
  void reveal(Cell cell) { reveal_point(geometry.center(cell)); }

  void fit_to(const Subject& shown);
  void zoom_on(double factor, Point pointer, const Subject& shown);
  void pan_within(Point by, const Bounds& limits);
};

}  // namespace starstep
