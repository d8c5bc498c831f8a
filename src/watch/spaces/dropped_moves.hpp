// Finds the moves that a search tried and did not push, in the rounds of its loop over the neighbors.
#pragma once

#include "watch/spaces/seen.hpp"

namespace starstep {

/// Sets `dropped`, `pushes_in_loop`, and `breaks` of each step. It lists moves only if it finds where the
/// program holds the neighbor and the cost after its last test for walls, since a move that is not legal is
/// rightly dropped.
void find_dropped_moves(Tape& tape, const Followed& search, Seen& seen, Progress& progress);

}  // namespace starstep
