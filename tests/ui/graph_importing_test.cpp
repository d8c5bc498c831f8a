// The preview asks what a pasted graph leaves open.
#include "ui/driver.hpp"

using namespace starstep;

TEST_CASE("a list of edges is not opened until the user says which way they go") {
  Driver ui(map_of("S.G"));
  ImGui::SetClipboardText("S,A,1\nA,G,2\nS,G,9\n");
  ui.press(Key{'V'}, true);
  CHECK_HAS(ui.screen(), "does not say whether its edges go one way or both ways");
  CHECK_HAS(ui.screen(), "3 nodes, 3 edges");
  CHECK(!ui.shows("--edges"));
  ui.click("Open");
  CHECK(ui.work().editor.graph() == nullptr);
  ui.click("Both ways");
  CHECK_HAS(ui.screen(), "3 nodes, 3 edges");
  ui.click("Open");
  CHECK(write_text_map(ui.work().document()) == "start: S\ngoal: G\nS -- A 1\nA -- G 2\nS -- G 9\n");
}

TEST_CASE("a matrix is previewed as a grid, and a click makes it a graph") {
  Driver ui(map_of("S.G"));
  ImGui::SetClipboardText("adj = [[0, 2, 9], [2, 0, 0], [9, 0, 0]]");
  ui.press(Key{'V'}, true);
  CHECK_HAS(ui.screen(), "3 × 3 cells");
  ui.click("A graph");
  CHECK_HAS(ui.screen(), "3 nodes, 2 edges");
  ui.click("A grid");
  CHECK_HAS(ui.screen(), "3 × 3 cells");
  ui.click("A graph");
  ui.click("Open");
  REQUIRE(ui.work().editor.graph() != nullptr);
  CHECK(ui.work().editor.graph()->parts().arcs.size() == 2);
}
