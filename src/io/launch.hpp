// What the command line hands to the window.
#pragma once

#include <functional>

#include "io/logs/evidence_file.hpp"

namespace starstep {

/// How the program of a launch's document was run, so that the window can run it again.
struct WatchedLaunch {
  std::string program;  ///< Its absolute path.
  std::vector<std::string> arguments{};
  std::string python{};
  std::string open_list{};
  std::optional<std::size_t> search{};
  std::string folder{};              ///< Its working folder.
  std::vector<std::string> files{};  ///< The absolute paths of the files that were watched.
};

struct Launch {
  Import import;
  /// Applies the flags to the map, however it comes to be read.
  std::function<void(Document&)> adjust = [](Document& /*document*/) {};
  std::optional<EvidenceFile> evidence_file{};  ///< A path or a log to check against the map.
  /// The start and the goal that were typed for that check, in the user's coordinates.
  KnownEnds typed_ends{};
  bool is_address = false;  ///< The map comes from the link in the page's own address.
  /// Files to open once the window exists, so that it can show what is wrong with them.
  std::vector<std::string> dropped{};
  /// Replaces `import` for a map that is slow to read. The window calls this in the background.
  std::function<Import(Progress&)> late{};
  std::optional<WatchedLaunch> watched{};  ///< Set by `debug --show`.
};

}  // namespace starstep
