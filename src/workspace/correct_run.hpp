// The correct A* that stands beside the user's search during a check. The editor's setup marks that run, and
// gives it only the rules of movement that the user stated. What the report assumes is added whenever the run
// is shown.
#pragma once

#include "harness/stored_check.hpp"

namespace starstep {

/// A* with the usual settings, moving as `users` does. On a graph its h is auto, which never overestimates.
inline Settings correct_search(const Settings& users) { return Settings{users.movement()}; }

/// Marks the first run beside the user's that equals `shown`, if there is one, and takes the assumptions out
/// of it.
void mark_correct_run(Setup& setup, const Settings& shown);
/// Makes the marked run the correct search for the first run as that now stands.
void renew_correct_run(Setup& setup);

/// As take_check(), and marks the correct A* if one was saved beside the check.
std::optional<AskedCheck> take_check_for_window(Document& document);

}  // namespace starstep
