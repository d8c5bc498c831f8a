// How a path or a log comes to be checked against the open map.
#pragma once

#include "workspace/session.hpp"

namespace starstep {

/// For a path or a log that comes without a map. On an example that is untouched, it asks first.
void check_evidence(Session& session, const EvidenceFile& file);
/// The same for work in the background. It touches the session only in the action that it returns.
Action checked(Session& session, const EvidenceFile& file, Progress& progress);
/// The same for a check that comes with its map. The action is for when that map is open.
Action resumed(Session& session, const AskedCheck& asked, Progress& progress,
               const std::optional<LinkView>& view = {});

/// Asks for the file of source that the open check's log calls `name`, and shows it with that check.
void pick_source(Session& session, const std::string& name);

}  // namespace starstep
