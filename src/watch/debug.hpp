// Runs a Python program as it is, and makes a document of the search that it was seen to do.
#pragma once

#include "document/document.hpp"
#include "watch/followed.hpp"

namespace starstep {

struct DebugOptions {
  std::string program;
  std::vector<std::string> arguments{};
  std::string python{};  ///< Empty for the first of python3 and python that is found.
  SearchChoice choice{};
};

/// What watching came to.
struct Debugged {
  /// The map, the log under check, the source and the line of each finding. Nothing if no search was
  /// followed.
  std::optional<Document> document{};
  std::string why_not{};
  std::size_t searches = 0;
  Notes notes{};
};

}  // namespace starstep
