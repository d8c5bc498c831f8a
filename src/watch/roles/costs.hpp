// Tells which of a program's numbers are g and h, by how they behave. g is added up from a parent to its
// child, h depends on the state alone, and their sum explains the order of the pops. A fault may break any
// one of these.
#pragma once

#include "watch/roles/series.hpp"

namespace starstep {

struct CostRoles {
  SeenOrder order = SeenOrder::Sum;
  /// Each source that agrees with g. The first that has a number for a push gives its g.
  std::vector<NumberSource> g{};
  std::optional<NumberSource> h{};
  std::optional<NumberSource>
      stored_h{};                   ///< The table that the term for h reads, which is surer than that term.
  std::optional<NumberSource> f{};  ///< Where no sum shows h, h is this less g.
  SumGroup g_sums{};                ///< The sums that add a move's cost to the parent's g.
  bool is_h_of_state = true;        ///< A state that is pushed again has the h that it had before.
};

/// Nothing if no number explains the order, and it is not that of a queue or a stack either.
std::optional<CostRoles> find_costs(const Steps& steps);

}  // namespace starstep
