#include "ui/panels/tree_view.hpp"

#include <utility>

#include "base/text.hpp"
#include "scene/tree/tree_scene.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/painter.hpp"

namespace starstep {
namespace {

struct TreePane {
  /// All that the tree depends on, beside the run and what was unfolded.
  struct Made {
    std::uint64_t revision = 0;
    Point viewport;
    float text_size = 0;
    bool keeps_places = true;
    bool marks_next = true;
    std::optional<Node> asked;
    std::optional<Node> selected;
    Coordinates coordinates;

    bool operator==(const Made&) const = default;
  };

  std::uint64_t serial = 0;  ///< Of the run that `branches` and `unfolded` belong to.
  Branches branches{};
  std::vector<PushId> unfolded{};
  std::optional<Made> made{};
  SearchTree tree{};
  std::string failure{};
  Camera camera{};
};

struct TreePanes {
  std::array<TreePane, kMostRuns> panes;
};

void reveal_selected(TreePane& pane, std::optional<Node> selected) {
  std::optional<Point> place;
  for (const TreeItem& item : pane.tree.items) {
    if (item.is_mark() || item.node != selected) continue;
    if (box_on_screen(pane.camera, item.box).overlaps({{}, pane.camera.viewport})) return;
    place = item.box.center();
  }
  if (place) pane.camera.reveal_point({place->x, place->y});
}

/// A long record is taken in over several frames. Until then the pane keeps the tree that it has.
void follow_run(App& app, std::size_t run, TreePane& pane) {
  const LiveRun& live = app.work().live(run);
  if (std::exchange(pane.serial, live.serial()) != live.serial() || live.snapshot() == nullptr)
    pane = {.serial = live.serial(), .camera = pane.camera};
  if (live.snapshot() == nullptr || !pane.failure.empty()) return;

  const std::optional<NeighborQuestion> question = practice_question(app.work());
  const TreePane::Made wanted{live.revision(), pane.camera.viewport, pane.camera.text_size,
                              // The room that is kept would tell a class which run takes longer.
                              !app.withholds_results() || app.work().run_count() == 1, app.look.marks_next,
                              question ? std::optional(question->trial.node) : std::nullopt,
                              app.work().selected, app.work().editor.setup().coordinates};
  if (pane.made == wanted) return;
  const auto make = [&] {
    constexpr std::chrono::milliseconds kLeastTime{4};
    const View& view = live.snapshot()->view;
    if (!pane.branches.grow(view, view.step(), std::max(app.deadline(), Clock::now() + kLeastTime))) {
      pane.made.reset();
      return app.want_frame();
    }
    pane.tree = search_tree({.snapshot = *live.snapshot(),
                             .names = app.names(),
                             .viewport = wanted.viewport,
                             .smallest_text = 0.56F * wanted.text_size,
                             .folded_text = 0.72F * wanted.text_size,
                             .keeps_places = wanted.keeps_places,
                             .marks_next = wanted.marks_next,
                             .asked = wanted.asked,
                             .selected = wanted.selected,
                             .unfolded = pane.unfolded,
                             .is_of_states = app.work().is_of_states},
                            pane.branches);
    // The tree may have changed its shape under a camera that no longer fits it.
    pane.camera.pan({}, subject_of(pane.tree));
    if (pane.made && pane.made->selected != wanted.selected) reveal_selected(pane, wanted.selected);
    pane.made = wanted;
  };
  if (const auto failure = failure_of(make))
    pane = {.serial = pane.serial, .failure = *failure, .camera = pane.camera};
}

void move_tree(App& app, TreePane& pane, Point pointer) {
  const ImGuiIO& io = ImGui::GetIO();
  const Camera before = pane.camera;
  const Subject subject = subject_of(pane.tree);
  if (const std::optional<Pinch>& pinch = app.input.pinch) {
    pane.camera.pan(pinch->by, subject);
    pane.camera.zoom(pinch->factor, pointer, subject);
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    pane.camera.zoom(std::pow(1.25, io.MouseWheel), pointer, subject);
  } else if (ImGui::IsItemActive() &&
             (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDragging(ImGuiMouseButton_Left))) {
    pane.camera.pan(point_of(io.MouseDelta), subject);
  }
  if (pane.camera != before) app.view.fitted = false;
}

/// The entry above the mark stays where it is on screen, unless the camera fits the tree.
void unfold(App& app, std::size_t run, TreePane& pane, const TreeItem& mark) {
  const EntryIndex above = pane.tree.twigs[pane.tree.twigs[mark.twig].parent].entry;
  const auto place_of_above = [&] {
    for (const TreeItem& item : pane.tree.items) {
      if (!item.is_mark() && pane.tree.twigs[item.twig].entry == above) return item.box.center();
    }
    return Point();
  };
  const Point before = place_of_above();
  for (const EntryIndex entry : entries_to_unfold(pane.branches, pane.tree.twigs, mark.twig))
    pane.unfolded.push_back(pane.branches.push_of(entry));
  pane.made.reset();
  follow_run(app, run, pane);
  pane.camera.x += place_of_above().x - before.x;
  pane.camera.y += place_of_above().y - before.y;
}

/// Practice judges nodes. Where a node has several entries, a click on the wrong one must not pass as right.
void answer_with(App& app, std::size_t run, const TreePane& pane, const TreeItem& item) {
  const View& view = app.work().live(run).snapshot()->view;
  if (app.work().in<Practicing>()->practice.level == Practice::Level::NextNode) {
    const PushId id = pane.branches.push_of(pane.tree.twigs[item.twig].entry);
    const Role side = item.is_from_goal ? Role::OpenFromGoal : Role::Open;
    if (const PushId first = view.open_push(view.record().index(id), side); first != kNoPush && first != id) {
      app.session.notice = item.state == TreeItem::State::Open
                               ? "Another entry of " + item.name + " leaves the open list before that one"
                               : "That entry is not open, but " + item.name + " has one that is";
      return;
    }
  }
  practice_click(app, item.node);
}

void take_tree_input(App& app, std::size_t run, TreePane& pane, Box box) {
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
  const bool is_practice = app.work().is<Practicing>();
  if (!is_practice) app.queue.welcome_repeats();
  const Point pointer = point_of(ImGui::GetMousePos()) - box.min;
  move_tree(app, pane, pointer);
  if (!pane.made || !Box{{}, box.size()}.contains(pointer)) return;

  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  const bool is_click = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                        dragged.x == 0 && dragged.y == 0;
  const std::optional<std::size_t> found = item_at(pane.tree, pane.camera, pointer);
  if (!found) {
    if (is_click) app.work().selected.reset();
    return;
  }
  const TreeItem item = pane.tree.items[*found];
  if (item.is_mark()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (is_click) unfold(app, run, pane, item);
    return;
  }
  app.view.hovering = app.view.pointed_at = item.node;
  if (!is_click || app.session.embedded) return;
  if (is_practice) return answer_with(app, run, pane, item);
  app.work().selected = item.node;
}

void offer_folding(App& app, TreePane& pane, Box box) {
  if (pane.unfolded.empty() || box.width() < em(8)) return;
  ImGui::SetCursorScreenPos(im(box.min + Point{em(0.8F), 0}));
  if (!link("Fold again", "Fold what your clicks have unfolded.", Face::Small)) return;
  pane.unfolded.clear();
  pane.made.reset();
  app.view.fitted = true;
  app.want_frame();
}

}  // namespace

Legend tree_canvas(App& app, std::size_t run, Box box) {
  TreePane& pane = app.view.states.get<TreePanes>().panes[run];
  if (!pane.unfolded.empty()) offer_folding(app, pane, cut_top(box, em(1.2F)));
  box.max = {std::max(box.max.x, box.min.x + 1), std::max(box.max.y, box.min.y + 1)};
  // A camera that has not seen a tree has nothing to keep.
  const bool is_new = pane.tree.items.empty() && pane.camera.scale == Camera().scale;
  pane.camera.viewport = box.size();
  pane.camera.text_size = app.presenting ? em() : camera_for(app, run).text_size;
  follow_run(app, run, pane);

  ImGui::SetCursorScreenPos(im(box.min));
  ImGui::InvisibleButton("tree", im(box.size()),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
  observe(run == 0 ? "tree" : fmt::format("tree {}", run), box);
  if (ImGui::IsItemActivated()) app.work().set_focus(run);
  if (!pane.tree.items.empty()) take_tree_input(app, run, pane, box);
  if (pane.tree.items.empty()) {
    draw_text(box.center(), {0.5F, 0.5F},
              shortened(!pane.failure.empty()                        ? "There is no tree: " + pane.failure
                        : app.work().live(run).snapshot() != nullptr ? "Working out the tree…"
                                                                     : "There is no search, and so no tree.",
                        box.width()),
              palette().quiet);
    return {};
  }
  if (app.view.fitted || is_new) fit_tree(pane.camera, pane.tree);

  const std::vector<Node> faults = app.work().faults(run);
  const Scene scene = compose_tree(pane.tree,
                                   {.theme = palette().theme,
                                    .is_alone = app.work().run_count() == 1,
                                    .hovered = app.view.hovered,
                                    .selected = app.work().selected,
                                    .faults = faults},
                                   pane.camera);
  ImGui::PushClipRect(im(box.min), im(box.max), true);
  paint(scene.shapes, box.min);
  ImGui::PopClipRect();
  for (const TreeItem& item : pane.tree.items) {
    if (observer)
      observe(item.is_mark() ? item.name : item.name + ": " + item.sum,
              box_on_screen(pane.camera, item.box).moved(box.min));
  }
  return scene.legend;
}

void zoom_trees(App& app, double factor) {
  app.view.fitted = false;
  for (TreePane& pane : app.view.states.get<TreePanes>().panes) {
    if (!pane.tree.items.empty())
      pane.camera.zoom(factor, pane.camera.viewport * 0.5F, subject_of(pane.tree));
  }
}

}  // namespace starstep
