// The desktop's user, terminal and memory.
#include "platform/desktop/system.hpp"

#ifndef _WIN32
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "platform/standard_input.hpp"

namespace starstep {
namespace {

constexpr std::size_t kLargePage = std::size_t{2} << 20;

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string folder_from(const char* xdg, const char* windows, const char* below_home) {
  for (const auto& [name, below] : {std::pair{xdg, ""}, {windows, ""}, {"HOME", below_home}}) {
    // The XDG specification calls a relative path invalid.
    if (std::filesystem::path(variable(name)).is_absolute())
      return in_folder(in_folder(variable(name), below), "starstep");
  }
  return {};
}

/// The number that follows `key` in a file of the kernel's.
std::optional<std::int64_t> number_in(const std::string& path, std::string_view key = "") {
  const std::string text = read_start(path);
  const std::size_t at = text.find(key);
  if (at == std::string::npos) return std::nullopt;
  const char* const begin = text.c_str() + at + key.size();
  char* end = nullptr;
  const std::int64_t number = std::strtoll(begin, &end, 10);
  return end == begin ? std::nullopt : std::optional(number);
}

/// What the two versions of control groups call things.
struct GroupFiles {
  const char* controller;
  const char* mount;
  const char* limit;
  const char* used;
  std::string_view stat_prefix;
};
constexpr GroupFiles kGroupFiles[] = {
    {"", "/sys/fs/cgroup", "/memory.max", "/memory.current", "\n"},
    {"memory", "/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "/memory.usage_in_bytes", "\ntotal_"},
};

std::int64_t left_in_group(const std::string& folder, const GroupFiles& files) {
  const std::optional<std::int64_t> limit = number_in(folder + files.limit);
  if (!limit) return INT64_MAX;
  // Cached files count as used, but make way.
  std::int64_t used = number_in(folder + files.used).value_or(0);
  for (const char* const cache : {"active_file", "inactive_file"})
    used -= number_in(folder + "/memory.stat", std::string(files.stat_prefix) + cache).value_or(0);
  return *limit - std::max<std::int64_t>(used, 0);
}

}  // namespace

UserFolders user_folders() {
  return {folder_from("XDG_CONFIG_HOME", "APPDATA", ".config"),
          folder_from("XDG_STATE_HOME", "LOCALAPPDATA", ".local/state")};
}

std::string home_folder() { return variable("HOME"); }

Terminal terminal_facts() {
#ifdef _WIN32
  return {};
#else
  return {isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr, isatty(STDERR_FILENO) != 0,
          "/dev/stdin"};
#endif
}

bool is_input_typed() {
#ifdef _WIN32
  return false;
#else
  return isatty(STDIN_FILENO) != 0;
#endif
}

OpenPage* page_opener() { return nullptr; }

std::int64_t memory_left(const std::string& root) {
  const std::string machine = root + "/proc/meminfo";
  const std::optional<std::int64_t> available = number_in(machine, "MemAvailable:");
  std::int64_t left =
      available ? 1024 * (*available + number_in(machine, "SwapFree:").value_or(0)) : INT64_MAX;
  const std::string groups = read_start(root + "/proc/self/cgroup");
  for (const std::string_view line : split(groups, '\n')) {
    const std::vector<std::string_view> fields = split(line, ':');
    for (const GroupFiles& files : kGroupFiles) {
      if (fields.size() != 3 || fields[1] != files.controller) continue;
      // Each slash ends the path of a group that holds this process.
      const std::string path = std::string(fields[2]) + '/';
      for (std::size_t end = 0; end < path.size(); end = path.find('/', end + 1))
        left = std::min(left, left_in_group(root + files.mount + path.substr(0, end), files));
    }
  }
#ifdef __linux__
  // Under `ulimit -v` the large block might be granted, and a small one inside a library refused.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    left = std::min(left, static_cast<std::int64_t>(limit.rlim_cur) -
                              1024 * number_in(root + "/proc/self/status", "VmSize:").value_or(0));
#endif
  return left;
}

void require_memory(std::size_t bytes) {
  // For all that grows without asking, and for saying what happened.
  constexpr std::int64_t kSpare = 64 << 20;
  if (bytes >= kLargePage && static_cast<std::int64_t>(bytes) + kSpare > memory_left())
    throw std::bad_alloc();
}

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr)
    madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
}

}  // namespace starstep
