// How the time of an expansion grows with the map, and the memory of a recorded flood.
#include <sys/resource.h>

#include "analysis/bench.hpp"
#include "flood_map.hpp"

using namespace starstep;

namespace {

double nanoseconds_each(int side, bool record) {
  const Document document = flood_map(side);
  const std::array<Endpoints, 1> query{{{*document.setup.start, *document.setup.goal}}};
  double best = std::numeric_limits<double>::max();
  for (int round = 0; round < 3; ++round) {
    const BenchResult result = bench(document.grid, {}, query, {record});
    best = std::min(best, 1e9 * result.seconds / static_cast<double>(result.expansions));
  }
  return best;
}

}  // namespace

int main() try {
  for (const bool record : {false, true}) {
    const double small = nanoseconds_each(1296, record);
    const double large = nanoseconds_each(4096, record);
    fmt::print("{}: {:.1f} ns an expansion at 1296², {:.1f} ns at 4096²: {:.2f}×\n",
               record ? "Recording" : "Searching", small, large, large / small);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("Peak memory: {} MiB\n", usage.ru_maxrss / 1024);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
