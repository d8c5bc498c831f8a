#include "io/maps/formats.hpp"
#include "support/fake_browser.hpp"
#include "support/watched_documents.hpp"
#include "ui/driver.hpp"

using namespace starstep;

namespace {

bool shows_piece(const Driver& ui, std::string_view text) {
  return std::ranges::any_of(ui.seen(), [&](const auto& piece) { return piece.first == text; });
}

bool is_in_source_pane(const Driver& ui, std::string_view text) {
  return shows_piece(ui, text) && ui.box_of("source").contains(ui.box_of(text).center());
}

}  // namespace

TEST_CASE("the source's current line follows the steps and the neighbors, in both directions") {
  Driver ui(route_document());
  CHECK_HAS(ui.screen(), "Watched search() in route.py.");
  ui.press(Key::Home);
  CHECK(shows_piece(ui, "lit: route.py:4"));
  ui.press(Key::Right);
  CHECK(shows_piece(ui, "lit: route.py:7"));
  CHECK(shows_piece(ui, "value node = 'S'"));
  CHECK(is_in_source_pane(ui, "node = 'S'"));
  CHECK(is_in_source_pane(ui, "pushed A  B"));
  CHECK(shows_piece(ui, "ran: route.py:13"));
  CHECK_FALSE(shows_piece(ui, "ran: route.py:12"));

  ui.press(Key::Down);
  CHECK(shows_piece(ui, "value node = 'A'"));
  CHECK(shows_piece(ui, "ran: route.py:12"));
  ui.press(Key::Down);
  CHECK(shows_piece(ui, "lit: route.py:11"));
  CHECK(is_in_source_pane(ui, "nxt = 'B'  ·  g = 1"));
  ui.press(Key::Up);
  ui.press(Key::Up);
  CHECK(shows_piece(ui, "lit: route.py:14"));
  CHECK(shows_piece(ui, "value cost = 4"));
  ui.press(Key::End);
  CHECK_HAS(ui.screen(), "are logged only up to step 3");

  ui.press(Key{'L'});
  CHECK_FALSE(shows_piece(ui, "source"));
  CHECK_FALSE(ui.shows("Pseudocode"));
  ui.menu("View", "Source");
  CHECK(shows_piece(ui, "lit: route.py:7"));
}

TEST_CASE("a finding shows its line, and a click goes to its step and that line") {
  Driver ui(route_document());
  CHECK(is_in_source_pane(ui, "fault: improvement-ignored"));
  CHECK(shows_piece(ui, "if nxt in seen:"));
  CHECK(shows_piece(ui, "`seen` already has B."));
  for (const char* const way : {"route.py, line 11", "improvement-ignored", "fault: improvement-ignored"}) {
    ui.press(Key::End);
    ui.double_click(way);
    CHECK(ui.work().playback.position() == Position{2, 1});
    CHECK(shows_piece(ui, "lit: route.py:11"));
  }
}

TEST_CASE("a click in the margin sets a breakpoint that stops a run both ways, and is saved") {
  const Scratch scratch;
  Driver ui(route_document());
  const auto run = [&](bool backwards) {
    ui.press(Key::Space, false, backwards);
    while (ui.work().playback.direction() != 0) ui.frame();
    ui.settle();
    return ui.step();
  };
  ui.double_click("margin 13");
  REQUIRE(ui.setup().breakpoints ==
          std::vector<Breakpoint>{{.trigger = Trigger::Line, .file = "route.py", .line = 13}});
  CHECK(shows_piece(ui, "route.py:13"));
  ui.press(Key::Home);
  CHECK(run(false) == 1);
  CHECK(shows_piece(ui, "lit: route.py:13"));
  CHECK(run(false) == 3);
  CHECK(run(false) == 4);
  CHECK(run(true) == 3);
  CHECK(run(true) == 1);
  ui.click("This step");
  CHECK_HAS(ui.screen(), "Breakpoint: line 13 of route.py runs.");

  ui.click("margin 13");
  ui.point_at(ui.box_of("margin 12").center() + Point{100, 0});
  ui.press(Key::F9);
  ui.press(Key{'S'}, true);
  ui.app().session.modals.picked(scratch.path("route.starstep"));
  ui.settle();
  open_file(ui.app().session, scratch.path("route.starstep"));
  ui.settle();
  CHECK(ui.work().focused().hits().steps() == std::vector<Step>{2});
  CHECK(is_in_source_pane(ui, "            if nxt in seen:"));
  CHECK_FALSE(ui.app().session.watched);
}

TEST_CASE("the pane goes to the file and the line of each event, in long files too") {
  std::string filler;
  for (int line = 1; line < 5000; ++line) filler += fmt::format("\tint v{};\r\n", line);
  const Document document =
      with_log(map_of("S.G"),
               "push (0,0) g=0 file=main.c line=2\npop (0,0) g=0 file=main.c line=5000\n"
               "push (1,0) g=10 file=heap.c line=2\npop (1,0) g=10 file=main.c line=5000\n",
               {.files{{"main.c", filler + "\ttake(); // 取り出す" + std::string(100'000, '-')},
                       {"heap.c", "\nput();"}}});
  for (const Point screen : {Point{1440, 900}, Point{1024, 640}}) {
    Driver ui(document, screen);
    ui.press(Key::Home);
    CHECK(is_in_source_pane(ui, "lit: main.c:2"));
    CHECK(shows_piece(ui, "    int v2;"));
    ui.press(Key::Down);
    CHECK(is_in_source_pane(ui, "lit: main.c:5000"));
    CHECK_FALSE(shows_piece(ui, "margin 4900"));
    ui.press(Key::Down);
    CHECK(is_in_source_pane(ui, "lit: heap.c:2"));
    ui.choose("Source file", "main.c");
    CHECK(shows_piece(ui, "line 2 of heap.c"));
    CHECK(shows_piece(ui, "margin 5000"));
    CHECK(ui.box_of("source").width() > 400);
    CHECK(ui.box_of("canvas").width() > 400);
  }
}

TEST_CASE("optional members of another shape, and lines that the file lacks, are passed over") {
  Driver ui(with_log(map_of("S.G"), R"({"event":"push","x":0,"y":0,"file":"a.py","line":99,"values":[1]}
{"event":"pop","x":0,"y":0,"file":"a.py","line":1,"values":{"":{"k":[1]}},"ran":{"a.py":[-1,1e99,"2"],"b":3},"passed":[4,{"x":"a","line":2}]}
{"event":"push","x":1,"y":0}
{"event":"pop","x":1,"y":0,"ran":7,"passed":{"x":1}}
)",
                     {.files{{"a.py", "pass"}}}));
  ui.press(Key::Home);
  CHECK_FALSE(ui.shows("lit: "));
  ui.press(Key::Right);
  CHECK(shows_piece(ui, "lit: a.py:1"));
  CHECK(shows_piece(ui, "value  = {\"k\":[1]}"));
  for (int turn = 0; turn < 4; ++turn) ui.press(Key::Down);
  CHECK_FALSE(ui.shows("lit: "));
}

TEST_CASE("a log whose source is not at hand says so, and keeps the pseudocode until that is chosen") {
  const Scratch scratch;
  Document document = route_document();
  document.check->program.reset();
  Driver ui(document);
  CHECK_HAS(ui.screen(), "route.py\", which is not at hand");
  ui.press(Key{'L'});
  CHECK(ui.shows("Pseudocode"));
  ui.click("Choose that file…");
  ui.app().session.modals.picked(scratch.file("copy.py", kRouteSource));
  ui.settle();
  CHECK_FALSE(ui.shows("not at hand"));
  CHECK_FALSE(ui.shows("Pseudocode"));
  CHECK(shows_piece(ui, "lit: route.py:7"));
  CHECK_FALSE(ui.app().session.watched);
}

TEST_CASE("a narrow window folds the settings for the source, until they are asked for") {
  Driver ui(route_document(), {1024, 700});
  CHECK_FALSE(ui.shows("Breakpoints"));
  ui.press(Key{'A'});
  CHECK(ui.shows("Breakpoints"));
  ui.press(Key{'A'});
  CHECK_FALSE(ui.shows("Breakpoints"));
}

TEST_CASE("the page shows a document's source, and gives the desktop's command for a Python file") {
  const Scratch scratch;
  FakeBrowser browser;
  Driver ui(Document(), {1440, 900}, {}, &browser);
  open_file(ui.app().session, scratch.file("route.starstep", document_json(route_document(), unwatched())));
  ui.settle();
  CHECK(shows_piece(ui, "lit: route.py:7"));
  open_file(ui.app().session, scratch.file("my maze.py", "maze = ['S.#', '..G']\n"));
  ui.settle();
  CHECK_HAS(ui.screen(), "starstep debug 'my maze.py' --show");
  CHECK_FALSE(ui.shows("Run and watch"));
  ui.click("Read its map");
  CHECK(ui.map() == "S.#\n..G\n");
}

TEST_CASE(
    "states open as the search tree, with no layout of their graph and no claim about what was not seen") {
  Driver ui(states_document({"[1,2,0,3]", "[1,2,3,0]", "[0,2,1,3]"}));
  CHECK(shows_piece(ui, "tree"));
  CHECK(ui.app().view.graph.drawings == 0);
  ui.click("[0,2,1,3]: 2 = 2 + 0");
  CHECK(ui.app().names().name(*ui.work().selected) == "[0,2,1,3]");
  CHECK_FALSE(ui.shows("No path leads from here"));
  CHECK_FALSE(ui.shows("true cost"));
  ui.press(Key{'C'});
  CHECK(ui.work().run_count() == 1);
  ui.press(Key{'T'}, false, true);
  CHECK(ui.app().view.graph.drawing);
  ui.click("End the check");
  CHECK_HAS(ui.screen(), "a cheaper path may lie outside it");
}

TEST_CASE("a watched search that never showed its goal gets none, and its partial map has no walls") {
  Document document =
      with_log(map_of("S.#/###", "diagonals=never algorithm=dijkstra"), R"({"event":"push","x":0,"y":0,"g":0}
{"event":"pop","x":0,"y":0,"g":0}
{"event":"push","x":1,"y":0,"g":10}
{"event":"pop","x":1,"y":0,"g":10}
{"event":"end"}
)",
               {.summary = "Watched.", .is_map_partial = true});
  Driver ui(document);
  REQUIRE(ui.work().report() != nullptr);
  CHECK(ui.step() == 2);
  CHECK_FALSE(ui.work().setup().goal);
  CHECK(shows_piece(ui, "not seen"));
  CHECK_FALSE(shows_piece(ui, "wall"));
  CHECK_FALSE(ui.shows("were chosen"));
}
