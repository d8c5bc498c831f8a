#include "scene/graph/sizes.hpp"

#include <algorithm>

#include "scene/text_width.hpp"

namespace starstep {

std::string shown_name(std::string_view name) { return shortened_to(name, 10); }

float body_width(std::string_view name) {
  const float width = text_width(shown_name(name), 1, true);
  return width <= 1.45F ? kBodyHeight : width + 1.1F;
}

float name_size_between(Point apart, float first_width, float second_width, float gap) {
  // The two are as far apart as the straight parts of their outlines, less the height of one. Those parts
  // grow with the size, so this solves (|x| - straight × size)² + y² = (round × size)².
  const float straight = (first_width + second_width) / 2 - kBodyHeight;
  const float round = kBodyHeight + gap;
  const float x = std::abs(apart.x);
  const float y = std::abs(apart.y);
  if (x * round <= straight * y) return y / round;
  const float square = x * x + y * y;
  return square / (x * straight + std::sqrt(round * round * square - straight * straight * y * y));
}

bool is_small(const Graph& graph) { return graph.size() <= 120 && graph.parts().arcs.size() <= 480; }

GraphSizes sizes_for(const Drawing& drawing, const Camera& camera) {
  const float text = camera.text_size;
  const auto apart = static_cast<float>(drawing.spacing() * camera.scale);
  const auto name = static_cast<float>(drawing.name_height() * camera.scale);
  // A small graph gives up room before it gives up its names and numbers. A large one is a map first.
  const bool is_figure = is_small(drawing.graph());
  GraphSizes sizes{.smallest_name = 0.56F * text};
  if (name >= (is_figure ? 0.5F : 1.15F) * text)
    sizes.name = std::clamp((is_figure ? 0.88F : 0.66F) * name, 0.66F * text, 1.2F * text);
  if (sizes.has_bodies() || (is_figure && apart >= 1.5F * text))
    sizes.label = std::clamp(0.88F * sizes.name, 0.66F * text, 0.9F * text);
  if (sizes.has_bodies() || apart >= 3.2F * text)
    sizes.fullest = name >= 0.7F * text ? NoteForm::Wide : NoteForm::Brief;
  if (is_figure || apart >= 0.8F * text) sizes.dot = std::clamp(0.13F * apart, 0.13F * text, 0.36F * text);
  // Where streets are dense, they are so thin that they cover only a share of the ground.
  constexpr double kCovered = 0.42;
  const double thinnest = drawing.density() > 0 ? kCovered * camera.scale / drawing.density() : 1;
  sizes.line = sizes.has_bodies() || is_figure ? std::max(sizes.name / 11, 1.0F)
                                               : std::min(std::clamp(apart / 9, 0.075F * text, 0.14F * text),
                                                          static_cast<float>(thinnest));
  return sizes;
}

Point room_for_labels(const Drawing& drawing, const Camera& camera) {
  const GraphSizes sizes = sizes_for(drawing, camera);
  const Graph& graph = drawing.graph();
  if (!sizes.has_labels()) return Point{0.9F, 0.9F} * camera.text_size;
  const float height = sizes.has_bodies() ? kBodyHeight * sizes.name / 2 : sizes.dot;
  Point room{height + 3 * sizes.label, height + 2.9F * sizes.label};
  for (NodeIndex node = 0; is_small(graph) && node < graph.size(); ++node) {
    const double inward =
        std::min(drawing.at(node).x - drawing.bounds().min.x, drawing.bounds().max.x - drawing.at(node).x);
    const float half = body_width(graph.parts().names[node]) * std::max(sizes.name, sizes.label) / 2;
    room.x = std::max(room.x, half + 0.8F * sizes.label - static_cast<float>(inward * camera.scale));
  }
  return {std::min(room.x, camera.viewport.x / 4), std::min(room.y, camera.viewport.y / 4)};
}

}  // namespace starstep
