#include "scene/panes.hpp"

#include <algorithm>
#include <tuple>

namespace starstep {

std::vector<Box> arrange_panes(Box box, int count, const Grid& grid, float text_size) {
  Point size;
  int columns = 1;
  float best = -1;
  for (int across = 1; across <= count; ++across) {
    const int down = (count + across - 1) / across;
    const Point candidate{std::floor(box.width() / static_cast<float>(across)),
                          std::floor(box.height() / static_cast<float>(down))};
    const float scale = std::min((candidate.x - 1.5F * text_size) / static_cast<float>(grid.width()),
                                 (candidate.y - 2.5F * text_size) / static_cast<float>(grid.height()));
    if (across > 1 && (scale <= best || candidate.x < 7 * text_size)) continue;
    std::tie(best, size, columns) = std::tuple(scale, candidate, across);
  }
  std::vector<Box> panes;
  for (int i = 0; i < count; ++i) {
    const auto [row, column] = std::div(i, columns);
    const Point corner =
        box.min + Point{size.x * static_cast<float>(column), size.y * static_cast<float>(row)};
    panes.push_back({corner, corner + size});
  }
  return panes;
}

}  // namespace starstep
