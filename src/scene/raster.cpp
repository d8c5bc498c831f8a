#include "scene/raster.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace starstep {
namespace {

Color under_walls(Color color, std::uint8_t tint) {
  return tint == 0 ? color : mixed(color, kPalette.wall, static_cast<float>(tint) / 255);
}

std::uint8_t tint_of(int walls, int cells) {
  constexpr int kLeast = 130;
  return static_cast<std::uint8_t>(walls == 0 ? 0 : kLeast + (255 - kLeast) * walls / cells);
}

/// The pixels whose centers lie in the cell; at least one, and at least `least` a side.
void stamp(Image& image, const Camera& camera, Cell cell, Color color, int least = 1) {
  const auto span = [&](int at, double center, int pixels) {
    const double from = (at - center) * camera.scale + pixels / 2.0;
    const auto first =
        static_cast<int>(camera.scale < 1 ? std::floor(from + camera.scale / 2) : std::ceil(from - 0.5));
    const int end = std::max(camera.scale < 1 ? 0 : static_cast<int>(std::ceil(from + camera.scale - 0.5)),
                             first + least);
    return std::pair(std::max(first, 0), std::min(end, pixels));
  };
  const auto [left, right] = span(cell.x, camera.x, image.width);
  const auto [top, bottom] = span(cell.y, camera.y, image.height);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) image.pixels[static_cast<std::size_t>(y) * image.width + x] = color;
  }
}

}  // namespace

std::vector<Raster::Band> Raster::bands(int pixels, int cells, double center, double scale) {
  const auto cell_at = [&](double pixel) {
    return static_cast<int>(std::floor(center + (pixel - pixels / 2.0) / scale));
  };
  std::vector<Band> all;
  for (int pixel = 0; pixel < pixels; ++pixel) {
    const int first = scale < 1 ? cell_at(pixel) : cell_at(pixel + 0.5);
    const int end = std::min(scale < 1 ? cell_at(pixel + 1) : first + 1, cells);
    if (std::max(first, 0) >= end) continue;
    if (!all.empty() && all.back().end_cell == end) {
      ++all.back().end_pixel;
    } else {
      all.push_back({std::max(first, 0), end, pixel, pixel + 1});
    }
  }
  return all;
}

void Raster::sample_ground(const Grid& grid, const Coloring& coloring) {
  const std::size_t samples = rows_.size() * columns_.size();
  cells_.resize(samples);
  wall_tint_.resize(samples);
  ground_.resize(samples);
  closed_.resize(samples);
  if (samples == 0) return;

  const Terrain* const terrain = grid.terrain().data();
  const int left = columns_.front().first_cell;
  const int right = columns_.back().end_cell;
  std::vector<std::uint16_t> walls_by_column(grid.width());
  std::uint16_t* const walls = walls_by_column.data();
  std::size_t sample = 0;
  for (const Band& row : rows_) {
    std::fill(walls + left, walls + right, 0);
    for (int y = row.first_cell; y < row.end_cell; ++y) {
      const Terrain* const line = terrain + grid.index({0, y});
      for (int x = left; x < right; ++x)
        walls[x] = static_cast<std::uint16_t>(walls[x] + (line[x] == 0 ? 1 : 0));
    }
    const int height = row.end_cell - row.first_cell;
    for (const Band& column : columns_) {
      const int count = std::accumulate(walls + column.first_cell, walls + column.end_cell, 0);
      Cell cell{column.first_cell, row.first_cell};
      if (count > 0) {
        while (cell.x + 1 < column.end_cell && walls[cell.x] == height) ++cell.x;
        while (cell.y + 1 < row.end_cell && terrain[grid.index(cell)] == 0) ++cell.y;
      }
      const std::uint8_t tint = tint_of(count, height * (column.end_cell - column.first_cell));
      const CellIndex index = grid.index(cell);
      cells_[sample] = index;
      wall_tint_[sample] = tint;
      ground_[sample] = under_walls(coloring.ground(terrain[index]), tint);
      closed_[sample++] = under_walls(coloring.closed(terrain[index]), tint);
    }
  }
}

void Raster::sample_run(const Trace& trace) {
  // The record only grows, so a sample that has been closed needs no second look.
  if (!sampled_steps_) closed_at_.assign(cells_.size(), kNever);
  for (std::size_t sample = 0; sample < cells_.size(); ++sample) {
    if (closed_at_[sample] == kNever) closed_at_[sample] = trace.first_expansion(cells_[sample]);
  }
  sampled_steps_ = trace.steps();
}

void Raster::paint(const Subject& subject, const Coloring& coloring, const Camera& camera) {
  const Moment* const moment = subject.moment;
  const bool by_state = moment != nullptr && coloring.by_state_alone();
  if (by_state && sampled_steps_ != moment->view.trace().steps()) sample_run(moment->view.trace());

  const std::size_t count = columns_.size();
  const bool pixel_each =
      count > 0 && std::cmp_equal(count, columns_.back().end_pixel - columns_.front().first_pixel);
  std::vector<Color> spread(count);
  for (std::size_t r = 0; r < rows_.size() && count > 0; ++r) {
    Color* const line = &image_.pixels[static_cast<std::size_t>(rows_[r].first_pixel) * image_.width];
    Color* const colors = pixel_each ? line + columns_.front().first_pixel : spread.data();
    const std::size_t first = r * count;
    if (by_state) {
      const Step* const closed_at = &closed_at_[first];
      const Color* const ground = &ground_[first];
      const Color* const closed = &closed_[first];
      const Step step = moment->position.step;
      for (std::size_t c = 0; c < count; ++c) {
        // As whole words, so that this becomes vector code.
        const auto before = std::bit_cast<std::uint32_t>(ground[c]);
        const auto after = std::bit_cast<std::uint32_t>(closed[c]);
        const std::uint32_t word = closed_at[c] <= step ? after : before;
        std::memcpy(static_cast<void*>(colors + c), &word, sizeof word);
      }
    } else {
      for (std::size_t c = 0; c < count; ++c)
        colors[c] = under_walls(coloring(cells_[first + c]), wall_tint_[first + c]);
    }
    for (std::size_t c = 0; c < count && !pixel_each; ++c)
      std::fill(line + columns_[c].first_pixel, line + columns_[c].end_pixel, colors[c]);
    for (int copy = 1; copy < rows_[r].end_pixel - rows_[r].first_pixel; ++copy) {
      std::copy_n(line, image_.width, line + static_cast<std::ptrdiff_t>(copy) * image_.width);
    }
  }
  if (moment == nullptr) return;

  // A frontier one cell wide would fall between the samples, so each open cell is drawn on its own.
  const Trace& trace = moment->view.trace();
  for (const OpenList::Entry& open : moment->open.unordered()) {
    const CellIndex cell = trace[open.id].cell;
    stamp(image_, camera, subject.grid().cell(cell),
          by_state ? coloring.open(subject.grid().terrain()[cell]) : coloring(cell));
  }
  for (const auto& [route, color] :
       {std::pair(subject.lost_path(), kPalette.optimum), {moment->route(), kPalette.path}}) {
    if (route.size() <= kLongestLine) continue;
    for (const Cell cell : route) stamp(image_, camera, cell, color, 2);
  }
}

bool Raster::update(const Subject& subject, const Coloring& coloring, const Camera& camera,
                    const Versions& versions) {
  const bool moved = camera != camera_ || versions.grid != versions_.grid;
  if (!moved && versions == versions_ && subject.look == look_) return false;
  if (moved) {
    const Grid& grid = subject.grid();
    image_.width = static_cast<int>(camera.viewport.x);
    image_.height = static_cast<int>(camera.viewport.y);
    columns_ = bands(image_.width, grid.width(), camera.x, camera.scale);
    rows_ = bands(image_.height, grid.height(), camera.y, camera.scale);
    sample_ground(grid, coloring);
  }
  if (moved || versions.run != versions_.run) sampled_steps_.reset();
  // A stamp may reach a pixel beyond the map, so all is cleared.
  image_.pixels.resize(static_cast<std::size_t>(image_.width) * image_.height);
  std::memset(static_cast<void*>(image_.pixels.data()), 0, image_.pixels.size() * sizeof(Color));
  paint(subject, coloring, camera);
  camera_ = camera;
  versions_ = versions;
  look_ = subject.look;
  return true;
}

}  // namespace starstep
