// A program that runs beside starstep with no limit, while its user works with it. A host implements this.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/host.hpp"

namespace starstep {

/// The path of a new folder that only this user may enter. The folder is removed with the last copy of the
/// pointer, and also if a signal ends starstep.
std::shared_ptr<const std::string> make_temporary_folder();

/// Where a program reads and writes.
enum class Streams {
  Shared,          ///< It has starstep's own standard streams and terminal.
  OutputToErrors,  ///< The same, but its standard output goes to standard error.
  Piped,           ///< It has no terminal. The caller writes its input and takes its output.
};

struct ProgramEnd {
  int code = 0;               ///< The exit status, or the number of the signal.
  std::string signal_name{};  ///< Empty unless a signal ended it.
};

/// Unless its streams are piped, Ctrl+C reaches the program and does not end starstep while this lives.
class RunningProgram {
 public:
  /// Stops the program if it still runs.
  virtual ~RunningProgram() = default;

  /// Waits for its end, for `longest` at most. Throws Cancelled if a signal is to end starstep.
  virtual std::optional<ProgramEnd> wait(Clock::duration longest) = 0;
  /// Sends it the signal of Ctrl+C.
  virtual void interrupt() = 0;
  /// Kills it, and what it has started.
  virtual void stop() = 0;
  /// Whether Ctrl+C was pressed while it ran.
  virtual bool was_interrupted() const = 0;

  // These three are for piped streams. None of them waits.
  /// What it has written to standard output and standard error since the last call.
  virtual std::string take_output() = 0;
  virtual void write_input(std::string_view text) = 0;
  virtual void end_input() = 0;
};

/// Starts a program with no shell, and with starstep's environment. It works in `folder`, or in starstep's
/// own working folder if that is empty. Returns null if there is no such program, and throws on any other
/// failure. On Linux the program is killed if the calling thread ends.
std::unique_ptr<RunningProgram> start_program(const std::vector<std::string>& command, Streams streams,
                                              const std::string& folder = {});

}  // namespace starstep
