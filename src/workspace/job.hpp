// Work on another thread, of which only the latest request matters.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/progress.hpp"

namespace starstep {

using Clock = std::chrono::steady_clock;

template <class T>
class Job {
 public:
  using Work = std::function<T(Progress&)>;

  /// A value, or the message of the Error that the work threw.
  struct Result {
    std::optional<T> value{};
    std::string error{};
  };

  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// Never waits: the work begins in poll(), once what it replaces has stopped.
  void request(Work work) {
    cancel();
    next_ = std::move(work);
  }

  /// Begins what was requested, if what it replaces has stopped.
  void start_now() {
    if (next_ && !running_.valid()) start();
  }

  void cancel() {
    next_ = nullptr;
    wanted_ = false;
    if (progress_) progress_->cancel();
  }

  bool busy() const { return wanted_ || next_; }
  double fraction() const { return wanted_ ? progress_->fraction() : 0; }

  /// Waits until `deadline` at most, so that small work seems immediate. Gives each result once.
  std::optional<Result> poll(Clock::time_point deadline) {
    while (busy()) {
      if (!running_.valid()) start();
      if (running_.wait_until(deadline) != std::future_status::ready) break;
      Result result = running_.get();
      if (std::exchange(wanted_, false)) return result;
    }
    return std::nullopt;
  }

 private:
  void start() {
    progress_ = std::make_shared<Progress>();
    wanted_ = true;
    running_ = std::async(std::launch::async,
                          [work = std::exchange(next_, nullptr), progress = progress_]() mutable {
                            try {
                              // What the work holds is freed here, off the caller's thread.
                              return Result{std::exchange(work, nullptr)(*progress)};
                            } catch (const Cancelled&) {
                              return Result{};
                            } catch (const Error& error) {
                              return Result{std::nullopt, error.what()};
                            } catch (const std::bad_alloc&) {
                              return Result{std::nullopt, "there is not enough memory for this"};
                            }
                          });
  }

  Work next_;
  bool wanted_ = false;
  std::shared_ptr<Progress> progress_;
  std::future<Result> running_;
};

}  // namespace starstep
