// A search of a watched program that is ready to be checked, and the rules that the user has stated for it.
#pragma once

#include "harness/stored_check.hpp"

namespace starstep {

struct FoundSearch {
  Document document;  ///< Without its check.
  AskedCheck asked;
  Evidence evidence;
};

/// Takes the check out of a document that watching or calling a program has given, and reads it.
std::shared_ptr<FoundSearch> search_in(Document document, Progress& progress);

/// Gives `setup` what the user has stated, by a flag or in the window. That holds for each run.
void keep_stated(const Setup& stated, Setup& setup, bool is_on_graph);

}  // namespace starstep
