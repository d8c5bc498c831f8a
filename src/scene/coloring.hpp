// The color of each cell, and the legend that explains it.
#pragma once

#include <array>

#include "scene/palette.hpp"
#include "scene/scene_input.hpp"

namespace starstep {

struct Legend {
  enum class Style { Filled, Outlined, Dashed, Thread, Line, Band, Arrow, Seam, Heavy, Light };
  struct Key {
    std::string name;
    Color color;
    Style style = Style::Filled;
  };
  /// What the ends of Palette::scale_color stand for.
  struct Scale {
    std::string name;
    double low = 0;
    double high = 0;
  };

  std::vector<Key> keys;
  std::optional<Scale> scale;
  std::string caption{};    ///< What the marks inside the cells mean, or how to see them.
  bool of_raster = false;   ///< The cells are too small for patterns, so in print the keys are grays too.
  bool is_crowded = false;  ///< A graph's diagram leaves out some costs or numbers, and the caption says so.

  /// Takes the keys that it lacks, and a caption that tells of crowding. Panes share a legend, and each may
  /// have marks of its own.
  void add_keys(const Legend& other);
};

/// To a Coloring, each node of a graph is a cell of plain floor.
inline constexpr Terrain kNodeTerrain = 1;

class Coloring {
 public:
  explicit Coloring(const SceneInput& input);

  /// Of a cell that is large enough for marks.
  Color tile(CellIndex cell) const;
  /// Of one that is not. On a graph, that is the color of the streets at a node.
  Color operator()(CellIndex cell) const;
  Legend legend(const Geometry& geometry) const;

  /// Then a cell that is not open has one of these two colors.
  bool by_state_alone() const {
    return !scale_ && !input_->shows_difference() && !traits_.second_list && !traits_.scans;
  }
  Color ground(CellIndex cell, Terrain terrain) const {
    if (walkable_ != nullptr && terrain != 0 && walkable_[cell] == 0 && mapped_[cell] != 0)
      return palette_->margin;
    return goal_region_ != nullptr && (*goal_region_)[cell] != kUnreachable ? palette_->goal_region
                                                                            : ground_[terrain];
  }

  Color closed(Terrain terrain) const { return closed_[terrain]; }
  /// The color of a line that stands for a node of this fill.
  Color as_street(Color fill) const;

 private:
  Weight weight_of(Terrain terrain) const;
  Color tinted(Color color, Weight weight, float strength) const;
  Legend legend_of_cells() const;
  std::optional<double> value_of(PushId id, NodeState state) const;
  std::optional<Color> against_truth(CellIndex cell) const;
  std::optional<Color> against_rival(CellIndex cell) const;

  const SceneInput* input_;
  const Palette* palette_;
  Traits traits_;
  Step scanned_by_ = 0;  ///< The last step that is done.
  const Distances* goal_region_ = nullptr;
  const std::uint8_t* inconsistent_ = nullptr;
  // If the space has a margin: its terrain with that as wall, and without.
  const Terrain* walkable_ = nullptr;
  const Terrain* mapped_ = nullptr;
  // By terrain.
  std::array<Color, kTerrains> ground_{};
  std::array<Color, kTerrains> open_{};
  std::array<Color, kTerrains> closed_{};
  std::optional<Legend::Scale> scale_;
};

}  // namespace starstep
