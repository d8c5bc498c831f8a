// Finds which street each pixel of a strip of the screen shows, for a Raster to color.
#pragma once

#include <span>

#include "scene/graph/drawing.hpp"

namespace starstep {

/// Pixels, row after row.
struct PixelStrip {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::span<NodeIndex> owners;   ///< The node whose color the pixel takes.
  std::span<std::uint8_t> bare;  ///< How much of it no street covers, out of 255.
};

/// Streets that are smaller than a pixel are taken in groups, so the cost follows the pixels.
void trace_streets(const Drawing& drawing, const Camera& camera, const PixelStrip& strip);

}  // namespace starstep
