// The document's breakpoints: switching, changing, removing and adding them.
#include <utility>

#include "analysis/shown_formula.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct NewCondition {
  std::optional<std::string> text;
  bool takes_keyboard = false;
};

std::string condition_help(const App& app) {
  return fmt::format(
      "A formula over the {}; g, h, f, step, and open (the open list's length). Join tests with \"and\" and "
      "\"or\", or with && and ||.",
      app.work().is_on_graph()
          ? "node being expanded: x and y, if it has a place"
          : "cell being expanded: its column x or col and its row y or row, as the rulers number them");
}

/// Throws a FormulaError.
std::string kept_condition(const App& app, const std::string& typed) {
  const Condition as_typed(with_x_and_y(typed));
  std::string kept = kept_formula(typed, app.work().numbering());
  const Condition as_kept(kept);  // It may have grown too long.
  return kept;
}

void add(App& app, const Breakpoint& breakpoint) {
  app.work().editor.change([&](Setup& setup) { setup.breakpoints.push_back(breakpoint); });
}

void node_trigger_menu(App& app, Breakpoint& breakpoint) {
  if (link(plain_text(describe(breakpoint), app.names()), app.worded("Choose what must happen to the cell.")))
    ImGui::OpenPopup("trigger");
  if (ImGui::IsItemHovered() && app.work().editor.contains(breakpoint.node))
    app.view.hovering = breakpoint.node;
  if (!begin_popup("trigger", em(12))) return;
  for (const auto& [trigger, help] :
       {std::pair{Trigger::Pushed, "It enters the open list for the first time."},
        {Trigger::Improved, "It takes a cheaper route, also by being reopened."},
        {Trigger::Expanded, "It leaves the open list, and its neighbors are tried."}}) {
    if (row_item(plain_text(describe({trigger, breakpoint.node}), app.names()),
                 trigger == breakpoint.trigger))
      breakpoint.trigger = trigger;
    tooltip(help);
  }
  ImGui::EndPopup();
}

/// Returns false when the user removes it.
bool breakpoint_row(App& app, Breakpoint& breakpoint) {
  const float right = wrap_edge() - em();
  checkbox("##enabled", breakpoint.enabled, "Whether Run stops here.");
  ImGui::SameLine();
  const float room = right - ImGui::GetCursorScreenPos().x - em(0.2F);
  FieldResult typed;
  if (breakpoint.on_node()) {
    node_trigger_menu(app, breakpoint);
  } else if (breakpoint.trigger == Trigger::Line) {
    const std::string number = fmt::format(":{}", breakpoint.line);
    if (link(shortened(file_name(breakpoint.file), room - text_width(number)) + number,
             plain_text(say("Stops at each step in which {}. Click to show that line.", describe(breakpoint)),
                        app.names()))) {
      app.view.source.is_hidden = false;
      app.view.source.sought = {breakpoint.file, breakpoint.line};
    }
  } else if (breakpoint.trigger == Trigger::Condition) {
    const auto apply = [&](const std::string& text) { breakpoint.condition = kept_condition(app, text); };
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.3F), 0});
    typed = text_field("Condition", shown_formula(breakpoint.condition, app.work().numbering()),
                       condition_help(app), apply, room);
    ImGui::PopStyleVar();
  } else {
    text(breakpoint.trigger == Trigger::AnyReopening ? "Any reopening" : "Any ignored route");
    tooltip(plain_text(say("Stops when {}.", describe(breakpoint)), app.names()));
  }
  ImGui::SameLine();
  ImGui::SetCursorScreenPos({right, ImGui::GetCursorScreenPos().y});
  const bool removed = close_button("Remove breakpoint", "Remove this breakpoint.");
  show_error(typed);
  return !removed;
}

void new_condition_field(App& app, std::optional<std::string>& condition, bool focus) {
  if (focus) ImGui::SetKeyboardFocusHere();
  const auto apply = [&](const std::string& text) {
    if (!text.empty()) kept_condition(app, text);
    condition = text;
  };
  const FieldResult typed = text_field("New condition", *condition, condition_help(app), apply, 0,
                                       app.work().is_on_graph()           ? "g > 50 && f < 90"
                                       : app.work().numbering().row_first ? "g > 50 && row == 3"
                                                                          : "g > 50 && x == 3");
  const bool left = ImGui::IsItemDeactivated();
  show_error(typed);
  if (focus || left) ImGui::SetScrollHereY(1);
  if (!left || !typed.error.empty()) return;
  if (!condition->empty()) add(app, {Trigger::Condition, {}, kept_condition(app, *condition)});
  condition.reset();
}

/// Returns whether a condition is to be typed.
bool add_menu(App& app) {
  if (link("Add…", app.worded("Run stops at a breakpoint, in either direction. F9 sets one on the cell under "
                              "the pointer."))) {
    ImGui::OpenPopup("add");
  }
  if (!begin_popup("add", em(16))) return false;
  const std::optional<Node> selected = app.work().selected;
  ImGui::BeginDisabled(!selected);
  if (row_item(app.worded("On the selected cell"), false, "F9")) add(app, {Trigger::Expanded, *selected});
  ImGui::EndDisabled();
  tooltip(app.worded("Select a cell with Inspect, or press F9 over one."));
  const bool wants_condition = row_item("On a condition…");
  tooltip(condition_help(app));
  if (row_item("On any reopening")) add(app, {Trigger::AnyReopening});
  tooltip(app.worded("When a closed cell returns to the open list."));
  if (row_item("On any ignored cheaper route")) add(app, {Trigger::AnyIgnored});
  tooltip(app.worded("When the search finds a cheaper route to a known cell, and drops it."));
  ImGui::EndPopup();
  return wants_condition;
}

}  // namespace

void breakpoint_list(App& app) {
  auto& draft = app.view.states.get<NewCondition>();
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float right = wrap_edge();
  heading("Breakpoints");
  ImGui::SetCursorScreenPos({right - text_width("Add…") - 1, corner.y});
  const bool adds_condition = add_menu(app);

  const std::vector<Breakpoint>& before = app.work().editor.setup().breakpoints;
  std::vector<Breakpoint> after;
  for (int i = 0; i < std::ssize(before); ++i) {
    ImGui::PushID(i);
    if (Breakpoint breakpoint = before[i]; breakpoint_row(app, breakpoint)) after.push_back(breakpoint);
    ImGui::PopID();
  }
  if (after != before) app.work().editor.change([&](Setup& setup) { setup.breakpoints = after; });

  if (draft.text) new_condition_field(app, draft.text, std::exchange(draft.takes_keyboard, false));
  if (adds_condition) {
    draft = {"", true};
    app.queue.hold();
  }
}

}  // namespace starstep
