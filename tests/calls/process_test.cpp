// One process serves many maps, and no call can spoil another's verdict or its user's files.
#include <set>

#include "calls/functions.hpp"

namespace starstep {
namespace {

TEST_CASE("one process serves all the maps of a right function, and its files are not written over") {
  const Scratch scratch;
  const std::string source = edited(
      kGridFunction,
      {"import heapq\n", "import heapq, os\nlog = os.open('calls', os.O_WRONLY | os.O_CREAT | os.O_APPEND)\n",
       "goal):\n",
       "goal):\n    os.write(log, b'%d ' % os.getpid())\n    with open('result', 'w') as out: print(goal, "
       "file=out)\n"},
      kWideExample);
  CHECK(outcome_of(tested_source(scratch, source)) == "ok");
  const std::string calls = read_file(scratch.path("calls"));
  const std::vector<std::string_view> ids = split(trimmed(calls), ' ');
  CHECK(ids.size() > 70);
  // The example has had a process of its own.
  CHECK(std::set(ids.begin(), ids.end()).size() == 2);
  CHECK(read_file(scratch.path("result")) == "(3, 0)\n");
  CHECK_FALSE(file_info(scratch.path("__pycache__")).exists);
}

TEST_CASE("a hang, a crash or an exit costs only its own map") {
  for (const auto& [statement, code] : {std::pair{"sum(iter(int, 1))", Code::TimedOut},
                                        {"import os; os._exit(3)", Code::Crashed},
                                        {"1 / 0", Code::Crashed}}) {
    INFO(statement);
    // One of the maps is a row of six cells with its goal on the right.
    const std::string source =
        edited(kGridFunction,
               {"goal):\n", fmt::format("goal):\n    if len(grid) == 1 and goal == (0, 5): {}\n", statement)},
               kWideExample);
    const TestResult result = tested_source(source, small_plan(), {.program = "", .timeout = 1});
    REQUIRE(result.faults.size() == 1);
    CHECK(result.faults.front().code == code);
    CHECK(result.passed == result.maps - 1);
  }
}

TEST_CASE("a failure that shows only on a second call is state left behind") {
  const TestResult result = tested_source(edited(kGridFunction,
                                                 {"goal):", "goal, closed=set()):", "parent, closed =",
                                                  "parent =", "{start: None}, set()", "{start: None}"},
                                                 kWideExample));
  CHECK(outcome_of(result) == "state-left-behind:2");
  CHECK(result.passed == result.maps - 1);
  const Report& report = result.failure()->report;
  CHECK(report.text_of(report.findings.front().message).find("\"closed\" lasts") != std::string::npos);
}

TEST_CASE("a script whose map is a global may keep its lists there too") {
  const std::string source = edited(
      kGridFunction,
      {"def astar(grid, start, goal):", "closed = set()\ndef astar(start, goal):", "parent, closed =",
       "parent =", "{start: None}, set()", "{start: None}"},
      "grid = [[0, 0, 0, 0, 0], [1, 1, 0, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]\nastar((0, 0), (3, 0))\n");
  const TestResult result = tested_source(source);
  CHECK(outcome_of(result) == "ok");
  CHECK(has_advice(result, Code::StateLeftBehind));
}

TEST_CASE("a cache is emptied between maps") {
  const std::string source = edited(
      kGridFunction,
      {"def astar(grid, start, goal):",
       "import functools\n@functools.lru_cache(None)\ndef is_wall(r, c):\n    return grid[r][c]\ndef "
       "astar(start, goal):",
       "or grid[r][c]", "or is_wall(r, c)"},
      "grid = [[0, 0, 0, 0, 0], [1, 1, 0, 1, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]\nastar((0, 0), (3, 0))\n");
  CHECK(outcome_of(tested_source(source)) == "ok");
}

TEST_CASE("without an example, no statement runs but imports, definitions and constants") {
  const Scratch scratch;
  const TestResult result =
      tested_source(scratch, edited(kGridFunction, {}, "size = int(input())\nopen('ran', 'w')\n"));
  CHECK(outcome_of(result) == "ok");
  CHECK(result.call.find("going by its parameters") != std::string::npos);
  CHECK_FALSE(file_info(scratch.path("ran")).exists);
}

TEST_CASE("a function that crashes on its own example before it searches is not passed on ours") {
  const TestResult result = tested_source(edited(kGridFunction, {}, "astar(None, [0, 0], [1, 1])\n"));
  CHECK(outcome_of(result) == "unsure");
  CHECK(
      result.why_untested.starts_with("main.py, line 3: astar() crashes on its own example, with TypeError"));
}

TEST_CASE("a function is chosen by its name") {
  const std::string both = edited(
      kGridFunction, {"astar", "first", "g[r, c] + abs(r - goal[0])", "g[r, c] + 5 * abs(r - goal[0])"},
      kGridFunction);
  CHECK(outcome_of(tested_source(both)) == "ok");
  CHECK(outcome_of(tested_source(both, small_plan(), {.program = "", .function = "first"})) ==
        "h-overestimates:18");
  CHECK(tested_source(both, small_plan(), {.program = "", .function = "third"})
            .why_untested.ends_with("no function \"third\"; it has first and astar."));
}

}  // namespace
}  // namespace starstep
