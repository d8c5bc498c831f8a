// Reading a whole file, and replacing one so that a failure leaves the old one as it was.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace starstep {

namespace fs = std::filesystem;

inline constexpr std::size_t kLargestFile = std::size_t{512} << 20;

// Paths are UTF-8 wherever they are text.
std::string path_text(const fs::path& path);
fs::path to_path(std::string_view text);

/// The ending in lower case, with its dot.
std::string ending_of(const fs::path& path);

std::string read_file(const fs::path& path);

/// Writes beside the target, and takes its place on commit(). Every failure throws an Error with the path.
class AtomicFile {
 public:
  explicit AtomicFile(const fs::path& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail(std::error_code cause) const;

  fs::path path_;
  fs::path target_;     ///< path_ with its links followed.
  fs::path temporary_;  ///< Empty for a device or a pipe, which is written directly.
  std::FILE* file_ = nullptr;
};

void write_file(const fs::path& path, std::string_view bytes);

}  // namespace starstep
