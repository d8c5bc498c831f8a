// Which entries of a search tree matter at a step, and in what order they get room.
#pragma once

#include "analysis/snapshot.hpp"
#include "scene/tree/branches.hpp"

namespace starstep {

struct Concerns {
  /// The branches have taken in the snapshot's step.
  Concerns(const Snapshot& snapshot, const Branches& branches, bool marks_next);

  // Each of these is kAboveRoots where there is none.
  EntryIndex current = kAboveRoots;
  EntryIndex next = kAboveRoots;
  /// The entry that the neighbor's turn has just made, or else the one that the neighbor already had.
  EntryIndex tried = kAboveRoots;
  std::vector<EntryIndex> meeting;  ///< Of a bidirectional search: the best so far, on each side.
  /// The entries of the path at the end, and before that the chain to the current entry. The latest is first.
  std::vector<EntryIndex> route;

  /// These are shown, whatever the room.
  std::vector<EntryIndex> essential;
  /// Each of these lists is shown as far as there is room, after the lists before it.
  std::vector<std::vector<EntryIndex>> wanted;
};

}  // namespace starstep
