#include "scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "scene/badges.hpp"
#include "scene/graph/graph_scene.hpp"
#include "scene/guides.hpp"
#include "scene/patterns.hpp"
#include "scene/raster.hpp"

namespace starstep {
namespace {

constexpr double kSmallestTreeScale = 5;

/// What is drawn on top of the cells.
struct Marker {
  Shapes& shapes;
  const SceneInput& input;
  const Camera& camera;
  const Palette& palette = input.palette();

  float side() const { return static_cast<float>(camera.scale); }
  float line_width() const {
    return std::clamp(side() * 0.3F, 0.13F * camera.text_size, 0.3F * camera.text_size);
  }
  float outline_width() const { return std::clamp(side() * 0.075F, 1.5F, 0.22F * camera.text_size); }

  /// Large enough to be seen at any scale.
  Box mark_box(Cell cell) const {
    if (side() >= 0.5F * camera.text_size) return tile_of(camera, palette, cell);
    return Box{camera.center_of(cell), camera.center_of(cell)}.inset(-0.25F * camera.text_size);
  }

  Shape outline_of(Cell cell, Color color) const {
    if (side() >= 0.5F * camera.text_size) return cell_shape(camera, palette, cell, color, outline_width());
    return Rectangle{mark_box(cell), color, tile_rounding(camera), outline_width()};
  }
  void add_outline(Cell cell, Color color) const { shapes.push_back(outline_of(cell, color)); }

  /// A Raster draws the longest itself.
  void add_line(std::span<const Node> route, Color color, float width, float aside = 0) const {
    if (route.size() <= kLongestLine || cells_are_shapes(camera))
      add_route(shapes, route, camera, color, width, aside);
  }

  /// Only the corners, and in no color, since the outlines say what the search does.
  void add_pointer_mark(Cell cell, Color ground) const {
    const std::vector<Point> corners = corners_of(outline_of(cell, {}));
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const auto toward = [&](std::size_t other) {
        return corners[i] + (corners[other % corners.size()] - corners[i]) * 0.26F;
      };
      shapes.emplace_back(Polyline{{toward(i + corners.size() - 1), corners[i], toward(i + 1)},
                                   palette.ink_on(ground),
                                   outline_width()});
    }
  }

  /// An arrow over the border for each, and a ring around the one that the audit names.
  void add_inconsistent_moves(const Audit& audit) const {
    const Problem& problem = input.snapshot->run->problem();
    const auto add = [&](Cell from, Cell to, float length) {
      const Point move = camera.way(from, to);
      const Point middle = camera.center_of(from) + move * 0.5F;
      add_arrow(shapes, middle, move, length + 4, length / 6 + 2.5F, palette.light_ink);
      add_arrow(shapes, middle, move, length, length / 6, palette.inconsistent);
    };
    const CellRange range = cells_are_shapes(camera) ? camera.visible(input.grid()) : CellRange();
    range.for_each([&](Cell cell) {
      const CellIndex index = input.grid().index(cell);
      if (audit.inconsistent_from[index] == 0) return;
      for (const Edge& edge : problem.space().edges(index, Along::Out)) {
        if (excess_fall(problem, problem.h(cell), edge) > 0)
          add(cell, input.grid().cell(edge.end),
              (camera.geometry.is_diagonal(edge.slot) ? 0.22F : 0.32F) * side());
      }
    });
    const Cell from = cell_of(audit.worst_edge[0]);
    const Cell to = cell_of(audit.worst_edge[1]);
    const float radius = std::max(0.25F * side(), 0.6F * camera.text_size);
    const Point middle = camera.center_of(from) + camera.way(from, to) * 0.5F;
    shapes.emplace_back(Disc{middle, radius + 2, palette.inconsistent});
    shapes.emplace_back(Disc{middle, radius, palette.light_ink});
    add(from, to, 1.4F * radius);
  }

  void add_tree(const Coloring& coloring) const {
    const View& view = input.snapshot->view;
    camera.visible(input.grid()).for_each([&](Cell cell) {
      const PushId id = view.push_at(cell);
      const std::optional<Cell> parent = input.shows_flow() ? input.flow().next_from(cell)
                                         : id == kNoPush    ? std::nullopt
                                                            : cell_of(view.record().parent(id));
      if (!parent) return;
      const Color ground = as_ground(coloring(input.grid().index(cell)), palette);
      const Color ink = palette.ink_on(ground, 0.75F);
      const float width = std::clamp(side() * 0.05F, 1.0F, 2.5F);
      const auto ends = crossing(camera, cell, *parent);
      shapes.emplace_back(
          Polyline{{camera.center_of(cell), ends ? (*ends)[0] : camera.center_of(*parent)}, ink, width});
      if (ends) shapes.emplace_back(Polyline{{(*ends)[1], camera.center_of(*parent)}, ink, width});
      if (side() >= camera.text_size) shapes.emplace_back(Disc{camera.center_of(cell), width * 1.6F, ink});
    });
  }

  /// Where cells are too small for an arrow each, every so many have one.
  void add_sampled_flow(const Coloring& coloring) const {
    const int every = static_cast<int>(std::ceil(1.5F * camera.text_size / side()));
    const CellRange range = camera.visible(input.grid());
    const auto first = [&](int from) { return from / every * every + every / 2; };
    for (Cell cell{0, first(range.first.y)}; cell.y < range.end.y; cell.y += every) {
      for (cell.x = first(range.first.x); cell.x < range.end.x; cell.x += every) {
        const std::optional<Cell> next = input.flow().next_from(cell);
        if (!next) continue;
        add_arrow(shapes, camera.center_of(cell), camera.way(cell, *next), 0.75F * camera.text_size,
                  camera.text_size / 14, faded(palette.ink_on(coloring(input.grid().index(cell))), 0.85F));
      }
    }
  }

  void add_step_marks(const Snapshot& snapshot) const {
    if (const auto next = cell_of(snapshot.next()); next && input.look.marks_next) {
      const std::vector<Point> corners = corners_of(outline_of(*next, palette.path));
      add_dashed_outline(shapes, corners, palette.path, outline_width(),
                         (side() > 30 ? 20 : 12) / static_cast<int>(corners.size()));
    }
    if (snapshot.view.current() && !snapshot.at_end)
      add_outline(cell_of(*snapshot.view.current()), palette.path);
    if (const Trial* const trial = snapshot.trial()) add_outline(cell_of(trial->node), palette.trial);
    if (input.asked) add_outline(cell_of(*input.asked), palette.trial);
  }

  void add_badge(Cell cell, const char* letter, Color color, float share) const {
    const float radius = std::max(side() * share, 0.4F * camera.text_size);
    const Point center = camera.box_of(cell).center() + Point{0, share < 0.2F ? side() * 0.03F : 0};
    add_letter_badge(shapes, center, radius, letter, color, palette);
  }

  void add_landmarks(const Estimator& estimator, float share) const {
    if (!estimator.landmarks()) return;
    for (const Cell cell : estimator.landmarks()->cells()) add_badge(cell, "L", palette.only_rival, share);
  }

  void add_breakpoints() const {
    for (const Breakpoint& breakpoint : input.setup->breakpoints) {
      if (!breakpoint.on_node() || !input.grid().contains(cell_of(breakpoint.node))) continue;
      const Box box = mark_box(cell_of(breakpoint.node));
      const float radius = std::clamp(side() * 0.09F, 0.2F * camera.text_size, 0.4F * camera.text_size);
      const Point center{box.max.x - radius * 1.5F, box.center().y};
      add_breakpoint_badge(shapes, center, radius, breakpoint.enabled, palette);
    }
  }

  void add_fault(Cell cell, Detail detail) const {
    const Box box = mark_box(cell);
    const float radius = std::clamp(side() * 0.13F, 0.4F * camera.text_size, 0.65F * camera.text_size);
    const float below_f = detail == Detail::F ? 0.2F * side() : 0;
    const Point center{std::min(box.min.x + radius * 1.3F, box.center().x), box.center().y + below_f};
    add_fault_badge(shapes, center, radius, palette);
  }

  void add_walker(std::span<const Node> path, double share) const {
    const double moves = share * static_cast<double>(path.size() - 1);
    const auto done = static_cast<std::size_t>(moves);
    const Cell from = cell_of(path[done]);
    const Cell to = cell_of(path[std::min(done + 1, path.size() - 1)]);
    // Across a joined edge, it is on the far side from half way on.
    const auto part = static_cast<float>(moves - static_cast<double>(done));
    const Point at =
        camera.center_of(part < 0.5F ? from : to) + camera.way(from, to) * (part < 0.5F ? part : part - 1);
    add_walker_badge(shapes, at, std::max(side() * 0.14F, 0.3F * camera.text_size), palette);
  }

  /// Beside the map, or along the viewport's edges when the map reaches beyond them.
  void add_rulers() const {
    const Grid& grid = input.grid();
    const Point room = camera.ruler_room(grid);
    const Point corner =
        (camera.geometry.is_hex() ? camera.bounds(grid).min : camera.box_of({0, 0}).min) - camera.seam_room();
    const Point edge{std::max(corner.x, room.x), std::max(corner.y, room.y)};
    if (corner.y < room.y - 1)
      shapes.emplace_back(Rectangle{{{}, {camera.viewport.x, room.y - 1}}, palette.canvas});
    if (corner.x < room.x - 1)
      shapes.emplace_back(Rectangle{{{}, {room.x - 1, camera.viewport.y}}, palette.canvas});

    const float size = 0.8F * camera.text_size;
    const Numbering numbering(camera.coordinates, grid);
    const auto digits = static_cast<float>(std::max(numbering.digits().x, numbering.digits().y));
    int every = 1;
    for (int i = 0; static_cast<float>(every) * side() < (digits + 1.2F) * kDigitWidth * size; ++i) {
      every = i % 3 == 1 ? every * 5 / 2 : every * 2;
    }
    const CellRange range = camera.visible(grid);
    const auto ink = [&](bool lit) {
      return lit || palette.is_print() ? palette.text : faded(palette.quiet, 0.8F);
    };
    for (int x = range.first.x / every * every; x < range.end.x; x += every) {
      const Point at{camera.center_of({x, 0}).x, edge.y - 0.2F * camera.text_size};
      if (at.x < room.x - 1 || at.x > camera.viewport.x - size) continue;
      shapes.emplace_back(Label{std::to_string(numbering.column_and_row({x, 0}).x),
                                at,
                                {0.5F, 1},
                                size,
                                ink(input.hovered && cell_of(*input.hovered).x == x)});
    }
    for (int y = range.first.y / every * every; y < range.end.y; y += every) {
      const Point at{edge.x - 0.4F * camera.text_size, camera.center_of({0, y}).y};
      if (at.y < room.y - 1 || at.y > camera.viewport.y - size / 2) continue;
      shapes.emplace_back(Label{std::to_string(numbering.column_and_row({0, y}).y),
                                at,
                                {1, 0.5F},
                                size,
                                ink(input.hovered && cell_of(*input.hovered).y == y)});
    }
  }
};

std::string caption_for(Detail detail, const SceneInput& input, const Camera& camera) {
  const Look& look = input.look;
  const auto closer = [&](const char* words) { return look.can_zoom ? words : ""; };
  if (input.shows_flow()) {
    if (look.lettering == Lettering::None) return "";
    return std::string(look.lettering == Lettering::Tree && camera.scale >= kSmallestTreeScale ? "lines"
                                                                                               : "arrows") +
           " lead to the goal";
  }
  if (look.lettering == Lettering::Tree)
    return camera.scale >= kSmallestTreeScale ? "lines lead to parents" : closer("zoom in to see the tree");
  if (look.lettering != Lettering::Numbers)
    return detail == Detail::Arrow && !input.shows_truth() ? "arrows lead to parents" : "";
  if (input.shows_truth())
    return detail == Detail::All ? "weight × h above · true cost below"
                                 : closer("zoom in for h and the true cost");
  if (input.shows_h_alone != nullptr) return "h at the bottom";
  if (detail == Detail::All)
    return fmt::format("f top · g left{} · arrow to parent", input.shows_h() ? " · h right" : "");
  if (detail == Detail::F)
    return std::string("f, and an arrow to the parent") +
           closer(input.shows_h() ? " · zoom in for g and h" : " · zoom in for g");
  return closer(input.shows_h() ? "zoom in for f, g and h" : "zoom in for f and g");
}

}  // namespace

Scene compose(const SceneInput& input, const Coloring& coloring, const Camera& camera) {
  if (input.drawing != nullptr) return compose_graph(input, coloring, camera);
  const Palette& palette = input.palette();
  Scene scene;
  scene.over_raster = !cells_are_shapes(camera);
  const Detail detail = scene.over_raster ? Detail::None : add_cells(scene.shapes, input, coloring, camera);
  scene.legend = coloring.legend(camera.geometry);
  scene.legend.caption = caption_for(detail, input, camera);
  scene.legend.of_raster = scene.over_raster;

  const Marker marker{scene.shapes, input, camera};
  const float badge = detail == Detail::All ? 0.16F : 0.36F;
  add_joined_edges(scene.shapes, input.grid(), camera, palette);
  if (const Snapshot* const snapshot = input.snapshot) {
    if (input.look.lettering == Lettering::Tree && camera.scale >= kSmallestTreeScale) {
      marker.add_tree(coloring);
    } else if (input.shows_flow() && detail == Detail::None && input.look.lettering != Lettering::None) {
      marker.add_sampled_flow(coloring);
    }
    if (!has_numbers(detail) && input.shows_search()) {
      marker.add_line(input.lost_path(), palette.optimum, marker.line_width() * 0.8F,
                      marker.line_width() * 1.4F);
      if (snapshot->shows_path()) marker.add_line(snapshot->route(), palette.path, marker.line_width());
    }
    if (!has_numbers(detail) && !input.shows_truth()) {
      marker.add_line(input.shown_chain(), palette.dark_ink, marker.line_width() * 0.9F);
      marker.add_line(input.shown_chain(), palette.chain, marker.line_width() * 0.5F);
    }
    if (input.shows_search()) {
      if (!has_numbers(detail)) add_guides(scene.shapes, *snapshot, camera, palette);
      marker.add_step_marks(*snapshot);
    }
    if (!input.shows_flow() && !snapshot->guides.empty() &&
        snapshot->guides.back().kind == Guide::Kind::Meeting)
      marker.add_badge(cell_of(snapshot->guides.back().to), "M", palette.selection, badge);
    marker.add_landmarks(snapshot->run->problem().estimator(), badge);
    if (input.shows_inconsistency()) marker.add_inconsistent_moves(input.evaluation->audit);
    if (input.shows_regions() && !input.shows_flow()) {
      for (const Cell wall : input.evaluation->walls_to_remove) marker.add_outline(wall, palette.optimum);
    }
  }

  if (input.selected) marker.add_outline(cell_of(*input.selected), palette.selection);
  if (const std::optional<Cell> hovered = cell_of(input.hovered); hovered && input.grid().contains(*hovered))
    marker.add_pointer_mark(*hovered, coloring(input.grid().index(*hovered)));

  const Setup& setup = *input.setup;

  // A flow field has no start, and a badge would hide that cell's arrow.
  if (setup.start && !input.shows_flow()) marker.add_badge(*setup.start, "S", palette.start, badge);
  if (setup.goal) marker.add_badge(*setup.goal, "G", palette.goal, badge);
  if (input.asked) marker.add_badge(cell_of(*input.asked), "?", palette.dark_ink, badge);
  marker.add_breakpoints();
  for (const Node node : input.faults) marker.add_fault(cell_of(node), detail);
  if (input.walker && input.shows_search() && input.snapshot->shows_path()) {
    marker.add_walker(input.snapshot->route(), *input.walker);
  }
  if (camera.has_rulers()) marker.add_rulers();
  return scene;
}

}  // namespace starstep
