#include "scene/graph/street_tracer.hpp"

#include <algorithm>

#include "scene/graph/sizes.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

/// In pixels from the strip's corner.
struct Tracer {
  const PixelStrip& strip;
  float line;  ///< The width of a street.

  /// Thin streets add up to the share of a pixel that they cover. Wide ones lie on each other.
  void cover(int x, int y, float share, NodeIndex owner) const {
    if (x < 0 || y < 0 || x >= strip.width || y >= strip.height) return;
    const auto pixel = static_cast<std::size_t>(y) * strip.width + x;
    const int bare = strip.bare[pixel];
    const int ink = static_cast<int>(255 * std::min(share, 1.0F));
    if (2 * ink > 255 - bare) strip.owners[pixel] = owner;
    strip.bare[pixel] =
        static_cast<std::uint8_t>(line < 1 ? bare - bare * ink / 255 : std::min(bare, 255 - ink));
  }

  /// For what is no longer than a pixel.
  void dab(Point at, float length, NodeIndex owner) const {
    // A cast rounds toward 0, and nothing here is far left of the strip or above it.
    cover(static_cast<int>(at.x + 8) - 8, static_cast<int>(at.y + 8) - 8, length * line, owner);
  }

  /// A step for each pixel along the axis on which the line is longer, and across that the pixels that it
  /// covers.
  template <bool IsSteep>
  void sweep(Point from, Point to, float length, NodeIndex first, NodeIndex second) const {
    if (IsSteep) std::tie(from, to) = std::pair(Point{from.y, from.x}, Point{to.y, to.x});
    if (to.x < from.x)
      std::tie(from, to, first, second) =
          std::tuple(Point(to), Point(from), NodeIndex(second), NodeIndex(first));
    const float slope = (to.y - from.y) / (to.x - from.x);
    const float thickness = line * length / (to.x - from.x);
    const float half = std::max(thickness, 1.0F) / 2;
    const float strength = std::min(thickness, 1.0F);
    const float middle = (from.x + to.x) / 2;
    const Point size{static_cast<float>(IsSteep ? strip.height : strip.width),
                     static_cast<float>(IsSteep ? strip.width : strip.height)};
    if (const Box near = Box{{}, size}.inset(-half - 2); !near.contains(from) || !near.contains(to)) {
      const auto ends = clipped(from, to, near);
      if (!ends) return;
      std::tie(from, to) = std::pair((*ends)[0], (*ends)[1]);
    }
    for (auto step = static_cast<int>(std::max(from.x, 0.0F));
         static_cast<float>(step) < std::min(to.x, size.x); ++step) {
      const auto x = static_cast<float>(step);
      const float part = line < 1 ? std::min(x + 1, to.x) - std::max(x, from.x) : 1;
      const float y = from.y + (x + 0.5F - from.x) * slope;
      for (auto across = static_cast<int>(std::max(y - half, 0.0F)); static_cast<float>(across) < y + half;
           ++across) {
        const auto low = static_cast<float>(across);
        const float share = (std::min(low + 1, y + half) - std::max(low, y - half)) * part * strength;
        cover(IsSteep ? across : step, IsSteep ? step : across, share, x + 0.5F < middle ? first : second);
      }
    }
  }

  void trace(Point from, Point to, const LinePiece& piece) const {
    const Point way = to - from;
    const float length = std::sqrt(dot(way, way));
    if (length <= 1) return dab((from + to) * 0.5F, piece.arc == kNoArc ? 2 : length, piece.from_node);
    if (std::abs(way.y) > std::abs(way.x))
      return sweep<true>(from, to, length, piece.from_node, piece.to_node);
    sweep<false>(from, to, length, piece.from_node, piece.to_node);
  }
};

}  // namespace

void trace_streets(const Drawing& drawing, const Camera& camera, const PixelStrip& strip) {
  std::ranges::fill(strip.owners, 0);
  std::ranges::fill(strip.bare, 255);
  const Tracer tracer{strip, sizes_for(drawing, camera).line};
  const Point corner{static_cast<float>(strip.left), static_cast<float>(strip.top)};
  const Point size{static_cast<float>(strip.width), static_cast<float>(strip.height)};
  const Box near = Box{corner, corner + size}.inset(-std::min(tracer.line, 4.0F));
  const Box area{drawing.to_index(camera.to_map(near.min)), drawing.to_index(camera.to_map(near.max))};
  const Point origin = drawing.to_index(camera.to_map(corner));
  const auto scale = static_cast<float>(camera.scale * drawing.index_unit());
  const auto in_strip = [&](Point point) { return (point - origin) * scale; };
  drawing.streets().search(
      area,
      [&](const LinePiece& piece) {
        tracer.trace(in_strip(piece.from), in_strip(piece.to), piece);
        return true;
      },
      1 / scale,
      [&](const LinePiece& one, float length) {
        tracer.dab(in_strip(one.from), length > 0 ? length * scale : 2, one.from_node);
      });
}

}  // namespace starstep
