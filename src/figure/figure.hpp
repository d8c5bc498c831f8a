// A step of one run or of several, laid out as a page: a heading, the maps or the search trees, and the
// legend.
#pragma once

#include "analysis/step_table.hpp"
#include "figure/surface.hpp"
#include "scene/palette.hpp"
#include "scene/scene_input.hpp"
#include "scene/tree/search_tree.hpp"

namespace starstep {

inline constexpr int kSmallestFigure = 200;
inline constexpr int kLargestFigure = 8000;

enum class Paper { A4, Letter };
inline constexpr auto kPapers = enum_table<Paper, Choice>(
    {{Paper::A4, "a4", "A4", "210 × 297 mm."}, {Paper::Letter, "letter", "Letter", "8.5 × 11 inches."}});

struct Figure {
  /// The run as pages for a printer, in the place of a picture.
  enum class Sheet { Handout, Key };

  /// Its run is done, so any thread may read it.
  struct Pane {
    std::string label;
    std::shared_ptr<const Run> run;
    std::shared_ptr<const Evaluation> evaluation;
    std::vector<Node> faults{};
  };

  Document document = Document();
  std::vector<Pane> panes{};
  Position position{};  ///< A run that has ended by then is shown at its end.
  Look look{};
  std::pair<std::size_t, std::size_t> pair{0, 1};  ///< The panes of ColorBy::Difference.
  Theme theme = Theme::Light;
  int width = 1280;
  std::optional<int> height{};  ///< Otherwise the map's shape gives it, up to the width.
  std::optional<Sheet> sheet{};
  Paper paper = Paper::A4;
  bool shows_tree = false;  ///< The search tree stands in the place of the map.
  bool is_animated = false;
  Entries entries = Entries::Nodes;  ///< In the table of steps.
  /// Of the document's graph, if one is at hand.
  std::shared_ptr<const Drawing> drawing{};
  bool is_of_states =
      false;  ///< The graph's nodes are a program's states, which the tree draws as boards if it can.

  Step last_step() const;
  /// `drawing`, or else a new one. Null on a grid.
  std::shared_ptr<const Drawing> drawing_of_graph(Progress& progress) const;
};

/// Draws a figure at any step, and keeps what the steps share. The figure must outlive it.
class FigurePainter {
 public:
  FigurePainter(const Figure& figure, Progress& progress);

  int height() const { return height_; }
  /// Whether a graph's diagram leaves out some costs or numbers, even with its smallest text.
  bool is_crowded() const { return is_crowded_; }
  void draw(Surface& surface, Position at);

 private:
  struct Regions;

  Regions regions() const;
  Point extent() const;
  int height_for_maps() const;
  int height_for_trees();
  std::vector<Box> pane_boxes(Box area) const;
  Camera tree_camera(Point viewport) const;
  SearchTree tree_of(std::size_t pane, const Snapshot& snapshot, Point viewport);
  Legend draw_tree(Surface& surface, std::size_t pane, const Snapshot& snapshot, Box box);
  SceneInput input_of(std::size_t pane, const Snapshot& snapshot) const;
  void make_room_for_numbers();
  Legend draw_map(Surface& surface, std::size_t pane, std::span<const Snapshot> snapshots, Box box) const;

  const Figure& figure_;
  Progress& progress_;
  MapNames names_;
  Setup shown_;  ///< The document's, without its breakpoints.
  float text_size_;
  float map_text_size_ = text_size_;
  std::shared_ptr<const Drawing> drawing_;
  std::vector<Branches> branches_;  ///< By pane.
  int height_ = 0;
  bool is_crowded_ = false;
};

}  // namespace starstep
