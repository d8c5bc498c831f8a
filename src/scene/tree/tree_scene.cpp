#include "scene/tree/tree_scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scene/lines.hpp"
#include "scene/patterns.hpp"
#include "scene/text_width.hpp"
#include "scene/tree/entry_text.hpp"

namespace starstep {
namespace {

using EntryState = TreeItem::State;

/// In pixels. Below this, an entry has only its name, and that only if it can be set larger.
constexpr float kSmallestTreeText = 6;

Color fill_of_state(EntryState state, bool is_from_goal, const Palette& palette) {
  if (state == EntryState::Open) return is_from_goal ? palette.open_from_goal : palette.open;
  if (state == EntryState::Closed) return is_from_goal ? palette.closed_from_goal : palette.closed;
  return state == EntryState::CutOff ? palette.cut_off : palette.floor;
}

struct TreePainter {
  Shapes& shapes;
  const SearchTree& tree;
  const TreeMarks& marks;
  const Camera& camera;
  const Palette& palette = palette_of(marks.theme);
  float type = static_cast<float>(camera.scale);
  float thin = std::max(type / 13, palette.is_print() ? 0.55F : 1.0F);
  float thick = std::max(type * 0.17F, 1.5F);
  Color line = palette.is_print() ? palette.text : mixed(palette.canvas, palette.quiet, 0.75F);

  bool has_text() const { return type >= kSmallestTreeText; }
  Box box_of(const TreeItem& item) const { return box_on_screen(camera, item.box); }
  Box sight() const { return Box{{}, camera.viewport}.inset(-2 * type); }
  float rounding() const { return palette.is_print() ? 0 : 0.3F * type; }

  void write(const std::string& text, Point center, float size, Color ink, bool bold = false) const {
    shapes.emplace_back(Label{text, center, {0.5F, 0.5F}, size, ink, bold, std::nullopt, true});
  }

  /// From the parent's lower side to the item's upper.
  std::vector<Point> edge_of(const TreeItem& item) const {
    const TreeItem& parent = tree.items[*item.parent];
    const Point from{box_of(parent).center().x, box_of(parent).max.y};
    const Point to{box_of(item).center().x, box_of(item).min.y};
    if (!parent.has_comb) return {from, to};
    const float level = from.y + 0.9F * type;
    return {from, {from.x, level}, {to.x, level}, to};
  }
  bool is_route(const TreeItem& item) const {
    return item.is_on_route && tree.items[*item.parent].is_on_route;
  }

  void add_edge(const TreeItem& item) const {
    const std::vector<Point> edge = edge_of(item);
    if (!box_around(edge).inset(-1).overlaps(sight())) return;
    const TreeItem& parent = tree.items[*item.parent];
    const Color color = !is_route(item) ? line : tree.shows_path ? palette.path : palette.chain;
    const float width = !is_route(item) ? thin : (palette.is_print() ? 1 : 1.5F) * thick;
    if (parent.is_mark() || item.state == EntryState::Chain || item.state == EntryState::Question) {
      add_dashes(shapes, edge, sight(), color, width, 0.35F * type);
    } else {
      shapes.emplace_back(Polyline{edge, color, width});
    }
  }

  /// Near the child, where the edges of siblings are furthest apart.
  void add_cost(const TreeItem& item) const {
    const float size = std::max(0.88F * type, kSmallestTreeText);
    const Point half{text_width(item.cost, size) / 2 + 0.12F * size, 0.45F * size};
    const TreeItem& parent = tree.items[*item.parent];
    if (item.cost.empty() || !has_text() || parent.is_mark() ||
        2 * half.x > 0.5F * (box_of(item).width() + type))
      return;
    const std::vector<Point> edge = edge_of(item);
    const Point at = parent.has_comb ? edge.back() + Point{half.x + thick, -0.9F * type}
                                     : edge.front() + (edge.back() - edge.front()) * 0.52F;
    if (!sight().contains(at)) return;
    shapes.emplace_back(Rectangle{{at - half, at + half}, palette.canvas, 0.25F * size});
    write(item.cost, at, size, palette.quiet);
  }

  void add_mark(const TreeItem& item) const {
    const Box box = box_of(item);
    shapes.emplace_back(Rectangle{box, palette.panel, box.height() / 2});
    shapes.emplace_back(Rectangle{box, line, box.height() / 2, thin});
    if (has_text()) write(item.name, box.center(), 0.95F * type, palette.quiet);
  }

  /// Returns the part of the entry that is left for its text, and the ink for that.
  std::pair<Box, Color> add_body(const TreeItem& item) const {
    Box box = box_of(item);
    const bool is_path = item.is_on_route && tree.shows_path;
    const Color own = fill_of_state(item.state, item.is_from_goal, palette);
    if (palette.is_print()) {
      shapes.emplace_back(Rectangle{box, palette.floor});
      shapes.emplace_back(Rectangle{box, palette.text, 0, is_path ? thick : thin});
      const Box strip{box.min, {box.min.x + kPatternStrip * type, box.max.y}};
      if (own == palette.floor) return {box, palette.text};
      add_filled(shapes, Rectangle{strip, own}, palette);
      return {{{strip.max.x, box.min.y}, box.max}, palette.text};
    }
    const Color fill = is_path ? palette.path : own;
    shapes.emplace_back(Rectangle{box, fill, rounding()});
    if (fill == palette.floor || palette.theme == Theme::Light)
      shapes.emplace_back(Rectangle{box, mixed(fill, palette.text, 0.3F), rounding(), thin});
    // As a cell of the goal's side does, it lacks a corner.
    if (item.is_from_goal) {
      const Point corner = box.max + Point{thin, thin};
      shapes.emplace_back(
          Triangle{corner, corner - Point{0.7F * type, 0}, corner - Point{0, 0.7F * type}, palette.canvas});
    }
    return {box, palette.ink_on(fill, item.state == EntryState::Replaced ? 0.7F : 1)};
  }

  /// A tile that is not what the parent has there is drawn in reverse, so that the move shows at a glance.
  void add_board(const TreeItem& item, Point top, Color ink) const {
    const Board& board = item.board;
    const Board* const before = item.parent ? &tree.items[*item.parent].board : nullptr;
    const Point tile{tile_width(board) * type, kTile * type};
    const Point corner = top - Point{tile.x * static_cast<float>(board.columns) / 2, 0};
    const Color paper = palette.ink_on(ink);
    for (int i = 0; i < std::ssize(board.tiles); ++i) {
      const std::string& text = board.tiles[i];
      const int row = i / board.columns;
      const Box box = Box{{}, tile}
                          .moved(corner + Point{tile.x * static_cast<float>(i % board.columns),
                                                tile.y * static_cast<float>(row)})
                          .inset(0.05F * type);
      if (text.empty()) continue;
      const bool has_moved = before != nullptr && before->has_shape_of(board) && before->tiles[i] != text;
      const bool is_outlined = palette.is_print() && !has_moved;
      shapes.emplace_back(Rectangle{box, has_moved || is_outlined ? ink : faded(ink, 0.14F), rounding() / 2,
                                    is_outlined ? thin : 0});
      if (has_text()) write(text, box.center(), type, has_moved ? paper : ink, true);
    }
  }

  void add_words(const TreeItem& item, Box room, Color ink) const {
    const Point center = room.center();
    if (!item.board.tiles.empty()) {
      const Point top{center.x, room.min.y + 0.5F * type};
      add_board(item, top, ink);
      Point at = top + Point{0, (kTile * static_cast<float>(item.board.rows()) + 0.65F) * type};
      for (const std::string& part :
           tree.is_narrow ? broken_sum(item.sum) : std::array{item.sum, std::string()}) {
        if (has_text() && !part.empty()) write(part, at, type, ink);
        at.y += kTreeLine * type;
      }
      return;
    }
    if (has_text()) {
      const auto [first, second] =
          tree.is_narrow ? broken_sum(item.sum) : std::array{item.sum, std::string()};
      const Point down{0, kTreeLine * type};
      const Point top = center - down * (second.empty() ? 0.5F : 1);
      write(item.name, top, type, ink, true);
      write(first, top + down, type, ink);
      if (!second.empty()) write(second, top + down * 2, type, ink);
      return;
    }
    const float size = std::min(0.9F * room.height(), 0.94F * room.width() / text_width(item.name, 1, true));
    if (size >= kSmallestTreeText) write(item.name, center, size, ink, true);
  }

  void add_badge(Point center, const std::string& text, Color color, Color ink) const {
    const float radius = 0.56F * type;
    const Point longer{std::max(0.0F, static_cast<float>(text.size()) - 1.4F) * kDigitWidth * 0.85F * type,
                       0};
    // A long number stands higher, clear of the name, and reaches only a little further left than a short
    // one.
    const Point shift{std::max(longer.x / 2 - 0.4F * type, 0.0F), text.size() > 2 ? -0.25F * type : 0};
    const Box box = box_around(center + shift, Point{2 * radius, 2 * radius} + longer);
    shapes.emplace_back(Rectangle{box, color, radius});
    shapes.emplace_back(Rectangle{box, ink, radius, thin});
    write(text, box.center(), 0.85F * type, ink, true);
  }

  void add_badges(const TreeItem& item) const {
    const Box box = box_of(item);
    const float in = 0.2F * type;
    if (item.expanded_at != kNever)
      add_badge(box.min + Point{in, -in / 2}, std::to_string(item.expanded_at), palette.panel, palette.text);
    if (item.badge != 0) {
      const Color color = item.badge == 'S'   ? palette.start
                          : item.badge == 'G' ? palette.goal
                                              : palette.selection;
      add_badge({box.max.x - in, box.min.y - in / 2}, std::string(1, item.badge), color, palette.light_ink);
    }
    if (std::ranges::count(marks.faults, item.node) > 0)
      add_badge({box.min.x + in, box.max.y + in / 2}, "!", palette.fault, palette.light_ink);
  }

  void add_outlines(const TreeItem& item) const {
    Box box = box_of(item);
    // Each stands around those before it.
    const auto around = [&](Color color) {
      box = box.inset(-1.15F * thick);
      return Rectangle{box, color, rounding(), thick};
    };
    if (item.is_current) shapes.emplace_back(around(palette.path));
    if (item.is_next) {
      std::vector<Point> corners = corners_of(around(palette.path));
      corners.push_back(corners.front());
      add_dashes(shapes, corners, sight(), palette.path, thick, 0.45F * type);
    }
    if (item.is_tried || item.state == EntryState::Question) shapes.emplace_back(around(palette.trial));
    if (item.node == marks.selected) shapes.emplace_back(around(palette.selection));
    if (item.node == marks.hovered)
      shapes.emplace_back(Rectangle{around({}).box, palette.text, rounding(), thin});
  }

  void add_entry(const TreeItem& item) const {
    const auto [room, ink] = add_body(item);
    add_words(item, room, ink);
    const Box box = box_of(item);
    if (item.state == EntryState::Replaced)
      shapes.emplace_back(Polyline{{{box.min.x, box.max.y}, {box.max.x, box.min.y}}, ink, 1.2F * thin});
    // A bar under it, since nothing grows from it in this round.
    if (item.state == EntryState::CutOff) {
      const float y = box.max.y + 0.4F * type;
      shapes.emplace_back(Polyline{{{box.min.x + type, y}, {box.max.x - type, y}}, palette.quiet, thick});
    }
    add_outlines(item);
    if (has_text()) add_badges(item);
  }
};

Legend legend_of_tree(const SearchTree& tree, const TreeMarks& marks, bool has_text) {
  using enum Legend::Style;
  const Palette& palette = palette_of(marks.theme);
  Legend legend;
  const auto add = [&](bool is_shown, std::string name, Color color, Legend::Style style = Filled) {
    if (is_shown) legend.keys.push_back({std::move(name), color, style});
  };
  const auto has = [&](const auto& test) { return std::ranges::any_of(tree.items, test); };
  const auto has_state = [&](EntryState state) {
    return std::ranges::count(tree.items, state, &TreeItem::state) > 0;
  };
  add(true, "open", palette.open);
  add(true, "closed", palette.closed);
  add(tree.has_two_sides, "open from G", palette.open_from_goal);
  add(tree.has_two_sides, "closed from G", palette.closed_from_goal);
  if (tree.bound) add(true, "cut off: f > " + format_cost(*tree.bound), palette.cut_off);
  add(tree.shows_path, tree.is_users ? "your path" : "path", palette.path,
      palette.is_print() ? Line : Filled);
  add(has(&TreeItem::is_current), "current", palette.path, Outlined);
  add(has(&TreeItem::is_tried) || has_state(EntryState::Question), "neighbor", palette.trial, Outlined);
  add(has(&TreeItem::is_next), "next", palette.path, Dashed);
  add(!marks.faults.empty(), "fault", palette.fault);
  add(marks.selected.has_value(), "selected", palette.selection, Outlined);

  legend.caption = has_text ? (marks.is_alone ? tree.formula + " · " : "") + "circled: order of expansion"
                   : marks.can_zoom ? "zoom in for the numbers"
                                    : "";
  if (has_text && has_state(EntryState::Replaced)) legend.caption += " · struck out: replaced";
  if (has_text && tree.is_folded())
    legend.caption += marks.can_zoom ? " · click +N to unfold" : " · +N: entries not shown";
  return legend;
}

}  // namespace

Subject subject_of(const SearchTree& tree) {
  const auto [min, max] = tree.bounds;
  // A fit then shows the tree's text a little larger than the camera's, at most.
  return {.bounds{{min.x, min.y}, {max.x, max.y}}, .item = 6};
}

void fit_tree(Camera& camera, const SearchTree& tree) {
  camera.fit(subject_of(tree));
  camera.y = tree.bounds.min.y + camera.viewport.y / 2 / camera.scale;
}

Box box_on_screen(const Camera& camera, Box box) {
  return {camera.to_screen({box.min.x, box.min.y}), camera.to_screen({box.max.x, box.max.y})};
}

std::optional<std::size_t> item_at(const SearchTree& tree, const Camera& camera, Point point) {
  for (std::size_t item = 0; item < tree.items.size(); ++item) {
    if (box_on_screen(camera, tree.items[item].box.inset(-0.3F)).contains(point)) return item;
  }
  return std::nullopt;
}

Scene compose_tree(const SearchTree& tree, const TreeMarks& marks, const Camera& camera) {
  Scene scene;
  const TreePainter painter{scene.shapes, tree, marks, camera};
  // The route shares the level part of a comb with other edges, and lies on top of them.
  for (const bool is_route : {false, true}) {
    for (const TreeItem& item : tree.items) {
      if (item.parent && painter.is_route(item) == is_route) painter.add_edge(item);
    }
  }
  for (const TreeItem& item : tree.items) {
    if (item.parent) painter.add_cost(item);
  }
  for (const TreeItem& item : tree.items) {
    if (painter.sight().overlaps(painter.box_of(item)))
      item.is_mark() ? painter.add_mark(item) : painter.add_entry(item);
  }
  scene.legend = legend_of_tree(tree, marks, painter.has_text());
  return scene;
}

}  // namespace starstep
