// Each fault of a heuristic, and the values that would make a node's h right.
#pragma once

#include "analysis/audit.hpp"

namespace starstep {

/// The values of one node's h, before its weight, that the audit would accept if no other h changed.
struct RightRange {
  /// h is admissible up to this. It is kUnreachable if any value is: no goal can be reached, or the weight
  /// is 0.
  Cost admissible = kUnreachable;
  // h is admissible, and consistent with each neighbor's, from `least` to `most`.
  Cost least = 0;
  Cost most = kUnreachable;
  std::optional<Node> raised_by{};   ///< The neighbor that sets `least`, if that is above 0.
  std::optional<Node> lowered_by{};  ///< The neighbor that sets `most`, if that is below `admissible`.

  /// No value is right until a neighbor's h changes.
  bool empty() const { return least > most; }
  bool holds(Cost h) const { return h >= least && h <= most; }
};

// `audit` is that of `problem`.
RightRange right_range(const Problem& problem, const Audit& audit, Node node);
/// "h(A) is admissible up to 7, and also consistent with its neighbors from 3 to 6."
Fact explain_range(const Problem& problem, const Audit& audit, Node node);

bool is_too_high(const Problem& problem, const Audit& audit, Node node);
/// Whether h falls by more than this edge out of `from` costs.
bool is_inconsistent(const Problem& problem, const Audit& audit, Node from, const Edge& edge);

/// "At A, h is 9 and the true cost is 7."
Fact explain_too_high(const Problem& problem, const Audit& audit, Node node);
/// "From A to B, h falls from 9 to 2 on an edge of 3."
Fact explain_fall(const Problem& problem, Node from, const Edge& edge);

/// A sentence for each fault, the worst first. A list that is cut short ends with how many more there are.
struct FaultList {
  Facts too_high;  ///< Each with its right range.
  Facts inconsistent;
};
/// It goes through all nodes, so keep the result.
FaultList list_faults(const Problem& problem, const Audit& audit, std::size_t most = 30,
                      Progress& progress = unwatched());

}  // namespace starstep
