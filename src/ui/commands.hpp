// Everything that a menu, a button or a key can do, described once.
#pragma once

#include <span>

#include "ui/app.hpp"

namespace starstep {

struct Command {
  std::string_view menu;  ///< Empty for one that is in no menu.
  const char* label;
  Chord chord;
  const char* help;
  void (*run)(App&);
  bool (*enabled)(const App&) = nullptr;
  bool (*checked)(const App&) = nullptr;
  bool begins_group = false;

  bool available(const App& app) const { return enabled == nullptr || enabled(app); }
};

std::span<const Command> all_commands();
const Command& command(std::string_view label);

/// At the end of the frame.
void invoke(App& app, const Command& command);
void run_shortcut(App& app, Chord chord);

/// A button for a command, with its help and key as the tooltip.
void command_button(App& app, std::string_view label, const char* shown, bool lit = false, float width = 0);

}  // namespace starstep
