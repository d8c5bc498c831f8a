#include "scene/panes.hpp"

#include <cstdlib>

namespace starstep {
namespace {

Panes panes_for(Box box, int count, const auto& map, Camera camera) {
  Panes best;
  for (int across = 1; across <= count; ++across) {
    const int down = (count + across - 1) / across;
    const Point size{std::floor(box.width() / static_cast<float>(across)),
                     std::floor(box.height() / static_cast<float>(down))};
    camera.viewport = size - Point{0, count > 1 ? kPaneHeading * camera.text_size : 0};
    camera.fit(map);
    // A heading needs some width.
    if (across > 1 && (camera.scale <= best.scale || size.x < 7 * camera.text_size)) continue;
    best = {{}, camera.scale};
    for (int i = 0; i < count; ++i) {
      const auto [row, column] = std::div(i, across);
      const Point corner =
          box.min + Point{size.x * static_cast<float>(column), size.y * static_cast<float>(row)};
      best.boxes.push_back({corner, corner + size});
    }
  }
  return best;
}

}  // namespace

Panes arrange_panes(Box box, int count, const Grid& grid, Camera camera) {
  return panes_for(box, count, grid, camera);
}

Panes arrange_panes(Box box, int count, const Drawing& drawing, Camera camera) {
  return panes_for(box, count, drawing, camera);
}

Panes arrange_panes(Box box, int count, const Subject& subject, Camera camera) {
  return panes_for(box, count, subject, camera);
}

}  // namespace starstep
