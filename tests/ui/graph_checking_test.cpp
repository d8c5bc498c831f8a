// Check my A* on a graph.
#include "harness/graph_program.hpp"
#include "io/maps/formats.hpp"
#include "ui/driver.hpp"
#include "workspace/checking.hpp"
#include "workspace/programs.hpp"

using namespace starstep;

namespace {

/// The cheapest path is S, A, B, G at 6.
constexpr std::string_view kFourNodes = "X -> S 1\nS -> A 1\nA -> B 2\nB -> G 3\nS -> G 8\n";

Document typed_graph(std::string_view text) {
  Notes notes;
  return read_document("g.txt", text, notes);
}

void paste_on_graph(Driver& ui, const char* text) {
  ImGui::SetClipboardText(text);
  ui.press(Key{'V'}, true);
}

/// Replaces the open graph as an edit does. Its nodes may get other numbers.
void edit_to(Driver& ui, std::string_view text) {
  ui.work().editor.replace(typed_graph(text));
  ui.settle();
}

UserProgram graph_program(GraphProgram program) {
  const auto runner = [program](const TestMap& map, Protocol protocol, double /*seconds*/,
                                Progress& /*progress*/) {
    const std::string printed = program.answer(read_plain_graph(input_for(map, protocol)));
    return Answer{{std::make_shared<Input>(Input{"its output", printed}), Expected::Output}};
  };
  return {runner, {.graph = true}};
}

void save_and_reopen(Driver& ui, const Scratch& scratch) {
  ui.press(Key{'S'}, true);
  ui.app().session.modals.picked(scratch.path("check.starstep"));
  ui.settle();
  open_file(ui.app().session, scratch.path("check.starstep"));
  ui.settle();
}

}  // namespace

TEST_CASE("a typed path of names is judged, leads to its node, and is saved") {
  Driver ui(typed_graph(kFourNodes));
  ui.press(Key{'K'}, true);
  CHECK_HAS(ui.screen(), "push {node} g=");
  ui.type("S, G");
  ui.click("Check");
  CHECK_HAS(ui.screen(), "Your path has a fault. It costs 8, and the cheapest path 6.");
  ui.click("Conventions");
  CHECK_HAS(ui.screen(), "the ends belong to the path");
  CHECK_FALSE((ui.shows("cell") || ui.shows("diagonal")));
  ui.click("suboptimal");
  CHECK(ui.work().selected == ui.work().editor.graph()->named("G"));

  save_and_reopen(ui, Scratch());
  CHECK_HAS(ui.screen(), "suboptimal");
}

TEST_CASE("a pasted path or log follows the names through an edit, and a pasted graph is opened") {
  for (const char* const printed : {"S -> A -> B -> G", "pop S g=0\npop A g=1\npop B g=3\npop G g=6\n"}) {
    Driver ui(typed_graph(kFourNodes));
    paste_on_graph(ui, printed);
    CHECK_HAS(ui.screen(), "Its cost, 6, is the lowest possible.");
    edit_to(ui, "B -> G 3\nS -> G 9\nS -> A 1\nA -> B 2\n");
    CHECK_HAS(ui.screen(), "Its cost, 6, is the lowest possible.");
    edit_to(ui, "B -> G 3\nS -> G 2\nS -> A 1\nA -> B 2\n");
    CHECK_HAS(ui.screen(), "is stale");
    edit_to(ui, "S -> G 2\nS -> A 1\n");
    CHECK_HAS(ui.screen(), "the graph has no node \"B\"");
  }
  Driver ui(typed_graph(kFourNodes));
  paste_on_graph(ui, "S -> A 1\nA -> G 2\n");
  CHECK(ui.work().editor.graph()->size() == 3);
  CHECK_FALSE(ui.work().is<Checking>());
}

TEST_CASE("a graph and a path that are dropped together are checked, with the path's own ends") {
  const Scratch scratch;
  Driver ui(map_of("SG"));
  open_files(ui.app().session, {scratch.file("path.txt", "['P', 'R']\n"),
                                scratch.file("graph.txt", "P -> Q 1\nQ -> R 1\nP -> R 3\n")});
  ui.settle();
  CHECK_HAS(ui.screen(), "It costs 3, and the cheapest path 2.");
  CHECK(ui.work().setup().nodes.start == ui.work().editor.graph()->named("P"));
  CHECK_FALSE(ui.setup().nodes.start);
}

TEST_CASE("a program answers the open graph by its numbers, and the window shows the names") {
  Driver ui(typed_graph(kFourNodes));
  check_program(ui.app().session, graph_program({.logging = GraphProgram::Logging::Full}));
  ui.settle();
  CHECK_HAS(ui.screen(), "Your search is correct. Its cost, 6,");
  edit_to(ui, "B -> G 3\nS -> G 2\nS -> A 1\nA -> B 2\n");
  CHECK_HAS(ui.screen(), "Your search is correct. Its cost, 2,");
  save_and_reopen(ui, Scratch());
  CHECK_HAS(ui.screen(), "Your search is correct. Its cost, 2,");
}

TEST_CASE("a failing graph is found and opened") {
  Driver ui(typed_graph(kFourNodes));
  find_failing_map(ui.app().session, graph_program({GraphBug::StopsAtPush}));
  ui.settle();
  CHECK(ui.work().editor.graph()->size() == 3);
  CHECK_HAS(ui.screen(), "suboptimal");
  CHECK_HAS(ui.screen(), "Find a failing graph");
}
