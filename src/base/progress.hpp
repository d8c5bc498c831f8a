// How long work reports how far it is, and learns that nobody wants its result any more.
#pragma once

#include <atomic>
#include <exception>

namespace starstep {

struct Cancelled : std::exception {};

/// Shared between the thread that works and the one that watches.
class Progress {
 public:
  /// Throws Cancelled once cancel() has been called.
  void report(double fraction) {
    fraction_ = fraction;
    check();
  }
  void check() const {
    if (cancelled_) throw Cancelled();
  }
  void cancel() { cancelled_ = true; }
  double fraction() const { return fraction_; }

 private:
  std::atomic<double> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
};

/// For work that nobody watches or cancels.
inline Progress& unwatched() {
  thread_local Progress progress;
  return progress;
}

}  // namespace starstep
