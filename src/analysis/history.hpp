// What happened to one node in a run, and why no more did.
#pragma once

#include "search/run.hpp"
#include "words/fact.hpp"

namespace starstep {

struct NodeEvent {
  Step step;
  Fact what;  ///< "improved to g 30, from 2,2"
};

/// Every push, improvement, dropped improvement and expansion that has been recorded, in order.
/// Of a search in rounds, only those in the round of `step`. Of a node that a tree search has pushed
/// hundreds of times, only the pushes around `step`, with the numbers of the others.
std::vector<NodeEvent> history_of(const Record& record, Node node, Step step = 0);

/// For a run that is done: why the node was not expanded or is not on the path, or else that it is.
Fact explain_fate(const Run& run, Node node);

}  // namespace starstep
