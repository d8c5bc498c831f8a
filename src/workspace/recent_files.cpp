#include "workspace/recent_files.hpp"

#include <fstream>

#include "base/error.hpp"

namespace starstep {
namespace {

constexpr std::size_t kMostRecent = 10;

}  // namespace

RecentFiles::RecentFiles(const fs::path& folder) : file_(folder.empty() ? folder : folder / "recent.txt") {
  load();
}

void RecentFiles::load() {
  std::ifstream in(file_);
  if (in) paths_.clear();
  for (std::string line; paths_.size() < kMostRecent && std::getline(in, line);) {
    if (!line.empty()) paths_.push_back(to_path(line));
  }
}

void RecentFiles::add(const fs::path& path) {
  std::error_code error;
  const fs::path full = fs::absolute(path, error).lexically_normal();
  if (error || path_text(full).find('\n') != std::string::npos) return;
  load();  // Another window may have added some.
  std::erase(paths_, full);
  paths_.insert(paths_.begin(), full);
  paths_.resize(std::min(paths_.size(), kMostRecent));
  if (file_.empty()) return;

  std::string lines;
  for (const fs::path& recent : paths_) lines += path_text(recent) + "\n";
  fs::create_directories(file_.parent_path(), error);
  try {
    write_file(file_, lines);
  } catch (const Error&) {
    file_.clear();  // A read-only home must not get in the way of opening and saving.
  }
}

}  // namespace starstep
