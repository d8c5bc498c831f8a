// Starts a program so that it can harm nothing outside a scratch folder. Only Linux can do that.
#pragma once

#include <array>

#include "platform/host.hpp"

namespace starstep {

/// All that confines one run. It must outlive the process, and removes the scratch folder at its end.
class ConfinedRun {
 public:
  virtual ~ConfinedRun() = default;

  /// Starts the command as the leader of a new process group, with these standard input, output and error.
  /// Like posix_spawnp(), it sets `id` and returns 0, or returns the errno of a command that cannot be run.
  virtual int start(int& id, char* const* words, const std::array<int, 3>& streams) = 0;
  /// It can be read when the program waits for serve(), which does nothing at other times. It may be -1.
  virtual int requests() const = 0;
  virtual void serve() = 0;
  /// Whether the group has passed kMostConfinedMemory. It looks only now and then, so it may be asked often.
  virtual bool is_out_of_memory() = 0;
  /// Makes the paths in a message of the program's begin at our working folder, and not at its own.
  virtual std::string with_our_paths(std::string text) const = 0;
};

/// The program gets the `variables`, each NAME=VALUE. Throws if this system cannot confine a program.
std::unique_ptr<ConfinedRun> prepare_confined_run(const Confinement& confinement, const std::string& program,
                                                  const std::vector<std::string>& variables);

}  // namespace starstep
