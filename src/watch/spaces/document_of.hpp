// Makes the document of a search that was watched: its map, its ends, its settings and its log.
#pragma once

#include "watch/followed.hpp"
#include "watch/spaces/found_map.hpp"

namespace starstep {

/// A watched search on its map. The document's check has the log, and all of the program's facts but their
/// notes.
struct Placed : FoundMap {
  std::vector<Node> nodes{};  ///< The node of each StateId.
  /// For line n of the log, item n - 1 is its place in `Followed::events`. Later lines are no events.
  std::vector<std::uint32_t> events{};
};

/// `stated` has the flags that the user gave. They steer the search for the map, and must still be applied to
/// the document afterwards, as `check FILE` does. Throws an Error if the search adds a cost below 0.
Placed document_of(Tape& tape, const Followed& search, const Setup& stated, Progress& progress = unwatched());

}  // namespace starstep
