// How a log ends: at its goal, with no path, cut short, or taking the same nodes again and again.
#pragma once

#include "check/recording/recording.hpp"

namespace starstep {

/// Finds a node that the log takes again and again for no gain. Call this only for a log that never takes its
/// goal.
std::optional<Cycle> find_cycle(const Log& log, const Space& space);

/// Gives the recording its path, or the reason why it has no result. Call this once all events are played.
void record_ending(const Log& log, Recording& recording);

/// The node that a log takes most often, for a search that is known to be endless.
std::optional<Cycle> commonest_pop(const Log& log);

}  // namespace starstep
