// Holds a list of edges against the moves that a search made and left out.
#pragma once

#include "watch/spaces/holdings.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

/// An edge of a program's graph, between two states.
struct HeldEdge {
  Datum from{};
  Datum to{};
  double cost = 1;

  auto operator<=>(const HeldEdge&) const = default;
};

struct EdgeFit {
  bool has_moves = false;  ///< Each move that was seen follows an edge.
  bool has_costs = false;  ///< Each also costs what that edge does.
  /// The edges to unknown states that a step did not push, each with that step.
  std::vector<std::pair<std::uint32_t, HeldEdge>> omitted{};
};

EdgeFit fit_edges(std::span<const HeldEdge> edges, bool both_ways, const Followed& search, const Seen& seen);

/// Whether a program may leave these edges out by design: they lead into a collection of blocked nodes, or
/// lie beyond a limit on the cost.
bool may_omit_by_design(const EdgeFit& fit, const Followed& search, const Holdings& holdings,
                        const Seen& seen);

}  // namespace starstep
