// What may explain a path that is too long or missing on a graph: its own h, or a usual mistake.
#pragma once

#include "check/finding.hpp"
#include "check/recording/recording.hpp"
#include "check/result.hpp"

namespace starstep {

/// The faults of the h that the graph gives, for evidence that may not show them. One is a fault only if it
/// makes a right search miss the cheapest path, as the user's did. Otherwise it is advice.
std::vector<Finding> audit_of_graph(const Recording& recording, const Result& result);

/// The mistakes that would return this path, which is too long or empty. It is the ending of a sentence, and
/// empty if none fits.
Fact suspects_on_graph(const GroundTruth& truth, const Route& path);

/// Whether a right search with the graph's h can miss the cheapest path.
bool is_misled_by_h(const GroundTruth& truth, OnBetter on_better);

}  // namespace starstep
