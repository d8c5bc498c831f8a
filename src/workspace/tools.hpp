// What the pointer does to the map: strokes of paint, and moving the start or the goal.
#pragma once

#include "grid/regions.hpp"
#include "workspace/editor.hpp"

namespace starstep {

/// Wall and Weighted are for grids alone, and Draw and Move for graphs.
enum class Tool { Wall, Erase, Weighted, Start, Goal, Inspect, Draw, Move };
enum class BrushForm { Brush, Line, Block, Fill };

struct Toolbox {
  static constexpr int kLargestBrush = 32;

  Tool tool = Tool::Wall;
  BrushForm form = BrushForm::Brush;
  int size = 1;
  Weight terrain = 3 * kFloor;
  bool draws_both_ways = true;  ///< Of the edges that Draw adds to a graph.

  bool paints() const { return tool == Tool::Wall || tool == Tool::Erase || tool == Tool::Weighted; }
  bool has_size() const { return form == BrushForm::Brush || form == BrushForm::Line; }
};

/// From pressing a button to letting it go. It leaves the editor's edit open.
class Stroke {
 public:
  Stroke(const Setup& setup, const Toolbox& toolbox, Cell cell, bool erase, const Geometry& geometry = {});

  /// Call it for the first cell too. Throws when the map cannot take the change.
  void reach(Editor& editor, Cell cell);

  /// Start or Goal while one is being moved.
  Tool tool() const { return toolbox_.tool; }

 private:
  void paint(Editor& editor, std::vector<Strip> strips) const;

  Toolbox toolbox_;
  std::array<std::optional<Cell>, 2> ends_;
  Geometry geometry_;
  Cell anchor_;
  std::optional<Cell> last_;
};

// Changes to the whole map. Endpoints that lose their floor move to the nearest that is left.

/// An empty map with the start and the goal on its middle row.
Document blank_document(int width, int height);
Document resized(const Document& document, int width, int height);
Document cleared(const Document& document);
/// The same settings on another map, with endpoints that are connected and far apart. An example's title and
/// notes are of its own map, and go; the user's stay.
Document with_map(const Document& document, Grid grid);

}  // namespace starstep
