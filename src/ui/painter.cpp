#include "ui/painter.hpp"

#include "base/text.hpp"
#include "ui/widgets.hpp"

namespace starstep {
namespace {

struct Painter {
  ImDrawList& list;
  Point origin;

  ImVec2 at(Point point) const { return im(origin + point); }

  void operator()(const Rectangle& shape) const {
    if (shape.stroke == 0) {
      list.AddRectFilled(at(shape.box.min), at(shape.box.max), im(shape.color), shape.rounding);
    } else {
      list.PathRect(at(shape.box.min), at(shape.box.max), shape.rounding);
      compat::stroke_path(list, im(shape.color), shape.stroke, true);
    }
  }
  void operator()(const Polyline& shape) const {
    for (const Point point : shape.points) list.PathLineTo(at(point));
    compat::stroke_path(list, im(shape.color), shape.width, false);
  }
  void operator()(const Triangle& shape) const {
    list.AddTriangleFilled(at(shape.a), at(shape.b), at(shape.c), im(shape.color));
  }
  void operator()(const Disc& shape) const {
    list.AddCircleFilled(at(shape.center), shape.radius, im(shape.color));
  }
  void operator()(const Label& label) const {
    const compat::Font font = compat::font(label.size, label.bold);
    const ImVec2 size = font.font->CalcTextSizeA(font.size, FLT_MAX, 0, label.text.c_str());
    const Point corner{std::round(label.at.x - label.anchor.x * size.x),
                       std::round(label.at.y - label.anchor.y * size.y)};
    list.AddText(font.font, font.size, at(corner), im(label.color), label.text.c_str());
  }
};

}  // namespace

void paint(const Shapes& shapes, Point origin) {
  const Painter painter{*ImGui::GetWindowDrawList(), origin};
  for (const Shape& shape : shapes) std::visit(painter, shape);
}

void paint_legend(const Legend& legend, const std::string& caption, Box box) {
  Shapes shapes;
  const float y = std::round(box.center().y);
  const float half = em(0.35F);
  float x = box.min.x;
  const auto write = [&](const std::string& words, float space) {
    draw_text({x, y}, {0, 0.5F}, words, kPalette.quiet, Face::Small);
    x += std::round(text_width(words, Face::Small)) + em(space);
  };
  if (legend.scale) {
    write(legend.scale->name, 0.5F);
    write(format_cost(legend.scale->low), 0.3F);
    const auto length = static_cast<int>(em(5));
    for (int i = 0; i < length; ++i, ++x) {
      shapes.emplace_back(Rectangle{{{x, y - half}, {x + 1, y + half}}, scale_color(i / (length - 1.0))});
    }
    x += em(0.3F);
    write(format_cost(legend.scale->high), 0.9F);
  }
  for (const auto& [name, color, style] : legend.keys) {
    const Box swatch{{x, y - half}, {x + 2 * half, y + half}};
    if (swatch.max.x + text_width(name, Face::Small) > box.max.x) break;
    if (style == Legend::Style::Dashed) {
      add_dashed_outline(shapes, swatch.inset(1), color, 2, 2);
    } else {
      const bool filled = style == Legend::Style::Filled;
      shapes.emplace_back(Rectangle{swatch.inset(filled ? 0 : 1), color, 2, filled ? 0.0F : 2.0F});
    }
    x = swatch.max.x + em(0.35F);
    write(name, 0.9F);
  }
  paint(shapes, {});
  if (x + text_width(caption, Face::Small) <= box.max.x)
    draw_text({box.max.x, y}, {1, 0.5F}, caption, kPalette.quiet, Face::Small);
}

}  // namespace starstep
