// A page to hand out and its answer key: the rules in words, the map, the table of steps, and the search
// tree.
#pragma once

#include "figure/figure.hpp"

namespace starstep {

/// Beyond these, cells are too small to write in, a graph does not fit a page, and nobody works the search by
/// hand.
inline constexpr int kWidestWorksheet = 32;
inline constexpr NodeIndex kMostWorksheetNodes = 60;
inline constexpr std::size_t kMostWorksheetArcs = 150;
inline constexpr std::size_t kLongestWorksheetName = 60;
inline constexpr Step kLongestWorksheet = 400;

class Worksheet {
 public:
  struct Part {
    Box box;
    Shapes shapes;  ///< From the box's corner.
  };
  using Page = std::vector<Part>;

  /// Of the figure's `sheet` and its first run. Throws if that is too large.
  explicit Worksheet(const Figure& figure);

  /// In points.
  Point page_size() const { return page_; }
  const std::vector<Page>& pages() const { return pages_; }
  /// With its top left corner at `corner`.
  void draw_page(Surface& surface, std::size_t page, Point corner) const;

 private:
  Point page_;
  Color paper_;
  std::vector<Page> pages_;
};

/// "sheet.pdf" has its key in "sheet-key.pdf".
std::string key_path(const std::string& path);

}  // namespace starstep
