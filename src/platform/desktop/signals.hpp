// Tidies up before Ctrl+C, or a signal like it, ends the program. On Windows it does nothing.
#pragma once

#include <atomic>
#include <string>

namespace starstep {

/// While one of these lives, such a signal waits. It ends the program when the last of them is gone.
class SignalDelay {
 public:
  SignalDelay();
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;
  ~SignalDelay();

  static bool is_signal_waiting();
};

/// While this lives, Ctrl+C is counted and does not end the program. It is meant for a child that shares the
/// terminal.
class InterruptCounter {
 public:
  InterruptCounter();
  InterruptCounter(const InterruptCounter&) = delete;
  InterruptCounter& operator=(const InterruptCounter&) = delete;
  ~InterruptCounter();

  bool has_counted() const;
  /// Whether a process, and not the terminal, has sent one since the last call. The child may not have got
  /// it.
  static bool take_sent_interrupt();

 private:
  int before_;
};

/// While this lives, such a signal removes the file before it ends the program.
class RemovalOnSignal {
 public:
  explicit RemovalOnSignal(const std::string& path);
  RemovalOnSignal(const RemovalOnSignal&) = delete;
  RemovalOnSignal& operator=(const RemovalOnSignal&) = delete;
  ~RemovalOnSignal();

 private:
  std::atomic<const std::string*>* slot_ = nullptr;
};

}  // namespace starstep
