// The files that were opened or saved last, kept in the user's config folder.
#pragma once

#include <vector>

#include "io/files.hpp"

namespace starstep {

class RecentFiles {
 public:
  /// With an empty folder nothing is kept.
  explicit RecentFiles(const fs::path& folder);

  /// Newest first.
  const std::vector<fs::path>& paths() const { return paths_; }
  void add(const fs::path& path);

 private:
  void load();

  fs::path file_;
  std::vector<fs::path> paths_;
};

}  // namespace starstep
