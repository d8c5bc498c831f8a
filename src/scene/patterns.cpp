#include "scene/patterns.hpp"

#include "scene/lines.hpp"
#include "scene/tiles.hpp"

namespace starstep {
namespace {

// Across the stripes.
constexpr Point kRising{0.7071F, 0.7071F};
constexpr Point kFalling{0.7071F, -0.7071F};
constexpr Point kLevel{0, 1};
constexpr Point kUpright{1, 0};

struct PrintPattern {
  enum class Marks { Blank, Dots, Stripes, Mesh, Frame };

  Color Palette::* color;
  Marks marks;
  Point across{};
  float count = 6;  ///< In the width of a cell.
};

using enum PrintPattern::Marks;
constexpr auto kPrintPatterns = std::to_array<PrintPattern>({
    {&Palette::heavy, Blank},
    {&Palette::light, Blank},
    {&Palette::open, Dots},
    {&Palette::closed, Stripes, kRising, 7},
    {&Palette::path, Frame},
    {&Palette::open_from_goal, Stripes, kUpright, 4},
    {&Palette::closed_from_goal, Mesh, kLevel, 6},
    {&Palette::cut_off, Mesh, kRising},
    {&Palette::scanned, Stripes, kFalling, 3},
    {&Palette::margin, Stripes, kLevel, 9},
    {&Palette::goal_region, Mesh, kLevel, 4},
    {&Palette::overestimate, Mesh, kRising},
    {&Palette::only_rival, Stripes, kUpright, 7},
    {&Palette::shared, Mesh, kRising},
});

const PrintPattern* pattern_for(Color color, const Palette& palette) {
  if (!palette.is_print()) return nullptr;
  for (const PrintPattern& pattern : kPrintPatterns) {
    if (palette.*pattern.color == color) return &pattern;
  }
  return nullptr;
}

bool is_pill(const Rectangle& shape) { return shape.rounding > shape.box.height() / 3; }

/// A convex outline.
struct Area {
  explicit Area(const Shape& cell) : corners(corners_of(cell)) {
    center = (corners.front() + corners[corners.size() / 2]) * 0.5F;
    side = length = (corners[0] + corners[1] - center * 2).length();
    if (const Rectangle* const node = std::get_if<Rectangle>(&cell); node != nullptr && is_pill(*node)) {
      corners = pill_outline(node->box);
      length = node->box.width();
    }
  }

  /// Where the line at this distance from the center enters and leaves.
  std::optional<std::array<Point, 2>> chord(Point across, float distance) const {
    std::vector<Point> ends;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point from = corners[i];
      const Point to = corners[(i + 1) % corners.size()];
      const float before = dot(from - center, across) - distance;
      const float after = dot(to - center, across) - distance;
      if ((before < 0) != (after < 0)) ends.push_back(from + (to - from) * (before / (before - after)));
    }
    return ends.size() == 2 ? std::optional(std::array{ends[0], ends[1]}) : std::nullopt;
  }

  void for_each_chord(Point across, float spacing, const auto& visit) const {
    const auto reach = static_cast<int>(length / spacing);
    for (int i = -reach; i < reach; ++i) {
      if (const auto ends = chord(across, (static_cast<float>(i) + 0.5F) * spacing))
        visit((*ends)[0], (*ends)[1]);
    }
  }

  void add_stripes(Shapes& shapes, Point across, float spacing, float width, Color color) const {
    for_each_chord(across, spacing, [&](Point from, Point to) {
      const float span = (to - from).length();
      if (span <= 2 * width) return;
      // The corners of a slanted line's ends would stick out.
      const Point trim = (to - from) * (width / 2 / span);
      shapes.emplace_back(Polyline{{from + trim, to - trim}, color, width});
    });
  }

  void add_dots(Shapes& shapes, float spacing, float radius, Color color) const {
    for_each_chord(kLevel, spacing, [&](Point from, Point to) {
      const auto reach = static_cast<int>(std::abs(to.x - from.x) / 2 / spacing + 0.25F);
      for (int i = -reach; i < reach; ++i)
        shapes.emplace_back(
            Disc{{center.x + (static_cast<float>(i) + 0.5F) * spacing, from.y}, radius, color});
    });
  }

  std::vector<Point> corners;
  Point center;
  float side;
  float length;  ///< More than the side, if it is a pill.
};

Color fill_of(const Shape& cell) {
  const Hexagon* const hexagon = std::get_if<Hexagon>(&cell);
  return hexagon != nullptr ? hexagon->color : std::get<Rectangle>(cell).color;
}

Shape restyled(Shape cell, Color color, float stroke) {
  const auto set = [&](auto* shape) {
    if (shape != nullptr) std::tie(shape->color, shape->stroke) = std::pair(color, stroke);
  };
  set(std::get_if<Hexagon>(&cell));
  set(std::get_if<Rectangle>(&cell));
  return cell;
}

constexpr float kClosestMarks = 3.5F;

}  // namespace

Color as_ground(Color fill, const Palette& palette) {
  return pattern_for(fill, palette) != nullptr ? palette.floor : fill;
}

void add_filled(Shapes& shapes, Shape cell, const Palette& palette) {
  if (!palette.is_print()) return shapes.push_back(std::move(cell));
  const Area area(cell);
  const Color ink = palette.text;
  const float thin = std::max(area.side / 90, 0.55F);
  const PrintPattern* const pattern = pattern_for(fill_of(cell), palette);
  const bool is_framed = pattern != nullptr && pattern->marks == Frame;
  if (pattern == nullptr && fill_of(cell) != palette.floor) shapes.push_back(cell);
  shapes.push_back(restyled(std::move(cell), ink, is_framed ? std::max(area.side / 16, 2.0F) : thin));
  if (pattern == nullptr || pattern->marks == Blank || is_framed) return;
  const float spacing = std::max(area.side / pattern->count, kClosestMarks);
  if (pattern->marks == Dots) return area.add_dots(shapes, spacing, 1.3F * thin, ink);
  area.add_stripes(shapes, pattern->across, spacing, thin, ink);
  if (pattern->marks == Mesh)
    area.add_stripes(shapes, {-pattern->across.y, pattern->across.x}, spacing, thin, ink);
}

void add_terrain_stripes(Shapes& shapes, const Shape& cell, bool is_heavy, const Palette& palette) {
  const Area area(cell);
  const Color fill = fill_of(cell);
  const bool is_dark = palette.ink_on(fill) == palette.light_ink;
  const Color own = is_heavy ? palette.heavy : palette.light;
  const Color color = palette.is_print() ? palette.ink_on(as_ground(fill, palette))
                      : is_dark          ? mixed(fill, mixed(own, palette.light_ink, 0.4F), 0.4F)
                                         : mixed(fill, mixed(own, palette.dark_ink, 0.15F), 0.42F);
  area.add_stripes(shapes, is_heavy ? kFalling : kLevel, std::max(area.side / 4, kClosestMarks),
                   palette.is_print() ? std::max(area.side / 60, 0.55F) : std::max(area.side / 18, 1.0F),
                   color);
}

}  // namespace starstep
