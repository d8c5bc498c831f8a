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

}  // namespace starstep
