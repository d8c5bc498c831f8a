// The menus: the commands, the recent files and the lessons; and beside them, the modes.
#include "io/maps/examples.hpp"
#include "search/presets.hpp"
#include "ui/panels/command_buttons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shortcuts.hpp"
#include "ui/widgets/fields.hpp"
#include "workspace/files/opening.hpp"
#include "workspace/files/saving.hpp"

namespace starstep {
namespace {

bool begin_menu(const char* label, bool enabled = true) {
  const Point at = point_of(ImGui::GetCursorScreenPos());
  observe(label, {at, at + Point{text_width(label), em(1.2F)}});
  // A submenu is a child window.
  ImGui::PushStyleVar(ImGuiStyleVar_ChildBorderSize, ImGui::GetStyle().PopupBorderSize);
  const bool is_open = ImGui::BeginMenu(label, enabled);
  ImGui::PopStyleVar();
  if (!is_open) return false;
  if (compat::is_pressed(Key::Escape)) ImGui::CloseCurrentPopup();
  return true;
}

void recent_menu(App& app) {
  const std::vector<std::string>& paths = app.session.recent.paths();
  ImGui::SetNextWindowSize({em(26), 0});
  if (!begin_menu("Open recent", !paths.empty())) return;
  for (const std::string& path : paths) {
    ImGui::PushID(&path);
    if (row_item(file_name(path), false, shortened(folder_of(path), em(12)))) {
      app.later([&app, path] { open_file(app.session, path); });
    }
    tooltip(path);
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void presets_menu(App& app) {
  if (!begin_menu("Preset")) return;
  for (const Preset& preset : all_presets()) {
    if (ImGui::MenuItem(std::string(preset.label).c_str())) {
      app.work().state([&, run = app.work().focus()](Setup& setup) {
        const std::vector<std::string> names = apply_preset(setup.runs[run], preset.name);
        return run == 0 ? names : std::vector<std::string>();
      });
    }
    observe(preset.label, last_item());
    tooltip(fmt::format("{}. The original's order of ties is not reproduced.", preset.settings));
  }
  ImGui::EndMenu();
}

void coordinates_menu(App& app) {
  if (!begin_menu("Coordinates")) return;
  const Coordinates shown = app.work().setup().coordinates;
  for (const CoordinateFlag& flag : coordinate_flags()) {
    if (&flag != coordinate_flags().data()) ImGui::Separator();
    const auto choose = [&](int value) {
      app.work().state([&](Setup& setup) {
        flag.assign(setup.coordinates, value);
        return std::vector{std::string(flag.name)};
      });
    };
    for (const Choice& choice : flag.choices) {
      if (ImGui::MenuItem(choice.label, nullptr, choice.is(flag.member(shown)))) choose(choice.id);
      observe(choice.label, last_item());
      tooltip(flag.help);
    }
    if (flag.choices.empty()) {
      int number = flag.member(shown);
      ImGui::AlignTextToFramePadding();
      text("Pixels a cell", palette().quiet);
      ImGui::SameLine();
      number_field("Pixels a cell", number, 1, kMostPixelsACell, flag.help, em(3.5F));
      if (number != flag.member(shown)) choose(number);
    }
  }
  ImGui::EndMenu();
}

void lessons_menu(App& app) {
  // A menu that is too high for the window would cover the bar, and a double click would open a lesson.
  const ImGuiStyle& style = ImGui::GetStyle();
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetWindowHeight() - em(0.5F);
  ImGui::SetNextWindowSizeConstraints({}, {ImGui::GetIO().DisplaySize.x, std::max(room, em(4))});
  if (!begin_menu("Lessons")) return;
  const float row = std::floor((room - em(1.5F)) / static_cast<float>(examples().size()));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      {style.ItemSpacing.x,
                       std::min(std::max(row - ImGui::GetTextLineHeight(), em(0.1F)), style.ItemSpacing.y)});
  for (const Example& example : examples()) {
    const Setup& setup = example.document.setup;
    const auto number = static_cast<std::size_t>(&example - examples().data()) + 1;
    if (number == kLessons + 1) ImGui::Separator();
    if (ImGui::MenuItem(numbered_title(example).c_str()))
      app.later([&] { open_example(app.session, example); });
    observe(setup.title, last_item());
    tooltip(setup.notes);
  }
  ImGui::PopStyleVar();
  ImGui::EndMenu();
}

void export_menu(App& app) {
  if (!begin_menu(app.worded("Export map").c_str())) return;
  for (const Format& format : all_formats().subspan(1)) {
    if (app.work().is_on_graph() && !format.holds_graphs) continue;
    const std::string label = plain_text(
        say("{^}{}", app.worded(format.name), app.session.browser == nullptr ? "…" : ""), Numbering());
    if (ImGui::MenuItem(label.c_str(), std::string(format.ending).c_str()))
      app.later([&] { export_map(app.session, format); });
    observe(label, last_item());
    tooltip("Write a copy in this format. You are told what it cannot hold.");
  }
  ImGui::EndMenu();
}

void command_menu(App& app, Menu menu, const char* name) {
  if (!begin_menu(name)) return;
  for (const Command& item : all_commands()) {
    if (item.menu != menu || !is_offered(app, item)) continue;
    if (item.begins_group) ImGui::Separator();
    if (item.id == CommandId::ExportFigure) export_menu(app);
    const bool checked = item.checked != nullptr && item.checked(app);
    const std::string label = label_of(app, item);
    if (ImGui::MenuItem(label.c_str(), chord_name(chord_of(app, item)).c_str(), checked, item.available(app)))
      invoke(app, item);
    observe(label, last_item());
    tooltip(help_of(app, item));
    if (item.id == CommandId::Open && app.session.browser == nullptr) recent_menu(app);
    if (app.work().is_on_graph()) continue;
    if (item.id == CommandId::CopyText) command_menu(app, Menu::CopyAsArray, "Copy map as an array");
    if (item.id == CommandId::Counterexample) presets_menu(app);
    if (item.id == CommandId::FindCell) coordinates_menu(app);
  }
  ImGui::EndMenu();
}

/// At the bar's right end: what the window is doing, and which panels it shows.
void mode_buttons(App& app) {
  constexpr auto kModes = std::to_array<std::pair<CommandId, const char*>>({{CommandId::Check, "Check my A*"},
                                                                            {CommandId::Compare, "Compare"},
                                                                            {CommandId::Practice, "Practice"},
                                                                            {CommandId::Present, "Present"}});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.1F), 0});
  ImGui::PushStyleColor(ImGuiCol_Button, im(palette().panel));
  float width = 2 * icon_button_width("") + em(1.2F);
  for (const auto& [id, name] : kModes) width += button_width(name) + em(0.1F);
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - width));
  for (const auto& [id, name] : kModes)
    command_button(app, id, name,
                   id == CommandId::Check ? app.work().is<Checking>() : command(id).checked(app));
  command_icon(app, CommandId::ShowSettings, Icon::LeftPanel, "Settings panel", false);
  command_icon(app, CommandId::ShowLists, Icon::RightPanel, "Lists panel", false);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

}  // namespace

void menu_bar(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.65F), em(0.5F)});
  if (ImGui::BeginMainMenuBar()) {
    command_menu(app, Menu::File, "File");
    command_menu(app, Menu::Edit, "Edit");
    command_menu(app, Menu::View, "View");
    command_menu(app, Menu::Search, "Search");
    lessons_menu(app);
    command_menu(app, Menu::Help, "Help");
    mode_buttons(app);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar();
}

}  // namespace starstep
