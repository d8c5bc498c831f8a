// Tests a Python source as it is, for the tests of calls/.
#pragma once

#include "base/text.hpp"
#include "calls/test_function.hpp"
#include "support/watching.hpp"

namespace starstep {

/// A right four-way A* with no example.
inline constexpr std::string_view kGridFunction = R"(import heapq
def astar(grid, start, goal):
    heap, g, parent, closed = [(0, start)], {start: 0}, {start: None}, set()
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        closed.add(cell)
        for r, c in ((cell[0] + 1, cell[1]), (cell[0] - 1, cell[1]), (cell[0], cell[1] + 1), (cell[0], cell[1] - 1)):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] or (r, c) in closed:
                continue
            if g[cell] + 1 < g.get((r, c), 1e9):
                g[r, c], parent[r, c] = g[cell] + 1, cell
                heapq.heappush(heap, (g[r, c] + abs(r - goal[0]) + abs(c - goal[1]), (r, c)))
    return None
)";
inline constexpr std::string_view kWideExample =
    "astar([[0, 0, 0, 0, 0], [1, 1, 0, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]], (0, 0), (3, 0))\n";
inline constexpr std::string_view kSquareExample =
    "astar([[0, 0, 0, 0], [1, 1, 0, 1], [0, 0, 0, 1], [0, 1, 0, 0]], (0, 0), (3, 0))\n";

/// A right A* on a graph that never reopens a node, with an example whose edges go both ways.
inline constexpr std::string_view kGraphFunction = R"(import heapq
def astar(graph, h, start, goal):
    heap, closed = [(h[start], 0, start, [start])], set()
    while heap:
        _, g, node, path = heapq.heappop(heap)
        if node == goal:
            return path, g
        if node in closed:
            continue
        closed.add(node)
        for other in graph[node]:
            heapq.heappush(heap, (g + graph[node][other] + h[other], g + graph[node][other], other, path + [other]))
    return None, None
astar({'Ash': {'Bay': 2, 'Elm': 5}, 'Bay': {'Ash': 2, 'Elm': 2, 'Fen': 7}, 'Elm': {'Ash': 5, 'Bay': 2, 'Fen': 3},
       'Fen': {'Bay': 7, 'Elm': 3}}, {'Ash': 6, 'Bay': 4, 'Elm': 3, 'Fen': 0}, 'Ash', 'Fen')
)";

/// The source with each old text replaced by the one after it.
inline std::string edited(std::string_view source, std::initializer_list<std::string_view> edits,
                          std::string_view more = "") {
  std::string text(source);
  for (const auto* edit = edits.begin(); edit != edits.end(); edit += 2) {
    REQUIRE(text.find(edit[0]) != text.npos);
    text = replace_all(text, edit[0], edit[1]);
  }
  return text += more;
}

inline TestPlan small_plan() { return {.maps = 70, .largest = 20}; }

inline TestResult tested_source(const Scratch& scratch, std::string_view source,
                                const TestPlan& plan = small_plan(), CallOptions options = {}) {
  write_file(scratch.path("main.py"), source);
  std::tie(options.program, options.python, options.folder) =
      std::tuple("main.py", test_python(), scratch.path(""));
  return test_function(options, plan);
}
inline TestResult tested_source(std::string_view source, const TestPlan& plan = small_plan(),
                                const CallOptions& options = {}) {
  return tested_source(Scratch(), source, plan, options);
}

/// As in "crashed:19", for the first fault and its line, or "ok", or "unsure".
inline std::string outcome_of(const TestResult& result) {
  if (result.faults.empty()) return std::string(name_of(result.verdict()));
  const Finding& finding = result.failure()->report.findings.front();
  return fmt::format("{}:{}", name_of(finding.code), finding.where.value_or(SourceLine()).line);
}

inline bool has_caveat(const TestResult& result, std::string_view words) {
  return std::ranges::any_of(result.caveats(), [&](const Fact& fact) {
    return plain_text(fact, result.names()).find(words) != std::string::npos;
  });
}

inline bool has_advice(const TestResult& result, Code code) {
  return std::ranges::count(result.advice, code, &AdviceKind::code) > 0;
}

}  // namespace starstep
