// What a check may assume of a log that starstep made itself, by watching a program run.
//
// Such a log has every push, update and pop in order, with exact numbers, and with cells as x and y from the
// top left. It tells how the search ended: by the event "end", by a crash report, or by a broken line if the
// search was left half way. A log with none of these is of a search that was stopped as endless.
#pragma once

#include "check/request.hpp"

namespace starstep {

struct Report;

inline bool is_watched(const Request& request) {
  return request.evidence->program && !request.evidence->program->summary.empty();
}

/// Whether the map has only the nodes and the moves that the search was seen to try.
inline bool has_partial_map(const Request& request) {
  return request.evidence->program && request.evidence->program->is_map_partial;
}

/// Whether the evidence is the answer of a function that returns a cost, and no path.
inline bool gives_only_cost(const Request& request) {
  return request.evidence->program && request.evidence->program->gives_only_cost;
}

/// Whether a number that a program gives is this cost. It may have rounded the cost, or cut off its decimals.
bool is_cost_of(double given, double cost);

/// Such as "a breadth-first search".
std::string name_in_sentence(Algorithm algorithm);

/// The question to ask about a watched search that shows no fault as the greedy, breadth-first or depth-first
/// search that it acts as, but that may be an A* which has lost its order. Empty if there is none.
Fact question_of_algorithm(const Report& report);

/// Stands for the goal of a watched search that never showed one. It is on no grid, and in no graph.
inline constexpr Cell kUnknownGoal{-1'000'000, -1'000'000};

}  // namespace starstep
