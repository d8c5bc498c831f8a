// One Python process that runs watcher/serving.py for a program, and the tapes that it answers with.
#pragma once

#include <mutex>

#include "calls/call_options.hpp"
#include "document/evidence.hpp"
#include "io/json.hpp"
#include "platform/coprocess.hpp"

namespace starstep {

/// What the processes of one program share: how to start one, and the lines that its example has read.
class Launcher {
 public:
  explicit Launcher(CallOptions given) : options(std::move(given)) {}

  /// Only the first process to want a line asks the user for it.
  std::string line(std::size_t number, const std::string& prompt);

  const CallOptions options;

 private:
  std::mutex mutex_;
  std::vector<std::string> lines_;
};

struct Response {
  /// It has all the program's files and sites, and the beats of this request alone.
  Tape tape{};
  std::optional<Failure> failure{};  ///< Set if the process has ended, or was stopped.
  std::vector<SourceLine>
      stopped_at{};  ///< If it made all the beats that it may, the calls that it was then in.

  /// A text that was told beside the beats. Empty if there is none of this name.
  std::string told(std::string_view name) const;
};

class Python {
 public:
  /// Throws an Error if there is no such Python, or if it is too old.
  Python(Launcher& launcher, Progress& progress);

  Response ask(const Json& request, double seconds, Progress& progress);
  bool is_alive() const { return process_ != nullptr; }
  const std::string& command() const { return command_; }

 private:
  Launcher& launcher_;
  std::string command_;
  std::unique_ptr<Coprocess> process_;
  std::size_t lines_read_ = 0;
  Tape known_;  ///< The files and the sites, each of which is told only once.
};

}  // namespace starstep
