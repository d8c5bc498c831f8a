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

/// What a call of a search is known to have been given and to have answered.
struct KnownCall {
  std::optional<FoundMap> map{};  ///< Without it, the map is what the search was seen to reach.
  bool has_returned = false;
  /// The line of the log that has its answer, if that could be read. Without it, the answer is the path that
  /// the search was seen to return.
  std::optional<std::string> answer{};
  bool describes_steps = false;  ///< The log is to have the values and the lines of each step.
};

/// Nothing if some state of the search is no node of the map, and no cell beside it.
std::optional<Placed> document_of_call(Tape& tape, const Followed& search, KnownCall call,
                                       Progress& progress);

}  // namespace starstep
