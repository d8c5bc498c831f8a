// Runs a Python program as it is, and makes a document of the search that it was seen to do.
#pragma once

#include <functional>

#include "check/check.hpp"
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
  /// Applies what the user has stated to the document, before that is checked.
  std::function<void(Document&)> adjust{};
};

/// What watching came to.
struct Debugged {
  /// The map, the log under check, the source and the line of each finding. Nothing if no search was
  /// followed.
  std::optional<Document> document{};
  std::string why_not{};  ///< Without a document, the reason, in the form of an Error's message.
  std::size_t searches = 0;
  std::size_t number = 0;  ///< Which of the searches was followed, counted from 1.
  Notes notes{};
  std::optional<Report> report{};  ///< What a check of the document gives.
  /// The states as the program holds them, each where it was first taken, as the text of a JSON list.
  std::string expanded{};
  /// As a shell reports it, so 128 plus the number of a signal. Nothing if starstep stopped the program.
  std::optional<int> exit_status{};
  std::vector<std::string> paths{};  ///< The absolute paths of the program and of each other watched file.
};

/// Runs the program to its end, or until its search is found endless. Cancelling stops the program. Throws an
/// Error if the program or Python is missing, or if that Python is too old.
Debugged debug_program(const DebugOptions& options, Progress& progress = unwatched());

}  // namespace starstep
