// A small graph to work A* on by hand, made from a seed. The same seed gives the same graph on every machine.
#pragma once

#include "document/document.hpp"

namespace starstep {

inline constexpr int kFewestExerciseNodes = 6;
inline constexpr int kUsualExerciseNodes = 9;
/// Each is named by a letter.
inline constexpr int kMostExerciseNodes = 26;

/// It runs from S on the left to G on the right, and no edges cross. Its costs and its consistent h are whole
/// numbers, and it has one cheapest path. A*, Dijkstra's and greedy search never meet a tie. A* improves an
/// open node, expands one off the path, and needs fewer steps than Dijkstra's search. The greedy path is too
/// long. Throws if `nodes` is out of range.
Document make_exercise(int nodes, int seed, Progress& progress = unwatched());

}  // namespace starstep
