#include "grid/shapes.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace starstep {
namespace {

void add_clipped(std::vector<Strip>& strips, const Grid& grid, int y, int left, int right) {
  left = std::max(left, 0);
  right = std::min(right, grid.width() - 1);
  if (y < 0 || y >= grid.height() || left > right) return;
  strips.push_back({grid.index({left, y}), static_cast<CellIndex>(right - left + 1)});
}

}  // namespace

std::vector<Cell> line_cells(Cell from, Cell to) {
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t down = std::abs(to.y - from.y);
  std::vector<Cell> cells{from};
  for (std::int64_t x = 0, y = 0; x < across || y < down;) {
    // Cross whichever edge the true line meets first.
    if ((2 * x + 1) * down < (2 * y + 1) * across) {
      ++x;
      from.x += to.x > from.x ? 1 : -1;
    } else {
      ++y;
      from.y += to.y > from.y ? 1 : -1;
    }
    cells.push_back(from);
  }
  return cells;
}

std::vector<Strip> line_strips(const Grid& grid, Cell from, Cell to, int brush_size) {
  // A square swept along a line covers one stretch of each row.
  std::map<int, std::pair<int, int>> rows;
  for (const Cell cell : line_cells(from, to)) {
    const Cell corner = brush_corner(cell, brush_size);
    for (int y = corner.y; y < corner.y + brush_size; ++y) {
      auto& [left, right] = rows.try_emplace(y, corner.x, corner.x).first->second;
      left = std::min(left, corner.x);
      right = std::max(right, corner.x + brush_size - 1);
    }
  }
  std::vector<Strip> strips;
  for (const auto& [y, stretch] : rows) add_clipped(strips, grid, y, stretch.first, stretch.second);
  return strips;
}

std::vector<Strip> rectangle_strips(const Grid& grid, Cell corner, Cell opposite) {
  std::vector<Strip> strips;
  for (int y = std::min(corner.y, opposite.y); y <= std::max(corner.y, opposite.y); ++y) {
    add_clipped(strips, grid, y, std::min(corner.x, opposite.x), std::max(corner.x, opposite.x));
  }
  return strips;
}

std::vector<Strip> flood_strips(const Grid& grid, Cell seed) {
  std::vector<Strip> strips;
  if (!grid.contains(seed)) return strips;
  // Terrain that has been covered is overwritten with any other.
  std::vector<Terrain> terrain(grid.terrain().begin(), grid.terrain().end());
  const Terrain wanted = terrain[grid.index(seed)];
  const auto differs = [wanted](Terrain other) { return other != wanted; };

  for (std::vector<Cell> seeds{seed}; !seeds.empty();) {
    const Cell cell = seeds.back();
    seeds.pop_back();
    Terrain* const row = &terrain[grid.index({0, cell.y})];
    if (differs(row[cell.x])) continue;
    int left = cell.x;
    while (left > 0 && row[left - 1] == wanted) --left;
    const auto end = static_cast<int>(std::find_if(row + cell.x, row + grid.width(), differs) - row);
    std::fill(row + left, row + end, static_cast<Terrain>(~wanted));
    add_clipped(strips, grid, cell.y, left, end - 1);

    for (const int y : {cell.y - 1, cell.y + 1}) {
      if (y < 0 || y >= grid.height()) continue;
      const Terrain* const next = &terrain[grid.index({0, y})];
      for (const Terrain* at = next + left; (at = std::find(at, next + end, wanted)) != next + end;
           at = std::find_if(at, next + end, differs)) {
        seeds.push_back({static_cast<int>(at - next), y});
      }
    }
  }
  return strips;
}

}  // namespace starstep
