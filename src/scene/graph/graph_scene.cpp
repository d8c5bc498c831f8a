#include "scene/graph/graph_scene.hpp"

#include <algorithm>

#include "scene/badges.hpp"
#include "scene/graph/diagram.hpp"
#include "scene/graph/legs.hpp"
#include "scene/graph/street_map.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

/// What is drawn on top of the nodes, of a diagram or of a street map.
struct NodeMarker {
  Shapes& shapes;
  const SceneInput& input;
  const Camera& camera;
  const std::optional<Plan>& plan;
  const Palette& palette = input.palette();
  const Graph& graph = input.drawing->graph();
  float width = std::max(plan ? 0.14F * plan->sizes.name : 0, 0.11F * camera.text_size);
  Box sight = Box{{}, camera.viewport}.inset(-2 * camera.text_size);
  std::vector<Node> ringed{};

  /// Nothing for a node that is out of sight, or that the graph does not have.
  std::optional<Box> body_of(std::optional<Node> node) const {
    if (!node || !graph.contains(*node)) return std::nullopt;
    const NodeSpot* const spot = plan ? plan->node(graph.index(*node)) : nullptr;
    const Box body = spot != nullptr ? spot->body
                                     : box_around(camera.to_screen(input.drawing->at(graph.index(*node))),
                                                  Point{0.4F, 0.4F} * camera.text_size);
    return sight.overlaps(body) ? std::optional(body) : std::nullopt;
  }

  /// Each further ring around a node lies outside the last.
  void add_ring(std::optional<Node> node, Color color, bool is_dashed = false) {
    const std::optional<Box> body = body_of(node);
    if (!body) return;
    const auto inner = static_cast<float>(std::ranges::count(ringed, *node));
    ringed.push_back(*node);
    const Box ring = body->inset(-(1.45F + 1.3F * inner) * width);
    if (!is_dashed) return shapes.push_back(Rectangle{ring, color, ring.height() / 2, width});
    std::vector<Point> outline = pill_outline(ring);
    outline.push_back(outline.front());
    add_dashes(shapes, outline, ring.inset(-1), color, width, 2.2F * width);
  }

  /// Only the corners, and in no color, since the rings say what the search does.
  void add_pointer_mark() const {
    const std::optional<Box> body = body_of(input.hovered);
    if (!body) return;
    const Box box = body->inset(-1.6F * width);
    const float arm = 0.22F * box.height();
    for (const Point sign : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      const Point corner = box.center() + Point{sign.x * box.width(), sign.y * box.height()} * 0.5F;
      shapes.emplace_back(Polyline{{corner - Point{sign.x * arm, 0}, corner, corner - Point{0, sign.y * arm}},
                                   palette.text,
                                   0.7F * width});
    }
  }

  /// On the rim, toward one corner of the body.
  static Point corner_of(const Box& body, Point sign) {
    const float radius = body.height() / 2;
    return body.center() + Point{sign.x * (body.width() / 2 - 0.22F * radius), sign.y * 0.78F * radius};
  }
  float badge_radius() const { return 0.42F * camera.text_size; }

  void add_letter(std::optional<Node> node, const char* letter, Color color, Point corner) const {
    if (const std::optional<Box> body = body_of(node))
      add_letter_badge(shapes, plan ? corner_of(*body, corner) : body->center(),
                       (plan ? 1 : 1.2F) * badge_radius(), letter, color, palette);
  }

  void add_step_marks(const Snapshot& snapshot) {
    if (!snapshot.at_end) add_ring(snapshot.view.current(), palette.path);
    if (input.look.marks_next) add_ring(snapshot.next(), palette.path, true);
    if (const Trial* const trial = snapshot.trial()) add_ring(trial->node, palette.trial);
    add_ring(input.asked, palette.trial);
    if (!snapshot.guides.empty() && snapshot.guides.back().kind == Guide::Kind::Meeting)
      add_letter(snapshot.guides.back().to, "M", palette.selection, {1, 1});
  }

  void add_badges() const {
    // A diagram has tags for the ends.
    if (!plan) {
      if (!input.shows_flow()) add_letter(input.setup->nodes.start, "S", palette.start, {});
      for (const Node goal : input.setup->nodes.goals) add_letter(goal, "G", palette.goal, {});
    }
    add_letter(input.asked, "?", palette.dark_ink, {-1, 1});
    for (const Breakpoint& breakpoint : input.setup->breakpoints) {
      if (const std::optional<Box> body = breakpoint.on_node() ? body_of(breakpoint.node) : std::nullopt)
        add_breakpoint_badge(shapes, corner_of(*body, {1, -1}), 0.7F * badge_radius(), breakpoint.enabled,
                             palette);
    }
    for (const Node node : input.faults) {
      if (const std::optional<Box> body = body_of(node))
        add_fault_badge(shapes, corner_of(*body, {-1, -1}), badge_radius(), palette);
    }
  }

  void add_walker(std::span<const Node> path, double share) const {
    if (path.size() < 2) return;
    const double moves = share * static_cast<double>(path.size() - 1);
    const std::size_t done = std::min(static_cast<std::size_t>(moves), path.size() - 2);
    if (!graph.contains(path[done]) || !graph.contains(path[done + 1])) return;
    const Leg leg = leg_between(input, graph.index(path[done]), graph.index(path[done + 1]));
    std::vector<Point> course = course_of(leg, *input.drawing, camera);
    if (const EdgeSpot* const edge = plan && leg.arc ? plan->edge(*leg.arc) : nullptr) {
      course = {course.front(), course.back()};
      course.insert(course.begin() + 1, edge->line.begin(), edge->line.end());
      if (!leg.is_forward) std::reverse(course.begin() + 1, course.end() - 1);
    }
    const auto part = static_cast<float>(moves - static_cast<double>(done));
    add_walker_badge(shapes, heading_at(course, part * length_of(course)).at, 0.3F * camera.text_size,
                     palette);
  }
};

}  // namespace

Scene compose_graph(const SceneInput& input, const Coloring& coloring, const Camera& camera) {
  Scene scene;
  scene.legend = coloring.legend(camera.geometry);
  const std::optional<Plan> plan = plan_diagram(input, camera);
  plan ? add_diagram(scene, *plan, input, coloring, camera) : add_street_map(scene, input, coloring, camera);

  NodeMarker marker{scene.shapes, input, camera, plan};
  if (input.shows_search()) marker.add_step_marks(*input.snapshot);
  marker.add_ring(input.selected, input.palette().selection);
  marker.add_pointer_mark();
  marker.add_badges();
  if (input.walker && input.shows_search() && input.snapshot->shows_path())
    marker.add_walker(input.snapshot->route(), *input.walker);
  return scene;
}

}  // namespace starstep
