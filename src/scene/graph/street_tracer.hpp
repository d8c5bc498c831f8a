// Finds which street each pixel of the screen shows, for a Raster to color. Streets that are smaller than a
// pixel are taken in groups, so the cost follows the pixels.
#pragma once

#include <map>
#include <span>

#include "scene/graph/drawing.hpp"

namespace starstep {

/// It traces tiles that are fixed to the map, so after a pan only those that have come into sight are traced.
class StreetTiles {
 public:
  static constexpr int kWidth = 128;
  static constexpr int kHeight = 32;

  /// Row after row.
  struct Tile {
    std::array<NodeIndex, kWidth * kHeight> owners;   ///< The node whose color the pixel takes.
    std::array<std::uint8_t, kWidth * kHeight> bare;  ///< How much of it no street covers, out of 255.
  };

  /// Keeps the tiles that this camera still shows. The drawing must be the same as before, unless `is_new`.
  void look_through(const Camera& camera, bool is_new);
  /// Fills both lists, which are equally long, for the pixels of the viewport from `first` to the right.
  void read_row(const Drawing& drawing, Cell first, std::span<NodeIndex> owners,
                std::span<std::uint8_t> bare);

 private:
  /// Along both axes, from the map's 0, 0.
  using Count = std::array<std::int64_t, 2>;

  void trace(const Drawing& drawing, Count place, Tile& tile) const;

  Camera camera_;
  Count corner_{};  ///< Of the viewport, in pixels.
  std::map<Count, Tile> tiles_;
};

}  // namespace starstep
