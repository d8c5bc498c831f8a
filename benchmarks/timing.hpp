// What the benchmarks of searches share.
#pragma once

#include <algorithm>

namespace starstep {

/// What `measure` returns, with the least of its `seconds` in so many rounds.
auto best_of(int rounds, const auto& measure) {
  auto best = measure();
  while (--rounds > 0) best.seconds = std::min(best.seconds, measure().seconds);
  return best;
}

double nanoseconds_each(const auto& result) {
  return 1e9 * result.seconds / static_cast<double>(result.expansions);
}

}  // namespace starstep
