// Writes a map as numbers, for spreadsheets and programs: 0 for floor and 1 for a wall, or else the weights,
// and -1 for a wall.
#include <algorithm>

#include "io/graphs/graph_writing.hpp"
#include "io/maps/cell_table.hpp"
#include "io/maps/formats.hpp"

namespace starstep {
namespace {

/// Whether the map is written as 0 and 1, which needs floor of weight 1 and no other. A map of only walls is
/// written with -1, since all 1s would read back as floor.
bool is_zeros_and_ones(const Grid& grid) { return grid.weights() == std::vector{kFloor}; }

bool has_whole_weights(const Grid& grid) {
  return std::ranges::all_of(grid.weights(), [](Weight weight) { return weight % kFloor == 0; });
}

std::string number_rows(const Grid& grid, std::string_view open, std::string_view between,
                        std::string_view close, std::string_view after_weight = "") {
  const bool plain = is_zeros_and_ones(grid);
  std::array<std::string, kTerrains> numbers;
  for (int terrain = 0; terrain < kTerrains; ++terrain) {
    const Weight weight = grid.terrain_weight(terrain);
    numbers[terrain] = weight == kWall ? (plain ? "1" : "-1")
                       : plain         ? "0"
                                       : weight_text(weight).append(after_weight);
  }
  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x)
      text.append(x == 0 ? open : between).append(numbers[grid.terrain()[grid.index({x, y})]]);
    text += close;
  }
  return text;
}

}  // namespace

std::string write_csv_map(const Document& document) {
  if (document.graph) return write_graph_csv(document);
  const Grid& grid = document.grid;
  // Whole weights among -1s could read back as an editor's tile ids. No id has a decimal point, so ".0"
  // settles that.
  const bool is_unclear =
      has_whole_weights(grid) && may_be_tile_ids(grid.size() - grid.floor_cells(), grid.size(),
                                                 std::ranges::count(grid.weights(), kFloor) > 0);
  // A map of one column gets a comma after each number, or else each digit would read back as a cell.
  return number_rows(grid, "", ",", grid.width() == 1 ? ",\n" : "\n", is_unclear ? ".0" : "");
}

std::string write_array(const Document& document, Language language) {
  refuse_graph(document, "2D array");
  const Grid& grid = document.grid;
  std::string comment = is_zeros_and_ones(grid) ? "grid[y][x]: 0 is floor and 1 a wall"
                                                : "grid[y][x]: a weight, or -1 for a wall";
  if (const auto start = document.setup.start)
    comment += fmt::format("; start x = {}, y = {}", start->x, start->y);
  if (const auto goal = document.setup.goal)
    comment += fmt::format("; goal x = {}, y = {}", goal->x, goal->y);
  const std::string_view type = has_whole_weights(grid) ? "int" : "double";

  if (language == Language::Python)
    return fmt::format("# {}\ngrid = [\n{}]\n", comment, number_rows(grid, "    [", ", ", "],\n"));
  if (language == Language::JavaScript)
    return fmt::format("// {}\nconst grid = [\n{}];\n", comment, number_rows(grid, "  [", ", ", "],\n"));
  const std::string declaration = language == Language::C
                                      ? fmt::format("{} grid[{}][{}]", type, grid.height(), grid.width())
                                      : fmt::format("{}[][] grid", type);
  return fmt::format("// {}\n{} = {{\n{}}};\n", comment, declaration,
                     number_rows(grid, "    {", ", ", "},\n"));
}

}  // namespace starstep
