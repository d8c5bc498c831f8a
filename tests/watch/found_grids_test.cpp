// Finding a watched program's grid in whatever form it has, and the verdict on that grid.
#include "watch/judging.hpp"

namespace starstep {
namespace {

constexpr const char* kWatchedMaze = "......#\n.####..\n.#...#.\n.#.#...\n...#.#.\n";

/// A right A* from row 2, column 2 to row 0, column 4. By hand, its cheapest path has 10 moves.
constexpr const char* kGridProgram = R"(
import heapq, math
def picture():
    return ["......#", ".####..", ".#...#.", ".#.#...", "...#.#."]
def cells(mark):
    return [(r, c) for r in range(5) for c in range(7) if picture()[r][c] == mark]
def inside(r, c):
    return 0 <= r < 5 and 0 <= c < 7
world = [[int(ch == "#") for ch in row] for row in picture()]
def free(r, c):
    return inside(r, c) and world[r][c] == 0
def moves():
    return [(0, 1), (1, 0), (0, -1), (-1, 0)]
def price(a, b):
    return 1
def guess(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
def find(start, goal):
    heap = [(guess(start, goal), start)]
    cost = {start: 0}
    back = {}
    while heap:
        _, here = heapq.heappop(heap)
        if here == goal:
            path = [here]
            while path[-1] in back:
                path.append(back[path[-1]])
            return path[::-1]
        for dr, dc in moves():
            there = (here[0] + dr, here[1] + dc)
            if not free(*there):
                continue
            g = cost[here] + price(here, there)
            if there not in cost or g < cost[there]:
                cost[there] = g
                back[there] = here
                heapq.heappush(heap, (g + guess(there, goal), there))
find((2, 2), (0, 4))
)";

constexpr const char* kWorldLine = R"(world = [[int(ch == "#") for ch in row] for row in picture()])";
constexpr const char* kWallTest = "inside(r, c) and world[r][c] == 0";
constexpr const char* kFourMoves = "[(0, 1), (1, 0), (0, -1), (-1, 0)]";
constexpr const char* kEightMoves = "[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]";
constexpr const char* kManhattan = "abs(a[0] - b[0]) + abs(a[1] - b[1])";

TEST_CASE("A watched program's grid is found in each form that programs give it") {
  const std::vector<std::pair<std::string, std::string>> forms{
      {kWorldLine, kWallTest},
      {"world = picture()", "inside(r, c) and world[r][c] != '#'"},
      {"world = '\\n'.join(picture())", "inside(r, c) and world.split()[r][c] != '#'"},
      {"world = [[ch == '.' for ch in row] for row in picture()]", "inside(r, c) and world[r][c]"},
      {"width = 7\nworld = [ch == '#' for ch in ''.join(picture())]",
       "inside(r, c) and not world[r * width + c]"},
      {"world = [[(r + c) % 2 + 1 if picture()[r][c] == '#' else 0 for c in range(7)] for r in range(5)]",
       kWallTest},
      {"class Spot:\n    def __init__(self, r, c):\n        self.r, self.c = r, c\n"
       "        self.tint = (0, 0, 0) if picture()[r][c] == '#' else (255, 255, 255)\n"
       "world = [[Spot(r, c) for c in range(7)] for r in range(5)]",
       "inside(r, c) and world[r][c].tint != (0, 0, 0)"},
      {"world = {(r, c): picture()[r][c] for r in range(5) for c in range(7)}", "world.get((r, c)) == '.'"},
      {"world = set(cells('.'))", "(r, c) in world"},
      {"rows, columns = 5, 7\nworld = cells('#')", "inside(r, c) and (r, c) not in world"},
  };
  Setup stated;
  stated.coordinates.row_first = true;
  stated.checking.stated = {"coords"};
  for (const auto& [world, test] : forms) {
    const JudgedProgram right =
        judged_program(kGridProgram, {{kWorldLine, world}, {kWallTest, test}}, stated);
    INFO(world, "\n", right.words());
    CHECK(picture_of_grid(right.placed.document.grid) == kWatchedMaze);
    CHECK(right.facts.summary.starts_with(
        "Watched find() in main.py, on `world` (7 × 5): the open list is `heap`"));
    CHECK(right.facts.space == SpaceKind::Grid);
    CHECK(right.is_called_correct());
    CHECK(right.report.evaluation->cost == 10);
    const JudgedProgram wrong = judged_program(
        kGridProgram,
        {{kWorldLine, world}, {kWallTest, test}, {kManhattan, "9 * (a[0] + abs(a[1] - b[1]))"}});
    CHECK(!wrong.facts.is_map_partial);
    CHECK(wrong.fault() == "h-overestimates");
  }
}

TEST_CASE("A watched grid's cells are shown by the program's own numbers") {
  const auto start_of = [](const JudgedProgram& judged) {
    const Document& document = judged.placed.document;
    CHECK(picture_of_grid(document.grid) == kWatchedMaze);
    return document.numbering().name(*document.setup.start);
  };
  const std::string call = "find((2, 2), (0, 4))";
  CHECK(start_of(judged_program(kGridProgram, {{call, "find((2, 3), (0, 4))"}})) == "2,3");
  CHECK(start_of(judged_program(
            kGridProgram, {{call, "find((3, 2), (4, 0))"}, {"def free(r, c)", "def free(c, r)"}})) == "3,2");
  CHECK(start_of(judged_program(kGridProgram, {{call, "find((3, 4), (1, 5))"},
                                               {"free(*there)", "free(there[0] - 1, there[1] - 1)"}})) ==
        "3,4");
  CHECK(start_of(judged_program(kGridProgram, {{call, "find((40, 60), (0, 80))"},
                                               {"free(*there)", "free(there[0] // 20, there[1] // 20)"},
                                               {kFourMoves, "[(0, 20), (20, 0), (0, -20), (-20, 0)]"},
                                               {"return 1\n", "return 20\n"}})) == "40,60");
}

TEST_CASE("A grid that does not explain the watched search is not its map") {
  const JudgedProgram decoy = judged_program(
      kGridProgram,
      {{"def free", "other = [[int(r == 1 and c < 6) for c in range(7)] for r in range(5)]\ndef free"}});
  CHECK(decoy.facts.summary.find("`world`") != std::string::npos);

  const JudgedProgram hidden =
      judged_program(kGridProgram, {{kWorldLine, "world = [[0] * 7 for _ in range(5)]"},
                                    {kWallTest, "inside(r, c) and picture()[r][c] == '.'"}});
  INFO(hidden.words());
  CHECK(hidden.facts.is_map_partial);
  CHECK(hidden.facts.space == SpaceKind::Grid);
  CHECK(hidden.fault().empty());
  CHECK(!hidden.is_called_correct());
  CHECK(!hidden.report.evaluation->optimal_cost);
  CHECK(why_skipped(hidden.report, Code::Suboptimal) == "only the cells that the search reached are known");
}

TEST_CASE("The weights of a watched grid are read from what its moves cost") {
  const JudgedProgram judged = judged_program(
      kGridProgram, {{kWorldLine, "world = [[1, 1, 3, 1, 1], [1, 0, 5, 0, 1], [1, 1, 1, 2, 7]]"},
                     {kWallTest, "0 <= r < 3 and 0 <= c < 5 and world[r][c] > 0"},
                     {"return 1\n", "return world[b[0]][b[1]]\n"},
                     {"find((2, 2), (0, 4))", "find((2, 0), (0, 4))"}});
  INFO(judged.words());
  CHECK(picture_of_grid(judged.placed.document.grid) == "..3..\n.#5#.\n...27\n");
  CHECK(judged.is_called_correct());
  CHECK(judged.report.evaluation->cost == 8);
}

TEST_CASE("A right search of a grid is not accused, whatever its moves and its costs") {
  const std::string zero = "0";
  const std::string line = "math.hypot(a[0] - b[0], a[1] - b[1])";
  const auto with_diagonal = [&](const std::string& straight, const std::string& diagonal,
                                 const std::string& h) {
    return SourceEdits{
        {kFourMoves, kEightMoves},
        {"return 1\n", "return " + diagonal + " if a[0] != b[0] and a[1] != b[1] else " + straight + "\n"},
        {kManhattan, h}};
  };
  SourceEdits no_corners = with_diagonal("1", "math.sqrt(2)", line);
  no_corners.emplace_back("not free(*there)",
                          "not (free(*there) and free(here[0], there[1]) and free(there[0], here[1]))");
  for (const SourceEdits& edits :
       {with_diagonal("1", "1", "max(abs(a[0] - b[0]), abs(a[1] - b[1]))"), with_diagonal("1", "1.4", line),
        with_diagonal("1", "1.414", line), with_diagonal("10", "14", "int(10 * " + line + ")"),
        with_diagonal("1", "math.sqrt(2)", "round(" + line + ", 2)"), no_corners}) {
    const JudgedProgram judged = judged_program(kGridProgram, edits);
    INFO(judged.words());
    CHECK(judged.is_called_correct());
  }
  // These have rules that no grid can state.
  for (const SourceEdits& edits : {
           SourceEdits{
               {kFourMoves, "[(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]"},
               {kManhattan, zero}},
           SourceEdits{{kFourMoves, "[(0, 1), (1, 0)]"}, {"find((2, 2), (0, 4))", "find((0, 0), (4, 6))"}},
           SourceEdits{{"return 1\n", "return 1 + (a[0] * a[1]) % 3\n"}},
           SourceEdits{{"return 1\n", "return 1 + (a[0] % 3 + b[0] % 3) / 2\n"}},
           SourceEdits{{"return 1\n", "return 3 if a[0] != b[0] else 1\n"}},
       }) {
    const JudgedProgram judged = judged_program(kGridProgram, edits);
    INFO(edits.front().second, "\n", judged.words());
    CHECK(judged.facts.space == SpaceKind::Grid);
    CHECK(judged.facts.is_map_partial);
    CHECK(judged.fault().empty());
  }
}

TEST_CASE("The usual bugs of a grid search are found by watching it") {
  const std::vector<std::pair<SourceEdits, std::string>> bugs{
      {{{"0 <= r < 5", "0 <= r < 4"}}, "neighbor-skipped"},
      {{{kFourMoves, "[(0, 1), (1, 0), (-1, 0)]"}}, "neighbor-skipped"},
      {{{"                continue", "                break"}, {"(2, 2), (0, 4)", "(0, 0), (4, 6)"}},
       "neighbor-skipped"},
      {{{"0 <= c < 7", "-7 <= c < 7"}, {"(2, 2), (0, 4)", "(4, 0), (0, 4)"}}, "illegal-move"},
      {{{"def moves", "done = {(2, 4), (4, 2)}\ndef moves"},
        {"if not free(*there):", "if not free(*there) or there in done:"},
        {"        for dr", "        done.add(here)\n        for dr"}},
       "neighbor-skipped"},
      {{{"    back = {}", "    back = {}\n    done = [[False] * 7] * 5"},
        {"if not free(*there):", "if not free(*there) or done[there[0]][there[1]]:"},
        {"        for dr", "        done[here[0]][here[1]] = True\n        for dr"}},
       "neighbor-skipped"},
      {{{"world[r][c] == 0", "world[r][c] != '1'"}}, "illegal-move"},
      {{{"g = cost[here] + price(here, there)", "g = _ + price(here, there)"}}, "g-mismatch"},
      {{{"g = cost[here] + price(here, there)", "g = price(here, there)"}}, "g-mismatch"},
      {{{"heapq.heappop(heap)", "heap.pop(0)"}, {"heapq.heappush(heap, ", "heap.append("}},
       "pop-not-minimum"},
      {{{"price(here, there)\n", "price(here, there) + guess(there, goal)\n"}}, "g-mismatch"},
      {{{"world[r][c] == 0", "(world[r][c] == 0 or r == 1)"}}, "illegal-move"},
      {{{kFourMoves, kEightMoves}}, "h-overestimates"},
      {{{"return path[::-1]", "return path[:-4]"}}, "wrong-endpoints"},
      {{{"return path[::-1]", "return path.reverse()"}}, "missed-path"},
      {{{"path = [here]", "path = [back['goal']]"}}, "crashed"},
  };
  for (const auto& [edits, fault] : bugs) {
    const JudgedProgram judged = judged_program(kGridProgram, edits);
    INFO(edits.front().second, "\n", judged.words());
    CHECK(judged.fault() == fault);
    CHECK(!judged.facts.is_map_partial);
  }
}

TEST_CASE("A watched path may be reversed, and may lack its ends") {
  for (const std::string path : {"path", "path[1:]", "path[:-1]", "path[-2:0:-1]"}) {
    const JudgedProgram judged = judged_program(kGridProgram, {{"path[::-1]", path}});
    INFO(path, "\n", judged.words());
    CHECK(judged.is_called_correct());
  }
}

TEST_CASE("A watched search that is no A* is judged as what it is, and the verdict says so") {
  const std::string priority = "g + guess(there, goal)";
  const std::vector<std::pair<SourceEdits, std::string>> searches{
      {{{priority, "g"}, {"guess(start, goal)", "0"}}, "Dijkstra's search"},
      {{{priority, "guess(there, goal)"}, {" or g < cost[there]", ""}}, "a greedy best-first search"},
  };
  for (const auto& [edits, name] : searches) {
    const JudgedProgram judged = judged_program(kGridProgram, edits);
    INFO(judged.words());
    CHECK(judged.fault().empty());
    CHECK(judged.report.text_of(judged.report.summary()).find(name) != std::string::npos);
  }
}

TEST_CASE("A watched greedy search that misses the cheapest path is asked whether it is meant as A*") {
  // By hand: h leads it along the lower corridor, which takes 11 moves, and the upper one takes 9.
  const JudgedProgram judged = judged_program(
      kGridProgram, {{"g + guess(there, goal)", "guess(there, goal)"},
                     {" or g < cost[there]", ""},
                     {kWorldLine, "world = ['.......', '.#####.', '.....#.', '####.#.', '####...']"},
                     {kWallTest, "inside(r, c) and world[r][c] == '.'"},
                     {"(2, 2), (0, 4)", "(2, 0), (1, 6)"}});
  INFO(judged.words());
  CHECK(judged.report.verdict() == Ruling::Unsure);
  CHECK(judged.words().find("--algorithm greedy") != std::string::npos);
}

TEST_CASE("A watched search returns on seeing the goal only if it is seen to") {
  const JudgedProgram returns = judged_program(
      kGridProgram, {{"            g = cost",
                      "            if there == goal:\n                return True\n            g = cost"}});
  INFO(returns.words());
  CHECK(returns.is_called_correct());
  // The goal is at the end of a dead end, and its mark is not taken for floor.
  const JudgedProgram refuses =
      judged_program(kGridProgram, {{kWorldLine, "world = ['.#G', '.#.', '...']"},
                                    {kWallTest, "0 <= r < 3 and 0 <= c < 3 and world[r][c] == '.'"},
                                    {"(2, 2), (0, 4)", "(0, 0), (0, 2)"}});
  INFO(refuses.words());
  CHECK(refuses.fault() == "neighbor-skipped");
}

TEST_CASE("A watched search that gives up half way has no result, and no fault") {
  const JudgedProgram judged =
      judged_program(kGridProgram, {{"while heap:", "while heap and len(cost) < 9:"}});
  INFO(judged.words());
  CHECK(judged.fault().empty());
  CHECK(judged.report.run->cut_short());
  CHECK(!judged.is_called_correct());
}

TEST_CASE("A watched search of a grid may rightly find no path") {
  const JudgedProgram judged = judged_program(kGridProgram, {{"(0, 4))", "(1, 3))"}});
  INFO(judged.words());
  CHECK(judged.fault().empty());
  CHECK(judged.report.text_of(judged.report.summary()).starts_with("There is indeed no path"));
}

}  // namespace
}  // namespace starstep
