// Dijkstra's search by Boost.Graph and by LEMON, each on its fastest form of graph: what speed on roads is
// measured against. LEMON needs C++17, so this includes nothing of ours.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace starstep {

struct PlainRoads {
  int nodes = 0;
  std::vector<std::pair<int, int>> edges;  ///< In the order of the nodes that they leave.
  std::vector<std::int64_t> costs;         ///< By edge.
  std::vector<std::pair<int, int>> queries;
};

struct LibraryResult {
  std::vector<std::int64_t> costs;  ///< By query; -1 where there is no path.
  std::uint64_t expansions = 0;
  double seconds = 0;
};

// Each builds its graph before the clock starts, stops at the goal, and resets only the nodes that it
// touched.
LibraryResult boost_dijkstra(const PlainRoads& roads);
LibraryResult lemon_dijkstra(const PlainRoads& roads);

}  // namespace starstep
