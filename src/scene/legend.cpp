#include "scene/legend.hpp"

#include "base/text.hpp"
#include "scene/patterns.hpp"
#include "scene/tiles.hpp"

namespace starstep {
namespace {

void add_swatch(Shapes& shapes, const Legend::Key& key, Box box, bool of_raster, const Palette& palette) {
  using enum Legend::Style;
  const float side = box.height();
  const Rectangle square{box, key.color, palette.is_print() ? 0.0F : 2};
  if (key.style == Dashed) {
    add_dashed_outline(shapes, corners_of(Rectangle{box.inset(1), key.color}), key.color, side / 6, 2);
  } else if (key.style == Outlined) {
    shapes.emplace_back(Rectangle{box.inset(1), key.color, 2, side / 6});
  } else if (key.style == Thread || key.style == Line || key.style == Band) {
    shapes.emplace_back(Polyline{{{box.min.x, box.center().y}, {box.max.x, box.center().y}},
                                 key.color,
                                 side * (key.style == Thread ? 0.15F
                                         : key.style == Line ? 0.25F
                                                             : 0.5F)});
  } else if (key.style == Arrow) {
    add_arrow(shapes, box.center(), {1, 0}, side, side / 5, key.color);
  } else if (key.style == Seam) {
    shapes.emplace_back(
        Polyline{{{box.center().x, box.min.y - 1}, {box.center().x, box.max.y + 1}}, key.color, side / 7});
    shapes.emplace_back(arrow_head(box.center() - Point{0, side / 4}, {0, 1}, side / 2, side / 3, key.color));
  } else if (of_raster && palette.is_print()) {
    shapes.insert(shapes.end(), {square, Rectangle{box, palette.text, 0, 0.55F}});
  } else {
    add_filled(shapes, square, palette);
    if (key.style != Filled) add_terrain_stripes(shapes, square, key.style == Heavy, palette);
  }
}

/// Sets keys from left to right, in a number of lines.
struct LegendSetter {
  const Palette& palette;
  Box box;
  float size;
  int lines;
  const Measure& measure;
  Shapes shapes{};
  float x = box.min.x;
  int line = 0;

  float half() const { return std::round(0.4F * size); }
  float y() const {
    return std::round(box.center().y +
                      (static_cast<float>(line) - static_cast<float>(lines - 1) / 2) * 1.08F * size);
  }

  bool make_room(float width) {
    if (x + width <= box.max.x) return true;
    if (line + 1 == lines) return false;
    ++line;
    x = box.min.x;
    return x + width <= box.max.x;
  }

  void write(const std::string& words, float space) {
    shapes.emplace_back(Label{words, {x, y()}, {0, 0.5F}, size, palette.quiet});
    x += std::round(measure(words, size) + space * size);
  }

  void add_scale(const Legend::Scale& scale) {
    write(scale.name, 0.55F);
    write(format_cost(scale.low), 0.35F);
    const auto length = static_cast<int>(5.5F * size);
    for (int i = 0; i < length; ++i, ++x)
      shapes.emplace_back(
          Rectangle{{{x, y() - half()}, {x + 1.5F, y() + half()}}, palette.scale_color(i / (length - 1.0))});
    x += half();
    write(format_cost(scale.high), 1);
  }

  /// Returns whether all fitted.
  bool add(const Legend& legend) {
    if (legend.scale) add_scale(*legend.scale);
    for (const Legend::Key& key : legend.keys) {
      if (!make_room(3 * half() + measure(key.name, size))) return false;
      add_swatch(shapes, key, {{x, y() - half()}, {x + 2 * half(), y() + half()}}, legend.of_raster, palette);
      x += 3 * half() - 1;
      write(key.name, 0.85F);
    }
    if (legend.caption.empty()) return true;
    if (!make_room(measure(legend.caption, size))) return false;
    shapes.emplace_back(
        Label{legend.caption,
              {line > 0 && x == box.min.x ? x + measure(legend.caption, size) : box.max.x, y()},
              {1, 0.5F},
              size,
              palette.quiet});
    return true;
  }
};

}  // namespace

Shapes legend_shapes(const Legend& legend, const Palette& palette, Box box, float size,
                     const Measure& measure) {
  const float smaller = std::round(size * 13 / 15);
  Shapes shapes;
  for (const auto& [height, lines] :
       {std::pair(size, 1),
        {smaller, 1},
        {smaller, std::max(static_cast<int>(box.height() / (1.08F * smaller)), 1)}}) {
    LegendSetter setter{palette, box, height, lines, measure};
    const bool fits = setter.add(legend);
    shapes = std::move(setter.shapes);
    if (fits) break;
  }
  return shapes;
}

}  // namespace starstep
