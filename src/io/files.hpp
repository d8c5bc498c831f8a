// Reading a whole file, and replacing one so that a failure leaves the old one as it was.
#pragma once

#include <cstdio>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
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
/// Enough of a file to tell what it is; nothing if it cannot be read, or could only be read once.
std::string read_start(const fs::path& path);
inline constexpr std::size_t kStartOfFile = 1 << 16;
/// To its end. `name` stands in messages.
std::string read_stream(std::istream& stream, const std::string& name);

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

/// Held until this is destroyed or the process ends, however it ends. The file is made if it is missing.
class FileLock {
 public:
  /// Nothing if another holds it, or the file cannot be made.
  static std::optional<FileLock> acquire(const fs::path& path);

 private:
  explicit FileLock(std::FILE* file) : file_(file, [](std::FILE* held) { std::fclose(held); }) {}

  std::shared_ptr<std::FILE> file_;
};

}  // namespace starstep
