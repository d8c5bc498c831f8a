// A function is given only maps like those that it is meant for, and is accused only of what it does wrong.
#include "calls/functions.hpp"

namespace starstep {
namespace {

TEST_CASE("a function that needs nothing of its example is given maps of any shape") {
  const TestResult result = tested_source(edited(kGridFunction, {}, kSquareExample));
  CHECK(outcome_of(result) == "ok");
  CHECK(result.passed == 71);
  CHECK(result.caveats().empty());
}

TEST_CASE("maps stay square only if the example is, and the function needs that") {
  const auto one_side = [](std::string_view example) {
    return tested_source(edited(kGridFunction, {"len(grid[0])", "len(grid)"}, example));
  };
  const TestResult square = one_side(kSquareExample);
  CHECK(outcome_of(square) == "ok");
  CHECK(has_caveat(square, "made square"));
  CHECK(one_side(kWideExample).verdict() == Ruling::Faulty);
}

TEST_CASE("maps get a border only if the example has one") {
  const auto unbounded = [](std::string_view example) {
    return tested_source(
        edited(kGridFunction, {"not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or ", ""}, example));
  };
  const TestResult walled = unbounded(
      "astar([[1] * 7, [1, 0, 0, 0, 0, 0, 1], [1, 0, 1, 1, 0, 0, 1], [1, 0, 0, 1, 0, 0, 1], [1] * 7], (1, "
      "1), (3, 4))\n");
  CHECK(outcome_of(walled) == "ok");
  CHECK(has_caveat(walled, "border of walls"));
  CHECK(unbounded(
            "astar([[0] * 7, [0] * 7, [0, 0, 0, 1, 0, 0, 0], [0] * 7, [0] * 7, [0] * 7], (2, 2), (3, 4))\n")
            .verdict() == Ruling::Faulty);
}

TEST_CASE("constants for the size are changed, and one that equals the size by chance is not") {
  const std::string source =
      edited(kGridFunction,
             {"import heapq\n", "import heapq\nSTEP, ROWS, COLS = 4, 4, 5\n", "len(grid[0])", "COLS",
              "len(grid)", "ROWS", "g[cell] + 1", "g[cell] + STEP"},
             kWideExample);
  const TestResult result = tested_source(source);
  CHECK(outcome_of(result) == "ok");
  CHECK(result.caveats().empty());
}

TEST_CASE("a size and ends that are written into the code are kept") {
  const TestResult sized =
      tested_source(edited(kGridFunction, {"len(grid[0])", "5", "len(grid)", "4"}, kWideExample));
  CHECK(outcome_of(sized) == "ok");
  CHECK(has_caveat(sized, "other sizes than 5 × 4"));
  const TestResult cornered = tested_source(edited(
      kGridFunction,
      {"(grid, start, goal):\n", "(grid):\n    start, goal = (0, 0), (len(grid) - 1, len(grid[0]) - 1)\n"},
      "astar([[0, 0, 0, 0, 0], [1, 1, 0, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]])\n"));
  CHECK(outcome_of(cornered) == "ok");
  CHECK(has_caveat(cornered, "no variable for its start and its goal"));
  CHECK_FALSE(has_caveat(cornered, "other sizes"));
}

TEST_CASE("a set of obstacles has the size that the file declares") {
  const auto with_bound = [](std::string_view bound) {
    return tested_source(edited(kGridFunction,
                                {"import heapq\n", "import heapq\nROWS, COLS = 8, 5\n", "len(grid[0])", bound,
                                 "len(grid)", "ROWS", "grid[r][c]", "(r, c) in grid"},
                                "astar({(1, 1), (1, 2), (3, 3)}, (0, 0), (4, 3))\n"));
  };
  const TestResult right = with_bound("COLS");
  CHECK(outcome_of(right) == "ok");
  CHECK(right.caveats().empty());
  CHECK(outcome_of(with_bound("ROWS")) == "illegal-move:15");
}

TEST_CASE("a map of costs alone is given other costs, with an example or without") {
  for (const char* const example : {"", "astar([[1, 3, 1], [1, 5, 1], [2, 1, 1]], (0, 0), (2, 2))\n"}) {
    INFO(example);
    const std::string source =
        edited(kGridFunction, {" or grid[r][c]", "", "g[cell] + 1", "g[cell] + grid[r][c]"}, example);
    CHECK(outcome_of(tested_source(source)) == "ok");
    CHECK(tested_source(edited(source, {"g[r, c] + abs", "g[r, c] + 6 * abs"})).verdict() == Ruling::Faulty);
  }
}

TEST_CASE("graphs have names of one letter, and edges both ways if the function relies on that") {
  const TestResult letters = tested_source(
      edited(kGraphFunction,
             {"        closed.add(node)\n",
              "        closed.add(node)\n        assert len(node) == 1 or node in 'AshBayElmFen'\n"}));
  CHECK(outcome_of(letters) == "ok");
  CHECK(letters.caveats().empty());
  const TestResult backwards =
      tested_source(edited(kGraphFunction, {"graph[node][other]", "graph[other][node]"}));
  CHECK(outcome_of(backwards) == "ok");
  CHECK(has_caveat(backwards, "both ways"));
}

TEST_CASE("a name that is written into the code in the place of the goal is found") {
  CHECK(tested_source(edited(kGraphFunction, {"node == goal", "node == 'G'", "Fen", "G"})).verdict() ==
        Ruling::Faulty);
}

TEST_CASE("failing on an inconsistent h is advice, and only for a search that never reopens") {
  const TestResult closing = tested_source(kGraphFunction);
  CHECK(outcome_of(closing) == "ok");
  CHECK(has_advice(closing, Code::HInconsistent));
  const TestResult reopening = tested_source(
      edited(kGraphFunction, {"set()", "{}", "if node in closed:", "if closed.get(node, 1e9) <= g:",
                              "closed.add(node)", "closed[node] = g"}));
  CHECK(outcome_of(reopening) == "ok");
  CHECK_FALSE(has_advice(reopening, Code::HInconsistent));
}

TEST_CASE("a step that does no harm is advice, unless the test is strict") {
  // The start is queued without its h, so every later g is too low by that same amount.
  const std::string source = edited(
      kGraphFunction.substr(0, kGraphFunction.find("astar({")),
      {"(h[start], 0, start, [start])", "(0, start, [start])", "_, g, node, path = heapq.heappop(heap)",
       "f, node, path = heapq.heappop(heap)\n        g = f - h[node]", " g + graph[node][other], other,",
       " other,", "return path, g", "return path", "None, None", "None"});
  const TestResult lenient = tested_source(source);
  CHECK(outcome_of(lenient) == "ok");
  CHECK(has_advice(lenient, Code::GMismatch));
  TestPlan strict = small_plan();
  strict.stated.checking.strict = true;
  CHECK(tested_source(source, strict).verdict() == Ruling::Faulty);
}

TEST_CASE("a greedy search is held to cheapest paths unless it is said to be one") {
  const std::string source =
      edited(kGridFunction, {"g[r, c] + abs", "abs", "g[cell] + 1 < g.get((r, c), 1e9)", "(r, c) not in g"},
             kWideExample);
  CHECK(outcome_of(tested_source(source)).starts_with("suboptimal"));
  TestPlan plan = small_plan();
  plan.stated.settings().algorithm = Algorithm::Greedy;
  plan.stated.checking.stated.insert("algorithm");
  CHECK(outcome_of(tested_source(source, plan)) == "ok");
}

TEST_CASE("a function that does not go by the map that it is given gets no verdict") {
  const TestResult result = tested_source(
      edited(kGridFunction, {"grid[r][c]", "'%d %d' % (r, c) in '1 0,1 1,1 3,2 3,3 1'"}, kWideExample));
  CHECK(outcome_of(result) == "unsure");
  CHECK(result.why_untested.find("went through the walls") != std::string::npos);
}

}  // namespace
}  // namespace starstep
