#include "scene/graph/street_map.hpp"

#include <algorithm>
#include <utility>

#include "scene/graph/legs.hpp"
#include "scene/graph/sizes.hpp"
#include "scene/guides.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

struct StreetMap {
  Shapes& shapes;
  const SceneInput& input;
  const Coloring& coloring;
  const Camera& camera;
  const Drawing& drawing = *input.drawing;
  const Palette& palette = input.palette();
  GraphSizes sizes = sizes_for(drawing, camera);
  Box sight = Box{{}, camera.viewport}.inset(-camera.text_size);
  Color street = coloring.as_street(palette.floor);

  Point on_screen(Point indexed) const { return camera.to_screen(drawing.from_index(indexed)); }
  bool is_open(NodeIndex node) const {
    return input.shows_search() && input.snapshot->view.state(drawing.graph().node(node)) == NodeState::Open;
  }

  /// Nothing if they are too many, or too thin for lines.
  std::optional<std::vector<LinePiece>> pieces_in_sight() const {
    constexpr std::size_t kMostLines = 9000;
    std::vector<LinePiece> pieces;
    const auto take = [&](const LinePiece& piece) {
      pieces.push_back(piece);
      return pieces.size() <= kMostLines;
    };
    if (sizes.line < 1 || !drawing.streets().search(drawing.in_sight(camera, camera.text_size), take))
      return std::nullopt;
    return pieces;
  }

  /// Those that the search has explored are wider, and lie on top.
  void add_streets(const std::vector<LinePiece>& pieces) const {
    Shapes explored;
    const auto add = [&](Point from, Point to, Color color) {
      const auto ends = clipped(from, to, sight);
      if (!ends || from == to) return;
      (color == street ? shapes : explored)
          .emplace_back(Polyline{{(*ends)[0], (*ends)[1]}, color, (color == street ? 1 : 1.6F) * sizes.line});
    };
    const auto color_at = [&](NodeIndex node) {
      return coloring.by_state_alone() && is_open(node) ? street : coloring(node);
    };
    for (const LinePiece& piece : pieces) {
      const Point from = on_screen(piece.from);
      const Point to = on_screen(piece.to);
      const Color first = color_at(piece.from_node);
      const Color second = color_at(piece.to_node);
      const Point change = first == second ? to : (from + to) * 0.5F;
      add(from, change, first);
      add(change, to, second);
      if (piece.arc == kNoArc) shapes.emplace_back(Disc{from, sizes.line, first});
    }
    shapes.insert(shapes.end(), explored.begin(), explored.end());
  }

  void add_junctions() const {
    Shapes open;
    const float radius = open_dot_radius(drawing, camera);
    drawing.nodes().search(drawing.in_sight(camera, camera.text_size), [&](const LinePiece& piece) {
      const Point at = on_screen(piece.from);
      if (is_open(piece.from_node)) {
        open.insert(open.end(),
                    {Disc{at, radius + 1, palette.canvas}, Disc{at, radius, coloring(piece.from_node)}});
      } else if (sizes.dot > 0) {
        shapes.emplace_back(
            Disc{at, std::max(0.75F * sizes.dot, 1.6F * sizes.line), coloring(piece.from_node)});
      }
      return true;
    });
    shapes.insert(shapes.end(), open.begin(), open.end());
  }

  /// With a casing, so that it stands out from streets of any color.
  void add_legs(const std::vector<Leg>& legs, Color color, float weight) const {
    const float width = weight * std::max(0.2F * camera.text_size, 2 * sizes.line);
    Shapes lines;
    Trail trail(lines, sight, color, width);
    NodeIndex last = kNoIndex;
    for (const Leg& leg : legs) {
      const std::vector<Point> course = course_of(leg, drawing, camera);
      if (std::exchange(last, leg.arc ? leg.to : kNoIndex) != leg.from) trail.lift();
      if (!leg.arc) {
        add_dashes(lines, course, sight, palette.fault, width, 2 * width);
        continue;
      }
      for (const Point point : course) trail.go_to(point, &leg == &legs.back());
    }
    trail.lift();
    for (const Shape& line : lines)
      shapes.emplace_back(Polyline{std::get<Polyline>(line).points, palette.canvas, width + 2});
    shapes.insert(shapes.end(), lines.begin(), lines.end());
  }

  void add_arc(std::optional<ArcIndex> index, Color color) const {
    const std::vector<Arc>& arcs = drawing.graph().parts().arcs;
    if (index && *index < arcs.size()) add_legs({{arcs[*index].from, arcs[*index].to, index}}, color, 1);
  }

  void add_routes() const {
    if (input.shows_search()) {
      add_legs(legs_of(input, input.lost_path()), palette.optimum, 1.9F);
      if (input.snapshot->shows_path()) add_legs(legs_of(input, input.snapshot->route()), palette.path, 1.2F);
      for (const auto& [leg, kind] : guide_legs(input)) add_legs({leg}, guide_color(kind, palette), 0.8F);
    }
    if (!input.shows_truth()) add_legs(legs_of(input, input.shown_chain()), palette.chain, 0.9F);
    if (const std::optional<Leg> leg = tried_leg(input)) add_legs({*leg}, palette.trial, 1);
    add_arc(input.hovered_arc, palette.text);
    add_arc(input.selected_arc, palette.selection);
  }
};

}  // namespace

float open_dot_radius(const Drawing& drawing, const Camera& camera) {
  const GraphSizes sizes = sizes_for(drawing, camera);
  return std::max(sizes.line < 1 ? 1 : 0.17F * camera.text_size,
                  sizes.dot > 0 ? std::max(1.2F * sizes.dot, 2.2F * sizes.line) : 0);
}

void add_street_map(Scene& scene, const SceneInput& input, const Coloring& coloring, const Camera& camera) {
  const StreetMap map{scene.shapes, input, coloring, camera};
  const std::optional<std::vector<LinePiece>> pieces = map.pieces_in_sight();
  scene.over_raster = !pieces;
  if (pieces) {
    map.add_streets(*pieces);
    map.add_junctions();
  }
  map.add_routes();

  Legend& legend = scene.legend;
  legend.of_raster = true;
  for (Legend::Key& key : legend.keys) {
    if (key.style == Legend::Style::Filled) key.color = coloring.as_street(key.color);
  }
  if (input.shows_inconsistency()) legend.keys.push_back({"inconsistent", input.palette().inconsistent});
  if (input.look.can_zoom) legend.caption = "zoom in for names and numbers";
}

}  // namespace starstep
