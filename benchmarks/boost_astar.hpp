// The A* of Boost.Graph on a grid with costs 1,sqrt2 and no corner cutting: what speed is measured against.
#pragma once

#include "analysis/bench.hpp"

namespace starstep {

/// Timed as bench() is: the graph is built, and three queries are run, before the clock starts.
BenchResult boost_bench(const Grid& grid, std::span<const Endpoints> queries);

}  // namespace starstep
