#include "scene/raster.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <tuple>
#include <utility>

#include "scene/graph/street_map.hpp"

namespace starstep {
namespace {

Color under_walls(Color color, Color wall, std::uint8_t tint) {
  return tint == 0 ? color : mixed(color, wall, static_cast<float>(tint) / 255);
}

std::uint8_t tint_of(int walls, int cells) {
  constexpr int kLeast = 130;
  return static_cast<std::uint8_t>(walls == 0 ? 0 : kLeast + (255 - kLeast) * walls / cells);
}

/// How much of the canvas shows in a pixel of which streets leave so much bare. A lone thin street would be
/// too faint at its true share, and one that the search has colored stands out more.
std::uint8_t canvas_share(std::uint8_t bare, bool is_colored) {
  static const auto shares = [] {
    std::array<std::array<std::uint8_t, 2>, 256> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const auto share = [i](double power) {
        return static_cast<std::uint8_t>(255 - 255 * std::pow(1 - static_cast<double>(i) / 255, power));
      };
      all[i] = {share(0.6), share(0.4)};
    }
    return all;
  }();
  return shares[bare][is_colored ? 1 : 0];
}

/// Two maps of one size are taken for the same, whose last picture may stand in until a row has its turn.
Cell size_of_map(const SceneInput& input) {
  if (input.drawing != nullptr) return {-1, static_cast<int>(input.drawing->graph().size())};
  return {input.grid().width(), input.grid().height()};
}

}  // namespace

std::vector<Raster::Band> Raster::bands(const Axis& axis, int cells) {
  const int pixels = axis.pixels;
  const double scale = axis.scale;
  const auto cell_at = [&](double pixel) {
    return static_cast<int>(std::floor(axis.center + (pixel - pixels / 2.0) / scale));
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

void Raster::lay_out_streets(const Drawing& drawing, const Camera& camera) {
  across_ = {static_cast<int>(camera.viewport.x), camera.x, camera.scale};
  down_ = {static_cast<int>(camera.viewport.y), camera.y, camera.scale};
  hexagons_.reset();
  const auto pixels = [](float first, float last, int count) {
    std::vector<Band> all;
    const auto bounded = [count](float at) {
      return static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(count)));
    };
    for (int pixel = bounded(first); pixel < bounded(last); ++pixel)
      all.push_back({pixel, pixel + 1, pixel, pixel + 1});
    return all;
  };
  const Box map =
      Box{camera.to_screen(drawing.bounds().min), camera.to_screen(drawing.bounds().max)}.inset(-4);
  columns_ = pixels(map.min.x, map.max.x, across_.pixels);
  rows_ = pixels(map.min.y, map.max.y, down_.pixels);
}

void Raster::lay_out_cells(const Grid& grid, const Camera& camera) {
  constexpr double kSmallestHexagon = 2.5;
  if (camera.geometry.is_hex() && camera.scale >= kSmallestHexagon) {
    const CellRange range = camera.visible(grid);
    const Cell size = range.end - range.first;
    across_ = {size.x, range.first.x + size.x / 2.0};
    down_ = {size.y, range.first.y + size.y / 2.0};
    if (!hexagons_) hexagons_.emplace();
    hexagons_->lay_out(camera, range);
  } else {
    const MapPoint pitch = camera.geometry.pitch();
    // The shift by half a cell is left out, and what it adds to the map is shared between the two sides.
    const MapPoint extent = camera.geometry.extent(grid);
    across_ = {static_cast<int>(camera.viewport.x), (camera.x - extent.x / 2) / pitch.x + grid.width() / 2.0,
               camera.scale * pitch.x};
    down_ = {static_cast<int>(camera.viewport.y), (camera.y - extent.y / 2) / pitch.y + grid.height() / 2.0,
             camera.scale * pitch.y};
    hexagons_.reset();
  }
  columns_ = bands(across_, grid.width());
  rows_ = bands(down_, grid.height());
  walls_.resize(grid.width());
}

void Raster::lay_out(const SceneInput& input, const Camera& camera) {
  const Axis old_across = across_;
  const Axis old_down = down_;
  std::swap(image_, spare_);
  input.drawing != nullptr ? lay_out_streets(*input.drawing, camera) : lay_out_cells(input.grid(), camera);
  if (columns_.empty()) rows_.clear();
  wall_ = input.drawing != nullptr ? palette_->canvas : palette_->wall;
  image_.width = across_.pixels;
  image_.height = down_.pixels;
  image_.pixels.assign(static_cast<std::size_t>(image_.width) * image_.height, Color{});
  has_pixel_columns_ = !columns_.empty() && std::cmp_equal(columns_.size(), columns_.back().end_pixel -
                                                                                columns_.front().first_pixel);
  states_.assign(rows_.size(), {});
  const std::size_t samples = rows_.size() * columns_.size();
  cells_.resize(samples);
  wall_tint_.resize(samples);
  ground_.resize(samples);
  closed_.resize(samples);
  closed_at_.resize(samples);
  colors_.resize(columns_.size());
  const Cell size = size_of_map(input);
  const bool is_same_map = std::exchange(map_size_, size) == size;
  if (samples > 0)
    carry_over(spare_, is_same_map ? old_across : Axis(), old_down,
               input.drawing != nullptr ? wall_ : palette_->floor);
}

/// Stretches the last picture to the new camera, with plain floor where that showed nothing.
void Raster::carry_over(const Image& old, const Axis& old_across, const Axis& old_down, Color floor) {
  const auto source = [](int pixel, const Axis& now, const Axis& before) {
    const double cell = now.center + (pixel + 0.5 - now.pixels / 2.0) / now.scale;
    const double at = (cell - before.center) * before.scale + before.pixels / 2.0;
    return at >= 0 && at < before.pixels ? static_cast<int>(at) : -1;
  };
  const int left = columns_.front().first_pixel;
  std::vector<int> from_x(columns_.back().end_pixel - left);
  for (int x = 0; x < std::ssize(from_x); ++x) from_x[x] = source(left + x, across_, old_across);
  for (int y = rows_.front().first_pixel; y < rows_.back().end_pixel; ++y) {
    Color* const line = &image_.pixels[static_cast<std::size_t>(y) * image_.width + left];
    std::fill_n(line, from_x.size(), floor);
    const int from_y = source(y, down_, old_down);
    if (from_y < 0) continue;
    const Color* const old_line = old.pixels.data() + static_cast<std::ptrdiff_t>(from_y) * old.width;
    for (std::size_t x = 0; x < from_x.size(); ++x) {
      if (from_x[x] >= 0 && old_line[from_x[x]].a != 0) line[x] = old_line[from_x[x]];
    }
  }
}

void Raster::sample_ground(std::size_t row, const Grid& grid, const Coloring& coloring) {
  const Band& band = rows_[row];
  const Terrain* const terrain = grid.terrain().data();
  const int left = columns_.front().first_cell;
  const int right = columns_.back().end_cell;
  std::uint16_t* const walls = walls_.data();
  std::fill(walls + left, walls + right, 0);
  for (int y = band.first_cell; y < band.end_cell; ++y) {
    const Terrain* const line = terrain + grid.index({0, y});
    for (int x = left; x < right; ++x)
      walls[x] = static_cast<std::uint16_t>(walls[x] + (line[x] == 0 ? 1 : 0));
  }
  const Color wall = palette_->wall;
  const int height = band.end_cell - band.first_cell;
  std::size_t sample = row * columns_.size();
  for (const Band& column : columns_) {
    const int count = std::accumulate(walls + column.first_cell, walls + column.end_cell, 0);
    Cell cell{column.first_cell, band.first_cell};
    if (count > 0) {
      while (cell.x + 1 < column.end_cell && walls[cell.x] == height) ++cell.x;
      while (cell.y + 1 < band.end_cell && terrain[grid.index(cell)] == 0) ++cell.y;
    }
    const std::uint8_t tint = tint_of(count, height * (column.end_cell - column.first_cell));
    const CellIndex index = grid.index(cell);
    cells_[sample] = index;
    wall_tint_[sample] = tint;
    ground_[sample] = under_walls(coloring.ground(index, terrain[index]), wall, tint);
    closed_[sample++] = under_walls(coloring.closed(terrain[index]), wall, tint);
  }
  states_[row] = {.has_ground = true};
}

void Raster::sample_streets(std::size_t row, const Drawing& drawing) {
  const std::size_t first = row * columns_.size();
  streets_.read_row(drawing, {columns_.front().first_pixel, rows_[row].first_pixel},
                    std::span(cells_).subspan(first, columns_.size()),
                    std::span(wall_tint_).subspan(first, columns_.size()));
  for (std::size_t sample = first; sample < first + columns_.size(); ++sample)
    std::tie(ground_[sample], closed_[sample]) = street_colors_[wall_tint_[sample]];
  states_[row] = {.has_ground = true};
}

void Raster::mix_street_colors(const Coloring& coloring) {
  for (std::size_t bare = 0; bare < street_colors_.size(); ++bare) {
    const auto shown = [&](Color fill, bool is_colored) {
      return under_walls(coloring.as_street(fill), wall_,
                         canvas_share(static_cast<std::uint8_t>(bare), is_colored));
    };
    street_colors_[bare] = {shown(palette_->floor, false), shown(palette_->closed, true)};
  }
}

void Raster::sample_run(std::size_t row, const Record& record) {
  RowState& state = states_[row];
  // The record only grows, so a sample that has been closed needs no second look.
  for (std::size_t sample = row * columns_.size(); sample < (row + 1) * columns_.size(); ++sample) {
    if (state.sampled && closed_at_[sample] != kNever) continue;
    // A sample that is all wall looks the same at each step.
    closed_at_[sample] = wall_tint_[sample] == 255 ? kNever : record.first_expansion(cells_[sample]);
  }
  state.sampled = record.steps();
}

Color* Raster::colors_of(std::size_t row) {
  if (!has_pixel_columns_) return colors_.data();
  return &image_.pixels[static_cast<std::size_t>(rows_[row].first_pixel) * image_.width +
                        columns_.front().first_pixel];
}

/// From colors_of() to all the row's pixels.
void Raster::spread(std::size_t row) {
  Color* const line = &image_.pixels[static_cast<std::size_t>(rows_[row].first_pixel) * image_.width];
  for (std::size_t c = 0; c < columns_.size() && !has_pixel_columns_; ++c)
    std::fill(line + columns_[c].first_pixel, line + columns_[c].end_pixel, colors_[c]);
  for (int copy = 1; copy < rows_[row].end_pixel - rows_[row].first_pixel; ++copy)
    std::copy_n(line, image_.width, line + static_cast<std::ptrdiff_t>(copy) * image_.width);
}

void Raster::paint_states(std::size_t row, Step step) {
  constexpr std::size_t kStretch = 64;
  const std::optional<Step> painted = std::exchange(states_[row].painted, step);
  const bool keeps = painted && has_pixel_columns_;
  const Step after = std::min(painted.value_or(0), step) + 1;
  const Step steps = std::max(painted.value_or(0), step) + 1 - after;
  for (std::size_t c = 0; c < columns_.size(); c += kStretch) {
    const std::size_t first = row * columns_.size() + c;
    const std::size_t count = std::min(kStretch, columns_.size() - c);
    const Step* const closed_at = &closed_at_[first];
    // Only the stretches in which a sample was closed between the two steps.
    unsigned changed = keeps ? 0 : 1;
    for (std::size_t i = 0; i < count; ++i) changed |= static_cast<unsigned>(closed_at[i] - after < steps);
    if (changed == 0) continue;
    const Color* const ground = &ground_[first];
    const Color* const closed = &closed_[first];
    Color* const colors = colors_of(row) + c;
    for (std::size_t i = 0; i < count; ++i) {
      // As whole words, so that this becomes vector code.
      const auto before = std::bit_cast<std::uint32_t>(ground[i]);
      const auto since = std::bit_cast<std::uint32_t>(closed[i]);
      const std::uint32_t word = closed_at[i] <= step ? since : before;
      std::memcpy(static_cast<void*>(colors + i), &word, sizeof word);
    }
  }
  spread(row);
}

void Raster::paint_colors(std::size_t row, const Coloring& coloring) {
  states_[row].painted.reset();
  Color* const colors = colors_of(row);
  const std::size_t first = row * columns_.size();
  for (std::size_t c = 0; c < columns_.size(); ++c)
    colors[c] = under_walls(coloring(cells_[first + c]), palette_->wall, wall_tint_[first + c]);
  spread(row);
}

void Raster::paint_streets(std::size_t row, const Coloring& coloring) {
  states_[row].painted.reset();
  Color* const colors = colors_of(row);
  const Color street = coloring.as_street(palette_->floor);
  for (std::size_t c = 0, sample = row * columns_.size(); c < columns_.size(); ++c, ++sample) {
    const Color color = wall_tint_[sample] == 255 ? street : coloring(cells_[sample]);
    colors[c] =
        color == street ? ground_[sample] : under_walls(color, wall_, canvas_share(wall_tint_[sample], true));
  }
}

void Raster::renew_rows(const SceneInput& input, const Coloring& coloring, Clock::time_point deadline) {
  const Snapshot* const snapshot = input.snapshot;
  const bool by_state = snapshot != nullptr && coloring.by_state_alone();
  bool is_late = false;
  is_whole_ = true;
  // On from where the last update ran out of time, so that all rows get their turn.
  for (std::size_t turn = 0, first = next_row_; turn < rows_.size(); ++turn) {
    const std::size_t row = (first + turn) % rows_.size();
    RowState& state = states_[row];
    if (!state.is_owed) continue;
    // What has been sampled is quick to paint, and so a seek is never shown in parts.
    const bool is_sampled = by_state && state.has_ground && state.sampled >= snapshot->position.step;
    if (is_late && !is_sampled) {
      is_whole_ = false;
      continue;
    }
    if (progress_ != nullptr) progress_->check();
    const Drawing* const drawing = input.drawing;
    if (!state.has_ground)
      drawing != nullptr ? sample_streets(row, *drawing) : sample_ground(row, input.grid(), coloring);
    if (by_state && !is_sampled) sample_run(row, snapshot->view.record());
    if (by_state) {
      paint_states(row, snapshot->position.step);
    } else {
      drawing != nullptr ? paint_streets(row, coloring) : paint_colors(row, coloring);
    }
    state.is_owed = false;
    if (is_sampled) continue;
    next_row_ = row + 1;
    is_late = Clock::now() > deadline;
  }
}

/// The pixels whose centers lie in the cell, and at least `least` a side.
void Raster::stamp(Cell cell, Color color, int least) {
  const auto span = [&](int at, const Axis& axis) {
    const int pixels = axis.pixels;
    const double from = (at - axis.center) * axis.scale + pixels / 2.0;
    if (axis.scale < 1) {
      const int first = static_cast<int>(from + axis.scale / 2 + 4) - 4;  // Rounds down, where that matters.
      return std::pair(std::max(first, 0), std::min(first + least, pixels));
    }
    const auto first = static_cast<int>(std::ceil(from - 0.5));
    return std::pair(
        std::max(first, 0),
        std::min(std::max(static_cast<int>(std::ceil(from + axis.scale - 0.5)), first + least), pixels));
  };
  const auto [left, right] = span(cell.x, across_);
  const auto [top, bottom] = span(cell.y, down_);
  stamp_pixels({left, top}, {right, bottom}, color);
}

void Raster::stamp_pixels(Cell first, Cell end, Color color) {
  for (int y = std::max(first.y, 0); y < std::min(end.y, image_.height); ++y) {
    for (int x = std::max(first.x, 0); x < std::min(end.x, image_.width); ++x) {
      const std::size_t pixel = static_cast<std::size_t>(y) * image_.width + x;
      if (image_.pixels[pixel] != color)
        under_stamps_.emplace_back(pixel, std::exchange(image_.pixels[pixel], color));
    }
  }
}

/// A frontier or a path one cell wide would fall between the samples, so each of its cells is drawn.
void Raster::stamp_thin_things(const SceneInput& input, const Coloring& coloring) {
  const Grid& grid = input.grid();
  // Tinting by terrain would not show on a pixel, and reading it is slow.
  const bool plain = coloring.by_state_alone() && across_.scale < 1;
  for (const OpenList* const list : {&input.snapshot->second, &input.snapshot->open}) {
    for (const OpenList::Entry& open : list->unordered()) {
      const Cell cell = cell_of(open.node);
      stamp(cell, plain ? palette_->open : coloring(grid.index(cell)), 1);
    }
  }
  for (const auto& [route, color] :
       {std::pair(input.lost_path(), palette_->optimum), {input.snapshot->route(), palette_->path}}) {
    if (route.size() <= kLongestLine) continue;
    for (const Node node : route) stamp(cell_of(node), color, hexagons_ ? 1 : 2);
  }
}

void Raster::stamp_open_nodes(const SceneInput& input, const Coloring& coloring) {
  const Drawing& drawing = *input.drawing;
  const auto side = static_cast<int>(std::lround(1.6F * open_dot_radius(drawing, camera_)));
  const Point half = Point{0.5F, 0.5F} * static_cast<float>(side - 1);
  const Color open = coloring.as_street(palette_->open);
  for (const OpenList* const list : {&input.snapshot->second, &input.snapshot->open}) {
    for (const OpenList::Entry& entry : list->unordered()) {
      const NodeIndex node = drawing.graph().index(entry.node);
      const Point at = camera_.to_screen(drawing.at(node)) - half;
      if (!Box{{}, camera_.viewport}.contains(at)) continue;
      const Cell first{static_cast<int>(at.x), static_cast<int>(at.y)};
      stamp_pixels(first, first + Cell{side, side}, coloring.by_state_alone() ? open : coloring(node));
    }
  }
}

bool Raster::update(const SceneInput& input, const Coloring& coloring, const Camera& camera,
                    const Versions& versions, Clock::time_point deadline) {
  // Nothing of an image in another theme can be kept, so it counts as that of another map.
  if (std::exchange(palette_, &input.palette()) != &input.palette()) map_size_ = {};
  const bool moved = camera != camera_ || map_size_ != size_of_map(input) ||
                     (input.drawing != nullptr && versions.grid != versions_.grid);
  const bool changed = moved || versions != versions_ || input.look != look_;
  if (!changed && is_whole()) return false;
  for (; !under_stamps_.empty(); under_stamps_.pop_back())
    image_.pixels[under_stamps_.back().first] = under_stamps_.back().second;

  camera_ = camera;
  const bool is_new_map = versions.grid != versions_.grid || map_size_ != size_of_map(input);
  if (moved) lay_out(input, camera);
  if (moved && input.drawing != nullptr) {
    streets_.look_through(camera, is_new_map);
    mix_street_colors(coloring);
  }
  const bool shows_regions = input.shows_regions() && input.shows_search();
  const bool had_margin = std::exchange(has_margin_, input.has_margin());
  const bool has_new_run = versions.run != versions_.run;
  const bool has_new_ground = std::exchange(shows_regions_, shows_regions) != shows_regions ||
                              versions.grid != versions_.grid || ((had_margin || has_margin_) && has_new_run);
  for (RowState& state : states_) {
    if (has_new_ground || has_new_run) state = {.has_ground = state.has_ground && !has_new_ground};
    state.is_owed = state.is_owed || changed;
  }
  renew_rows(input, coloring, deadline);
  if (input.shows_search())
    input.drawing != nullptr ? stamp_open_nodes(input, coloring) : stamp_thin_things(input, coloring);
  if (hexagons_) hexagons_->spread(image_);
  versions_ = versions;
  look_ = input.look;
  return true;
}

}  // namespace starstep
