// The one modal that is up, in its popup, and the buttons that end it.
#include <algorithm>

#include "base/text.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace starstep {
namespace {

/// It needs ImGui::EndPopup() when it returns true.
bool begin_dialog(const char* id, std::string_view title, float width) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  const float fitted = std::min(width, screen.x - em(2));
  ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, screen.y - em()});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.2F), em()});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.5F));
  const bool open = ImGui::BeginPopupModal(
      id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(2);
  if (open) {
    heading(title);
    gap(0.1F);
  }
  return open;
}

/// Right-aligned, with the first lit. Unless that is enabled, only the last is.
int dialog_buttons(std::span<const DialogButton> buttons, bool first_enabled) {
  const auto width_of = [](const DialogButton& one) {
    return std::max(button_width(std::string(one.label).c_str()), em(4.5F));
  };
  gap();
  float x = wrap_edge() + ImGui::GetStyle().ItemSpacing.x;
  for (const DialogButton& one : buttons) x -= width_of(one) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetCursorScreenPos({x, ImGui::GetCursorScreenPos().y});
  int pressed = -1;
  for (int i = 0; i < std::ssize(buttons); ++i) {
    if (i > 0) ImGui::SameLine();
    ImGui::BeginDisabled(i + 1 < std::ssize(buttons) && !first_enabled);
    if (button(std::string(buttons[i].label).c_str(), buttons[i].help, i == 0, width_of(buttons[i])))
      pressed = i;
    ImGui::EndDisabled();
  }
  return pressed;
}

/// Each modal is a new popup to Dear ImGui, so two ids take turns.
struct Popup {
  std::uint64_t serial = 0;
  bool odd = false;

  const char* id() const { return odd ? "odd modal" : "even modal"; }
};

/// Draws one kind of modal. Each returns whether it has begun the popup.
struct ModalPainter {
  App& app;
  const char* id;

  bool begin(std::string_view title, float width) const {
    if (!begin_dialog(id, title, em(width))) return false;
    if (ImGui::IsWindowAppearing()) forget_drafts();
    return true;
  }

  /// Dear ImGui closes a popup only from inside it, so one that is no longer wanted gets a last, empty frame.
  bool operator()(std::monostate /*none*/) const {
    if (!ImGui::IsPopupOpen(id) ||
        !ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground))
      return false;
    ImGui::CloseCurrentPopup();
    return true;
  }

  bool operator()(const Question& question) const {
    if (!begin(question.title, 28)) return false;
    text(question.text);
    std::vector<DialogButton> buttons;
    buttons.reserve(question.answers.size());
    for (const Question::Answer& answer : question.answers) buttons.push_back({answer.label, answer.help});
    if (const int pressed = dialog_answer(app, buttons); pressed >= 0)
      app.later([&modals = app.session.modals, serial = app.session.modals.serial(), pressed] {
        if (modals.serial() == serial) modals.answer(pressed);
      });
    return true;
  }

  bool operator()(const Picker& picker) const {
    if (!begin(picker.title, 36)) return false;
    picker_view(app, picker, ImGui::IsWindowAppearing());
    return true;
  }

  bool operator()(const Preview& preview) const {
    const Input& input = *preview.launch.import.input;
    const std::string name = input.path.empty() ? lowercase(input.name) : file_name(input.path);
    if (!begin(fmt::format("Is this how to read {}?", shortened(name, em(28), Face::Bold)), 46)) return false;
    preview_view(app, preview);
    return true;
  }

  bool operator()(const Form& form) const {
    if (!begin(form.title, form.width)) return false;
    form.contents(ImGui::IsWindowAppearing());
    return true;
  }

  bool operator()(Running /*running*/) const {
    const WatchedProgram& watched = *app.session.watched;
    const std::string name = shortened(watched.name(), em(24), Face::Bold);
    if (!begin(watched.busy() ? "Running " + name : "No search of " + name + " can be shown", 42))
      return false;
    running_view(app, ImGui::IsWindowAppearing());
    return true;
  }

  bool operator()(Waiting /*waiting*/) const {
    if (!begin(shortened(app.session.modals.activity(), em(24), Face::Bold), 28)) return false;
    dialog_answer(app, {});
    return true;
  }
};

}  // namespace

void modal_view(App& app) {
  const Modals& modals = app.session.modals;
  auto& popup = app.states.get<Popup>();
  if (modals.any() && popup.serial != modals.serial()) popup = {modals.serial(), !popup.odd};
  if (std::visit(ModalPainter{app, popup.id()}, modals.current())) ImGui::EndPopup();
}

void show_form(App& app, const char* title, float width, void (*contents)(App& app, bool fresh)) {
  app.session.modals.show(Form{title, width, [&app, contents](bool fresh) { contents(app, fresh); }});
}

int dialog_answer(App& app, const std::vector<DialogButton>& buttons, bool first_enabled, bool has_keyboard) {
  Modals& modals = app.session.modals;
  const bool escapes = has_keyboard && app.input.pressed == Chord{Key::Escape};
  if (buttons.empty() || (modals.busy() && modals.get<Question>() == nullptr)) {
    if (progress_bar("Working", modals.fraction()) || escapes) app.later([&modals] { modals.cancel_work(); });
    return -1;
  }
  const int pressed = dialog_buttons(buttons, first_enabled);
  if (has_keyboard && first_enabled && app.input.pressed == Chord{Key::Enter}) return 0;
  return escapes ? static_cast<int>(buttons.size()) - 1 : pressed;
}

void close_modal(App& app, Action action) {
  app.later([&modals = app.session.modals, serial = app.session.modals.serial(), action = std::move(action)] {
    if (modals.serial() != serial) return;
    modals.close();
    if (action) action();
  });
}

void accept_or_cancel(App& app, const char* verb, bool valid, Action accept) {
  const int pressed = dialog_answer(app, {{verb}, {"Cancel"}}, valid);
  if (pressed >= 0) close_modal(app, pressed == 0 ? std::move(accept) : Action());
}

}  // namespace starstep
