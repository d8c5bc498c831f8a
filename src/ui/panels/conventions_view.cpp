// The conventions under which a path or a log is read, each as a control.
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct ConventionsState {
  bool shows_all = false;
};

/// Stays on the line if `width` fits there.
void flow(float width) {
  if (last_item().max.x + em(0.4F) + width <= wrap_edge()) ImGui::SameLine();
}

/// For what has no frame, among controls that have.
void flow_text(float width) {
  flow(width);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
}

void control(Workspace& work, Convention convention, const Request& read) {
  const bool is_stated = read.states(convention);
  const std::string own = value_of(convention, read);
  const std::string words = plain_text(words_for(convention, read), read.names());
  const float width = text_width(words, Face::Small) + em(2);
  flow(width);
  const std::string help = fmt::format(
      "{} On the command line, this is --{}.",
      is_stated ? "You have stated this."
                : "This is worked out from what your program printed. Choose a value to state it.",
      name_of(convention));
  if (!begin_dropdown(fmt::format("--{}", name_of(convention)).c_str(), words, help, width, em(19),
                      Face::Small))
    return;
  if (row_item("Work it out", !is_stated)) state_convention(work, convention, std::nullopt);
  tooltip("Take the value that best fits what your program printed.");
  for (const ConventionOption& option : options_for(convention, read)) {
    Request other = read;
    set_value(convention, other, option.value);
    if (row_item(plain_text(words_for(convention, other), read.names()), is_stated && option.value == own))
      state_convention(work, convention, option.value);
  }
  ImGui::EndPopup();
}

}  // namespace

void conventions_view(App& app) {
  Workspace& work = app.work();
  const Request* const asked = work.live(0).request();
  if (asked == nullptr) return;
  const Reading reading = work.report() != nullptr ? work.report()->reading : Reading{*asked};
  const Request& read = reading.request;
  bool& shows_all = app.view.states.get<ConventionsState>().shows_all;

  // Where all is stated, as in a document of version 2, only what is unusual is worth the room.
  const bool states_all =
      std::ranges::all_of(all_conventions(), [&](Convention one) { return read.states(one); });
  const SmallControls small({em(0.45F), em(0.12F)});
  bool begun = false;
  for (const bool stated : {false, true}) {
    bool has_caption = false;
    for (const Convention convention : all_conventions()) {
      const bool is_told = stated ? !states_all || value_of(convention, read) != default_of(convention)
                                  : std::ranges::count(reading.assumed, convention) > 0;
      if (read.states(convention) != stated || !(is_told || shows_all) ||
          options_for(convention, read).empty())
        continue;
      if (!std::exchange(has_caption, true)) {
        if (std::exchange(begun, true)) flow(em(14));
        ImGui::AlignTextToFramePadding();
        text(stated ? "Stated" : "Assumed", palette().quiet, Face::Small);
      }
      control(work, convention, read);
    }
  }
  if (shows_all) {
    flow_text(em(4));
    if (bool strict = work.editor.setup().checking.strict;
        checkbox("Strict", strict,
                 "A log that is cut short, or whose h is not the heuristic that you chose, is a fault."))
      work.editor.change([&](Setup& setup) { setup.checking.strict = strict; });
  }
  const char* const toggle = shows_all ? "Fewer" : begun ? "More" : "Conventions";
  if (begun) flow_text(text_width(toggle, Face::Small));
  if (link(toggle,
           read.graph
               ? "Whether a path has its ends, and how strictly a log is judged."
               : "All the conventions that your program may have: its coordinates, walls, moves and costs.",
           Face::Small))
    shows_all = !shows_all;
}

}  // namespace starstep
