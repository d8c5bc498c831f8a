#include "io/files.hpp"

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace starstep {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

#ifdef _WIN32
std::FILE* open_file(const fs::path& path, const char* mode) {
  return _wfopen(path.c_str(), fs::path(mode).c_str());
}
int sync_to_disk(std::FILE* file) { return _commit(_fileno(file)); }
std::FILE* open_locked(const fs::path& path) { return _wfsopen(path.c_str(), L"ab", _SH_DENYRW); }
#else
std::FILE* open_file(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }
int sync_to_disk(std::FILE* file) { return fsync(fileno(file)); }
std::FILE* open_locked(const fs::path& path) {
  std::FILE* const file = open_file(path, "ab");
  if (file == nullptr || flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return file;
  std::fclose(file);
  return nullptr;
}
#endif

Error unreadable(const std::string& name, std::string_view why) {
  return Error("{}: cannot read it: {}", name, why);
}

void check_file_size(const std::string& name, std::uintmax_t size) {
  if (size > kLargestFile)
    throw unreadable(name, fmt::format("it is larger than the limit of {} MiB", kLargestFile >> 20));
}

}  // namespace

std::string path_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string ending_of(const fs::path& path) { return lowercase(path_text(path.extension())); }

std::string read_file(const fs::path& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) throw unreadable(path_text(path), "it is a folder");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw unreadable(path_text(path), last_error().message());
  if (const auto size = fs::file_size(path, unknown); !unknown) check_file_size(path_text(path), size);
  return read_stream(file, path_text(path));
}

std::string read_start(const fs::path& path) {
  std::error_code unknown;
  if (!fs::is_regular_file(path, unknown)) return {};
  std::string bytes(kStartOfFile, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), kStartOfFile).gcount());
  return bytes;
}

std::string read_stream(std::istream& stream, const std::string& name) {
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (stream.read(buffer.data(), buffer.size()) || stream.gcount() > 0) {
    // A pipe does not tell its size beforehand.
    check_file_size(name, bytes.size() + static_cast<std::size_t>(stream.gcount()));
    bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (stream.bad()) throw unreadable(name, last_error().message());
  return bytes;
}

std::optional<FileLock> FileLock::acquire(const fs::path& path) {
  std::FILE* const file = open_locked(path);
  return file != nullptr ? std::optional(FileLock(file)) : std::nullopt;
}

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old)) {
    // Renaming would replace even a read-only file, so ask whether it may be written.
    file_ = open_file(path, "ab");
    if (file_ == nullptr) fail(last_error());
    if (!fs::is_regular_file(old)) return;
    std::fclose(std::exchange(file_, nullptr));
  }
  target_ = fs::weakly_canonical(path, error);
  if (error) fail(error);
  temporary_ = target_.parent_path() / fmt::format(".starstep-{:08x}.tmp", std::random_device()());
  file_ = open_file(temporary_, "wbx");
  if (file_ == nullptr && errno == ENOENT) {
    throw Error("{}: cannot save it: the folder {} does not exist", path_text(path),
                path_text(path.parent_path()));
  }
  if (file_ == nullptr) fail(last_error());
  if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void AtomicFile::fail(std::error_code cause) const {
  throw Error("{}: cannot save it: {}", path_text(path_), cause.message());
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(std::to_address(bytes.begin()), 1, bytes.size(), file_) != bytes.size()) fail(last_error());
}

void AtomicFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && sync_to_disk(file_) != 0)) fail(last_error());
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(last_error());
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) fail(error);
  temporary_.clear();
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace starstep
