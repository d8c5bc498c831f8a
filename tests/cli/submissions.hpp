// Small Python programs such as a class hands in, and the command line that tests them.
#pragma once

#include "base/text.hpp"
#include "cli/command.hpp"
#include "support/child.hpp"
#include "support/watching.hpp"

namespace starstep {

/// A right A* on a four-way grid, with no example.
inline constexpr const char* kRightSearch = R"(import heapq

def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def astar(grid, start, goal):
    frontier = [(distance(start, goal), start)]
    cost = {start: 0}
    parent = {start: None}
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = cell[0] + dr, cell[1] + dc
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 1:
                continue
            if (r, c) not in cost or cost[cell] + 1 < cost[(r, c)]:
                cost[(r, c)] = cost[cell] + 1
                parent[(r, c)] = cell
                heapq.heappush(frontier, (cost[(r, c)] + distance((r, c), goal), (r, c)))
    return None
)";

inline constexpr const char* kGridExample = R"(
print(astar([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]], (2, 0), (2, 3)))
)";

inline std::string right_submission() { return std::string(kRightSearch) + kGridExample; }

inline std::string submission_with(std::string_view old, std::string_view replacement) {
  REQUIRE(holds(right_submission(), old));
  return replace_all(right_submission(), old, replacement);
}

/// It raises a KeyError on this line where there is no path, which its example does not show.
inline std::string crashing_submission() {
  return submission_with("    return None", "    return parent[goal]  # <b>no way</b>");
}
inline constexpr int kLineOfCrash = 26;

/// Runs `starstep test` with the tests' Python, on few maps.
inline Invocation test_python_with(Words words, const std::string& input = "") {
  words.insert(words.begin(), {"test", "--python", test_python(), "--maps", "70", "--largest", "20"});
  return {words, input};
}

/// Adds --each, and --trust where nothing can be confined.
inline Invocation test_class_with(Words flags, const Words& files) {
  if (why_unconfinable()) flags.emplace_back("--trust");
  flags.emplace_back("--each");
  flags.insert(flags.end(), files.begin(), files.end());
  return test_python_with(flags);
}

}  // namespace starstep
