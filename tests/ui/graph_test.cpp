// Drawing a graph, editing it in place, and stepping through it.
#include "base/text.hpp"
#include "io/maps/formats.hpp"
#include "support/fake_browser.hpp"
#include "ui/commands.hpp"
#include "ui/driver.hpp"
#include "ui/links.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/list_rows.hpp"

using namespace starstep;

namespace {

/// The cheapest path is S, A, B, G at 6. With h(A) = 9, A* takes the edge from S to G at 8.
constexpr std::string_view kMisled =
    "S -> A 1\nA -> B 2\nB -> G 3\nS -> G 8\nh(S) = 5\nh(A) = 9\nh(B) = 3\nh(G) = 0\n";

Document pasted_graph(std::string_view text) {
  Notes notes;
  return read_document("g.txt", text, notes);
}

std::string path_shown(Driver& ui) {
  std::string names;
  const Run& run = *ui.work().focused().run();
  for (const Node node : run.path()) names += run.problem().space().name(node) + " ";
  return names + format_cost(run.problem().space().value(run.cost()));
}

void enter(Driver& ui, std::string_view text) {
  ui.type(text);
  ui.press(Key::Enter);
}

GraphPart part_of_node(Driver& ui, GraphPart::Kind kind, std::string_view name) {
  return {kind, ui.work().editor.graph()->index(ui.work().editor.graph()->named(name))};
}

}  // namespace

TEST_CASE("a graph is drawn with clicks and drags, and the search follows each edit") {
  Driver ui(map_of("S.G"));
  ui.menu("File", "New graph");
  ui.press(Key::End);
  CHECK(ui.shows("No path."));

  ui.click(ui.at_place({8, 3}));
  enter(ui, "Mid town");
  ui.drag(ui.at_node("S"), ui.at_node("Mid town"));
  enter(ui, "2,5");
  ui.choose("New edges", "One-way");
  ui.drag(ui.at_node("Mid town"), ui.at_node("G"));
  ui.press(Key::Enter);
  // The last edge is √(8² + 3²) = 8.54 long.
  CHECK(ui.map() == "start: S\ngoal: G\nS -- Mid town 2.5\nMid town -> G 9\nh(G) = 0\n");
  CHECK(path_shown(ui) == "S Mid town G 11.5");
  CHECK(ui.shows("Path found: cost 11.5, 2 edges"));

  // A drag that ends beside all nodes adds one.
  ui.drag(ui.at_node("S"), ui.at_place({8, -3}));
  enter(ui, "1");
  ui.drag(ui.at_node("A"), ui.at_node("G"));
  enter(ui, "1");
  CHECK(path_shown(ui) == "S A G 2");

  while (ui.work().editor.can_undo()) ui.press(Key{'Z'}, true);
  CHECK(ui.work().document() == blank_graph());
  CHECK(!ui.work().modified());
}

TEST_CASE("a field that opens by itself leaves the keys that step and undo their meaning") {
  Driver ui(blank_graph());
  ui.double_click(ui.at_place({8, 3}));
  CHECK(ui.work().editor.graph()->size() == 3);
  ui.click(ui.at_place({8, -3}));
  CHECK(ui.work().editor.graph()->size() == 4);
  ui.press(Key{'Z'}, true);
  CHECK(ui.work().editor.graph()->size() == 3);

  ui.drag(ui.at_node("S"), ui.at_node("A"));
  ui.press(Key::Right);
  CHECK(ui.step() == 1);
  ui.drag(ui.at_node("A"), ui.at_node("G"));
  ui.type(" ");
  CHECK(ui.step() > 1);
  CHECK(ui.work().editor.graph()->parts().arcs.back().cost == Decimal::whole(9));

  // A click beside a cost that is being typed only ends the typing.
  ui.click(ui.at_part({GraphPart::Kind::EdgeCost, 0}));
  ui.type("4");
  ui.click(ui.at_place({3, -3}));
  CHECK(ui.work().editor.graph()->size() == 3);
  CHECK_HAS(ui.map(), "S -- A 4\n");
}

TEST_CASE("what is typed in place is refused with the reason, and Escape takes it back") {
  Driver ui(pasted_graph(kMisled));
  const std::string before = ui.map();
  ui.click(ui.at_node("A"));
  ui.type("B");
  CHECK(ui.shows("another node is named \"B\""));
  ui.press(Key::Enter);
  CHECK(ui.map() == before);

  ui.click(ui.at_part({GraphPart::Kind::EdgeCost, 0}));
  enter(ui, "-2");
  CHECK(ui.shows("is negative"));
  ui.click(ui.at_part({GraphPart::Kind::EdgeCost, 0}));
  ui.type("77");
  CHECK_HAS(ui.map(), "S -> A 77\n");
  ui.press(Key::Escape);
  CHECK(ui.map() == before);
  CHECK(!ui.work().modified());

  // On the way to a free name lies one that is taken.
  ui.click(ui.at_node("A"));
  enter(ui, "Sibiu");
  CHECK_HAS(ui.map(), "S -> Sibiu 1\n");
}

TEST_CASE("the audit names the h that is too high, and typing a right one mends the path") {
  Driver ui(pasted_graph(kMisled));
  ui.press(Key::End);
  CHECK(path_shown(ui) == "S G 8");
  CHECK(ui.shows("Overestimates on 1 node"));
  ui.click("Show them");
  CHECK(ui.shows("At A, h is 9 and the true cost is 5."));
  ui.click("Hide");

  ui.click(ui.at_part(part_of_node(ui, GraphPart::Kind::Estimate, "A")));
  ui.type("4");
  ui.press(Key::Tab);
  enter(ui, "2");
  CHECK_HAS(ui.map(), "h(A) = 4\nh(B) = 2\n");
  CHECK(path_shown(ui) == "S A B G 6");
  CHECK(ui.shows("Admissible and consistent"));
  // Its layout was not changed, so a text file still holds all of it.
  CHECK(losses(ui.work().document(), format_of("g.txt")).empty());
}

TEST_CASE("nodes are moved and deleted, edges flipped and ends set, and no other node moves for it") {
  Driver ui(pasted_graph(kMisled));
  const Point goal = ui.at_node("G");
  const Point aside = ui.at_node("A") + Point{0, 25};
  ui.click("Move");
  ui.drag(ui.at_node("A"), aside);
  CHECK((ui.at_node("A") - aside).length() < 3);

  ui.click(ui.at_part({GraphPart::Kind::EdgeCost, 3}), 1);
  ui.click("Flip");
  CHECK_HAS(ui.map(), "G -> S 8\n");
  CHECK(path_shown(ui) == "S A B G 6");

  ui.click(ui.at_node("B"), 1);
  ui.click("Add to the goals");
  CHECK(path_shown(ui) == "S A B 3");
  ui.point_at(ui.at_node("G"));
  ui.press(Key::F9);
  ui.click(ui.at_node("A"));
  ui.press(Key::Delete);
  CHECK(ui.map() == "start: S\ngoal: G\ngoal: B\nB -> G 3\nG -> S 8\nh(S) = 5\nh(B) = 3\nh(G) = 0\n");
  CHECK(ui.shows("G is expanded"));
  CHECK((ui.at_node("G") - goal).length() < 1);

  ui.click("Erase");
  ui.double_click(ui.at_node("S"));
  CHECK(ui.work().editor.graph()->size() == 2);
  CHECK(ui.shows("The graph has no start."));
  ui.click("Start");
  ui.click(ui.at_node("B"));
  CHECK(path_shown(ui) == "B 0");
}

TEST_CASE("under tree search a node has a row for each of its routes, and an edge can be inspected") {
  Document document = pasted_graph("S -> A 1\nS -> G 9\nA -> G 3\nh(S) = 4\nh(A) = 1\n");
  set_flags(document.setup.settings(), "repeats=keep");
  Driver ui(document);
  ui.app().shows_routes = true;
  ui.press(Key::Right);
  ui.press(Key::Right);
  CHECK(ui.shows("open 1 S-A-G 4 4 0"));
  CHECK(ui.shows("open 2 S-G 9 9 0"));
  CHECK((ui.shows("2 routes") && !ui.shows("Closed list")));
  CHECK(ListRows(*ui.work().focused().snapshot(), List::Open, {}).changed_rows() ==
        std::vector<std::size_t>{0});

  ui.point_at(ui.at_part({GraphPart::Kind::EdgeCost, 0}));
  CHECK(ui.shows("S → A costs 1"));
  CHECK(ui.shows("From S to A, h falls from 4 to 1 on an edge of 1."));
}

TEST_CASE("each coloring can be pointed at on a graph") {
  Driver ui(pasted_graph(kMisled));
  for (const Choice& coloring : kColorings) {
    ui.app().look.color_by = static_cast<ColorBy>(coloring.id);
    ui.point_at(ui.at_node("A"));
    CHECK(ui.shows("true cost to the goal 5"));
  }
  const LiveRun& live = ui.work().focused();
  const Graph& graph = *ui.work().editor.graph();
  const FlowField flow{live.run()->problem(), live.evaluation()->audit.truth};
  CHECK(flow.way_from(graph.named("S"), 3) == Route{graph.named("S"), graph.named("A"), graph.named("B")});
}

TEST_CASE("on a graph without ends, two clicks make a query") {
  Driver ui(pasted_graph("a -- b 1\nb -- c 1\nc -- d 1\n"));
  for (const auto& [from, to, path] : {std::tuple("b", "d", "b c d 2"), {"c", "a", "c b a 2"}}) {
    ui.click(ui.at_node(from));
    ui.click(ui.at_node(to));
    CHECK(path_shown(ui) == path);
  }
}

TEST_CASE("the lists, Step into, Practice and Compare work on a graph") {
  Driver ui(pasted_graph(kMisled));
  ui.press(Key::Right);
  CHECK(ui.shows("open 1 G 8 8 0 S"));
  CHECK(ui.shows("closed 1 S 5 0 5 –"));
  ui.menu("View", "Open list as routes");
  CHECK(ui.shows("open 2 S-A 10 1 9"));

  ui.press(Key::Home);
  ui.press(Key::Down);
  ui.press(Key::Down);
  CHECK(ui.shows("A new: g = 0 + 1 = 1"));
  ui.press(Key::Home);

  ui.press(Key{'R'});
  ui.click(ui.at_node("S"));
  ui.click(ui.at_node("A"));
  CHECK(ui.shows("1 right, 0 ties, 1 wrong"));
  ui.press(Key{'R'});

  ui.press(Key{'C'});
  ui.press(Key::End);
  CHECK(ui.shows("cost 8"));
  CHECK(ui.shows("cost 6"));
}

TEST_CASE("no text on a graph's screen speaks of cells, and no control of a grid is offered") {
  Driver ui(pasted_graph(kMisled));
  std::string seen;
  const auto look = [&] { seen += lowercase(ui.screen()); };
  ui.click("Advanced");
  ui.click("Display");
  for (const Key key : {Key::Right, Key::Down, Key::End, Key{'L'}, Key{'R'}, Key{'R'}, Key{'C'}, Key::End,
                        Key::F5, Key::F5, Key::F1}) {
    ui.press(key);
    look();
  }
  for (const Command& command : all_commands()) {
    const bool opens_any_map = command.id == CommandId::Paste || command.id == CommandId::New;
    if (is_offered(ui.app(), command) && !opens_any_map)
      seen += lowercase(label_of(ui.app(), command) + help_of(ui.app(), command));
  }
  for (const char* const word : {"cell", "wall", "diagonal", "brush", "terrain"}) {
    const std::size_t at = seen.find(word);
    CHECK_MESSAGE(at == std::string::npos, seen.substr(std::min(at, seen.size()), 80));
  }
}

TEST_CASE("on a graph, Generate opens an exercise or a network of roads") {
  Driver ui(blank_graph());
  ui.menu("Edit", "Generate…");
  ui.click("Generate");
  CHECK(ui.shows("exercise-1 · 9 nodes"));
  CHECK(ui.shows("Admissible and consistent"));

  ui.press(Key{'G'}, true);
  ui.click("Roads");
  ui.click("The number of junctions");
  ui.type("500");
  ui.click("Generate");
  CHECK(ui.shows("roads-1 · 500 nodes"));
  // A click on a network adds nothing to it.
  ui.click("canvas");
  CHECK(!ui.work().modified());
}

TEST_CASE("a link to a graph opens with its step, its selection and its view") {
  FakeBrowser browser;
  Driver ui(Document(), {1440, 900}, {}, &browser);
  open_document(ui.app().session, pasted_graph(kMisled), "misled");
  ui.settle();
  ui.press(Key::Right);
  ui.app().select(ui.work().editor.graph()->named("B"));
  ui.app().shows_tree = ui.app().shows_routes = true;
  copy_link(ui.app(), false);
  ui.settle();
  const Document sent = ui.work().document();
  const std::string link = ImGui::GetClipboardText();
  open_document(ui.app().session, map_of("S.G"), "other");
  ui.settle();
  CHECK(!ui.app().shows_tree);
  CHECK(ui.app().toolbox.tool == Tool::Wall);

  follow_link(ui.app().session, link);
  ui.settle();
  CHECK(ui.work().document() == sent);
  CHECK(ui.step() == 1);
  CHECK(ui.work().selected == sent.graph->named("B"));
  CHECK((ui.app().shows_tree && ui.app().shows_routes));
}

TEST_CASE("Tab goes through the table of h from the start to the goal, which a new graph has first") {
  Driver ui(blank_graph());
  ui.click(ui.at_place({8, 3}));
  ui.press(Key::Enter);
  ui.click(ui.at_part(part_of_node(ui, GraphPart::Kind::Estimate, "S")));
  ui.type("7");
  ui.press(Key::Tab);
  CHECK(ui.work().selected == ui.work().editor.graph()->named("A"));
  ui.type("6");
  ui.press(Key::Tab);
  enter(ui, "1");
  for (const char* const line : {"h(S) = 7\n", "h(A) = 6\n", "h(G) = 1\n"}) CHECK_HAS(ui.map(), line);
}

TEST_CASE("new edges go as most edges of the opened graph do") {
  for (const auto& [text, added] :
       {std::pair("S -> A 1\nA -> G 1\n", "S -> G 1\n"), {"S -- A 1\nA -- G 1\nA -> B 1\n", "S -- G 1\n"}}) {
    Driver ui(pasted_graph(text));
    ui.drag(ui.at_node("S"), ui.at_node("G"));
    CHECK_HAS(ui.map(), added);
  }
}

TEST_CASE("on a network, a click beside a junction sets an end, and Compare adds Dijkstra's algorithm") {
  Driver ui(blank_graph());
  ui.press(Key{'G'}, true);
  ui.click("Roads");
  ui.click("The number of junctions");
  ui.type("500");
  ui.click("Generate");
  const Graph& graph = *ui.work().editor.graph();
  Node eastmost{0};
  for (NodeIndex index = 0; index < graph.size(); ++index) {
    if (graph.parts().places[index].x > graph.parts().places[graph.index(eastmost)].x)
      eastmost = graph.node(index);
  }
  const NodeEnds before = ui.setup().nodes;
  ui.click("Start");
  ui.click(ui.at_node(graph.name(eastmost)) + Point{45, 0});
  CHECK(ui.setup().nodes.start != before.start);

  ui.press(Key{'C'});
  REQUIRE(ui.setup().runs.size() == 2);
  CHECK(ui.setup().runs[0].algorithm == Algorithm::AStar);
  CHECK(ui.setup().runs[1].algorithm == Algorithm::Dijkstra);
}

TEST_CASE("in a low window, the menu of lessons stays below the bar and shows them all") {
  Driver ui(blank_graph(), {1024, 640});
  const Box bar = ui.box_of("Lessons");
  ui.click("Lessons");
  CHECK(ui.box_of("A detour").min.y > bar.max.y);
  CHECK(ui.box_of("The tutorial's maze").max.y < 640);
}

TEST_CASE("after an edit, the graph still fills a pane that gets another size") {
  Driver ui(pasted_graph(kMisled));
  ui.click(ui.at_part({GraphPart::Kind::EdgeCost, 0}));
  enter(ui, "2");
  ui.press(Key::F5);
  const Point goal = ui.at_node("G");
  ui.press(Key{'F'});
  CHECK((ui.at_node("G") - goal).length() < 1);
}
