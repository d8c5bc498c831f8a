// A step of one run or of several, laid out as a page: a heading, the maps and the legend.
#pragma once

#include "figure/surface.hpp"
#include "scene/palette.hpp"
#include "scene/scene_input.hpp"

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

  Step last_step() const;
  int page_height() const;
  void draw(Surface& surface, Position at, Progress& progress) const;
};

}  // namespace starstep
