// Each setting described once. The flags, the document and the window's controls all read this.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/choice.hpp"
#include "search/settings.hpp"

namespace starstep {

/// The spaces on which a setting has a meaning.
enum class UsedOn { Anywhere, Grids, Graphs };

struct Setting {
  std::string_view name;  ///< The flag without its dashes, and the document's key.
  std::string_view label;
  std::string_view help;
  std::span<const Choice> choices;
  std::string_view free_form;  ///< What else it takes, as "S,D"; empty if only the choices.
  std::string (*get)(const Settings&);
  void (*set)(Settings&, std::string_view text, Notes&);  ///< Throws Error and changes nothing.
  bool (*applies)(const Settings&) = nullptr;             ///< Null if it always does.
  UsedOn used_on = UsedOn::Anywhere;

  bool is_for(bool is_graph) const { return used_on != (is_graph ? UsedOn::Grids : UsedOn::Graphs); }
  /// Whether it has any effect on such a space, beside these other settings.
  bool applies_on(bool is_graph, const Settings& settings) const;

  /// The choice that is in force, if the value is one of them.
  const Choice* chosen(const Settings& settings) const;
  /// What one of its choices means on such a space.
  std::string_view help_of(const Choice& choice, bool is_graph) const;
  /// The value as the window names it.
  std::string shown(const Settings& settings) const;
};

std::span<const Setting> all_settings();

/// Null for a name that no setting has.
const Setting* find_setting(std::string_view name);

/// Sets a setting by name, as its flag would.
void set_setting(Settings& settings, std::string_view name, std::string_view text, Notes& notes);

}  // namespace starstep
