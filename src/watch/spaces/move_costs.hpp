// Reads from a program's sums what its moves cost, also where it adds those costs to the wrong number.
#pragma once

#include "watch/spaces/seen.hpp"

namespace starstep {

/// Sets the cost of each of the moves, `has_costs` and `is_g_broken`.
void price_moves(const Tape& tape, const Followed& search, Seen& seen, Progress& progress);

/// The same search, with each g taken for the cost of its last move alone. Nothing if a sum shows otherwise.
std::optional<Seen> without_parents_g(const Followed& search, const Seen& seen);

}  // namespace starstep
