// Writes a followed search as the log that check/watched.hpp describes.
#pragma once

#include "watch/spaces/document_of.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

/// Line n has event n - 1 of the search. `moments` has further members for the first events.
std::string log_of(const Tape& tape, const Followed& search, const Seen& seen, const FoundMap& map,
                   std::span<const std::string> moments, const KnownCall& call, Progress& progress);

/// The last line of a log, for a search that has returned this path.
std::string line_of_path(const Route& path, const Document& document);

/// The JSON members that name a node: `"x":3,"y":4` or `"node":"A"`.
std::string members_of(Node node, const Document& document);

}  // namespace starstep
