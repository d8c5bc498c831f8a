#include "scene/graph/parts.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "scene/graph/legs.hpp"
#include "scene/graph/plan.hpp"
#include "scene/lines.hpp"
#include "scene/text_width.hpp"

namespace starstep {
namespace {

using PartKind = GraphPart::Kind;

/// Where the node's name or its h is written. The place for a missing h counts.
std::optional<Box> box_of_words(SceneInput input, const NodeSpot& spot, NoteWords::Topic topic) {
  if (topic == NoteWords::Topic::Name && spot.name_size > 0) {
    const std::string name = shown_name(input.drawing->graph().parts().names[spot.node]);
    return box_around(spot.body.center(), {text_width(name, spot.name_size, true), spot.name_size});
  }
  input.hovered = input.drawing->graph().node(spot.node);
  for (const SetWords& set : set_note(input, spot)) {
    if (set.words.topic == topic) return set.box;
  }
  return std::nullopt;
}

std::optional<GraphPart> part_of_diagram(const Plan& plan, const SceneInput& input, float reach,
                                         Point point) {
  const auto distance = [point](const NodeSpot& spot) { return distance_to_pill(point, spot.body); };
  const auto nearest = std::ranges::min_element(plan.nodes, {}, distance);
  const auto holds = [&](const NodeSpot& spot, NoteWords::Topic topic) {
    const std::optional<Box> box = box_of_words(input, spot, topic);
    return box && box->inset(-1).contains(point);
  };
  if (nearest != plan.nodes.end() && distance(*nearest) <= 2)
    return GraphPart{
        nearest->name_size > 0 && holds(*nearest, NoteWords::Topic::Name) ? PartKind::Name : PartKind::Node,
        nearest->node};
  for (const EdgeSpot& edge : plan.edges) {
    if (edge.cost && edge.cost->box.contains(point)) return GraphPart{PartKind::EdgeCost, edge.arc};
  }
  for (const NodeSpot& spot : plan.nodes) {
    if (spot.tag && spot.tag->box.contains(point)) return GraphPart{PartKind::Node, spot.node};
    if (!spot.note || !spot.note->box.inset(-1).contains(point)) continue;
    if (holds(spot, NoteWords::Topic::Estimate)) return GraphPart{PartKind::Estimate, spot.node};
    if (holds(spot, NoteWords::Topic::Name)) return GraphPart{PartKind::Name, spot.node};
  }
  // The reach takes in the gap between a node and its note, so that the pointer can cross that.
  if (nearest != plan.nodes.end() && distance(*nearest) <= (nearest->name_size > 0 ? 1 : 1.5F) * reach)
    return GraphPart{PartKind::Node, nearest->node};
  std::optional<GraphPart> best;
  for (const EdgeSpot& edge : plan.edges) {
    for (std::size_t i = 1; i < edge.line.size(); ++i) {
      const float apart = distance_to_segment(point, edge.line[i - 1], edge.line[i]);
      if (apart < reach) std::tie(reach, best) = std::pair(apart, GraphPart{PartKind::Edge, edge.arc});
    }
  }
  return best;
}

}  // namespace

std::optional<GraphPart> part_at(const SceneInput& input, const Camera& camera, Point point) {
  if (const std::optional<Plan> plan = plan_diagram(input, camera))
    return part_of_diagram(*plan, input, 0.4F * camera.text_size, point);
  return node_near(*input.drawing, camera, point, 1.5F * camera.text_size);
}

std::optional<GraphPart> node_near(const Drawing& drawing, const Camera& camera, Point point, float reach) {
  const LinePiece* const junction =
      drawing.nodes().nearest(drawing.to_index(camera.to_map(point)),
                              static_cast<float>(reach / camera.scale / drawing.index_unit()));
  return junction != nullptr ? std::optional(GraphPart{PartKind::Node, junction->from_node}) : std::nullopt;
}

Box box_of(GraphPart part, const SceneInput& input, const Camera& camera) {
  const Drawing& drawing = *input.drawing;
  const std::vector<Arc>& arcs = drawing.graph().parts().arcs;
  const Point field = Point{2, 1} * camera.text_size;
  if (!has_part(drawing.graph(), part)) return box_around(camera.viewport * 0.5F, field);
  const std::optional<Plan> plan = plan_diagram(input, camera);
  if (!part.is_of_node()) {
    const EdgeSpot* const edge = plan ? plan->edge(part.index) : nullptr;
    if (edge != nullptr && edge->cost && part.kind == PartKind::EdgeCost) return edge->cost->box;
    const std::vector<Point> line =
        edge != nullptr
            ? edge->line
            : course_of({arcs[part.index].from, arcs[part.index].to, part.index}, drawing, camera);
    return box_around(heading_at(line, length_of(line) / 2).at, field);
  }
  const NodeSpot* const spot = plan ? plan->node(part.index) : nullptr;
  const Box body =
      spot != nullptr ? spot->body : box_around(camera.to_screen(drawing.at(part.index)), {field.y, field.y});
  if (part.kind == PartKind::Node) return body;
  const bool is_name = part.kind == PartKind::Name;
  const std::optional<Box> words =
      spot != nullptr
          ? box_of_words(input, *spot, is_name ? NoteWords::Topic::Name : NoteWords::Topic::Estimate)
          : std::nullopt;
  return words.value_or(
      box_around({body.center().x, is_name ? body.center().y : body.max.y + field.y}, field));
}

}  // namespace starstep
