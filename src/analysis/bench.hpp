// Many queries on one map, against the clock.
#pragma once

#include <span>

#include "search/problem.hpp"

namespace starstep {

struct BenchOptions {
  bool record = false;  ///< Keep the record that the window uses.
  unsigned threads = 1;
};

struct BenchResult {
  std::vector<std::optional<double>> costs;  ///< By query; empty where there is no path.
  std::uint64_t expansions = 0;
  /// CPU time of all threads for searching and for extracting the paths. As for any search library, making
  /// the space and first allocating the search's memory are not part of it.
  double seconds = 0;
};

/// The endpoints are floor.
BenchResult bench(const Grid& grid, const Settings& settings, std::span<const Endpoints> queries,
                  BenchOptions options, Progress& progress = unwatched());
BenchResult bench(const std::shared_ptr<const Graph>& graph, const Settings& settings,
                  std::span<const Ends> queries, BenchOptions options, Progress& progress = unwatched());

}  // namespace starstep
