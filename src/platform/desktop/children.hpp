// What both ways of running a child process share. Windows has no use for it.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace starstep {

struct Pipe {
  Pipe() {
    if (pipe(ends.data()) != 0) throw Error("no pipe can be made: {}", std::strerror(errno));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_end(kRead);
    close_end(kWrite);
  }

  void close_end(int end) {
    if (ends[end] >= 0) close(ends[end]);
    ends[end] = -1;
  }

  /// Appends what has come. Returns whether there may be more at once.
  bool read_into(std::string& text) {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = ends[kRead] >= 0 ? read(ends[kRead], buffer.data(), buffer.size()) : 0;
    if (count == 0) close_end(kRead);
    if (count > 0) text.append(buffer.data(), count);
    return count > 0;
  }

  static constexpr int kRead = 0, kWrite = 1;
  std::array<int, 2> ends{-1, -1};
};

/// Hold this from making a child's pipes until it has started. Another thread's child would inherit a pipe
/// that is not yet marked to close.
inline std::mutex starting_a_child;

/// The words as exec() takes them. They point into `command`.
std::vector<char*> words_for_exec(const std::vector<std::string>& command);
/// `error` is a value of errno.
Error cannot_start(const std::string& program, int error);

/// How a child has ended, if it has. It is not waited for, so its number cannot pass to another process.
std::optional<siginfo_t> ending_of_child(pid_t child);
void await_child(pid_t child);
/// Ends a process and what it has started. Only Linux tells of children that have left its group.
void kill_tree(pid_t root);

}  // namespace starstep
