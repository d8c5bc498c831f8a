#include "ui/watching.hpp"
#include "base/text.hpp"
#include "support/watched_documents.hpp"

using namespace starstep;

// Under Node, the tests can start no Python.
#ifndef __EMSCRIPTEN__

namespace {

/// The cheapest path costs 3, and this program returns 5.
std::string route_program() {
  return std::string(kRouteSource) +
         "print(search({'S': [('B', 4), ('A', 1)], 'A': [('B', 1)], 'B': [('G', 1)]}, 'S', 'G'))\n";
}

}  // namespace

TEST_CASE("a Python file runs only after the click, and its map can be read without that") {
  const Scratch scratch;
  const std::string path = scratch.file("maze.py", "open('ran', 'w')\nmaze = ['S.#', '..G']\n");
  Driver ui(map_of("S..G"));
  for (const char* const answer : {"Cancel", "Read its map"}) {
    open_file(ui.app().session, path);
    ui.settle();
    ui.click(answer);
    CHECK_FALSE(ui.app().session.watched);
  }
  CHECK(ui.map() == "S.#\n..G\n");
  CHECK_FALSE(file_info(scratch.path("ran")).exists);

  run_and_watch(ui, path);
  wait_for_run(ui, 1);
  CHECK(file_info(scratch.path("ran")).exists);
  CHECK_HAS(ui.screen(), "No search of maze.py can be shown");
  ui.click("Close");
  CHECK_FALSE(ui.app().session.watched);
}

TEST_CASE("saving a watched program runs it again, and its breakpoints go with their lines") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(ui, scratch.file("route.py", route_program()));
  wait_for_run(ui, 1);
  CHECK_HAS(ui.screen(), "route.py, line 11");
  CHECK_FALSE(ui.work().modified());
  ui.click("margin 14");
  CHECK(ui.app().title() == "route.py - starstep");
  CHECK(ui.screen().find("(unsaved)") == std::string::npos);
  ui.choose("Algorithm", "Dijkstra");
  ui.press(Key::Home);
  ui.press(Key::Right);

  scratch.file("route.py", "def (");
  wait_for_run(ui, 2);
  CHECK_HAS(ui.screen(), "those of its earlier run");
  CHECK(ui.work().report()->faulty());

  scratch.file("route.py",
               "# Mended.\n" + replace_all(route_program(), "if nxt in seen:", "if nxt == start:"));
  wait_for_run(ui, 3);
  CHECK_FALSE(ui.work().report()->faulty());
  CHECK(ui.step() == 1);
  CHECK(ui.setup().checking.states("algorithm"));
  REQUIRE(ui.setup().breakpoints.size() == 1);
  CHECK(ui.setup().breakpoints.front().line == 15);
  ui.click("Output");
  CHECK(ui.app().session.watched->output().lines().front() == "3");

  ui.click("End the check");
  CHECK_FALSE(ui.app().session.watched);
}

TEST_CASE("a program gets its arguments from the window, and saving a module of it runs it again") {
  const Scratch scratch;
  scratch.file("routes.py", kRouteSource);
  Driver ui(map_of("S..G"));
  ui.press(Key{'K'}, true);
  ui.click("Debug a Python file…");
  ui.app().session.modals.picked(scratch.file(
      "main.py",
      "import sys, routes\nroads = {'S': [('B', 4), ('A', 1)], 'A': [('B', 1)], 'B': [('G', 1)]}\n"
      "routes.search(roads, 'S', sys.argv[1])\n"));
  ui.settle();
  CHECK_FALSE(ui.app().session.watched);
  ui.click("Run and watch");
  wait_for_run(ui, 1);
  CHECK_HAS(ui.screen(), "IndexError");
  ui.click("Arguments");
  ui.type("G");
  ui.click("Run again");
  wait_for_run(ui, 2);
  CHECK_HAS(ui.screen(), "routes.py, line 11");
  scratch.file("routes.py", "\n" + std::string(kRouteSource));
  wait_for_run(ui, 3);
  CHECK_HAS(ui.screen(), "routes.py, line 12");
}

TEST_CASE("a syntax error is shown, and the program runs once it is mended") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(ui, scratch.file("route.py", "x = 1\nif x\n"));
  wait_for_run(ui, 1);
  CHECK_HAS(ui.screen(), "line 2");
  CHECK(ui.map() == "S..G\n");
  scratch.file("route.py", route_program());
  wait_for_run(ui, 2);
  CHECK_FALSE(ui.app().has_dialog());
  CHECK(ui.work().has_source());
}

TEST_CASE("a prompt is answered in the window, and Stop shows what a program has searched") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(ui, scratch.file("route.py", "print('hello ' + input('name? '))\n" + route_program() +
                                                 "input('more? ')\n"));
  wait_until(ui, [&] { return ui.shows("name? "); });
  ui.type("ada");
  ui.press(Key::Enter);
  wait_until(ui, [&] { return ui.shows("more? "); });
  CHECK_HAS(ui.screen(), "name? ada\n");
  CHECK_HAS(ui.screen(), "hello ada\n");
  ui.double_click("Stop");
  wait_for_run(ui, 1);
  CHECK_HAS(ui.screen(), "route.py, line 12");
}

TEST_CASE("the field for a prompt has the keyboard when the program runs again") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(ui, scratch.file("route.py", route_program()));
  wait_for_run(ui, 1);
  scratch.file("route.py", "print('hello ' + input('name? '))\n" + route_program());
  wait_until(ui, [&] { return ui.shows("End input") && ui.shows("name? "); });
  ui.type("ada");
  ui.press(Key::Enter);
  wait_for_run(ui, 2);
  ui.click("Output");
  CHECK_HAS(ui.screen(), "hello ada\n");
}

TEST_CASE("of several searches the last is shown, and another can be chosen") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(
      ui, scratch.file("route.py",
                       route_program() + "search({'P': [('R', 3), ('Q', 1)], 'Q': [('T', 1)]}, 'P', 'T')\n"));
  wait_for_run(ui, 1);
  CHECK(ui.work().editor.graph()->find("P"));
  ui.choose("Which search", "Search 1 of 2");
  wait_for_run(ui, 1);
  CHECK(ui.app().session.watched->runs() == 1);
  CHECK(ui.work().editor.graph()->find("S"));
  CHECK_HAS(ui.screen(), "improvement-ignored");
}

TEST_CASE("where two variables may be the open list, a click chooses one") {
  const Scratch scratch;
  Driver ui(map_of("S..G"));
  run_and_watch(ui, scratch.file("both.py", R"(import heapq
def search(graph, start, goal):
    ahead, behind = [(0, start)], [(0, goal)]
    near, far = set(), set()
    while not near & far:
        g, node = heapq.heappop(ahead)
        near.add(node)
        for nxt, cost in graph[node]:
            if nxt not in near:
                heapq.heappush(ahead, (g + cost, nxt))
        g, node = heapq.heappop(behind)
        far.add(node)
        for nxt, cost in graph[node]:
            if nxt not in far:
                heapq.heappush(behind, (g + cost, nxt))
search({'A': [('B', 2)], 'B': [('A', 2), ('C', 3)], 'C': [('B', 3), ('D', 4)], 'D': [('C', 4), ('E', 5)],
        'E': [('D', 5)]}, 'A', 'E')
)"));
  wait_for_run(ui, 1);
  CHECK(ui.shows("The open list is ahead"));
  ui.click("The open list is behind");
  wait_for_run(ui, 1);
  REQUIRE(ui.work().has_source());
  CHECK(ui.app().names().name(*ui.work().setup().nodes.start) == "E");
}

#endif
