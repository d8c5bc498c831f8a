// What is in force while a field refuses its text.
#include "ui/dialogs/dialogs.hpp"
#include "ui/driver.hpp"

using namespace starstep;

namespace {

/// The field sees each start of the text, as it does when a person types.
void type_slowly(Driver& ui, std::string_view text) {
  for (const char character : text) {
    ui.app().queue.push(Typed{static_cast<char32_t>(character)});
    ui.frame();
  }
  ui.settle();
}

void retype(Driver& ui, std::string_view field, std::string_view text) {
  ui.click(field);
  type_slowly(ui, text);
}

bool is_untouched(Driver& ui) { return !ui.work().modified() && !ui.work().editor.can_undo(); }

}  // namespace

TEST_CASE("no setting and no condition keeps the valid start of what it refuses") {
  Document document = map_of("S.G", "heuristic=dx weight=3 costs=3,4");
  document.setup.breakpoints.push_back({Trigger::Condition, {}, "g > 9"});
  Driver ui(document, {1440, 1200});
  for (const auto& [field, text, cause] :
       {std::tuple{"Heuristic text", "10*(dx+dy", "a closing parenthesis is missing"},
        {"Weight of h text", "1,000", "could be 1000 or 1.000"},
        {"Straight, diagonal cost text", "1,1,5", "is not two costs"},
        {"Condition", "x == 3 & y == 5", "write && or"}}) {
    CAPTURE(text);
    retype(ui, field, text);
    CHECK(ui.setup() == document.setup);
    ui.press(Key::Enter);
    CHECK_HAS(ui.screen(), cause);
    CHECK(is_untouched(ui));
  }
  retype(ui, "Weight of h text", "2,5");
  retype(ui, "Condition", "x == 1 and y == 0");
  CHECK(to_text(ui.setup().settings().weight) == "2.5");
  CHECK(ui.setup().breakpoints[0].condition == "x == 1 and y == 0");
}

TEST_CASE("a refusal takes back its own field's typing, and not that of the field before") {
  Driver ui(map_of("S.G", "heuristic=dx weight=3"));
  retype(ui, "Heuristic text", "dy");
  ui.app().queue.push(KeyChange{{Key::Tab}, true});
  ui.app().queue.push(KeyChange{{Key::Tab}, false});
  ui.frame();
  type_slowly(ui, "25x");
  CHECK_HAS(ui.screen(), "\"25x\" is not a number");
  CHECK(ui.setup().settings().formula == "dy");
  CHECK(to_text(ui.setup().settings().weight) == "3");
  ui.press(Key::Backspace);
  ui.press(Key::Enter);
  CHECK(to_text(ui.setup().settings().weight) == "25");
  ui.press(Key{'Z'}, true);
  CHECK(ui.setup().settings().formula == "dy");
  ui.press(Key{'Z'}, true);
  CHECK(is_untouched(ui));
}

TEST_CASE("typing that is refused or escaped states nothing during a check") {
  Driver ui(map_of("S.G", "weight=3"));
  ui.press(Key{'K'}, true);
  ui.type("[(0, 0), (1, 0), (2, 0)]");
  ui.press(Key::Enter, true);
  REQUIRE(ui.work().is<Checking>());
  const Setup before = ui.setup();
  retype(ui, "Weight of h text", "2x");
  CHECK(ui.setup() == before);
  ui.press(Key::Backspace);
  CHECK(ui.setup().checking.stated.contains("weight"));
  ui.press(Key::Escape);
  CHECK(ui.setup() == before);
}

TEST_CASE("the cost of a move keeps nothing of what was typed on the way") {
  Driver ui(map_of("S.G", "diagonals=never costs=3,4"));
  retype(ui, "Cost of a move", "25");
  ui.press(Key::Backspace);
  type_slowly(ui, ",5");
  CHECK(to_text(ui.setup().settings().costs.straight) == "2.5");
  CHECK(ui.setup().settings().costs.diagonal == Decimal::whole(4));
}

TEST_CASE("fields outside the document keep their value from before too") {
  Driver ui(map_of("S..G"));
  ui.click("Terrain");
  retype(ui, "Terrain weight", "2,5");
  ui.press(Key::Enter);
  retype(ui, "Terrain weight", "5000");
  CHECK(weight_text(ui.app().toolbox.terrain) == "2.5");
  ui.press(Key::Escape);

  ui.app().select(Cell{2, 0});
  retype(ui, "Find a cell", "1,0");
  CHECK(ui.work().selected == Cell{1, 0});
  type_slowly(ui, "9");
  ui.press(Key::Enter);
  CHECK(ui.work().selected == Cell{2, 0});
  CHECK_HAS(ui.screen(), "1,9 is off the map");

  ui.press(Key{'N'}, true);
  const Cell size = ui.app().states.get<NewSize>().cells;
  type_slowly(ui, "99999");
  CHECK(ui.app().states.get<NewSize>().cells == size);
}
