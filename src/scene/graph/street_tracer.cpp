#include "scene/graph/street_tracer.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "scene/graph/sizes.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

/// In pixels from the tile's corner.
struct Tracer {
  StreetTiles::Tile& tile;
  float line;  ///< The width of a street.

  /// Thin streets add up to the share of a pixel that they cover. Wide ones lie on each other.
  void cover(int x, int y, float share, NodeIndex owner) const {
    if (x < 0 || y < 0 || x >= StreetTiles::kWidth || y >= StreetTiles::kHeight) return;
    const auto pixel = static_cast<std::size_t>(y) * StreetTiles::kWidth + x;
    const int bare = tile.bare[pixel];
    const int ink = static_cast<int>(255 * std::min(share, 1.0F));
    if (2 * ink > 255 - bare) tile.owners[pixel] = owner;
    tile.bare[pixel] =
        static_cast<std::uint8_t>(line < 1 ? bare - bare * ink / 255 : std::min(bare, 255 - ink));
  }

  /// For what is no longer than a pixel.
  void dab(Point at, float length, NodeIndex owner) const {
    // A cast rounds toward 0, and nothing here is far left of the tile or above it.
    cover(static_cast<int>(at.x + 8) - 8, static_cast<int>(at.y + 8) - 8, length * line, owner);
  }

  /// A step for each pixel along the axis on which the line is longer, and across that the pixels that it
  /// covers.
  template <bool IsSteep>
  void sweep(Point from, Point to, float length, NodeIndex first, NodeIndex second) const {
    if (IsSteep) std::tie(from, to) = std::pair(Point{from.y, from.x}, Point{to.y, to.x});
    if (to.x < from.x) {
      std::swap(from, to);
      std::swap(first, second);
    }
    const float slope = (to.y - from.y) / (to.x - from.x);
    const float thickness = line * length / (to.x - from.x);
    const float half = std::max(thickness, 1.0F) / 2;
    const float strength = std::min(thickness, 1.0F);
    const float middle = (from.x + to.x) / 2;
    const Point size{static_cast<float>(IsSteep ? StreetTiles::kHeight : StreetTiles::kWidth),
                     static_cast<float>(IsSteep ? StreetTiles::kWidth : StreetTiles::kHeight)};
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

  /// A faint line of a few pixels needs no smooth rim, and there may be a million of them.
  void dab_along(Point from, Point way, float length, const LinePiece& piece) const {
    constexpr int kDabs = 4;
    for (int i = 0; i < kDabs; ++i) {
      dab(from + way * ((static_cast<float>(i) + 0.5F) / kDabs), length / kDabs,
          2 * i < kDabs ? piece.from_node : piece.to_node);
    }
  }

  void trace(Point from, Point to, const LinePiece& piece) const {
    const Point way = to - from;
    const float length = std::sqrt(dot(way, way));
    if (length <= 1) return dab((from + to) * 0.5F, piece.arc == kNoArc ? 2 : length, piece.from_node);
    if (length <= 4 && line < 0.6F) return dab_along(from, way, length, piece);
    if (std::abs(way.y) > std::abs(way.x))
      return sweep<true>(from, to, length, piece.from_node, piece.to_node);
    sweep<false>(from, to, length, piece.from_node, piece.to_node);
  }
};

/// Rounds down, also below 0.
std::int64_t tile_at(std::int64_t pixel, int side) { return (pixel < 0 ? pixel - side + 1 : pixel) / side; }

}  // namespace

void StreetTiles::look_through(const Camera& camera, bool is_new) {
  if (is_new || camera.scale != camera_.scale || camera.text_size != camera_.text_size) tiles_.clear();
  camera_ = camera;
  const MapPoint corner = camera.to_map({});
  corner_ = {std::llround(corner.x * camera.scale), std::llround(corner.y * camera.scale)};
  std::erase_if(tiles_, [&](const auto& entry) {
    const Point at{static_cast<float>(entry.first[0] * kWidth - corner_[0]),
                   static_cast<float>(entry.first[1] * kHeight - corner_[1])};
    return !Box{at, at + Point{kWidth, kHeight}}.overlaps(Box{{}, camera.viewport}.inset(-kWidth));
  });
}

void StreetTiles::read_row(const Drawing& drawing, Cell first, std::span<NodeIndex> owners,
                           std::span<std::uint8_t> bare) {
  const std::int64_t y = corner_[1] + first.y;
  for (std::size_t done = 0; done < owners.size();) {
    const std::int64_t x = corner_[0] + first.x + static_cast<std::int64_t>(done);
    const Count place{tile_at(x, kWidth), tile_at(y, kHeight)};
    const auto [entry, is_missing] = tiles_.try_emplace(place);
    if (is_missing) trace(drawing, place, entry->second);
    const auto column = static_cast<std::size_t>(x - place[0] * kWidth);
    const std::size_t pixel = static_cast<std::size_t>(y - place[1] * kHeight) * kWidth + column;
    const std::size_t count = std::min(kWidth - column, owners.size() - done);
    std::copy_n(&entry->second.owners[pixel], count, &owners[done]);
    std::copy_n(&entry->second.bare[pixel], count, &bare[done]);
    done += count;
  }
}

void StreetTiles::trace(const Drawing& drawing, Count place, Tile& tile) const {
  tile.bare.fill(255);
  const Tracer tracer{tile, sizes_for(drawing, camera_).line};
  const auto indexed = [&](double x, double y) {
    return drawing.to_index({(static_cast<double>(place[0] * kWidth) + x) / camera_.scale,
                             (static_cast<double>(place[1] * kHeight) + y) / camera_.scale});
  };
  const double beyond = std::min(tracer.line, 4.0F);
  const Point origin = indexed(0, 0);
  const auto scale = static_cast<float>(camera_.scale * drawing.index_unit());
  const auto in_tile = [&](Point point) { return (point - origin) * scale; };
  drawing.streets().search(
      {indexed(-beyond, -beyond), indexed(kWidth + beyond, kHeight + beyond)},
      [&](const LinePiece& piece) {
        tracer.trace(in_tile(piece.from), in_tile(piece.to), piece);
        return true;
      },
      1 / scale,
      [&](const LinePiece& one, float length) {
        tracer.dab(in_tile(one.from), length > 0 ? length * scale : 2, one.from_node);
      });
}

}  // namespace starstep
