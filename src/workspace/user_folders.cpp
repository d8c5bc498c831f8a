#include "workspace/user_folders.hpp"

#include <cstdlib>

namespace starstep {
namespace {

fs::path folder_from(const char* xdg, const char* windows, const char* below_home) {
  for (const auto& [variable, below] : {std::pair{xdg, ""}, {windows, ""}, {"HOME", below_home}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return fs::path(value) / below / "starstep";
  }
  return {};
}

}  // namespace

UserFolders user_folders() {
  return {folder_from("XDG_CONFIG_HOME", "APPDATA", ".config"),
          folder_from("XDG_STATE_HOME", "LOCALAPPDATA", ".local/state")};
}

}  // namespace starstep
