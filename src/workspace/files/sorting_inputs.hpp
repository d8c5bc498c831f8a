// Tells the maps from the paths, logs and scenarios among what is opened, dropped or pasted. These run in the
// background, and touch the session only in the action that they return.
#pragma once

#include "workspace/session.hpp"

namespace starstep {

// `graph` is the one that is open, or null. A path or a log that comes alone is read for its nodes.

/// The user is asked where it could be either. With `asks`, a map first asks about unsaved work.
Action checked_or_opened(Session& session, const std::shared_ptr<const Input>& input, bool asks,
                         const std::shared_ptr<const Graph>& graph, Progress& progress);
/// One map, whose other files and whose scenario may be among them, and a path or a log to check on it.
Action loaded_together(Session& session, const std::vector<std::string>& paths,
                       const std::shared_ptr<const Graph>& graph, Progress& progress);

}  // namespace starstep
