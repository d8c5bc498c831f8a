// The desktop's files.
#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>

#include "platform/desktop/signals.hpp"
#include "platform/files.hpp"

namespace starstep {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// The last letter of each mode keeps the file from child processes, which would hold on to its lock.
#ifdef _WIN32
File open_file(const fs::path& path, const std::string& mode) {
  return File(_wfopen(path.c_str(), native(mode + 'N').c_str()));
}
int sync_to_disk(std::FILE* file) { return _commit(_fileno(file)); }
File open_locked(const fs::path& path) { return File(_wfsopen(path.c_str(), L"abN", _SH_DENYRW)); }
#else
File open_file(const fs::path& path, const std::string& mode) {
  return File(std::fopen(path.c_str(), (mode + 'e').c_str()));
}
int sync_to_disk(std::FILE* file) { return fsync(fileno(file)); }
File open_locked(const fs::path& path) {
  File file = open_file(path, "ab");
  return file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : nullptr;
}
#endif

Error write_error(const std::string& path, std::error_code cause = last_error()) {
  return unwritable(path, cause.message());
}

void fill_and_close(File file, bool on_disk, const std::string& path,
                    const std::function<void(const Write&)>& produce) {
  produce([&](std::string_view bytes) {
    if (std::fwrite(std::to_address(bytes.begin()), 1, bytes.size(), file.get()) != bytes.size())
      throw write_error(path);
  });
  const bool flushed = std::fflush(file.get()) == 0 && (!on_disk || sync_to_disk(file.get()) == 0);
  if (!flushed || std::fclose(file.release()) != 0) throw write_error(path);
}

}  // namespace

bool has_windows_paths() { return fs::path::preferred_separator == '\\'; }

std::string absolute_path(const std::string& path) {
  std::error_code error;
  const fs::path full = fs::absolute(native(path), error);
  return error ? path : utf8(full);
}

std::string real_path(const std::string& path) {
  std::error_code error;
  fs::path real = fs::canonical(native(path), error);
  if (error) real = fs::weakly_canonical(native(absolute_path(path)), error);
  return tidy_path(error ? path : utf8(real));
}

FileInfo file_info(const std::string& path) {
  std::error_code unknown;
  const fs::file_status status = fs::status(native(path), unknown);
  if (!fs::is_regular_file(status)) return {fs::exists(status), fs::is_directory(status)};
  return {true, false, true, fs::file_size(native(path), unknown),
          fs::last_write_time(native(path), unknown)};
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code no_such_file;
  return fs::equivalent(native(a), native(b), no_such_file);
}

std::vector<std::string> list_folder(const std::string& path) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(native(path), error); !error && entry != end(entry);
       entry.increment(error))
    names.push_back(utf8(entry->path().filename()));
  if (error) throw unreadable(path, error.message());
  return names;
}

void make_folder(const std::string& path) {
  std::error_code error;
  if (fs::create_directories(native(path), error)) fs::permissions(native(path), fs::perms::owner_all, error);
  if (!file_info(path).is_folder) throw Error("{}: cannot make this folder: {}", path, error.message());
}

void remove_folder(const std::string& path) {
  std::error_code ignored;
  fs::remove_all(native(path), ignored);
}

Pieces read_pieces(const std::string& path) {
  if (file_info(path).is_folder) throw unreadable(path, "it is a folder");
  File opened = open_file(native(path), "rb");
  if (!opened) throw unreadable(path, last_error().message());
  return [path, file = std::shared_ptr<std::FILE>(std::move(opened))] {
    std::string piece(kStartOfFile, '\0');
    std::clearerr(file.get());  // Forgets an earlier end of the file.
    piece.resize(std::fread(piece.data(), 1, piece.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable(path, last_error().message());
    return piece;
  };
}

void write_file(const std::string& path, const std::function<void(const Write&)>& produce) {
  std::error_code error;
  const fs::file_status old = fs::status(native(path), error);
  if (fs::exists(old)) {
    // Renaming would replace even a read-only file, so ask whether it may be written.
    File file = open_file(native(path), "ab");
    if (!file) throw write_error(path);
    if (!fs::is_regular_file(old)) return fill_and_close(std::move(file), false, path, produce);
  }
  const fs::path target = fs::weakly_canonical(native(path), error);
  if (error) throw write_error(path, error);
  const fs::path temporary =
      target.parent_path() / fmt::format(".starstep-{:08x}.tmp", std::random_device()());
  const RemovalOnSignal removal(utf8(temporary));
  File file = open_file(temporary, "wbx");
  if (!file && errno == ENOENT) throw without_folder(path);
  if (!file) throw write_error(path);
  try {
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), error);
    fill_and_close(std::move(file), true, path, produce);
    fs::rename(temporary, target, error);
    if (error) throw write_error(path, error);
  } catch (...) {
    fs::remove(temporary, error);
    throw;
  }
}

FileLock lock_file(const std::string& path) { return open_locked(native(path)); }

}  // namespace starstep
