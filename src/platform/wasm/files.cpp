// Files for WebAssembly: the real ones under Node, and in a page those that it was given or keeps.
#include "platform/files.hpp"

#include "platform/wasm/bridge.hpp"

namespace starstep {
namespace {

val files() { return js_host()["files"]; }

auto as_unreadable(const std::string& path) {
  return [&path](const std::string& /*code*/, const std::string& why) { return unreadable(path, why); };
}

}  // namespace

bool has_windows_paths() { return files()["windows"].as<bool>(); }

std::string absolute_path(const std::string& path) {
  return in_folder(files().call<std::string>("currentFolder"), path);
}

std::string real_path(const std::string& path) {
  return tidy_path(files()["real"].isUndefined() ? path : files().call<std::string>("real", path));
}

FileInfo file_info(const std::string& path) {
  const val info = files().call<val>("info", path);
  if (info.isNull()) return {};
  if (!info["isRegular"].as<bool>()) return {true, info["isFolder"].as<bool>()};
  using Time = std::chrono::file_clock::time_point;
  const std::chrono::duration<double, std::milli> written(info["written"].as<double>());
  return {true, false, true, static_cast<std::uint64_t>(info["size"].as<double>()),
          Time(std::chrono::duration_cast<Time::duration>(written))};
}

bool same_file(const std::string& a, const std::string& b) { return files().call<bool>("same", a, b); }

std::vector<std::string> list_folder(const std::string& path) {
  return strings_of(attempt(as_unreadable(path), files(), "list", path));
}

void make_folder(const std::string& path) {
  const auto refusal = [&](const std::string& /*code*/, const std::string& why) {
    return Error("{}: cannot make this folder: {}", path, why);
  };
  attempt(refusal, files(), "makeFolder", path);
}

void remove_folder(const std::string& path) {
  failure_of([&] { attempt(as_unreadable(path), files(), "removeFolder", path); });
}

Pieces read_pieces(const std::string& path) {
  if (file_info(path).is_folder) throw unreadable(path, "it is a folder");
  return [name = path, file = closing(attempt(as_unreadable(path), files(), "open", path))] {
    return attempt(as_unreadable(name), *file, "read", kStartOfFile).as<std::string>();
  };
}

void write_file(const std::string& path, const std::function<void(const Write&)>& produce) {
  const auto refusal = [&](const std::string& code, const std::string& why) {
    return code == "ENOENT" ? without_folder(path) : unwritable(path, why);
  };
  const auto file = closing(attempt(refusal, files(), "create", path));
  // A trace is written a line at a time, and each call may be one to the system.
  std::string waiting;
  produce([&](std::string_view bytes) {
    waiting += bytes;
    if (waiting.size() < kStartOfFile) return;
    attempt(refusal, *file, "write", bytes_view(waiting));
    waiting.clear();
  });
  attempt(refusal, *file, "write", bytes_view(waiting));
  attempt(refusal, *file, "commit");
}

FileLock lock_file(const std::string& path) {
  val lock = files().call<val>("lock", path);
  return lock.isNull() ? nullptr : closing(std::move(lock));
}

}  // namespace starstep
