// The ends of a check on a graph, where any of several goals may end the search.
#pragma once

#include "check/request.hpp"
#include "search/problem.hpp"

namespace starstep {

/// The request's ends. One that it lacks comes from its log, or else from its answer. Throws EndsUnknown if
/// neither gives it.
NodeEnds node_ends_of(const Request& request, Facts& remarks);

/// The goal at which the evidence ends. If it ends at none, this is one that it comes within an edge of, or
/// else the first.
Node goal_reached(const Route& path, const Problem& problem);
Node goal_reached(const Log& log, const Problem& problem);

}  // namespace starstep
