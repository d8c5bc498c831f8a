// A program that stays alive between requests, and answers each on its standard output. A host implements
// this.
#pragma once

#include "platform/host.hpp"

namespace starstep {

struct CoprocessCommand {
  std::vector<std::string> words{};
  /// It gets these as NAME=VALUE, also when it is confined.
  std::vector<std::string> variables{};
  std::string folder{};  ///< Its working folder unless it is confined. Empty for starstep's own.
  std::shared_ptr<const Confinement> confinement{};
};

struct Reply {
  /// `out` has what it wrote since the last reply, without the mark. `end` and `code` count only if the reply
  /// is not whole.
  ProcessResult result{};
  /// If it is not whole, the program has ended or was stopped, and cannot be asked again.
  bool is_whole = false;
};

/// Any thread may use it, but only one at a time.
class Coprocess {
 public:
  /// Ends the program, and all that it has started.
  virtual ~Coprocess() = default;

  /// Writes the request to its standard input, and reads its output until that ends with a zero byte, which
  /// marks the end of a reply. Past the time or the bytes of `most_output`, and on cancelling, it is stopped.
  virtual Reply ask(std::string_view request, Clock::duration time, std::size_t most_output,
                    Progress& progress) = 0;
};

/// Starts the program with no shell and no terminal. Returns null if there is no such program, and throws on
/// any other failure.
std::unique_ptr<Coprocess> start_coprocess(const CoprocessCommand& command);

}  // namespace starstep
