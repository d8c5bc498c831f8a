// The desktop's child processes. Each runs in a process group of its own, which ends with it.
#include "base/error.hpp"
#include "platform/host.hpp"

#ifdef _WIN32

starstep::ProcessResult starstep::run_process(const std::vector<std::string>& /*command*/,
                                              std::string_view /*input*/, const ProcessLimits& /*limits*/,
                                              Progress& /*progress*/) {
  throw Error("this build cannot run programs on Windows; use the npm package, or WSL");
}

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include "platform/desktop/children.hpp"
#include "platform/desktop/confinement.hpp"
#include "platform/desktop/signals.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace starstep {
namespace {

constexpr std::size_t kMostErrorBytes = 8192;

/// As ConfinedRun::start(), for a program that is not confined.
int start_freely(pid_t& id, char* const* words, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&id, words[0], &actions, &attributes, words, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

class ChildProcess {
 public:
  ChildProcess(const std::vector<std::string>& command, const Confinement* confinement)
      : confined_(confinement != nullptr ? prepare_confined_run(*confinement, command[0]) : nullptr) {
    // Where it is ignored, no exit status is kept.
    std::signal(SIGCHLD, SIG_DFL);
    const std::vector<char*> arguments = words_for_exec(command);
    const std::array streams{in_.ends[Pipe::kRead], out_.ends[Pipe::kWrite], errors_.ends[Pipe::kWrite]};
    const int error = confined_ ? confined_->start(id_, arguments.data(), streams)
                                : start_freely(id_, arguments.data(), streams);
    starting_.unlock();
    if (error != 0) throw cannot_start(command[0], error);
    // The input's other end stays open here: a write then never raises SIGPIPE, and what was not read shows.
    out_.close_end(Pipe::kWrite);
    errors_.close_end(Pipe::kWrite);
    for (const int end : {in_.ends[Pipe::kWrite], out_.ends[Pipe::kRead], errors_.ends[Pipe::kRead]})
      fcntl(end, F_SETFL, O_NONBLOCK);
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Until it is waited for, its number cannot pass to another process.
  // NOLINTNEXTLINE(bugprone-exception-escape): a path throws only when it converts wide text
  ~ChildProcess() {
    if (!confined_ && !ending_of_child(id_)) kill_tree(id_);
    kill(-id_, SIGKILL);
    await_child(id_);
  }

  ProcessResult run(std::string_view input, const ProcessLimits& limits, Progress& progress) {
    ProcessResult result = converse(input, limits, progress);
    if (confined_) result.errors = confined_->with_our_paths(std::move(result.errors));
    return result;
  }

 private:
  ProcessResult converse(std::string_view input, const ProcessLimits& limits, Progress& progress) {
    using enum ProcessResult::End;
    const Clock::time_point begin = Clock::now();
    ProcessResult result;
    for (std::size_t written = 0;;) {
      progress.check();
      if (SignalDelay::is_signal_waiting()) throw Cancelled();
      if (written < input.size())
        written +=
            std::max<ssize_t>(0, write(in_.ends[Pipe::kWrite], &input[written], input.size() - written));
      if (written == input.size()) in_.close_end(Pipe::kWrite);

      // All that it wrote before it ended is in the pipes by then.
      const std::optional<siginfo_t> ended = ending_of_child(id_);
      if (ended) kill(-id_, SIGKILL);
      const bool has_more = read_output(result);
      result.time = Clock::now() - begin;
      if (result.out.size() > limits.output || result.time > limits.time) {
        result.end = result.out.size() > limits.output ? Flooded : TimedOut;
        return result;
      }
      if (confined_) confined_->serve();
      if (confined_ && !ended && confined_->is_out_of_memory()) {
        result.end = OutOfMemory;
        return result;
      }
      if (has_more) continue;
      if (ended) {
        int unread = 0;
        ioctl(in_.ends[Pipe::kRead], FIONREAD, &unread);
        result.read_input = static_cast<std::size_t>(unread) < written;
        result.end = ended->si_code == CLD_EXITED ? Exited : Signaled;
        result.code = ended->si_status;
        if (result.end == Signaled) result.signal_name = strsignal(result.code);
        return result;
      }
      await_news();
    }
  }

  bool read_output(ProcessResult& result) {
    const bool has_errors = errors_.read_into(result.errors);
    result.errors.erase(0, result.errors.size() - std::min(result.errors.size(), kMostErrorBytes));
    return out_.read_into(result.out) || has_errors;
  }

  void await_news() {
    constexpr std::chrono::microseconds kLongestWait{10'000};
    // The pipes close a moment before it has ended, and nothing portable signals that.
    if (out_.ends[Pipe::kRead] < 0 && errors_.ends[Pipe::kRead] < 0 && nap_ < kLongestWait)
      return std::this_thread::sleep_for(nap_ += nap_ / 4);
    std::array<pollfd, 4> watched{{{confined_ ? confined_->requests() : -1, POLLIN, 0},
                                   {in_.ends[Pipe::kWrite], POLLOUT, 0},
                                   {out_.ends[Pipe::kRead], POLLIN, 0},
                                   {errors_.ends[Pipe::kRead], POLLIN, 0}}};
    poll(watched.data(), watched.size(), kLongestWait.count() / 1000);
  }

  /// A terminal's Ctrl+C does not reach other groups, so it must wait until this one has been ended.
  SignalDelay delay_;
  std::unique_ptr<ConfinedRun> confined_;
  std::unique_lock<std::mutex> starting_{starting_a_child};
  Pipe in_, out_, errors_;
  pid_t id_ = 0;
  std::chrono::microseconds nap_{20};
};

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, Progress& progress) {
  return ChildProcess(command, limits.confinement).run(input, limits, progress);
}

}  // namespace starstep

#endif
