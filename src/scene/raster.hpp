// Cells that are too small to be shapes, as an image the size of the viewport. Its cost follows the number
// of pixels, and what does not change from step to step is kept. It is renewed a row at a time, up to a
// deadline, and until its turn a row shows what it did before. The streets of a large graph are drawn in the
// same way: each pixel is a sample, its cell is the node whose street it shows, and the canvas is its wall.
#pragma once

#include "scene/camera.hpp"
#include "scene/coloring.hpp"
#include "scene/graph/street_tracer.hpp"
#include "scene/hex_image.hpp"

namespace starstep {

/// A longer route is drawn into the image, not as a line.
inline constexpr std::size_t kLongestLine = 2 * kLongestChain;

/// Numbers that change whenever the things that they name do. Pointers would not: memory is used again.
struct Versions {
  std::uint64_t grid = 0;  ///< Or the drawing.
  std::uint64_t run = 0;
  std::array<std::uint64_t, 4> rest{};  ///< The snapshot, the evaluation, and the two of a difference.

  bool operator==(const Versions&) const = default;
};

class Raster {
 public:
  Raster() = default;
  /// For one that is drawn in the background.
  explicit Raster(const Progress& progress) : progress_(&progress) {}

  /// Returns whether the image has changed.
  bool update(const SceneInput& input, const Coloring& coloring, const Camera& camera,
              const Versions& versions, Clock::time_point deadline = Clock::time_point::max());
  /// False while the deadline has left rows to the next update.
  bool is_whole() const { return is_whole_; }

  /// Transparent off the map.
  const Image& image() const { return hexagons_ ? hexagons_->image() : image_; }

 private:
  /// Along one axis: neighboring pixels that show the same cells are one sample.
  struct Band {
    int first_cell;
    int end_cell;
    int first_pixel;
    int end_pixel;
  };

  /// How cells fall on the pixels of `image_`, along one axis.
  struct Axis {
    int pixels = 0;
    double center = 0;  ///< In cells.
    double scale = 1;
  };

  /// How far a row of samples is up to date.
  struct RowState {
    bool has_ground = false;
    std::optional<Step> sampled{};  ///< It knows of the steps up to this one.
    std::optional<Step> painted{};  ///< Under its stamps, it shows the states at this step.
    bool is_owed = true;
  };

  static std::vector<Band> bands(const Axis& axis, int cells);
  void lay_out(const SceneInput& input, const Camera& camera);
  void lay_out_cells(const Grid& grid, const Camera& camera);
  void lay_out_streets(const Drawing& drawing, const Camera& camera);
  void carry_over(const Image& old, const Axis& old_across, const Axis& old_down, Color floor);
  void renew_rows(const SceneInput& input, const Coloring& coloring, Clock::time_point deadline);
  void sample_ground(std::size_t row, const Grid& grid, const Coloring& coloring);
  void sample_streets(std::size_t row, const Drawing& drawing);
  void mix_street_colors(const Coloring& coloring);
  void sample_run(std::size_t row, const Record& record);
  void paint_states(std::size_t row, Step step);
  void paint_colors(std::size_t row, const Coloring& coloring);
  void paint_streets(std::size_t row, const Coloring& coloring);
  Color* colors_of(std::size_t row);
  void spread(std::size_t row);
  void stamp(Cell cell, Color color, int least);
  void stamp_pixels(Cell first, Cell end, Color color);
  void stamp_open_nodes(const SceneInput& input, const Coloring& coloring);
  void stamp_thin_things(const SceneInput& input, const Coloring& coloring);

  Axis across_;
  Axis down_;
  /// Where hexagons are large enough to tell from squares, `image_` has a pixel for each, and this spreads
  /// it.
  std::optional<HexImage> hexagons_;
  StreetTiles streets_;
  /// A plain street and a closed one, by how much of the pixel is bare.
  std::array<std::pair<Color, Color>, 256> street_colors_{};
  std::vector<Band> columns_;
  std::vector<Band> rows_;
  std::vector<RowState> states_;      ///< By row.
  bool has_pixel_columns_ = false;    ///< Each sample is one pixel wide.
  std::vector<Color> colors_;         ///< Of one row, where they are wider.
  std::vector<std::uint16_t> walls_;  ///< By column of the map, in one row.
  // By sample, row after row.
  std::vector<CellIndex> cells_;         ///< A cell that stands for it: floor, if it has any.
  std::vector<std::uint8_t> wall_tint_;  ///< Out of 255. Even one wall among many cells shows.
  std::vector<Color> ground_;
  std::vector<Color> closed_;
  std::vector<Step> closed_at_;  ///< The step that first expanded that cell.

  Camera camera_;
  Versions versions_;
  Look look_;
  const Palette* palette_ = nullptr;
  Color wall_;
  Cell map_size_;
  bool shows_regions_ = false;
  bool has_margin_ = false;
  std::vector<std::pair<std::size_t, Color>> under_stamps_;
  const Progress* progress_ = nullptr;
  bool is_whole_ = true;
  std::size_t next_row_ = 0;
  Image image_;
  Image spare_;  ///< The memory of the one before.
};

}  // namespace starstep
