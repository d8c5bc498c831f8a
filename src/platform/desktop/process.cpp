// The desktop's programs that run within limits: once to their end, or for one request after another.
#include "base/error.hpp"
#include "platform/coprocess.hpp"
#include "platform/host.hpp"

#ifdef _WIN32

starstep::ProcessResult starstep::run_process(const std::vector<std::string>& /*command*/,
                                              std::string_view /*input*/, const ProcessLimits& /*limits*/,
                                              Progress& /*progress*/) {
  throw Error("this build cannot run programs on Windows; use the npm package, or WSL");
}

std::unique_ptr<starstep::Coprocess> starstep::start_coprocess(const CoprocessCommand& /*command*/) {
  throw Error("this build cannot run programs on Windows; use the npm package, or WSL");
}

#else

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "platform/desktop/child_process.hpp"

namespace starstep {
namespace {

/// A thread of its own starts the program and lives as long as it does, since a confined program dies with
/// the thread that has started it. Between requests, that thread holds the program to its limits, and ends it
/// when a signal waits to end starstep.
class DesktopCoprocess final : public Coprocess {
 public:
  DesktopCoprocess() = default;
  DesktopCoprocess(const DesktopCoprocess&) = delete;
  DesktopCoprocess& operator=(const DesktopCoprocess&) = delete;
  ~DesktopCoprocess() override {
    {
      const std::lock_guard lock(mutex_);
      child_.reset();
    }
    is_dropped_.notify_one();
    if (keeper_.joinable()) keeper_.join();
  }

  /// Returns 0, or the value of errno that kept it from starting.
  int start(const CoprocessCommand& command) {
    std::packaged_task<int()> starting([&] {
      auto child = std::make_unique<ChildProcess>(command, command.confinement.get());
      const int error = child->start();
      if (error == 0) child_ = std::move(child);
      return error;
    });
    std::future<int> error = starting.get_future();
    try {
      keeper_ = std::thread([this, starting = std::move(starting)]() mutable {
        std::unique_lock lock(mutex_);
        starting();
        keep(lock);
      });
    } catch (const std::system_error&) {
      throw std::bad_alloc();
    }
    return error.get();
  }

  Reply ask(std::string_view request, Clock::duration time, std::size_t most_output,
            Progress& progress) override {
    const std::lock_guard lock(mutex_);
    if (!child_ && !last_reply_) throw Cancelled();
    if (!child_) return *last_reply_;
    try {
      Reply reply = child_->exchange(request, ChildProcess::Until::Mark, time, most_output, progress);
      if (!reply.is_whole) end_with(reply.result.end, reply.result.code);
      return reply;
    } catch (...) {
      child_.reset();
      throw;
    }
  }

 private:
  void keep(std::unique_lock<std::mutex>& lock) {
    constexpr std::chrono::milliseconds kBetweenIdleLooks{50};
    while (!is_dropped_.wait_for(lock, kBetweenIdleLooks, [this] { return !child_; })) {
      if (SignalDelay::is_signal_waiting()) return child_.reset();
      // If its memory cannot be told now, the next request tries again, and reports what fails.
      failure_of([this] {
        if (!child_->supervise()) end_with(ProcessResult::End::OutOfMemory, 0);
      });
    }
  }

  void end_with(ProcessResult::End end, int code) {
    last_reply_ = Reply{.result = {.end = end, .code = code}};
    child_.reset();
  }

  std::mutex mutex_;
  std::condition_variable is_dropped_;
  std::unique_ptr<ChildProcess> child_;
  /// How the program ended. If it is gone and this is empty, it was cancelled.
  std::optional<Reply> last_reply_;
  std::thread keeper_;
};

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, Progress& progress) {
  ChildProcess child({.words = command}, limits.confinement);
  if (const int error = child.start(); error != 0) throw cannot_start(command[0], error);
  return child.exchange(input, ChildProcess::Until::End, limits.time, limits.output, progress).result;
}

std::unique_ptr<Coprocess> start_coprocess(const CoprocessCommand& command) {
  if (!command.confinement && !command.folder.empty() && !file_info(command.folder).is_folder)
    throw Error("{}: there is no such folder", command.folder);
  auto coprocess = std::make_unique<DesktopCoprocess>();
  const int error = coprocess->start(command);
  if (error == ENOENT) return nullptr;
  if (error != 0) throw cannot_start(command.words[0], error);
  return coprocess;
}

}  // namespace starstep

#endif
