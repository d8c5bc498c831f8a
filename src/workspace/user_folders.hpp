// Where this user's settings and unsaved work belong.
#pragma once

#include "io/files.hpp"

namespace starstep {

/// Nothing is kept in one that is empty.
struct UserFolders {
  fs::path config{};
  fs::path state{};
};

UserFolders user_folders();

}  // namespace starstep
