#include "scene/raster.hpp"

#include <algorithm>

namespace starstep {

void rasterize(const Subject& subject, const Coloring& coloring, const Camera& camera, Image& image) {
  const Grid& grid = subject.grid();
  image.width = static_cast<int>(camera.viewport.x);
  image.height = static_cast<int>(camera.viewport.y);
  image.pixels.assign(static_cast<std::size_t>(image.width) * image.height, Color{});
  const auto cell_of = [&](int x, int y) {
    return camera.cell_at({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
  };
  std::vector<int> columns(image.width);
  for (int x = 0; x < image.width; ++x) columns[x] = cell_of(x, 0).x;

  for (int y = 0; y < image.height; ++y) {
    const int row = cell_of(0, y).y;
    if (row < 0 || row >= grid.height()) continue;
    const auto line = image.pixels.begin() + static_cast<std::ptrdiff_t>(y) * image.width;
    if (y > 0 && cell_of(0, y - 1).y == row) {
      std::copy(line - image.width, line, line);
      continue;
    }
    for (int x = 0; x < image.width; ++x) {
      if (columns[x] < 0 || columns[x] >= grid.width()) continue;
      line[x] = x > 0 && columns[x] == columns[x - 1] ? line[x - 1] : coloring(grid.index({columns[x], row}));
    }
  }

  // Where a pixel stands for several cells, a frontier one cell wide would fall between the samples.
  if (camera.scale >= 1 || subject.moment == nullptr) return;
  const Trace& trace = subject.moment->view.trace();
  for (const PushId id : subject.moment->open) {
    const Point at = camera.center_of(trace.cell(id));
    if (!Box{{}, {static_cast<float>(image.width), static_cast<float>(image.height)}}.contains(at)) continue;
    image.pixels[static_cast<std::size_t>(at.y) * image.width + static_cast<std::size_t>(at.x)] =
        coloring(trace[id].cell);
  }
}

}  // namespace starstep
