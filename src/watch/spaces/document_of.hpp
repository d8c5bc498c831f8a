// Makes the document of a search that was watched: its map, its ends, its settings and its log.
#pragma once

#include "document/document.hpp"
#include "watch/followed.hpp"
#include "watch/spaces/placement.hpp"

namespace starstep {

/// A watched search on its map.
struct Placed {
  /// Its check has the log, and all of the program's facts but their notes.
  Document document{};
  Placement placement{};
  std::vector<Node> nodes{};  ///< The node of each StateId.
  /// For line n of the log, item n - 1 is its place in `Followed::events`. Later lines are no events.
  std::vector<std::uint32_t> events{};
};

/// Settings and coordinates that the user states are applied to the document afterwards, as `check FILE`
/// does.
Placed document_of(Tape& tape, const Followed& search, Progress& progress = unwatched());

}  // namespace starstep
