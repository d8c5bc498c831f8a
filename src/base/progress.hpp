// How long work reports how far it is, and learns that nobody wants its result any more.
#pragma once

#include <atomic>
#include <exception>

namespace starstep {

struct Cancelled : std::exception {};

/// Shared between the thread that works and the one that watches.
class Progress {
 public:
  Progress() = default;
  /// For a part of some work: it is cancelled with the whole, and keeps its fraction to itself.
  explicit Progress(const Progress* whole) : whole_(whole) {}

  /// Throws Cancelled once cancel() has been called.
  void report(double fraction) {
    fraction_ = fraction;
    check();
  }
  void check() const {
    if (cancelled_) throw Cancelled();
    if (whole_ != nullptr) whole_->check();
  }
  void cancel() { cancelled_ = true; }
  double fraction() const { return fraction_; }

 private:
  const Progress* whole_ = nullptr;
  std::atomic<double> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
};

/// For work that nobody watches or cancels.
inline Progress& unwatched() {
  thread_local Progress progress;
  return progress;
}

}  // namespace starstep
