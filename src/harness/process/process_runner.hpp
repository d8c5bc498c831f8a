// The runner that starts a new process for each map, writes the map to its standard input, and reads its
// output.
#pragma once

#include "harness/user_program.hpp"
#include "platform/host.hpp"

namespace starstep {

struct ProcessCommand {
  std::vector<std::string> words;
  std::size_t most_output = std::size_t{64} << 20;  ///< The process is stopped after this many bytes.
  /// If set, a command that cannot be started counts as a crash of the program. Otherwise the runner throws.
  bool may_be_missing = false;
  std::shared_ptr<const Confinement> confinement{};  ///< If null, the process has all the user's rights.
};

UserProgram program_for(ProcessCommand command, Protocol protocol = {}, double timeout = kUsualTimeout);

Clock::duration duration_of(double seconds);
/// What is wrong with the way in which a process ended, if anything is.
std::optional<Failure> failure_in(const ProcessResult& result, std::size_t most_output, double seconds);

/// Cuts a command line into words at its spaces. Quotes keep a word together, and nothing else is special.
std::vector<std::string> words_of_command(std::string_view line);

}  // namespace starstep
