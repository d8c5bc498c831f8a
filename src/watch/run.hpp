// Runs a Python program under the watcher, and reads its tape as that grows.
#pragma once

#include <functional>

#include "base/error.hpp"
#include "document/document.hpp"
#include "platform/conversation.hpp"
#include "platform/running.hpp"
#include "watch/followed.hpp"

namespace starstep {

struct DebugOptions {
  std::string program;
  std::vector<std::string> arguments{};
  std::string python{};  ///< Empty for the first of python3 and python that is found.
  SearchChoice choice{};
  std::string folder{};  ///< Its working folder. Empty for starstep's own.
  /// With a conversation the program has no terminal. Without one it has starstep's standard streams.
  std::shared_ptr<Conversation> conversation{};
  bool prints_to_errors = false;  ///< Without a conversation, its standard output goes to standard error.
  /// Is told at once when the program passes the limit of what is watched, since it may then run for long.
  /// Without this, that is one of the notes.
  std::function<void(const std::string&)> tell{};
  Setup stated{};  ///< What the user has said about the search. It steers the finding of the map.
  /// Applies the same to the document, before that is checked.
  std::function<void(Document&)> adjust{};
  std::uint32_t most_beats = kMostBeats;
};

struct WatchedRun {
  Tape tape{};
  std::string python{};             ///< The command that ran it.
  std::optional<ProgramEnd> end{};  ///< Nothing if starstep stopped the program.
  bool was_interrupted = false;     ///< By Ctrl+C.
  /// Python was killed, or left without its usual cleaning up, so the last things that it did are not on the
  /// tape.
  bool has_lost_end = false;
  Notes notes{};
};

/// Runs the program to its end, or until its search is found endless. Cancelling stops the program. Throws an
/// Error if the program or Python is missing, or if that Python is too old.
WatchedRun run_watched(const DebugOptions& options, Progress& progress = unwatched());

/// Throws an Error unless the file may be a Python program. `name` stands for it in the message.
void refuse_other_than_python(const std::string& name, const std::string& path);
/// Gives `start` the Python that is named, or else the usual names in turn, until it returns true. Throws an
/// Error if it never does.
void start_python(const std::string& named, const std::function<bool(const std::string&)>& start);
/// For a watcher that has written nothing. Says why, as far as the interpreter's version shows it.
[[noreturn]] void refuse_interpreter(const std::string& python, const ProgramEnd& end, Progress& progress);

/// "with status 3", or "by signal 11 (Segmentation fault)".
std::string how_it_ended(const ProgramEnd& end);

}  // namespace starstep
