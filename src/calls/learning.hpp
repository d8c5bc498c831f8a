// Runs a program's example, and learns from it, or else from its parameters, how its search is called.
#pragma once

#include "calls/rehearsal.hpp"
#include "harness/attempt.hpp"

namespace starstep {

struct Learned {
  std::optional<Callee> callee{};
  std::string why_not{};  ///< Without a callee: why no other map can be given, and what would do instead.
  std::optional<Attempt> example{};  ///< Nothing if it has none whose search was followed.
  bool is_by_names = false;
};

/// Throws an Error if the file or Python is missing.
Learned learn_call(const std::shared_ptr<Launcher>& launcher, const Setup& stated, Progress& progress);

/// The sentence that says what was found.
std::string call_in_words(const Learned& learned);

}  // namespace starstep
