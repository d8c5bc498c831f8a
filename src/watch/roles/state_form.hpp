// Tells which part of an entry is the state, and which parts are only its costs, its counter, its move or its
// route.
#pragma once

#include "watch/roles/open_lists.hpp"
#include "watch/roles/parts.hpp"

namespace starstep {

/// The parts that together are the state. They are siblings, such as the fields `row` and `col`.
using StateForm = std::vector<Part>;

/// The forms that behave as a state does, the likeliest first.
std::vector<StateForm> likely_state_forms(Tape& tape, const OpenListUse& use);

/// The entry that a round expands. A heap of the program's own removes its last entry and returns its first,
/// so what such a class returns counts, if it is an entry.
Datum entry_taken(Tape& tape, const OpenListUse& use, const ListOp& take, Tick until);

}  // namespace starstep
