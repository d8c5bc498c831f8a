// How the user likes the window, kept in their config folder.
#pragma once

#include "platform/host.hpp"

namespace starstep {

struct Preferences {
  bool light = false;
  int scale_percent = 100;  ///< Of what the monitor asks for.
  // How much larger than usual the panels are, in heights of text.
  float settings_extra = 0;
  float lists_extra = 0;
  float step_extra = 0;
  std::string page_address{};  ///< What the desktop's links begin with.
  bool folds_settings = false;
  bool folds_lists = false;
  float source_extra = 0;  ///< As `lists_extra`, while that panel has a program's source.

  bool operator==(const Preferences&) const = default;
};

inline constexpr int kSmallestScale = 70;
inline constexpr int kLargestScale = 300;

/// What is missing or cannot be read has its default. With an empty folder nothing is kept.
Preferences load_preferences(const std::string& folder);
void save_preferences(const std::string& folder, const Preferences& preferences);

}  // namespace starstep
