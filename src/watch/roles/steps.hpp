// The pushes and pops of an open list, each with its state.
#pragma once

#include "watch/roles/state_form.hpp"

namespace starstep {

struct Queued {
  ListOp op;
  StateId state = 0;
  std::uint32_t step = 0;  ///< Its place in `Steps::all`.
  Tick turn = 0;           ///< For a push, the beat from which the program deals with this neighbor.
};

/// One expansion: the entries that it takes, of which the last is expanded, and those that it then pushes.
struct SeenStep {
  Tick begin = 0;
  Tick end = 0;
  std::vector<Queued> takes{};
  std::uint32_t first_push = 0;  ///< Its pushes run from here up to `end_push`.
  std::uint32_t end_push = 0;
  bool is_removed_late = false;  ///< Its entry stays in the list until it has been expanded.

  StateId state() const { return takes.back().state; }
};

/// What the parts that find the roles share.
struct Steps {
  Tape& tape;
  const BeatIndex& index;
  const OpenListUse& use;
  Followed& search;
  std::vector<Queued> pushes{};  ///< The start's is first.
  std::vector<SeenStep> all{};

  /// The state that a value stands for, if the search has pushed it. Otherwise kNoState.
  StateId state_of(Datum value, Tick tick) const;
};

/// Reads the entries by `search.state_form`, and fills in the search's states. Nothing if an entry does not
/// fit.
std::optional<Steps> read_steps(Tape& tape, const BeatIndex& index, const OpenListUse& use, Followed& search);

}  // namespace starstep
