#include "base/text.hpp"
#include "io/maps/formats.hpp"
#include "ui/driver.hpp"

using namespace starstep;

TEST_CASE("a typed path is judged, follows the settings, and leads to its step") {
  Driver ui(map_of("S../.../..G"));
  ui.press(Key{'K'}, true);
  ui.type("0,0 2,0 2,2");
  ui.click("Check");
  CHECK_HAS(ui.screen(), "A shortest path, if moves are four-way.");
  ui.choose("--diagonals", "diagonals are allowed but cut no corner");
  CHECK_HAS(ui.screen(), "Your path has a fault. It costs 4, and the cheapest path 2.8.");
  CHECK_HAS(ui.screen(), "your path\ncheapest path");
  ui.click("suboptimal");
  CHECK(ui.step() == 2);
  CHECK(ui.work().selected == Cell{1, 0});

  ui.choose("Diagonals", "Never");
  CHECK_HAS(ui.screen(), "Your path is correct.");
  ui.click("End the check");
  CHECK_FALSE(ui.work().focused().run()->is_users());
}

TEST_CASE("a pasted path gives a map without endpoints its own") {
  Driver ui(map_of("...../....."));
  ImGui::SetClipboardText("[(1, 0), (2, 0), (3, 0), (4, 0)]");
  ui.press(Key{'V'}, true);
  CHECK_HAS(ui.screen(), "Your path is correct. Its cost, 3,");
  CHECK(ui.map() == ".S..G\n.....\n");
  // The path is in no file, but the ends are no edit.
  CHECK(ui.work().modified());
  ui.click("End the check");
  CHECK_FALSE(ui.work().modified());
}

TEST_CASE("a pasted grid keeps the rules, and a path in (row, column) can be read so") {
  Driver ui(map_of("SG", "diagonals=never"));
  ImGui::SetClipboardText("S...\n###G\n");
  ui.press(Key{'V'}, true);
  CHECK(ui.work().settings().diagonals == Diagonals::Never);
  ImGui::SetClipboardText("(0,0) (0,1) (0,2) (0,3) (1,3)");
  ui.press(Key{'V'}, true);
  ui.click(ui.at({1, 0}));
  CHECK(ui.map() == "S...\n###G\n");
  CHECK_HAS(ui.screen(), "A shortest path, if cells are (row, column) and moves are four-way. Its cost, 4,");
  CHECK(ui.work().focused().run()->path().back() == Cell{3, 1});
  CHECK_HAS(ui.screen(), "Cell 0,1");

  ui.choose("--coords", "cells are (x, y)");
  CHECK_HAS(ui.screen(), "axes-swapped");
  ui.choose("--coords", "Work it out");
  CHECK_HAS(ui.screen(), "A shortest path, if cells are (row, column) and moves are four-way.");
}

TEST_CASE("an unsure verdict is two pictures, and one click settles it") {
  for (const auto& [answer, verdict] : {std::pair{"Cells are (row, column)", "illegal-move"},
                                        {"Cells are (x, y)", "Your path is correct."}}) {
    Driver ui(map_of("...../...../...#./...../....."));
    ImGui::SetClipboardText("(2,0) (2,1) (2,2) (2,3) (2,4)");
    ui.press(Key{'V'}, true);
    ui.click("Wall");
    const std::string map = write_text_map({ui.work().editor.grid()});
    CHECK_HAS(ui.screen(), "The verdict is unsure.");
    // The second half of a double click lands on the map that takes the picture's place.
    const Point picture{ui.box_of(answer).center().x, ui.box_of(answer).center().y + 250};
    ui.double_click(picture);
    CHECK_HAS(ui.screen(), verdict);
    CHECK(write_text_map({ui.work().editor.grid()}) == map);
    ui.press(Key{'Z'}, true);
    CHECK_HAS(ui.screen(), "The verdict is unsure.");
  }
}

TEST_CASE("an edit that the answer does not fit makes it stale, and is no fault") {
  Driver ui(map_of("S..G/...."));
  ImGui::SetClipboardText("(0,0) (1,0) (2,0) (3,0)");
  ui.press(Key{'V'}, true);
  const auto paint = [&](Cell cell) {
    ui.click("Wall");
    ui.click(ui.at(cell));
  };
  paint({0, 1});
  CHECK_HAS(ui.screen(), "Your path is correct.");
  paint({2, 0});
  CHECK_HAS(ui.screen(), "Your program's answer is stale.");
  CHECK_FALSE(ui.shows("illegal-move"));
  ui.press(Key{'Z'}, true);
  CHECK_HAS(ui.screen(), "Your path is correct.");
  ui.press(Key{'Y'}, true);
  ui.click("Check it against this map all the same");
  CHECK_HAS(ui.screen(), "illegal-move");
}

TEST_CASE("a check is saved with its assumptions, and opens without its file") {
  const Scratch scratch;
  const std::string document = scratch.file("bug.starstep", write_starstep(map_of("S.../###G")));
  const std::string printed = scratch.file("out.txt", "(0,0) (0,1) (0,2) (0,3) (1,3)\n");
  {
    Driver ui(map_of("SG"));
    for (const std::string& path : {document, printed}) {
      open_file(ui.app().session, path);
      ui.settle();
    }
    ui.press(Key{'S'}, true);
  }
  fs::remove(printed);
  Driver ui(map_of("SG"));
  open_file(ui.app().session, document);
  ui.settle();
  CHECK_HAS(ui.screen(), "A shortest path, if cells are (row, column) and");
  CHECK_HAS(ui.screen(), "Its cost, 4,");
  CHECK_HAS(ui.screen(), "Assumed\n--coords\ncells are (row, column)");
  CHECK_FALSE(ui.work().modified());
}

TEST_CASE("the map is read again with the log") {
  const Scratch scratch;
  const std::string map = scratch.file("map.txt", "S..G\n....\n");
  const std::string printed = scratch.file("out.txt", "(0,0) (1,0) (2,0) (3,0)\n");
  Driver ui(map_of("SG"));
  for (const std::string& path : {map, printed}) {
    open_file(ui.app().session, path);
    ui.settle();
  }
  scratch.file("map.txt", "S#.G\n....\n");
  scratch.file("out.txt", "(0,0) (0,1) (1,1) (2,1) (3,0)\n");
  ui.settle();
  CHECK(ui.map() == "S#.G\n....\n");
  CHECK_HAS(ui.screen(), "A shortest path, if diagonals are allowed but cut no corner. Its cost, 4.4,");
}

TEST_CASE("a log opens in the debugger with its own numbers, and is read again when it changes") {
  const Scratch scratch;
  const std::string head = "pop 0,0 g=0 h=2\npush 1,0 g=1 h=1\npop 1,0 g=1 h=1\n";
  const std::string path = scratch.file("run.log", head + "push 2,0 g=7 h=0\npop 2,0 g=7 h=0\n");
  Driver ui(map_of("S.G"));
  open_file(ui.app().session, path);
  ui.settle();
  CHECK_HAS(ui.screen(), "2,0 has g = 7");
  ui.work().toggle_breakpoint(Cell{1, 0});
  ui.press(Key::Home);
  ui.press(Key::Space);
  while (ui.work().playback.direction() != 0) ui.frame();
  CHECK(ui.step() == 2);
  ui.click("This step");
  CHECK_HAS(ui.screen(), "2,0 new: g = 7.");

  ui.press(Key{'C'});
  ui.click("Differences");
  CHECK_HAS(ui.screen(), "They expand the same cells in the same order.");
  ui.click("Findings");
  scratch.file("run.log", "garbage");
  ui.settle();
  CHECK_HAS(ui.screen(), "run.log: there is no path in it");
  scratch.file("run.log", head + "push 2,0 g=2 h=0\npop 2,0 g=2 h=0\n");
  ui.settle();
  CHECK_HAS(ui.screen(), "Your search is correct.");
}

TEST_CASE("undo does not take back the ends that a path has given") {
  Driver ui(map_of("...../....."));
  ImGui::SetClipboardText("[(1, 0), (2, 0), (3, 0), (4, 0)]");
  ui.press(Key{'V'}, true);
  CHECK_FALSE(ui.work().editor.can_undo());
  ui.press(Key{'Z'}, true);
  CHECK_HAS(ui.screen(), "Your path is correct.");
  ui.click("End the check");
  ui.press(Key{'Z'}, true);
  CHECK(ui.map() == ".S..G\n.....\n");
}

TEST_CASE("a log that pushes and takes a cell twice can be stepped through") {
  Driver ui(map_of("S..G/...."));
  ImGui::SetClipboardText(
      "push 0,0 g=0\npop 0,0\npush 1,0 g=10\npush 1,0 g=10\npop 1,0\npop 1,0\npush 2,0 g=20\n");
  ui.press(Key{'V'}, true);
  ui.press(Key::Home);
  for (int i = 0; i < 5; ++i) ui.press(Key::Right);
  CHECK(ui.step() == 3);
  CHECK_HAS(ui.screen(), "needless-reexpansion");
}

namespace {

/// Events in any order, near the map or on it, with any of their fields.
std::string arbitrary_log(Random& random, const Grid& grid) {
  const int spread = random.pick(std::array{2, 3, 9});
  const int fields = random.pick(std::array{0, 50, 100});
  const auto cell = [&] {
    const int off = random.percent(6) ? 1 : 0;
    return Cell{random.below(std::min(spread, grid.width())) - off,
                random.below(std::min(spread, grid.height())) + off};
  };
  std::string log;
  for (int events = random.between(3, 24); events > 0; --events) {
    log += fmt::format("{} {}",
                       events == 2 ? "pop" : random.pick(std::array{"push", "push", "update", "pop", "pop"}),
                       cell());
    for (const char* const field : {"g", "h", "f"}) {
      if (random.percent(fields))
        log += fmt::format(" {}={}", field, random.pick(std::array{0.0, 10.0, 14.0, 20.0, 2.5, -3.0, 1e15}));
    }
    if (random.percent(fields / 2)) log += fmt::format(" parent={}", cell());
    log += '\n';
  }
  return log;
}

}  // namespace

TEST_CASE("the whole window can be stepped through a log of any shape") {
  Driver ui(map_of("SG"));
  for (int seed = 0; seed < rounds(25); ++seed) {
    Random random(seed);
    const Document document = random_search(random, 4);
    const std::string log = arbitrary_log(random, document.grid);
    CAPTURE(log);
    App& app = ui.app();
    app.session.adopt(document, {});
    check_evidence(app.session, {std::make_shared<Input>(Input{"log", log})});
    if (random.percent(30)) ui.work().add_run();
    ui.settle();
    REQUIRE(ui.work().live(0).report() != nullptr);
    ui.work().set_focus(0);
    ui.work().playback.seek(0);
    const Record& record = ui.work().live(0).run()->record();
    Step reached = 0;
    while (!ui.work().playback.at_end() && reached < record.steps()) {
      random.percent(50) ? ui.work().playback.step(record) : ui.work().playback.step_into(record);
      ui.work().selected = document.grid.cell(random.below(static_cast<int>(document.grid.size())));
      app.view.tab = random.pick(
          std::array{Tab::ThisStep, Tab::ThisStep, Tab::Findings, Tab::Results, Tab::Differences});
      app.look = {static_cast<ColorBy>(random.pick(kColorings).id),
                  static_cast<Lettering>(random.pick(kLetterings).id)};
      app.show_listing = random.percent(50);
      ui.frame();
      reached = ui.step();
      REQUIRE(ui.shows("Open list"));
    }
    CHECK(reached == record.steps());
  }
}
