// Calls a function on a few small maps. They show whether a form of its call is right, and how it moves and
// answers.
#pragma once

#include "calls/callee.hpp"
#include "check/check.hpp"

namespace starstep {

/// What the program's own example has shown already.
struct Precedent {
  Document document{};
  std::shared_ptr<const SearchPattern> pattern{};
  bool has_crashed = false;
};

/// Some kinds of fault, each with whether its map had a path.
using Symptoms = std::set<std::pair<Code, bool>>;

struct Rehearsal {
  Callee callee;
  /// Why the function does not seem to search the map that it is given. Empty if it does.
  std::string misfit{};
  int solvable = 0;  ///< The maps that had a path.
  int reached = 0;   ///< Those on which it came to the goal.
  int faulty = 0;
  /// The faults that a wrong size or a wrong kind of edge can bring about.
  Symptoms symptoms{};
};

/// The callee has its caller, its name and its form, and its setup is what the user has stated.
Rehearsal rehearse(Callee callee, const Precedent* precedent, Progress& progress);

/// Drops each assumption of the example without which the function does as well as it has in its rehearsal.
Callee with_fewest_assumptions(const Rehearsal& rehearsal, Progress& progress);

/// The largest puzzle that the framing has room for. Nothing if it has no limit.
std::optional<Cell> room_in(const Framing& framing);
/// Small maps that the function can take. Most have a path.
std::vector<TestMap> rehearsal_maps(const CallForm& form);

/// Judges a call, and notes what it shows in the rehearsal.
void take_note(Rehearsal& rehearsal, Call& call, const Precedent* precedent, Progress& progress);
/// Calls the function, and once more plainly if it made too many beats.
Call rehearsed_call(const Callee& callee, const TestMap& map, Progress& progress);

}  // namespace starstep
