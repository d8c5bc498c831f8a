// Where the panels stand, and the edges between them that can be dragged.
#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

/// `extra` grows by `sign` as the pointer moves right or down. A double click takes it back to 0.
void splitter(App& app, const char* name, Box edge, float& extra, float sign) {
  const bool upright = edge.height() > edge.width();
  const Box grip = edge.inset(-em(0.15F));
  ImGui::SetNextWindowPos(im(grip.min));
  ImGui::SetNextWindowSize(im(grip.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("grip", {std::max(grip.width(), 1.0F), std::max(grip.height(), 1.0F)});
  observe(name, grip);
  app.queue.welcome_repeats();
  tooltip("Drag to resize. A double click brings back the usual size.");
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(im(edge.inset(-1).min), im(edge.inset(-1).max),
                                              im(palette().accent));
  }
  if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
    const Point off = point_of(ImGui::GetMousePos()) - edge.min;
    const ImVec2 dragged = ImGui::GetMouseDragDelta();
    if (dragged.x != 0 || dragged.y != 0) extra += sign * (upright ? off.x : off.y) / em();
  }
  if (ImGui::IsItemHovered() && app.input.double_click) extra = 0;
  ImGui::End();
}

/// The usual size and the user's extra, within bounds. While the user drags, `extra` stops at them too.
float panel_size(float usual, float& extra, float least, float most_pixels) {
  const float size = std::clamp(usual + extra, least, std::max(most_pixels / em(), usual));
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseReleased(ImGuiMouseButton_Left))
    extra = size - usual;
  return em(size);
}

/// Takes a strip off one side of a box, and the pixel between the two.
Box cut_above(Box& box, float height) {
  const Box strip{box.min, {box.max.x, box.min.y + height}};
  box.min.y = strip.max.y + 1;
  return strip;
}
Box cut_below(Box& box, float height) {
  const Box strip{{box.min.x, box.max.y - height}, box.max};
  box.max.y = strip.min.y - 1;
  return strip;
}
Box cut_left(Box& box, float width) {
  const Box strip{box.min, {box.min.x + width, box.max.y}};
  box.min.x = strip.max.x + 1;
  return strip;
}
Box cut_right(Box& box, float width) {
  const Box strip{{box.max.x - width, box.min.y}, box.max};
  box.max.x = strip.min.x - 1;
  return strip;
}

/// Text reads best across the window, so it moves aside only if the cells then gain this much.
constexpr double kWorthMoving = 1.06;

/// What the layout goes by. It stands still while the user paints or types, and so does the map.
struct Contents {
  bool has_search = true;
};

bool has_search(App& app) {
  Contents& contents = app.view.states.get<Contents>();
  const LiveRun& live = app.work().focused();
  if (!app.view.in_stroke() && !ImGui::GetIO().WantTextInput && !live.busy())
    contents.has_search = live.run() != nullptr || app.work().is_on_graph();
  return contents.has_search;
}

void lay_out_frame(App& app, Box room) {
  embedded_panel(app, cut_below(room, em(app.show_listing ? 15 : room.width() < em(36) ? 10.5F : 8.5F)));
  map_panel(app, room);
}

/// The explanation stands under the map or beside it, whichever leaves the cells larger.
void lay_out_presentation(App& app, Box room) {
  presenter_bar(app, cut_above(room, em(1.75F)));
  if (app.shows_source()) {
    source_panel(app, cut_right(room, std::round(room.width() * 0.48F)));
    step_panel(app, cut_below(room, em(usual_step_height(app))));
    return map_panel(app, room);
  }
  const bool has_lists = app.presents_list || app.shows_listing();
  Box beside = room;
  Box column = cut_right(beside, em(13.5F));
  if (has_lists) room = beside;
  const Box below = cut_below(room, em(usual_step_height(app)));
  if (app.work().is<Checking>() || app.work().is<Practicing>() ||
      cell_size_in(app, beside) < kWorthMoving * cell_size_in(app, room)) {
    map_panel(app, room);
    step_panel(app, below);
  } else {
    map_panel(app, beside);
    // The listing says as much, and the map must not move for it.
    if (!app.shows_listing()) {
      step_panel(app, has_lists ? cut_above(column, std::round(column.height() * 0.45F)) : column);
    } else if (!app.presents_list && column.height() > em(28)) {
      step_panel(app, cut_above(column, em(8)));
    }
  }
  if (has_lists) lists_panel(app, column);
}

/// The notes stand above the map, or in the settings' column if that gives cells the room that their numbers
/// need.
void lay_out_notes(App& app, Box& map, std::optional<Box>& settings) {
  const float height = std::min(notes_height(app, map.width()), std::round(map.height() * 0.3F));
  if (height == 0) return;
  Box under = map;
  const Box above = cut_above(under, height);
  Box beside = map;
  const Box column = settings ? *settings : cut_left(beside, em(11.8F));
  const double size = cell_size_in(app, under);
  if (size >= em(2.8F) || cell_size_in(app, beside) < kWorthMoving * size) {
    notes_panel(app, above);
    map = under;
    return;
  }
  const float needed = std::min(notes_height(app, column.width()), std::round(column.height() * 0.55F));
  notes_panel(app, settings ? cut_above(*settings, needed) : column);
  map = beside;
}

void lay_out_window(App& app, Box room) {
  Preferences& preferences = app.preferences;
  menu_bar(app);
  cut_above(room, ImGui::GetFrameHeight());
  toolbar(app, cut_above(room, em(is_tall() ? 2.6F : 2.3F)));
  const Box status = cut_below(room, em(1.5F));

  std::optional<Box> settings;
  std::optional<Box> lists;
  const bool searches = has_search(app);
  if (app.shows_settings())
    settings = cut_left(room, panel_size(is_wide() ? 13.5F : 11.8F, preferences.settings_extra, 11,
                                         room.width() - em(47.5F)));
  if (app.shows_source())
    lists = cut_right(room, panel_size(std::min(room.width() / em() * 0.48F, 44.0F), preferences.source_extra,
                                       18, room.width() - em(22)));
  else if ((searches && (!preferences.folds_lists || app.shows_listing())) || app.view.focus_find ||
           (!preferences.folds_lists && app.work().selected))
    lists = cut_right(
        room, panel_size(is_wide() ? 21.5F : 18.5F, preferences.lists_extra, 16, room.width() - em(26)));
  const Box step =
      cut_below(room, panel_size(searches || app.work().run_count() > 1 ? usual_step_height(app) : 6,
                                 preferences.step_extra, 6, room.height() * 0.6F));

  const float top = room.min.y;
  lay_out_notes(app, room, settings);
  if (settings) settings_panel(app, *settings);
  map_panel(app, room);
  step_panel(app, step);
  float& lists_extra = app.shows_source() ? preferences.source_extra : preferences.lists_extra;
  if (lists) (app.shows_source() ? source_panel : lists_panel)(app, *lists);
  status_bar(app, status);
  splitter(app, "step edge", {{step.min.x, step.min.y - 1}, {step.max.x, step.min.y}}, preferences.step_extra,
           -1);
  if (settings)
    splitter(app, "settings edge", {{settings->max.x, top}, {step.min.x, step.max.y}},
             preferences.settings_extra, 1);
  if (lists) splitter(app, "lists edge", {{step.max.x, top}, {lists->min.x, step.max.y}}, lists_extra, -1);
}

}  // namespace

/// The panels stand a pixel apart, on a ground in the color of borders.
void lay_out(App& app) {
  const Point screen = point_of(ImGui::GetIO().DisplaySize);
  ImGui::GetBackgroundDrawList()->AddRectFilled({}, im(screen), im(palette().border));
  (app.session.embedded ? lay_out_frame
   : app.presenting     ? lay_out_presentation
                        : lay_out_window)(app, {{}, screen});
  modal_view(app);
}

}  // namespace starstep
