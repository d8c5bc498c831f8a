// Sets the parts of a worksheet from the top down, and begins a page where one does not fit. Lengths are in
// points.
#pragma once

#include "figure/worksheet.hpp"

namespace starstep {

inline constexpr float kPageMargin = 40;
inline constexpr float kType = 10.5F;
inline constexpr float kLeading = 12;
/// The name of a paragraph stands left of this.
inline constexpr float kRuleIndent = 58;
inline constexpr float kWritingRow = 21;

struct PageFlow {
  std::vector<Worksheet::Page>& pages;
  Point page;
  const Palette& palette;
  float width = page.x - 2 * kPageMargin;
  float bottom = page.y - kPageMargin;
  float y = bottom;
  Surface ruler{Medium::Pixels, 1, 1};

  float whole_height() const { return bottom - kPageMargin; }
  void make_room(float height);
  void place(float height, const Shapes& shapes);

  Label words(std::string text, Point at, bool bold = false) const;
  Polyline rule(Point from, Point to) const;
  /// Broken after each `separator` as needed. A piece that is too long for a line is broken anywhere.
  std::vector<std::string> wrapped(std::string_view text, float room, std::string_view separator = " ");

  void add_paragraph(std::string_view name, std::string_view text);
  /// A line to write on.
  void add_blank(const char* name);
  void add_legend(const Legend& legend, float height, float size);
};

}  // namespace starstep
