// The smallest graph that we can find on which some settings return a path that is too long.
#pragma once

#include "document/document.hpp"

namespace starstep {

struct GraphCounterexample {
  Document document;  ///< With the settings, and notes that say what it shows.
  double cost = 0;
  double optimal_cost = 0;
  // These judge h before its weight.
  bool admissible = true;
  bool consistent = true;
  bool shrunk_from_given = false;
};

/// Shrinks the graph if the settings fail on it, from its own start or from another. Meanwhile h keeps its
/// kind: consistent, only admissible, or too high. Otherwise, or if `given` is null, it searches seeded
/// random graphs whose h is no worse than that of the given one, and admissible without one. It is the same
/// on every machine.
std::optional<GraphCounterexample> find_counterexample(const Settings& settings,
                                                       const std::shared_ptr<const Graph>& given,
                                                       const NodeEnds& ends,
                                                       Progress& progress = unwatched());

}  // namespace starstep
