// The map on screen: painting on it, moving over it, and drawing its scene.
#include <utility>

#include "analysis/comparison.hpp"
#include "scene/raster.hpp"
#include "ui/panels/graph_editing.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/tree_view.hpp"
#include "ui/widgets/painter.hpp"
#include "workspace/graph_edits.hpp"

namespace starstep {
namespace {

/// However late the frame is.
constexpr std::chrono::milliseconds kLeastForRasters{2};

struct CanvasState {
  struct Picture {
    Raster raster;
    std::uintptr_t texture = 0;
  };

  /// Of the cell that is pointed at or selected. Following a long one takes milliseconds.
  struct Chain {
    std::tuple<std::uint64_t, std::optional<Node>, std::optional<Node>, bool> made_of;
    Route cells;
  };

  std::array<Chain, kPreviewTexture> chains;          ///< By run.
  std::array<Picture, kPreviewTexture + 1> pictures;  ///< By the slot of their texture.
  std::tuple<int, int, std::size_t> layout;           ///< The map's size and the number of panes.
};

/// While a new run is being prepared, the old one is still shown, and its cells with it.
Geometry geometry_of(const Workspace& work, std::size_t run) {
  if (const GridSpace* const space = work.live(run).grid_space()) return space->geometry();
  return work.live(run).settings().geometry(work.editor.grid());
}

/// An edit holds the picture of a graph still. While all of it is in sight, it should yet follow its pane's
/// size.
bool shows_whole_graph(const DocumentView& view) {
  if (!view.graph.drawing || view.graph.gesture || view.graph.typed) return false;
  const auto [min, max] = view.graph.drawing->bounds();
  const Box sight{{}, view.camera.viewport};
  return sight.contains(view.camera.to_screen(min)) && sight.contains(view.camera.to_screen(max));
}

void follow_map(App& app, std::size_t run, Point viewport) {
  DocumentView& view = app.view;
  const Grid& grid = app.work().editor.grid();
  const std::tuple layout(grid.width(), grid.height(), app.work().run_count());
  if (std::exchange(view.states.get<CanvasState>().layout, layout) != layout) view.fitted = true;
  if (view.camera.viewport != viewport && shows_whole_graph(view)) view.fitted = true;
  view.camera.viewport = viewport;
  const Camera sizes = camera_for(app, run);
  std::tie(view.camera.geometry, view.camera.text_size) = std::tie(sizes.geometry, sizes.text_size);
  view.camera.coordinates = sizes.coordinates;
  const Subject subject = subject_of(app, view.camera);
  if (view.fitted) view.camera.fit(subject);
  if (const auto zoom = std::exchange(view.zoom, std::nullopt)) {
    std::tie(view.camera.x, view.camera.y) = std::tie(zoom->x, zoom->y);
    view.camera.zoom(viewport.y / zoom->rows / view.camera.scale, viewport * 0.5F, subject);
    view.fitted = false;
  }
}

void move_camera(App& app, Point pointer) {
  const ImGuiIO& io = ImGui::GetIO();
  DocumentView& view = app.view;
  const Camera before = view.camera;
  const Subject subject = subject_of(app, before);
  if (const std::optional<Pinch>& pinch = app.input.pinch) {
    // The first finger of the two was not meant to paint.
    if (view.in_stroke()) app.work().editor.rollback();
    view.end_stroke();
    view.camera.pan(pinch->by, subject);
    view.camera.zoom(pinch->factor, pointer, subject);
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    view.camera.zoom(std::pow(1.25, io.MouseWheel), pointer, subject);
  }
  const bool inspecting = app.session.embedded || (view.stroke && view.stroke->tool() == Tool::Inspect) ||
                          (view.graph.gesture && view.graph.gesture->pans());
  if (ImGui::IsItemActive() && (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                                (inspecting && ImGui::IsMouseDragging(ImGuiMouseButton_Left)))) {
    view.camera.pan(point_of(io.MouseDelta), subject);
  }
  if (view.camera != before) view.fitted = false;
}

/// Nothing for a cell that the focused run has not reached.
std::optional<PushId> push_shown(const App& app, Cell cell) {
  const Snapshot* const snapshot = app.work().focused().snapshot();
  const PushId id = snapshot != nullptr ? snapshot->view.push_at(cell) : kNoPush;
  return id != kNoPush ? std::optional(id) : std::nullopt;
}

/// Says, where the eye is, that a cell can be looked at without a click.
void tell_of_cell(const App& app, Cell cell) {
  const std::optional<PushId> id = push_shown(app, cell);
  if (!id || app.presenting || app.session.embedded || app.work().is<Practicing>() || !app.toolbox.paints() ||
      app.work().selected)
    return;
  const Run& run = *app.work().focused().run();
  const Row row = run.record().row(*id);
  tooltip_on(app.view.camera.box_of(cell),
             plain_text(say("Cell {}: g {}{}, f {}{}", cell, row.g,
                            has_estimates(run) ? say(", h {}", row.h) : Fact(), row.f,
                            row.parent ? say(", parent {}", *row.parent) : Fact()),
                        app.names()),
             "Click paints · Shift+click inspects");
}

void use_tool(App& app, Point origin, Cell cell) {
  Editor& editor = app.work().editor;
  std::optional<Stroke>& stroke = app.view.stroke;
  const bool erases = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (ImGui::IsItemActivated() && (erases || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
    editor.commit();
    Toolbox toolbox = app.toolbox;
    if (ImGui::GetIO().KeyShift) toolbox.tool = Tool::Inspect;
    app.view.stroke_inspects = toolbox.tool == Tool::Inspect && !erases;
    stroke.emplace(app.work().setup(), toolbox, cell, erases, app.view.camera.geometry);
    app.session.notice = stroke->tool() == Tool::Wall && push_shown(app, cell)
                             ? "A click paints. To inspect a cell, Shift+click it"
                             : "";
  }
  if (!stroke || !(ImGui::IsItemActive() || ImGui::IsItemDeactivated())) return;
  const auto follow = [&] {
    for (const Point point : app.input.trail) stroke->reach(editor, app.view.camera.cell_at(point - origin));
    stroke->reach(editor, cell);
  };
  if (const auto failure = failure_of([&] { with_names(app.work().numbering(), follow); }))
    app.session.notice = *failure;
  if (!ImGui::IsItemDeactivated()) return;
  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  if (app.view.stroke_inspects && dragged.x == 0 && dragged.y == 0) app.work().selected = app.view.pointed_at;
  stroke.reset();
}

void point_at_grid(App& app, std::size_t run, Box box) {
  const Point pointer = point_of(ImGui::GetMousePos()) - box.min;
  // In practice, a click brings up the next question.
  if (!app.work().is<Practicing>()) app.queue.welcome_repeats();
  const Cell cell = app.view.camera.cell_at(pointer);
  if (app.work().editor.grid().contains(cell) && Box{{}, box.size()}.contains(pointer)) {
    app.view.hovering = app.view.pointed_at = cell;
    if (run == app.work().focus()) tell_of_cell(app, cell);
    const Setup setup = app.work().setup();
    if (!app.session.embedded && (cell == setup.start || cell == setup.goal))
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (app.session.embedded) return;
  if (!app.work().is<Practicing>()) return use_tool(app, box.min, cell);
  if (ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) practice_click(app, cell);
}

void paint_brush_outline(App& app, Point origin) {
  const Toolbox& toolbox = app.toolbox;
  if (!app.view.pointed_at || app.work().is<Practicing>() || app.work().is_on_graph() || !toolbox.paints() ||
      !toolbox.has_size() || toolbox.size == 1)
    return;
  if (const Camera& camera = app.view.camera; camera.geometry.is_hex()) {
    Shapes cells;
    for (const Cell cell : hex_brush(cell_of(*app.view.pointed_at), toolbox.size, camera.geometry.tiling))
      cells.push_back(cell_shape(camera, palette(), cell, faded(palette().link, 0.3F)));
    return paint(cells, origin);
  }
  const Cell corner = brush_corner(cell_of(*app.view.pointed_at), toolbox.size);
  const Box box = app.view.camera.box_of(corner, corner + Cell{toolbox.size - 1, toolbox.size - 1});
  paint({Rectangle{box, palette().link, 0, 1}}, origin);
}

SceneInput scene_input_of(App& app, std::size_t run, const Setup& setup) {
  const Workspace& work = app.work();
  SceneInput input{&work.editor.grid(), &setup,       work.live(run).snapshot(), app.look,
                   app.view.hovered,    work.selected};
  input.evaluation = input.snapshot != nullptr ? work.live(run).evaluation() : nullptr;
  if (app.withholds_results() && !input.shows_truth() && !input.shows_flow()) input.evaluation = nullptr;
  if (const std::optional<NeighborQuestion> question = practice_question(work))
    input.asked = question->trial.node;
  input.grid_space = work.live(run).grid_space();
  const auto chain_of = [&](std::optional<Node> cell) {
    if (!cell) return Route();
    return input.shows_flow() ? input.flow().way_from(*cell, kLongestChain)
                              : input.snapshot->view.route_to(*cell, work.live(run).longest_chain());
  };
  if (input.snapshot != nullptr && !app.view.in_stroke()) {
    CanvasState::Chain& chain = app.view.states.get<CanvasState>().chains[run];
    const std::tuple made_of(work.live(run).revision(), input.hovered, input.selected, input.shows_flow());
    if (std::exchange(chain.made_of, made_of) != made_of) {
      chain.cells = chain_of(input.hovered);
      if (chain.cells.empty()) chain.cells = chain_of(input.selected);
    }
    input.chain = chain.cells;
  }
  input.drawing = app.view.graph.drawing.get();
  input.hovered_arc = app.view.graph.hovered_arc;
  input.selected_arc = app.view.graph.selected_arc;
  input.offers_h = input.drawing != nullptr && app.toolbox.tool == Tool::Draw && !work.is<Practicing>() &&
                   !app.session.embedded && is_editable(input.drawing->graph());
  input.theme = palette().theme;
  input.walker = work.walker.share();
  input.faults = work.faults(run);
  if (const auto [first, second] = app.view.pair; work.run_count() > 1 && (run == first || run == second)) {
    input.pair = {work.live(first).snapshot(), work.live(second).snapshot()};
    input.pair_names = {run_letter(first), run_letter(second)};
  }
  return input;
}

/// This comes after the scene is drawn, since an edit may renumber the nodes that the input names.
void edit_graph(App& app, std::size_t run, const SceneInput& input, bool has_pointer, Box box) {
  GraphView& view = app.view.graph;
  if (has_pointer || run == app.work().focus()) view.hovered_arc.reset();
  if (has_pointer) point_at_graph(app, input, box);
  part_menu(app);
  if (!view.typed || run != app.work().focus()) return;
  if (input.drawing->shared_graph() != app.work().editor.graph() && !view.typed->has_keyboard)
    return app.want_frame();
  if (!has_part(input.drawing->graph(), view.typed->part)) return view.typed.reset();
  const Box label = box_of(view.typed->part, input, app.view.camera);
  label_field(app, {box.min + label.min, box.min + label.max}, box);
}

}  // namespace

Camera camera_for(const App& app, std::size_t run) {
  // A presentation has larger type, and a frame less room. Either would crowd out g and h.
  return {.viewport{},
          .text_size = em(app.presenting         ? 0.72F
                          : app.session.embedded ? 0.8F
                                                 : 1),
          .geometry = geometry_of(app.work(), run),
          .coordinates = app.names().cells};
}

Subject subject_of(const App& app, const Camera& camera) {
  const std::shared_ptr<const Drawing>& drawing = app.view.graph.drawing;
  return drawing ? camera.subject(*drawing) : camera.subject(app.work().editor.grid());
}

void zoom_map(App& app, double factor) {
  if (app.shows_tree) return zoom_trees(app, factor);
  Camera& camera = app.view.camera;
  app.view.fitted = false;
  camera.zoom(factor, camera.viewport * 0.5F, subject_of(app, camera));
}

Legend canvas(App& app, std::size_t run, Box box) {
  if (const GraphView& graph = app.view.graph; app.work().is_on_graph() && !graph.drawing) {
    draw_text(box.center(), {0.5F, 0.5F},
              graph.error.empty() ? "Drawing the graph…" : "No picture: " + graph.error, palette().quiet);
    return {};
  }
  box.max = {std::max(box.max.x, box.min.x + 1), std::max(box.max.y, box.min.y + 1)};
  follow_map(app, run, box.size());
  ImGui::SetCursorScreenPos(im(box.min));
  ImGui::InvisibleButton("canvas", im(box.size()),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  observe(run == 0 ? "canvas" : fmt::format("canvas {}", run), box);
  if (ImGui::IsItemActivated()) app.work().set_focus(run);
  const bool has_pointer = ImGui::IsItemHovered() || ImGui::IsItemActive() || ImGui::IsItemDeactivated();
  if (has_pointer) move_camera(app, point_of(ImGui::GetMousePos()) - box.min);
  if (has_pointer && !app.work().is_on_graph()) point_at_grid(app, run, box);

  const Setup setup = app.work().setup();
  const SceneInput input = scene_input_of(app, run, setup);
  const Workspace& work = app.work();
  const auto revision_of = [&](std::size_t one) {
    return input.shows_difference() ? work.live(one).revision() : 0;
  };
  const Versions versions{input.drawing != nullptr ? app.view.graph.drawings : work.editor.grid_version(),
                          work.live(run).serial(),
                          {work.live(run).revision(), input.evaluation != nullptr ? 1U : 0U,
                           revision_of(app.view.pair.first), revision_of(app.view.pair.second)}};
  Legend explained = draw_scene(app, run, input, app.view.camera, versions, box);
  ImGui::PushClipRect(im(box.min), im(box.max), true);
  paint_brush_outline(app, box.min);
  if (input.drawing != nullptr) paint_new_edge(app, input, box);
  ImGui::PopClipRect();
  if (input.drawing != nullptr) edit_graph(app, run, input, has_pointer, box);
  return explained;
}

Legend draw_scene(App& app, std::size_t slot, const SceneInput& input, const Camera& camera,
                  const Versions& versions, Box box) {
  const Coloring coloring(input);
  const Scene scene = compose(input, coloring, camera);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(im(box.min), im(box.max), true);
  if (scene.over_raster) {
    CanvasState::Picture& shown = app.view.states.get<CanvasState>().pictures[slot];
    // Each pane takes its share of the time that is left.
    const auto panes = static_cast<int>(app.work().run_count());
    const Clock::duration share = std::max<Clock::duration>(
        (app.deadline() - Clock::now()) / std::max(panes - static_cast<int>(slot), 1),
        Clock::duration(kLeastForRasters) / panes);
    if (shown.raster.update(input, coloring, camera, versions, Clock::now() + share))
      shown.texture = app.upload(slot, shown.raster.image());
    if (!shown.raster.is_whole()) app.want_frame();
    list.AddImage(compat::texture_id(shown.texture), im(box.min), im(box.max));
  }
  paint(scene.shapes, box.min);
  list.PopClipRect();
  return scene.legend;
}

}  // namespace starstep
