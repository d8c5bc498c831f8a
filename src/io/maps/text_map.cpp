// Writes a map as text: # wall, . floor, 2 to 9 weights, S start, G goal.
#include <algorithm>

#include "io/graphs/graph_writing.hpp"
#include "io/maps/formats.hpp"

namespace starstep {

std::string write_text_map(const Document& document) {
  if (document.graph) return write_graph_text(document);
  const Grid& grid = document.grid;
  std::string text;
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      const Weight weight = grid.weight(cell);
      const int digit = std::clamp((weight + kFloor / 2) / kFloor, 1, 9);
      text += weight == kWall                ? '#'
              : cell == document.setup.start ? 'S'
              : cell == document.setup.goal  ? 'G'
              : digit == 1                   ? '.'
                                             : static_cast<char>('0' + digit);
    }
    text += '\n';
  }
  return text;
}

}  // namespace starstep
