#include "ui/panels/command_buttons.hpp"

#include <algorithm>
#include <array>

#include "ui/shortcuts.hpp"
#include "ui/widgets/widgets.hpp"

namespace starstep {
namespace {

/// Each click on these goes a little further, so people click them as fast as they can.
constexpr std::array kRepeated{CommandId::StepOn, CommandId::StepBack, CommandId::StepInto, CommandId::ZoomIn,
                               CommandId::ZoomOut};

void take_click(App& app, const Command& chosen, bool is_clicked) {
  if (is_clicked) invoke(app, chosen);
  if (std::ranges::count(kRepeated, chosen.id) > 0) app.queue.welcome_repeats();
}

}  // namespace

void command_button(App& app, CommandId id, const char* shown, bool lit, float width) {
  const Command& chosen = command(id);
  // A button in other words than its command's says what a click does, and not how things stand.
  if (shown == nullptr) lit = lit || (chosen.checked != nullptr && chosen.checked(app));
  ImGui::BeginDisabled(!chosen.available(app));
  take_click(app, chosen, button(shown != nullptr ? shown : label_of(app, chosen).c_str(), "", lit, width));
  ImGui::EndDisabled();
  tooltip(help_of(app, chosen), chord_name(chord_of(app, chosen)));
}

void command_icon(App& app, CommandId id, Icon icon, const char* name, bool is_named, bool lit,
                  const char* widest) {
  const Command& chosen = command(id);
  ImGui::BeginDisabled(!chosen.available(app));
  take_click(app, chosen, icon_button(icon, name, is_named, lit, widest));
  ImGui::EndDisabled();
  tooltip(is_named ? help_of(app, chosen) : fmt::format("{}. {}", name, help_of(app, chosen)),
          chord_name(chord_of(app, chosen)));
}

}  // namespace starstep
