#include "ui/widgets/painter.hpp"

#include "scene/legend.hpp"
#include "ui/widgets/widgets.hpp"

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
  void operator()(const Hexagon& shape) const {
    for (const Point point : shape.corners) list.PathLineTo(at(point));
    shape.stroke == 0 ? list.PathFillConvex(im(shape.color))
                      : compat::stroke_path(list, im(shape.color), shape.stroke, true);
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
    want_glyphs(label.text);
    compat::Font font = label.is_tight ? compat::font(label.size, label.bold)
                                       : compat::font_for(label.text, label.size, label.bold);
    if (label.is_tight && font.size > label.size + 0.5F) font.size = label.size;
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

void paint_legend(const Legend& legend, Box box) {
  const Shapes shapes = legend_shapes(
      legend, palette(), box, font_of(Face::Small).size, [](const std::string& words, float size) {
        const compat::Font font = compat::font_for(words, size, false);
        return font.font->CalcTextSizeA(font.size, FLT_MAX, 0, words.c_str()).x;
      });
  paint(shapes, {});
  for (const Shape& shape : shapes) {
    if (const Label* const label = std::get_if<Label>(&shape)) observe(label->text, box);
  }
}

}  // namespace starstep
