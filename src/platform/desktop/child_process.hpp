// A child process with pipes for its three streams. It runs in a process group of its own, which ends with
// it. Windows has no use for it.
#pragma once

#include "platform/coprocess.hpp"
#include "platform/desktop/children.hpp"
#include "platform/desktop/confinement.hpp"
#include "platform/desktop/signals.hpp"

namespace starstep {

class ChildProcess {
 public:
  /// What an exchange waits for.
  enum class Until { End, Mark };

  /// No other thread can start a program between this and start().
  ChildProcess(CoprocessCommand command, const Confinement* confinement);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Returns 0, or the value of errno that kept it from starting. A confined program is killed when the
  /// thread that has called this ends.
  int start();

  /// Writes the input and reads the output. With Until::End, the program's input is closed after this one.
  Reply exchange(std::string_view input, Until until, Clock::duration time, std::size_t most_output,
                 Progress& progress);

  /// Answers what a confined program has asked of us. Returns whether it keeps to its limit on memory.
  bool supervise();

 private:
  Reply converse(std::string_view input, Until until, Clock::duration time, std::size_t most_output,
                 Progress& progress);
  bool read_output(ProcessResult& result);
  void await_news(bool has_input);

  /// A terminal's Ctrl+C does not reach other groups, so it must wait until this one has been ended.
  SignalDelay delay_;
  CoprocessCommand command_;
  std::unique_ptr<ConfinedRun> confined_;
  std::unique_lock<std::mutex> starting_{starting_a_child};
  Pipe in_, out_, errors_;
  pid_t id_ = 0;
  std::chrono::microseconds nap_{20};
};

}  // namespace starstep
