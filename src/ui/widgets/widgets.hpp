// The controls that the panels share. None reads a user's text as a format or as an id.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "grid/coordinates.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/tooltips.hpp"
#include "words/terms.hpp"

namespace starstep {

/// Tests set this to learn what is on screen, and where.
inline std::function<void(std::string_view text, Box box)> observer;
void observe(std::string_view text, Box box);
Box last_item();

/// While it lasts, controls have small text, and this padding around it.
class SmallControls {
 public:
  explicit SmallControls(Point padding) {
    compat::push_font(font_of(Face::Small));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(padding));
  }
  SmallControls(const SmallControls&) = delete;
  SmallControls& operator=(const SmallControls&) = delete;
  ~SmallControls() {
    ImGui::PopStyleVar();
    ImGui::PopFont();
  }
};

/// A fixed region of the window. It needs ImGui::End().
void begin_panel(const char* name, Box box, Point padding, Color ground = palette().panel,
                 bool scrolls = false);

// Text without layout. `anchor` is as in Label.
float text_width(std::string_view text, Face face = Face::Body);
void draw_text(Point at, Point anchor, std::string_view text, Color color, Face face = Face::Body);
void draw_chevron(Point center, Point towards, Color color);
/// As text() would wrap it at this width.
float text_height(std::string_view text, float width, Face face);
/// With … in the place of what does not fit.
std::string shortened(std::string_view text, float width, Face face = Face::Body);

/// Wraps at the panel's edge, or `spare` pixels before it.
void text(std::string_view text, Color color = palette().text, Face face = Face::Body, float spare = 0);
/// `more` follows the detail, where it fits.
void heading(std::string_view title, std::string detail = "", std::string_view more = "");
/// The name of the control below it.
void caption(std::string_view name);
void gap(float lines = 0.3F);

bool button(const char* label, std::string_view help, bool lit = false, float width = 0);
float button_width(const char* label);
bool link(std::string_view label, std::string_view help, Face face = Face::Body);
/// A small ×.
bool close_button(const char* id, std::string_view help);
bool checkbox(const char* label, bool& value, std::string_view help);
/// `shown` is the value in words. It is filled up to the position.
void slider(const char* id, int& value, int low, int high, std::string_view shown, std::string_view help,
            float width = 0);
/// A heading that opens and closes what follows it.
bool disclosure(const char* label, bool& open, std::string_view help);
/// A row of a menu or a list.
bool row_item(std::string_view label, bool selected = false, std::string_view detail = "");

// These need ImGui::EndPopup() when they return true. Escape closes them.
bool begin_popup(const char* id, float width);
bool begin_dropdown(const char* id, std::string_view shown, std::string_view help, float width = 0,
                    float list_width = em(11), Face face = Face::Body);

// In these two, `value` is the id of one of the choices, and the texts are put in the terms of `names`.

/// Under its caption.
template <class Id>
void dropdown(const char* title, Id& value, std::span<const Choice> choices, std::string_view help,
              const Names& names = Numbering()) {
  caption(in_terms(title, names));
  if (!begin_dropdown(in_terms(title, names).c_str(), row_of(choices, value).label, in_terms(help, names)))
    return;
  for (const Choice& choice : choices) {
    if (row_item(choice.label, choice.is(value))) value = static_cast<Id>(choice.id);
    tooltip(in_terms(choice.help, names));
  }
  ImGui::EndPopup();
}

/// Buttons in a row, of which one is lit.
template <class Id>
void segments(Id& value, std::span<const Choice> choices, const Names& names = Numbering()) {
  for (const Choice& choice : choices) {
    if (&choice != choices.data()) ImGui::SameLine(0, em(0.15F));
    if (button(in_terms(choice.label, names).c_str(), in_terms(choice.help, names), choice.is(value)))
      value = static_cast<Id>(choice.id);
  }
}

/// On one line, with a link that cancels. Returns whether that was clicked.
bool progress_bar(const char* activity, double fraction);

/// What `contents` draws, on a tinted ground.
void warning_box(const std::function<void()>& contents);

/// Where text wraps: the panel's edge, or the edge of the warning box that is being drawn.
float wrap_edge();

}  // namespace starstep
