// Run and watch: offers to run a Python file, shows the search that it does, and does so again when the file
// is saved or the map is edited. Only the user's answer to that offer, or `debug --show`, ever starts a
// program or follows its files.
#pragma once

#include "workspace/session.hpp"

namespace starstep {

/// Asks whether to run the program, or else to `read` a map from its text. With `asks`, running it first asks
/// about unsaved work.
void offer_to_watch(Session& session, const std::string& path, bool asks, Action read);

/// The open check is of this program, which the command line has run.
void go_on_watching(Session& session, const WatchedLaunch& launch);

/// Shows a search of the watched program in the place of the open document, without asking.
void open_search(Session& session, FoundSearch found, bool is_example);

/// Takes up what the watched program has done, and lets go of it once the window shows something else. Call
/// it each frame.
void follow_watched(Session& session, bool in_stroke);

/// Whether the document's name is marked as unsaved. One that goes by its program's name never is, since that
/// would say that the source has changed.
bool is_marked_unsaved(const Workspace& work);

}  // namespace starstep
