// Whether weight × h is admissible and consistent on one space, judged against the true costs.
#pragma once

#include "search/problem.hpp"
#include "words/fact.hpp"

namespace starstep {

/// Over the nodes that can reach a goal.
struct Audit {
  Distances truth;
  Cost farthest = 0;  ///< The highest of those.
  std::size_t overestimated_nodes = 0;
  std::size_t inconsistent_edges = 0;
  /// Each names its worst example; empty when there is none.
  Fact overestimate;
  Fact inconsistency;
  /// By node: 1 if h falls too fast along an edge out of it. Empty if it nowhere does.
  std::vector<std::uint8_t> inconsistent_from{};
  std::array<Node, 2> worst_edge{};

  bool admissible() const { return overestimated_nodes == 0; }
  bool consistent() const { return inconsistent_edges == 0; }
  // How many there are, as the start of a sentence.
  Fact overestimates() const;
  Fact inconsistencies() const;
};

/// By how much weight × h falls along this edge beyond what the edge costs. Above 0, h is inconsistent there.
inline Cost excess_fall(const Problem& problem, Cost h, const Edge& edge) {
  return problem.weigh(h - problem.h(problem.node(edge.end))) - edge.cost;
}

/// "h", or "2 × h".
Fact name_of_weighted_h(const Problem& problem);

Audit audit(const Problem& problem, Progress& progress = unwatched());

}  // namespace starstep
