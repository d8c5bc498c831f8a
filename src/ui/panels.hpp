// The parts of the window. Each has a file of its own.
#pragma once

#include "analysis/prose.hpp"
#include "ui/app.hpp"
#include "ui/widgets.hpp"

namespace starstep {

void menu_bar(App& app);
void toolbar(App& app, Box box);
void settings_panel(App& app, Box box);
void map_panel(App& app, Box box);
void story_panel(App& app, Box box);
void lists_panel(App& app, Box box);
void status_bar(App& app, Box box);
void dialogs(App& app);

// Parts of those.
void tool_options(App& app);
void breakpoint_list(App& app);
void canvas(App& app, Box box);
void timeline(App& app, float height);
void listing_view(App& app, const Moment& moment);
void inspector(App& app, const Moment* moment);

/// A dialog's buttons, with Enter for the first and Escape for the last. Returns the one chosen, or -1.
int dialog_answer(App& app, std::span<const std::string> labels, bool first_enabled = true,
                  bool has_keyboard = true);

/// Wrapped text whose cells light up on the canvas and whose steps can be gone to.
void show_prose(App& app, const Prose& prose, Face face = Face::Body, Color plain = kPalette.text);

}  // namespace starstep
