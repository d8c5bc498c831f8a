#include "ui/app.hpp"

#include <utility>

#include "ui/commands.hpp"
#include "ui/panels.hpp"

namespace starstep {
namespace {

/// Half of a frame, so that a search also gets on where drawing is slow, as without a graphics card.
Clock::duration work_budget(float frame_seconds) {
  return std::chrono::microseconds(static_cast<int>(std::clamp(frame_seconds / 2, 0.008F, 0.03F) * 1e6F));
}

/// The panels stand a pixel apart, on a ground in the color of borders.
void lay_out(App& app) {
  const Point screen = point_of(ImGui::GetIO().DisplaySize);
  const bool roomy = is_wide();
  ImGui::GetBackgroundDrawList()->AddRectFilled({}, im(screen), im(kPalette.border));
  menu_bar(app);

  const float tools_top = ImGui::GetFrameHeight() + 1;
  const float top = tools_top + em(2.6F) + 1;
  const float bottom = screen.y - em(1.5F) - 1;
  const float left = em(roomy ? 13.5F : 11.8F);
  const float right = screen.x - em(roomy ? 21.5F : 18.5F);
  const bool tabbed = app.tabs().size() > 1;
  const bool listing = app.show_listing && app.shown_tab() == Tab::Story;
  const bool tall = is_tall();
  const float story_height = tabbed    ? (!tall     ? 12.4F
                                          : listing ? 17.6F
                                                    : 14.8F)
                             : listing ? (tall ? 15.8F : 14.0F)
                             : tall    ? 8.8F
                                       : 7.8F;
  const float story_top = bottom - em(story_height);

  toolbar(app, {{0, tools_top}, {screen.x, top - 1}});
  settings_panel(app, {{0, top}, {left, bottom}});
  map_panel(app, {{left + 1, top}, {right - 1, story_top - 1}});
  story_panel(app, {{left + 1, story_top}, {right - 1, bottom}});
  lists_panel(app, {{right, top}, {screen.x, bottom}});
  status_bar(app, {{0, bottom + 1}, screen});
  dialogs(app);
}

}  // namespace

void App::frame(FrameInput frame_input) {
  input = std::move(frame_input);
  if (std::exchange(viewed_document, desk.opened()) != desk.opened()) {
    view = {};
    reset_tooltips();
    forget_drafts();
  }
  // After a sleep, the time since the last frame is not time that anything was running.
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F);
  work().update(seconds, work_budget(seconds));

  if (std::exchange(view.checks, work().checks()) != work().checks()) tab = Tab::Findings;
  if (std::max(view.pair.first, view.pair.second) >= work().run_count()) view.pair = {0, 1};
  if (!work().comparing() && look.color_by == ColorBy::Difference) look.color_by = ColorBy::State;

  const auto dialog_state = [this] {
    return std::tuple(dialog, desk.question().has_value(), desk.picking().has_value(),
                      desk.preview().has_value(), desk.busy());
  };
  const auto before = dialog_state();
  if (input.pressed && !has_dialog()) run_shortcut(*this, *input.pressed);
  lay_out(*this);
  view.hovered = std::exchange(hovering, std::nullopt);

  // A stroke, or all that is typed into one field, is one step of undo.
  if (!view.stroke && !ImGui::GetIO().WantTextInput) work().editor.commit();
  for (const Action& action : std::exchange(deferred, {})) desk.attempt("That did not work", action);
  if (!view.stroke && dialog == Dialog::None) desk.collect();
  desk.keep_work();
  if (dialog_state() == before) return;
  queue.hold();
  dialog_changed_at = ImGui::GetTime();
}

bool App::active() const {
  const bool dimming = ImGui::GetTime() < dialog_changed_at + 0.25;
  return work().active() || desk.busy() || desk.keeping() || !queue.empty() || tooltip_pending() || dimming;
}

std::vector<Tab> App::tabs() const {
  using enum Tab;
  if (work().checking)
    return work().comparing() ? std::vector{Findings, Story, Results, Differences}
                              : std::vector{Findings, Story};
  return work().comparing() ? std::vector{Story, Results, Differences, Survey} : std::vector{Story};
}

Tab App::shown_tab() const { return std::ranges::count(tabs(), tab) > 0 ? tab : Tab::Story; }

std::string App::title() const {
  return fmt::format("{}{} - starstep", work().editor.modified() ? "*" : "", work().name());
}

void App::select(Cell cell) {
  work().selected = cell;
  view.camera.reveal(cell);
}

}  // namespace starstep
