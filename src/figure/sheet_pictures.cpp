#include "figure/sheet_pictures.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "scene/scene.hpp"
#include "scene/tree/tree_scene.hpp"

namespace starstep {
namespace {

constexpr float kMapType = 9.5F;
constexpr float kLegendHeight = 24;

/// `input` has the map. A handout shows it bare, and with h if `gives_h`.
Scene sheet_scene(SceneInput input, const Figure& figure, const Snapshot& snapshot, const Camera& camera,
                  bool gives_h) {
  const bool is_key = figure.sheet == Figure::Sheet::Key;
  const Problem& problem = snapshot.run->problem();
  Setup setup = figure.document.setup;
  setup.breakpoints.clear();
  input.map = &figure.document.grid;
  input.setup = &setup;
  input.look = {.marks_next = false, .can_zoom = false};
  input.theme = figure.theme;
  if (is_key) input.snapshot = &snapshot;
  if (!is_key && gives_h && needs_h(problem.settings())) input.shows_h_alone = &problem;
  Scene scene = compose(input, Coloring(input), camera);
  if (!is_key && input.shows_h_alone == nullptr) scene.legend.caption.clear();
  return scene;
}

/// The texts of a picture, each of which can be ticked off once.
class PictureTexts {
 public:
  explicit PictureTexts(const Shapes& shapes) {
    for (const Shape& shape : shapes) {
      if (const Label* const label = std::get_if<Label>(&shape)) texts_.insert(label->text);
    }
  }
  bool tick(const std::string& text) { return !texts_.extract(text).empty(); }

 private:
  std::multiset<std::string> texts_;
};

/// A picture leaves out what it has no room for, and shortens long names and numbers. A student needs it all.
void list_what_is_missing(PageFlow& flow, const Shapes& shapes, const Problem& problem) {
  const Graph& graph = *problem.graph();
  PictureTexts texts(shapes);
  bool has_names = true;
  bool has_costs = true;
  bool has_h = true;
  std::vector<std::string> estimates;
  for (NodeIndex index = 0; index < graph.size(); ++index) {
    const std::string h = format_number(graph.value(problem.h({index})), 6);
    estimates.push_back(fmt::format("h({}) = {}", graph.name({index}), h));
    has_names = has_names && texts.tick(graph.name({index}));
    has_h = has_h && texts.tick("h=" + h);
  }
  std::vector<std::string> edges;
  for (const Arc& arc : graph.parts().arcs) {
    edges.push_back(fmt::format("{} {} {}: {}", graph.name({arc.from}), arc.both_ways ? "–" : "to",
                                graph.name({arc.to}), to_text(arc.cost)));
    has_costs = has_costs && texts.tick(to_text(arc.cost));
  }
  if (!has_names || !has_costs) flow.add_paragraph("All edges", fmt::format("{}", fmt::join(edges, "; ")));
  if ((!has_names || !has_h) && needs_h(problem.settings()))
    flow.add_paragraph("Each h", fmt::format("{}", fmt::join(estimates, "; ")));
}

void add_one_tree(PageFlow& flow, const Figure& figure, const Snapshot& snapshot, std::string caption) {
  constexpr float kSmallestType = 6;
  constexpr float kAbove = 10;
  Camera camera{{flow.width, flow.whole_height() - kAbove - 2 * kLeading - kLegendHeight}, kMapType};
  Branches branches;
  SearchTree tree = search_tree({.snapshot = snapshot,
                                 .names = figure.document.names(),
                                 .viewport = camera.viewport,
                                 .smallest_text = kSmallestType,
                                 .folded_text = kSmallestType + 1,
                                 .theme = figure.theme,
                                 .marks_next = false},
                                branches);
  if (tree.is_folded() && snapshot.run->problem().is_on_grid()) return;
  // A student's drawing has no marks for the step at which it ends.
  for (TreeItem& item : tree.items) {
    item.is_current = item.is_tried = false;
    item.is_on_route = item.is_on_route && tree.shows_path;
  }
  fit_tree(camera, tree);
  const float height = box_on_screen(camera, tree.bounds).height();
  const Scene scene = compose_tree(tree, {.theme = figure.theme, .can_zoom = false}, camera);
  flow.y += kAbove;
  flow.make_room(2 * kLeading + height + kLegendHeight);
  if (tree.is_folded())
    caption += " It is too large for a page, so parts are folded. A wide figure shows more of it.";
  flow.add_paragraph("Search tree", trimmed(caption));
  flow.place(height, scene.shapes);
  flow.add_legend(scene.legend, kLegendHeight, kMapType);
}

}  // namespace

void add_grid_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot) {
  constexpr float kLargestCell = 46;
  const Problem& problem = snapshot.run->problem();
  Camera camera{{flow.width, 0}, kMapType};
  camera.coordinates = figure.document.setup.coordinates;
  camera.geometry = problem.grid_space().geometry();
  const MapPoint extent = camera.geometry.extent(figure.document.grid);
  const auto height_at = [&](double cell) {
    return static_cast<float>(cell * extent.y) + 2 * (kMapType + camera.seam_room().y);
  };
  const double widest = std::min<double>((flow.width - 4 * kMapType) / extent.x, kLargestCell);
  flow.y += 4;
  // Rather a page of its own than cells that are too small for their numbers.
  flow.make_room(std::min(height_at(std::min(widest, 24.0)) + kLegendHeight, flow.whole_height()));
  camera.viewport.y =
      std::max(std::min(height_at(widest), flow.bottom - flow.y - kLegendHeight), 11 * kMapType);
  camera.fit(figure.document.grid);
  camera.scale = std::min<double>(camera.scale, kLargestCell);

  // What cannot be worked out by hand is always given.
  const bool gives_h =
      figure.look.lettering != Lettering::None || problem.settings().heuristic == Heuristic::Landmarks;
  const Scene scene = sheet_scene({.grid_space = &problem.grid_space()}, figure, snapshot, camera, gives_h);
  flow.place(camera.viewport.y, scene.shapes);
  flow.add_legend(scene.legend, kLegendHeight, kMapType);
}

void add_graph_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot) {
  const std::shared_ptr<const Drawing> drawing = figure.drawing_of_graph(unwatched());
  Camera camera{{flow.width, flow.whole_height() - kLegendHeight}, kMapType};
  camera.fit(*drawing);
  const Subject subject = camera.subject(*drawing);
  const float tallest =
      std::min(camera.viewport.y,
               std::ceil(static_cast<float>((subject.bounds.max.y - subject.bounds.min.y) * camera.scale) +
                         subject.before.y + subject.after.y));
  flow.y += 4;
  flow.make_room(0.85F * tallest + kLegendHeight);
  camera.viewport.y = std::min(tallest, flow.bottom - flow.y - kLegendHeight);
  camera.fit(*drawing);

  const Scene scene = sheet_scene({.drawing = drawing.get()}, figure, snapshot, camera, true);
  flow.place(camera.viewport.y, scene.shapes);
  flow.add_legend(scene.legend, kLegendHeight, kMapType);
  if (figure.sheet == Figure::Sheet::Handout)
    list_what_is_missing(flow, scene.shapes, snapshot.run->problem());
}

void add_tree_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot) {
  const Record& record = snapshot.view.record();
  const std::size_t last = record.round_at(snapshot.position.step);
  const auto caption = [&](std::size_t round) {
    return snapshot.traits().has_rounds() ? fmt::format("Round {}.", round + 1) : "";
  };
  // A graph's handout asks for the tree, so its key has that of each round.
  for (std::size_t round = 0; round < last && !snapshot.run->problem().is_on_grid(); ++round) {
    const Step end = record.rounds()[round + 1].first_step - 1;
    // The last turn of that step pushes the root of the next round.
    const int turns = static_cast<int>(trials_of(record, end).size());
    add_one_tree(flow, figure, Snapshot(*snapshot.run, {end, turns - 1}), caption(round));
  }
  add_one_tree(flow, figure, snapshot, caption(last));
}

void add_room_for_tree(PageFlow& flow) {
  constexpr float kLeastRoom = 280;
  flow.y += 10;
  flow.make_room(kLeastRoom);
  const float height = std::floor(flow.bottom - flow.y);
  flow.place(height, {Rectangle{Box{{}, {flow.width, height}}.inset(0.5F), flow.palette.quiet, 0, 0.5F},
                      flow.words("Search tree", {6, 4}, true)});
}

}  // namespace starstep
