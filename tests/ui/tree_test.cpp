#include "support/graphs.hpp"
#include "ui/dialogs/figure_preview.hpp"
#include "ui/driver.hpp"

using namespace starstep;

namespace {

Document flooded_room() {
  Document document{.grid = Grid(40, 40)};
  document.setup.start = Cell{0, 0};
  document.setup.goal = Cell{39, 38};
  set_flags(document.setup.settings(), "algorithm=dijkstra");
  return document;
}

/// After two steps of tree search, B is open at 2 and at 4.
Document two_ways_to_b() {
  const auto graph = brief_graph("S>A 1, S>B 4, A>B 1, B>G 5");
  Document document = graph_document(graph->parts(), {graph->named("S"), {graph->named("G")}});
  set_flags(document.setup.settings(), "algorithm=dijkstra repeats=keep");
  return document;
}

std::size_t entries_on_screen(const Driver& ui) {
  return std::ranges::count_if(
      ui.seen(), [](const auto& piece) { return piece.first.find(": g = ") != std::string::npos; });
}

}  // namespace

TEST_CASE("the search tree grows with the steps, and a click selects a cell and paints nothing") {
  Driver ui(map_of(".S../...G", "diagonals=never ties=oldest"));
  ui.press(Key::Home);
  ui.menu("View", "Search tree");
  const Box root = ui.box_of("1,0: 30 = 0 + 30");
  CHECK_FALSE(ui.shows("2,0: 30 = 10 + 20"));
  ui.press(Key::Right);
  CHECK(ui.box_of("1,0: 30 = 0 + 30") == root);
  CHECK(ui.box_of("2,0: 30 = 10 + 20").min.y > root.max.y);

  ui.click("0,0: 50 = 10 + 40");
  CHECK(ui.work().selected == Node(Cell{0, 0}));
  CHECK(ui.app().view.hovered == Node(Cell{0, 0}));
  ui.click(ui.box_of("tree").min + Point{3, 3});
  CHECK_FALSE(ui.work().selected);
  CHECK(ui.map() == ".S..\n...G\n");
}

TEST_CASE("the search tree pans and zooms until it is fitted again") {
  Driver ui(map_of("S..G"));
  ui.menu("View", "Search tree");
  const auto root = [&] { return ui.box_of("0,0: 30 = 0 + 30"); };
  const Box fitted = root();
  ui.drag(fitted.center(), fitted.center() + Point{60, 40});
  CHECK(root().min.x > fitted.min.x + 30);
  CHECK_FALSE(ui.work().selected);
  ui.menu("View", "Zoom in");
  CHECK(root().width() == doctest::Approx(1.5 * fitted.width()));
  ui.press(Key{'F'});
  CHECK(root() == fitted);
}

TEST_CASE("a click unfolds a mark, and a link folds it again") {
  Driver ui(flooded_room());
  ui.menu("View", "Search tree");
  ui.press(Key::End);
  const std::size_t before = entries_on_screen(ui);
  const auto mark = std::ranges::find_if(ui.seen(), [&](const auto& piece) {
    return piece.first.starts_with('+') && ui.box_of("tree").contains(piece.second.center());
  });
  REQUIRE(mark != ui.seen().end());
  ui.click(mark->second.center());
  CHECK(entries_on_screen(ui) > before);
  ui.click("Fold again");
  CHECK(entries_on_screen(ui) == before);
}

TEST_CASE("practice takes its answers from the search tree, which gives none away") {
  Driver ui(map_of(".S../...G", "diagonals=never ties=oldest"));
  ui.menu("View", "Search tree");
  ui.press(Key{'R'});
  ui.click("1,0: 30 = 0 + 30");
  CHECK_HAS(ui.screen(), "Right. 1,0 had f = 0 + 30 = 30.");
  CHECK_FALSE(ui.shows("next\n"));
}

TEST_CASE("the neighbor that practice asks about stands in the search tree without its numbers") {
  Driver ui(map_of("S#G/...", "diagonals=never"));
  ui.menu("View", "Search tree");
  ui.press(Key{'R'});
  ui.click("A neighbor's numbers");
  CHECK(ui.shows("0,1: ?"));
  CHECK_FALSE(ui.shows("10 + 30"));
}

TEST_CASE("practice does not take a click on the wrong entry of the right node") {
  Driver ui(two_ways_to_b());
  ui.menu("View", "Search tree");
  ui.press(Key{'R'});
  ui.click("S: g = 0");
  ui.click("A: g = 1");
  ui.click("B: g = 4");
  CHECK(ui.step() == 2);
  CHECK_HAS(ui.screen(), "Another entry of B leaves the open list before that one");
  ui.click("B: g = 2");
  CHECK_HAS(ui.screen(), "Score: 3 right, 0 ties, 0 wrong.");
}

TEST_CASE("each run of a comparison has its own search tree") {
  Document document = two_ways_to_b();
  document.setup.runs.push_back(document.setup.settings());
  set_flags(document.setup.runs.back(), "algorithm=bfs");
  Driver ui(document);
  ui.menu("View", "Search tree");
  ui.press(Key::End);
  CHECK(ui.box_of("tree").contains(ui.box_of("G: g = 7").center()));
  CHECK(ui.box_of("tree 1").contains(ui.box_of("G: 2 edges").center()));
}

TEST_CASE("an export starts from the tree and the routes that are on screen") {
  Driver ui(two_ways_to_b());
  const auto await = [&](std::string_view text) {
    while (ui.app().has_input()) ui.frame();
    CHECK_HAS(ui.screen(), text);
  };
  const auto opened = [&] {
    ui.press(Key{'E'}, true);
    await("Preview");
    const Figure figure = figure_of(ui.app(), ui.app().states.get<FigureChoices>());
    ui.press(Key::Escape);
    return std::pair(figure.shows_tree, figure.entries);
  };
  CHECK(opened() == std::pair(false, Entries::Nodes));
  ui.app().shows_tree = ui.app().shows_routes = true;
  CHECK(opened() == std::pair(true, Entries::Routes));

  ui.press(Key{'E'}, true);
  ui.click("Table");
  await("S-A-B (2); S-B (4)");
  ui.click("Worksheet");
  await("Preview");
  CHECK_FALSE(ui.shows("cell"));
}
