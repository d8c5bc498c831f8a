#include "base/text.hpp"
#include "ui/watching.hpp"
#include "workspace/graph_edits.hpp"

using namespace starstep;

// Under Node, the tests can start no Python.
#ifndef __EMSCRIPTEN__

namespace {

/// Where there is no path, line 6 pops from an empty heap.
constexpr const char* kMazeFunction = R"(import heapq

def astar(grid, start, goal):
    heap, cost, parent = [(0, start)], {start: 0}, {start: None}
    while True:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = cell[0] + dr, cell[1] + dc
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 1:
                continue
            g = cost[cell] + 1
            if (r, c) not in cost or g < cost[r, c]:
                cost[r, c], parent[r, c] = g, cell
                heapq.heappush(heap, (g + abs(r - goal[0]) + abs(c - goal[1]), (r, c)))
)";
constexpr const char* kMazeMap = "S....\n.#.#.\n....G\n";

/// Each run of its example adds a letter to the file `runs`.
std::string maze_program(const std::string& goal = "(2, 4)") {
  return std::string(kMazeFunction) +
         "open('runs', 'a').write('x')\nmaze = [[0, 0, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0]]\n"
         "print(astar(maze, (0, 0), " +
         goal + "))\n";
}

std::string mended_maze(const std::string& program) {
  return replace_all(program, "while True:", "while heap:");
}

/// Line 13 drops a cheaper route to a known node. Its example has no such route, and costs 1 + 2 + 1.
constexpr const char* kRoadsProgram = R"(import heapq

def astar(graph, h, start, goal):
    heap, cost, parent = [(h[start], start)], {start: 0}, {start: None}
    while heap:
        _, node = heapq.heappop(heap)
        if node == goal:
            path = [node]
            while parent[path[-1]] is not None:
                path.append(parent[path[-1]])
            return path[::-1]
        for nxt, weight in graph[node]:
            if nxt in cost:
                continue
            cost[nxt], parent[nxt] = cost[node] + weight, node
            heapq.heappush(heap, (cost[nxt] + h[nxt], nxt))

roads = {'Home': [('Mill', 1), ('Ford', 2)], 'Mill': [('Inn', 2)], 'Ford': [('Inn', 5)], 'Inn': [('Town', 1)], 'Town': []}
print(astar(roads, {'Home': 3, 'Mill': 2, 'Ford': 2, 'Inn': 1, 'Town': 0}, 'Home', 'Town'))
)";

std::string mended_roads() {
  return replace_all(kRoadsProgram,
                     "if nxt in cost:", "if nxt in cost and cost[nxt] <= cost[node] + weight:");
}

void watch_program(Driver& ui, const std::string& path) {
  run_and_watch(ui, path);
  wait_for_run(ui, 1);
}

void save_program(Driver& ui, const Scratch& scratch, const std::string& name, const std::string& text) {
  const int runs = ui.app().session.watched->runs();
  scratch.file(name, text);
  wait_for_run(ui, runs + 1);
}

bool is_faulty(Driver& ui) {
  REQUIRE_MESSAGE(ui.work().report() != nullptr, ui.screen());
  return ui.work().report()->faulty();
}

std::string users_route(Driver& ui) {
  REQUIRE_MESSAGE(ui.work().report() != nullptr, ui.screen());
  std::string route;
  for (const Node node : ui.work().report()->run->path()) route += ui.app().names().name(node) + " ";
  return route;
}

ArcIndex arc_between(Driver& ui, std::string_view from, std::string_view to) {
  const GraphParts& parts = ui.work().editor.graph()->parts();
  const auto found = std::ranges::find_if(
      parts.arcs, [&](const Arc& arc) { return parts.names[arc.from] == from && parts.names[arc.to] == to; });
  REQUIRE(found != parts.arcs.end());
  return static_cast<ArcIndex>(found - parts.arcs.begin());
}

}  // namespace

TEST_CASE("painting reruns a watched program's function, and keeps the view and the history") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", maze_program()));
  REQUIRE(ui.map() == kMazeMap);
  CHECK(read_file(scratch.path("runs")) == "x");
  CHECK_FALSE(ui.shows("Back to its own example"));
  ui.click("This step");
  const Box canvas = ui.box_of("canvas");

  ui.click(ui.at({1, 0}));
  const std::string runs = read_file(scratch.path("runs"));
  ui.click(ui.at({3, 2}));
  CHECK(ui.map() == "S#...\n.#.#.\n...#G\n");
  CHECK_FALSE(is_faulty(ui));
  CHECK(ui.work().report()->run->path().size() == 11);
  CHECK(ui.work().has_source());
  CHECK(ui.app().view.tab == Tab::ThisStep);

  ui.click(ui.at({2, 1}));
  REQUIRE(is_faulty(ui));
  CHECK(ui.work().report()->findings.front().code == Code::Crashed);
  CHECK(ui.work().report()->findings.front().where == SourceLine{"maze.py", 6});
  CHECK(ui.box_of("canvas").max == canvas.max);

  ui.press(Key{'Z'}, true);
  CHECK(ui.work().report()->run->path().size() == 11);
  ui.press(Key{'Z'}, true);
  ui.press(Key{'Z'}, true);
  CHECK(ui.map() == kMazeMap);
  CHECK_FALSE(ui.work().editor.can_undo());
  CHECK_FALSE(ui.work().modified());

  ui.drag(ui.at({4, 2}), ui.at({2, 0}));
  CHECK(ui.work().report()->run->path().size() == 3);
  CHECK(read_file(scratch.path("runs")) == runs);
}

TEST_CASE("of edits that come faster than the function answers, the last is shown") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", maze_program()));
  for (const Cell goal : {Cell{0, 1}, {4, 0}, {1, 2}, {2, 1}}) {
    ui.work().editor.change([&](Setup& setup) { setup.goal = goal; });
    ui.frame();
    CHECK(ui.work().report() == nullptr);
  }
  ui.settle();
  CHECK_FALSE(is_faulty(ui));
  CHECK(ui.work().report()->run->path().size() == 4);
  CHECK(ui.work().report()->run->path().back() == Cell{2, 1});
}

TEST_CASE(
    "a failing map opens at its fault, passes once the source is mended, and leads back to the example") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", maze_program()));
  ui.click("margin 17");
  ui.double_click("Find a failing map");
  CHECK_HAS(ui.screen(), "A failing map was found. The map of maze.py has changes");
  ui.click("Cancel");
  CHECK(ui.map() == kMazeMap);
  ui.click("Find a failing map");
  ui.click("Don't save");
  const std::string failing = ui.map();
  CHECK(failing.size() < 8);
  REQUIRE(is_faulty(ui));
  CHECK_HAS(ui.screen(), "maze.py, line 6");
  CHECK_HAS(ui.screen(), "astar");
  CHECK_HAS(ui.screen(), "It passed ");

  save_program(ui, scratch, "maze.py", "def (");
  CHECK_HAS(ui.screen(), "line 1");
  CHECK_HAS(ui.screen(), "those of its earlier run");
  save_program(ui, scratch, "maze.py", "# Mended.\n" + mended_maze(maze_program()));
  CHECK(ui.map() == failing);
  CHECK_FALSE(is_faulty(ui));
  CHECK_FALSE(ui.shows("It passed "));
  CHECK_FALSE(ui.work().modified());
  CHECK(ui.work().program()->files.front().text.starts_with("# Mended."));
  REQUIRE(ui.setup().breakpoints.size() == 1);
  CHECK(ui.setup().breakpoints.front().line == 18);

  ui.click("Find a failing map");
  CHECK_HAS(ui.screen(), "No fault shows on ");
  ui.click("OK");
  ui.double_click("Back to its own example");
  wait_for_run(ui, 4);
  CHECK(ui.map() == kMazeMap);
  CHECK_FALSE(ui.shows("Back to its own example"));
  ui.press(Key{'Z'}, true);
  CHECK(ui.map() == failing);
  CHECK_FALSE(is_faulty(ui));
}

TEST_CASE("a failing map that was saved runs nothing when it is opened or edited") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", maze_program()));
  ui.click("Find a failing map");
  ui.press(Key{'S'}, true);
  ui.app().session.modals.picked(scratch.path("bug.starstep"));
  ui.settle();
  const std::string runs = read_file(scratch.path("runs"));
  open_file(ui.app().session, scratch.path("bug.starstep"));
  ui.settle();
  CHECK_HAS(ui.screen(), "maze.py, line 6");
  CHECK_FALSE(ui.shows("Find a failing map"));
  ui.menu("Edit", "Clear");
  CHECK_FALSE(ui.app().session.watched);
  CHECK(read_file(scratch.path("runs")) == runs);
}

TEST_CASE("a program with no example is tested by its parameters") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", mended_maze(kMazeFunction)));
  ui.double_click("Find a failing map");
  CHECK_HAS(ui.screen(), "No fault shows on ");
  ui.click("OK");
  save_program(ui, scratch, "maze.py", kMazeFunction);
  ui.click("Find a failing map");
  CHECK_HAS(ui.screen(), "maze.py, line 6");
  CHECK_FALSE(ui.shows("Back to its own example"));
  save_program(ui, scratch, "maze.py", mended_maze(kMazeFunction));
  CHECK_FALSE(is_faulty(ui));
}

TEST_CASE("the test holds a function to the rules that the user has stated") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py", mended_maze(maze_program())));
  ui.work().state([](Setup& setup) {
    setup.settings().diagonals = Diagonals::Always;
    return std::vector<std::string>{"diagonals"};
  });
  ui.settle();
  ui.click("Find a failing map");
  ui.click("Don't save");
  CHECK(is_faulty(ui));
  CHECK(ui.setup().checking.states("diagonals"));
  ui.press(Key{'R'}, true);
  CHECK(is_faulty(ui));
  CHECK(ui.setup().settings().diagonals == Diagonals::Always);
}

TEST_CASE("the lines that were typed for a program, and its arguments, are given to it again") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("maze.py",
                                 "import sys\nrow = int(sys.argv[1])\ncolumn = int(input('column? '))\n"
                                 "open('given', 'w').write(f'{row} {column}')\n" +
                                     maze_program("(row, column)")));
  ui.click("Arguments");
  ui.type("2");
  ui.click("Run again");
  wait_until(ui, [&] { return ui.shows("column? "); });
  ui.type("4");
  ui.press(Key::Enter);
  wait_for_run(ui, 2);
  REQUIRE(ui.map() == kMazeMap);
  scratch.file("given", "");
  ui.drag(ui.at({4, 2}), ui.at({2, 0}));
  CHECK(read_file(scratch.path("given")) == "2 4");
  CHECK_FALSE(is_faulty(ui));
  CHECK(ui.work().report()->run->path().size() == 3);
}

TEST_CASE("editing a cost or an h reruns the function on a graph with the user's names") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("roads.py", kRoadsProgram));
  CHECK(users_route(ui) == "Home Mill Inn Town ");
  Editor& editor = ui.work().editor;

  // Mill is still taken before Ford, whose cheaper route to Inn is then dropped.
  set_cost(editor, arc_between(ui, "Mill", "Inn"), Decimal::whole(9));
  ui.settle();
  REQUIRE(is_faulty(ui));
  CHECK_HAS(ui.screen(), "improvement-ignored");
  CHECK_HAS(ui.screen(), "roads.py, line 13");

  set_h(editor, editor.graph()->named("Mill"), Decimal::whole(4));
  rename_node(editor, editor.graph()->named("Ford"), "Old bridge");
  const GraphParts edited = editor.graph()->parts();
  ui.settle();
  CHECK(users_route(ui) == "Home Old bridge Inn Town ");
  CHECK(editor.graph()->parts() == edited);

  ui.click("Find a failing graph");
  ui.click("Don't save");
  REQUIRE(is_faulty(ui));
  CHECK_HAS(ui.screen(), "roads.py, line 13");
  CHECK(ui.step() == ui.work().report()->findings.front().step);
  save_program(ui, scratch, "roads.py", mended_roads());
  CHECK_FALSE(is_faulty(ui));
  CHECK_FALSE(ui.work().editor.graph()->find("Home"));
}

TEST_CASE("a function that distorts its h passes on the failing graph once it is mended") {
  const Scratch scratch;
  const std::string right = mended_roads();
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("roads.py", right));
  save_program(ui, scratch, "roads.py", replace_all(right, "+ h[nxt]", "+ 3 * h[nxt]"));
  ui.click("Find a failing graph");
  REQUIRE(is_faulty(ui));
  CHECK(ui.work().report()->findings.front().code == Code::HOverestimates);
  save_program(ui, scratch, "roads.py", right);
  CHECK_FALSE(is_faulty(ui));
}

TEST_CASE("where only the example's own h is wrong, mending that h shows the example again") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("roads.py", replace_all(mended_roads(), "'Mill': 2", "'Mill': 20")));
  ui.click("Find a failing graph");
  CHECK_HAS(ui.screen(), "It passed ");
  CHECK(users_route(ui) == "Home Ford Inn Town ");
  CHECK_FALSE(ui.shows("Back to its own example"));
  save_program(ui, scratch, "roads.py", mended_roads());
  CHECK(users_route(ui) == "Home Mill Inn Town ");
}

TEST_CASE("frames go on while a function hangs, and Stop leaves the check stale") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  // It hangs only on its own example with one more wall.
  watch_program(
      ui, scratch.file("maze.py",
                       "import os, queue\n" +
                           replace_all(maze_program(), "    while True:",
                                       "    if grid == [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0] * 5]: "
                                       "os.mkdir('hangs'); queue.SimpleQueue().get()\n    while True:")));
  const std::array wall{Strip{1, 1}};
  ui.work().editor.paint(wall, kWall);
  const Clock::time_point limit = Clock::now() + std::chrono::seconds(60);
  while (!file_info(scratch.path("hangs")).exists && Clock::now() < limit) ui.frame();
  CHECK_HAS(ui.screen(), "Running maze.py…");
  ui.app().session.watched->stop();
  ui.settle();
  CHECK_HAS(ui.screen(), "It was stopped before it had answered.");
  CHECK(ui.work().report() == nullptr);
  ui.click(ui.at({4, 0}));
  CHECK_FALSE(is_faulty(ui));
}

TEST_CASE("a map that the function cannot be given leaves the check stale, and says why") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("roads.py", kRoadsProgram));
  toggle_goal(ui.work().editor, ui.work().editor.graph()->named("Ford"));
  ui.settle();
  CHECK_HAS(ui.screen(), "it needs a start and one goal");
  CHECK_HAS(ui.screen(), "Your program's log is stale");
  CHECK(ui.work().report() == nullptr);
  ui.press(Key{'Z'}, true);
  CHECK_FALSE(ui.shows("cannot be given"));
  CHECK(users_route(ui) == "Home Mill Inn Town ");
}

TEST_CASE("a search of states is not rerun by an edit, and is told that it cannot be tested") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  watch_program(ui, scratch.file("flips.py", R"(import heapq
open('runs', 'a').write('x')
def solve(start):
    heap, cost = [(0, start)], {start: 0}
    while heap:
        g, stack = heapq.heappop(heap)
        if stack == (1, 2, 3, 4):
            return g
        for size in (2, 3, 4):
            nxt = stack[:size][::-1] + stack[size:]
            if nxt not in cost or g + size < cost[nxt]:
                cost[nxt] = g + size
                heapq.heappush(heap, (g + size, nxt))
print(solve((3, 1, 2, 4)))
)"));
  REQUIRE(ui.work().is_of_states);
  set_cost(ui.work().editor, 0, Decimal::whole(9));
  ui.settle();
  CHECK(read_file(scratch.path("runs")) == "x");
  CHECK_FALSE(ui.shows("Back to its own example"));
  ui.click("Find a failing graph");
  CHECK_HAS(ui.screen(), "flips.py cannot be given");
}

#endif
