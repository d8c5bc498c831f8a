// What passes between the window and a program that background work runs. Any thread may use it.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace starstep {

/// Text that one thread adds to and another takes.
class SharedText {
 public:
  /// If nobody takes the text, only so many of its last bytes are kept.
  static constexpr std::size_t kMostBytes = 1 << 20;

  void add(std::string_view more) {
    const std::lock_guard lock(mutex_);
    text_ += more;
    text_.erase(0, text_.size() - std::min(text_.size(), kMostBytes));
  }
  /// All that was added since the last call.
  std::string take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(text_, {});
  }

 private:
  std::mutex mutex_;
  std::string text_;
};

struct Conversation {
  SharedText output;  ///< The program's standard output and standard error, as bytes.
  SharedText input;   ///< What the user types for it, with a newline after each line. It is not echoed.
  std::atomic<bool> ends_input = false;  ///< Set this to close its standard input.
  std::atomic<bool> stops = false;       ///< Set this to stop the program. What was seen is still judged.
  std::atomic<bool> has_ended = false;   ///< The program has ended, and all its output has been added.
};

}  // namespace starstep
