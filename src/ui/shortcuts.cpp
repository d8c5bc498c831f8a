#include "ui/shortcuts.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace starstep {
namespace {

/// A layout may have a sign only under AltGr, or not at all. Letters and named keys are on every keyboard.
constexpr auto kOtherKeys = std::to_array<std::pair<CommandId, Chord>>({
    {CommandId::Redo, {Key{'Z'}, true, true}},
    {CommandId::Delete, {Key::Backspace}},
    {CommandId::ZoomIn, {Key{'Z'}}},
    {CommandId::ZoomOut, {Key{'Z'}, false, true}},
    {CommandId::LargerText, {Key::Up, true}},
    {CommandId::SmallerText, {Key::Down, true}},
    {CommandId::UsualSize, {Key::Home, true}},
    {CommandId::LargerBrush, {Key{']'}}},
    {CommandId::SmallerBrush, {Key{'['}}},
    // What a presenter's clicker sends.
    {CommandId::StepOn, {Key::PageDown}},
    {CommandId::StepBack, {Key::PageUp}},
    {CommandId::Present, {Key::F5, false, true}},
});

}  // namespace

Chord chord_of(const App& app, const Command& command) {
  const bool is_kept = app.session.browser != nullptr && command.chord == Chord{Key{'N'}, true};
  return is_offered(app, command) && !is_kept ? command.chord : Chord();
}

std::vector<Chord> chords_of(const App& app, const Command& command) {
  std::vector<Chord> chords;
  if (const Chord usual = chord_of(app, command); usual.key != Key::None) chords.push_back(usual);
  for (const auto& [id, chord] : kOtherKeys) {
    if (id == command.id && !chords.empty()) chords.push_back(chord);
  }
  return chords;
}

const Command* command_on(const App& app, Chord chord) {
  if (chord.key == Key{'+'}) chord.key = Key{'='};
  // On many layouts, a sign or a digit takes Shift.
  if (chord.key > Key::Space && is_printable(chord.key) && std::isalpha(static_cast<int>(chord.key)) == 0)
    chord.shift = false;
  for (const Command& one : all_commands()) {
    if (std::ranges::count(chords_of(app, one), chord) > 0) return &one;
  }
  return nullptr;
}

void run_shortcut(App& app, Chord chord) {
  const Command* const chosen = command_on(app, chord);
  // A text field keeps its keys, and a stroke must not have its document changed under it.
  if (chosen == nullptr || (ImGui::GetIO().WantTextInput && chosen->menu != Menu::File)) return;
  // An open list or menu takes Escape to close.
  if (chord.key == Key::Escape && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
  if (!app.view.in_stroke() || chord.key == Key::Escape) invoke(app, *chosen);
}

}  // namespace starstep
