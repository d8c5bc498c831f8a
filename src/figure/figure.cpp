#include "figure/figure.hpp"

#include <algorithm>

#include "analysis/comparison.hpp"
#include "scene/graph/sizes.hpp"
#include "scene/panes.hpp"
#include "scene/raster.hpp"
#include "scene/scene.hpp"
#include "scene/tree/tree_scene.hpp"

namespace starstep {
namespace {

// In heights of text.
constexpr float kMargin = 0.7F;
constexpr float kLine = 1.6F;
constexpr float kLegend = 1.8F;

/// A figure twice as wide is the same figure, twice as fine.
float text_size_of(const Figure& figure) {
  const int across = std::min(figure.width, 2 * figure.height.value_or(figure.width));
  return std::max(13.0F, std::round(static_cast<float>(across) / 60));
}

void draw_heading(Surface& surface, const Palette& palette, Box box, float size, const std::string& name,
                  const std::string& state, Color state_color) {
  const float y = box.height() / 2;
  const float room = box.width() - surface.width_of(state, size) - size;
  surface.draw({Label{surface.shortened(name, size, room, true), {0, y}, {0, 0.5F}, size, palette.text, true},
                Label{state, {box.width(), y}, {1, 0.5F}, size, state_color}},
               box);
}

/// Panes in one row keep their headings close to their maps.
std::vector<Box> snug(std::vector<Box> panes, Point extent, float size) {
  if (panes.size() == 1 || panes.front().min.y != panes.back().min.y) return panes;
  for (Box& pane : panes) {
    const float needed = pane.width() * extent.y / extent.x + (kLine + 1) * size;
    const float spare = std::floor(std::max(pane.height() - needed, 0.0F) / 2);
    pane = {pane.min + Point{0, spare}, pane.max - Point{0, spare}};
  }
  return panes;
}

Camera camera_in(Box box, float text_size) {
  return {{std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)}, text_size};
}

Legend draw_fitted(Surface& surface, const SceneInput& input, const Camera& camera, Box box,
                   Progress& progress) {
  const Coloring coloring(input);
  const Scene scene = compose(input, coloring, camera);
  if (scene.over_raster) {
    // A vector file's size is only nominal, so its image need be no finer than the cells and a screen.
    constexpr float kFinest = 2048;
    const float magnified = surface.has_pixels()
                                ? 1
                                : std::max(1.0F, std::min(std::max(box.width(), box.height()) / kFinest,
                                                          static_cast<float>(camera.scale)));
    Camera coarse = camera;
    coarse.scale /= magnified;
    coarse.viewport = {std::ceil(camera.viewport.x / magnified), std::ceil(camera.viewport.y / magnified)};
    coarse.x += (coarse.viewport.x * magnified - camera.viewport.x) / 2 / camera.scale;
    coarse.y += (coarse.viewport.y * magnified - camera.viewport.y) / 2 / camera.scale;
    Raster raster(progress);
    raster.update(input, coloring, coarse, {});
    progress.check();
    surface.draw(raster.image(), box, magnified);
  }
  surface.draw(scene.shapes, box);
  return scene.legend;
}

}  // namespace

Step Figure::last_step() const {
  Step last = 0;
  for (const Pane& pane : panes) last = std::max(last, pane.run->record().steps());
  return last;
}

std::shared_ptr<const Drawing> Figure::drawing_of_graph(Progress& progress) const {
  if (drawing || !document.graph) return drawing;
  return std::make_shared<const Drawing>(document.graph, document.setup.nodes, progress);
}

struct FigurePainter::Regions {
  Box page;
  Box heading;
  Box panes;
  Box legend;
};

FigurePainter::FigurePainter(const Figure& figure, Progress& progress)
    : figure_(figure),
      progress_(progress),
      names_(figure.document.names()),
      shown_(figure.document.setup),
      text_size_(text_size_of(figure)),
      drawing_(figure.shows_tree ? nullptr : figure.drawing_of_graph(progress)),
      branches_(figure.panes.size()) {
  if (figure.height) {
    height_ = *figure.height;
  } else {
    height_ =
        std::clamp(figure.shows_tree ? height_for_trees() : height_for_maps(), kSmallestFigure, figure.width);
  }
  shown_.breakpoints.clear();
  if (drawing_ && is_small(drawing_->graph())) make_room_for_numbers();
}

FigurePainter::Regions FigurePainter::regions() const {
  const Box page{{}, {static_cast<float>(figure_.width), static_cast<float>(height_)}};
  Box area = page.inset(std::round(kMargin * text_size_));
  const Box heading = cut_top(area, kLine * text_size_);
  const Box legend{{area.min.x, area.max.y - std::round(kLegend * text_size_)}, area.max};
  area.max.y = legend.min.y;
  return {page, heading, area, legend};
}

/// Of the map, as large as any of the panes needs it.
Point FigurePainter::extent() const {
  if (drawing_) {
    // Even nodes in one line have some room around them.
    const auto [min, max] = drawing_->bounds();
    const double beside = drawing_->spacing();
    return {static_cast<float>(max.x - min.x + beside), static_cast<float>(max.y - min.y + beside)};
  }
  Point largest;
  for (const Figure::Pane& pane : figure_.panes) {
    const MapPoint own = pane.run->problem().grid_space().geometry().extent(figure_.document.grid);
    largest = {std::max(largest.x, static_cast<float>(own.x)),
               std::max(largest.y, static_cast<float>(own.y))};
  }
  return largest;
}

int FigurePainter::height_for_maps() const {
  const float size = text_size_;
  const auto count = static_cast<int>(figure_.panes.size());
  const Point shape = extent();
  const bool is_tall = shape.y > shape.x;
  // The names on a graph need more width than cells do.
  const int columns = is_tall ? count : count == 4 || (count == 3 && drawing_) ? 2 : count;
  const int rows = (count + columns - 1) / columns;
  const float pane = (static_cast<float>(figure_.width) - 2 * kMargin * size) / static_cast<float>(columns);
  const float unit = std::min((pane - 2.2F * size) / shape.x,
                              7 * size / static_cast<float>(drawing_ ? drawing_->item() : 1));
  const float map = (unit > 8 && !drawing_ ? std::floor(unit) : unit) * shape.y + 2 * size;
  return static_cast<int>(std::ceil(static_cast<float>(rows) * (map + (count > 1 ? kLine * size : 0)) +
                                    (kLine + kLegend + 2 * kMargin) * size));
}

/// The trees are fitted into a square figure, which is then cut down to the room that they take.
int FigurePainter::height_for_trees() {
  height_ = figure_.width;
  const std::vector<Box> boxes = pane_boxes(regions().panes);
  const Point viewport =
      boxes.front().size() - Point{0, boxes.size() > 1 ? std::round(kPaneHeading * text_size_) : 0};
  float spare = viewport.y;
  for (std::size_t pane = 0; pane < boxes.size(); ++pane) {
    const SearchTree tree = tree_of(pane, Snapshot(*figure_.panes[pane].run, figure_.position), viewport);
    Camera camera = tree_camera(viewport);
    fit_tree(camera, tree);
    spare = std::min(spare, viewport.y - box_on_screen(camera, tree.bounds).height() - 1);
  }
  return height_ - static_cast<int>(spare) * (boxes.front().min.y == boxes.back().min.y ? 1 : 2);
}

std::vector<Box> FigurePainter::pane_boxes(Box area) const {
  const auto count = static_cast<int>(figure_.panes.size());
  if (figure_.shows_tree) {
    // Trees are wide, so two stand one above the other.
    const int columns = count > 2 ? 2 : 1;
    const Point size{std::floor(area.width() / static_cast<float>(columns)),
                     std::floor(area.height() / (count > 1 ? 2.0F : 1.0F))};
    std::vector<Box> boxes;
    for (int pane = 0; pane < count; ++pane) {
      const int row = pane / columns;
      boxes.push_back(Box{{}, size}.moved(
          area.min + Point{size.x * static_cast<float>(pane % columns), size.y * static_cast<float>(row)}));
    }
    return boxes;
  }
  Camera sizes{.viewport{}, .text_size = text_size_, .coordinates = figure_.document.setup.coordinates};
  if (drawing_) return snug(arrange_panes(area, count, *drawing_, sizes).boxes, extent(), text_size_);
  sizes.geometry = figure_.panes.front().run->problem().grid_space().geometry();
  return snug(arrange_panes(area, count, figure_.document.grid, sizes).boxes, extent(), text_size_);
}

/// Beside a large tree, a small one should not have text twice as high.
Camera FigurePainter::tree_camera(Point viewport) const {
  return camera_in({{}, viewport}, figure_.panes.size() > 1 ? 0.7F * text_size_ : text_size_);
}

SearchTree FigurePainter::tree_of(std::size_t pane, const Snapshot& snapshot, Point viewport) {
  // These are in pixels, so that a wider figure shows more of a large tree.
  constexpr float kSmallestText = 9;
  constexpr float kLargestFoldedText = 16;
  while (!branches_[pane].grow(snapshot.view, snapshot.view.step(), Clock::now())) progress_.check();
  return search_tree({.snapshot = snapshot,
                      .names = names_,
                      .viewport = viewport,
                      .smallest_text = kSmallestText,
                      .folded_text = std::clamp(0.66F * text_size_, kSmallestText + 2, kLargestFoldedText),
                      .theme = figure_.theme,
                      // A figure that has a height of its own is likely one of a series of slides.
                      .keeps_places = figure_.is_animated || figure_.height.has_value(),
                      .marks_next = figure_.look.marks_next,
                      .is_of_states = figure_.is_of_states},
                     branches_[pane]);
}

Legend FigurePainter::draw_tree(Surface& surface, std::size_t pane, const Snapshot& snapshot, Box box) {
  Camera camera = tree_camera(box.size());
  const SearchTree tree = tree_of(pane, snapshot, camera.viewport);
  fit_tree(camera, tree);
  const Scene scene = compose_tree(tree,
                                   {.theme = figure_.theme,
                                    .can_zoom = false,
                                    .is_alone = figure_.panes.size() == 1,
                                    .faults = figure_.panes[pane].faults},
                                   camera);
  surface.draw(scene.shapes, box);
  return scene.legend;
}

SceneInput FigurePainter::input_of(std::size_t pane, const Snapshot& snapshot) const {
  SceneInput input{.map = &figure_.document.grid,
                   .setup = &shown_,
                   .snapshot = &snapshot,
                   .look = figure_.look,
                   .evaluation = figure_.panes[pane].evaluation.get(),
                   .faults = figure_.panes[pane].faults,
                   .theme = figure_.theme,
                   .drawing = drawing_.get()};
  input.look.can_zoom = false;
  return input;
}

/// A graph's text gets smaller until all of it has room. The least size is in pixels, so a wider figure holds
/// more.
void FigurePainter::make_room_for_numbers() {
  constexpr float kSmallestText = 13;
  const std::vector<Box> boxes = pane_boxes(regions().panes);
  const auto lacks_room = [&](std::size_t pane) {
    progress_.check();
    Box box = boxes[pane];
    if (boxes.size() > 1) cut_top(box, kPaneHeading * text_size_);
    const Snapshot snapshot(*figure_.panes[pane].run, figure_.position);
    SceneInput input = input_of(pane, snapshot);
    if (input.look.color_by == ColorBy::Difference) input.look.color_by = ColorBy::State;
    Camera camera = camera_in(box, map_text_size_);
    camera.fit(*drawing_);
    return compose(input, Coloring(input), camera).legend.is_crowded;
  };
  for (;;) {
    is_crowded_ = false;
    for (std::size_t pane = 0; pane < boxes.size() && !is_crowded_; ++pane) is_crowded_ = lacks_room(pane);
    if (!is_crowded_ || map_text_size_ <= kSmallestText) return;
    map_text_size_ = std::max(std::floor(0.85F * map_text_size_), kSmallestText);
  }
}

Legend FigurePainter::draw_map(Surface& surface, std::size_t pane, std::span<const Snapshot> snapshots,
                               Box box) const {
  SceneInput input = input_of(pane, snapshots[pane]);
  if (const auto [first, second] = figure_.pair; snapshots.size() > 1 && (pane == first || pane == second)) {
    input.pair = {&snapshots[first], &snapshots[second]};
    input.pair_names = {figure_.panes[first].label, figure_.panes[second].label};
  }

  Camera camera = camera_in(box, map_text_size_);
  if (drawing_) {
    camera.fit(*drawing_);
  } else {
    input.grid_space = &figure_.panes[pane].run->problem().grid_space();
    camera.geometry = input.grid_space->geometry();
    camera.coordinates = shown_.coordinates;
    camera.fit(input.grid());
  }
  return draw_fitted(surface, input, camera, box, progress_);
}

void FigurePainter::draw(Surface& surface, Position at) {
  const Palette& palette = palette_of(figure_.theme);
  const float size = text_size_;
  const std::vector<Figure::Pane>& panes = figure_.panes;
  const std::string& title = figure_.document.setup.title;
  const auto [page, heading, area, legend] = regions();
  surface.draw({Rectangle{page, palette.canvas}}, page);

  std::vector<Snapshot> snapshots;
  snapshots.reserve(panes.size());
  for (const Figure::Pane& pane : panes) snapshots.emplace_back(*pane.run, at);
  const bool alone = panes.size() == 1;
  const auto draw_result = [&](std::size_t i, Box box, const std::string& name,
                               const std::string& before_end) {
    const Evaluation* const evaluation = panes[i].evaluation.get();
    if (figure_.look.color_by == ColorBy::Flow && !figure_.shows_tree && evaluation != nullptr) {
      const Route goals = panes[i].run->problem().node_ends().goals;
      return draw_heading(surface, palette, box, size, name,
                          plain_text(say("flow field to {or}", goals), names_), palette.quiet);
    }
    const bool too_long = snapshots[i].at_end && evaluation != nullptr && !evaluation->optimal();
    draw_heading(
        surface, palette, box, size, name,
        snapshots[i].at_end ? plain_text(result_in_brief(*panes[i].run, evaluation), names_) : before_end,
        too_long ? palette.warning : palette.quiet);
  };
  const Step last = figure_.last_step();
  // A search that was stopped has no last step to tell.
  const bool ends = std::ranges::none_of(
      panes, [](const Figure::Pane& pane) { return pane.run->cut_short() && !pane.run->is_users(); });
  const std::string step =
      fmt::format("step {}{}", std::min(at.step, last), ends ? fmt::format(" of {}", last) : "");
  if (alone) {
    draw_result(0, heading, title, step);
  } else {
    draw_heading(surface, palette, heading, size, title, at.step < last ? step : "", palette.quiet);
  }

  const std::vector<Box> boxes = pane_boxes(area);
  Legend explained;
  for (std::size_t i = 0; i < panes.size(); ++i) {
    Box box = boxes[i];
    if (!alone) {
      const Box strip = cut_top(box, kPaneHeading * size);
      const Point inset{0.6F * size, 0};
      surface.draw({Rectangle{Box{{}, strip.size()}.inset(0.12F * size), palette.panel, 0.2F * size}}, strip);
      draw_result(i, {strip.min + inset, strip.max - inset}, panes[i].label, "");
    }
    progress_.check();
    const Legend own =
        figure_.shows_tree ? draw_tree(surface, i, snapshots[i], box) : draw_map(surface, i, snapshots, box);
    if (i == 0) explained = own;
    // Only a tree's caption says what its marks mean, and the longest says most.
    if (figure_.shows_tree && own.caption.size() > explained.caption.size()) explained.caption = own.caption;
    explained.add_keys(own);
  }
  surface.draw_legend(explained, palette, legend, std::round(0.88F * size));
}

}  // namespace starstep
