// The searches that are not best-first, in the window.
#include "ui/driver.hpp"

using namespace starstep;

TEST_CASE("the window hides the settings that a search has no use for, and names its lists") {
  Driver ui(map_of("S#G/...", "diagonals=never"));
  ui.click("Advanced");
  const auto shown = [&] {
    std::string names;
    for (const char* const name : {"Heuristic", "Weight of h", "Equal f goes to", "On a cheaper route",
                                   "Open list", "Stack", "Cut off", "Open from G"})
      names += ui.shows(name) ? fmt::format("{}; ", name) : "";
    return names;
  };
  CHECK(shown() == "Heuristic; Weight of h; Equal f goes to; On a cheaper route; Open list; ");
  ui.choose("Algorithm", "Depth-first");
  CHECK(shown() == "Stack; ");
  ui.choose("Algorithm", "IDA*");
  CHECK(shown() == "Heuristic; Weight of h; Stack; Cut off; ");
  ui.press(Key::Right);
  CHECK_HAS(ui.screen(), "second 1 0,1 40 10 30 0,0");
  ui.choose("Algorithm", "Bidirectional A*");
  CHECK(shown() == "Heuristic; Weight of h; Equal f goes to; On a cheaper route; Open from G; ");
  CHECK_HAS(ui.screen(), "second 1 2,0 20 0 20 –");
  ui.choose("Algorithm", "Theta*");
  CHECK_HAS(ui.screen(), "No search: Theta* goes at any angle, so it needs diagonals");
}

TEST_CASE("each search can be stepped into from end to end and back, with a cell selected") {
  for (const std::string algorithm : kOtherSearches) {
    CAPTURE(algorithm);
    Driver ui(map_of("S.#./..#G/....", "algorithm=" + algorithm));
    ui.app().select(Cell{1, 1});
    while (!ui.shows("Path found")) {
      ui.press(Key::Down);
      REQUIRE(ui.shows("lit: "));
    }
    while (ui.step() > 0) ui.press(Key::Left);
    CHECK_HAS(ui.screen(), "open 1 0,0");
  }
}

TEST_CASE("no h is shown in a search that uses none") {
  for (const std::string flags : {"dijkstra", "bfs", "dfs", "astar", "dijkstra ties=lower-h"}) {
    CAPTURE(flags);
    const bool has_h = flags == "astar" || flags.ends_with("-h");
    Driver ui(map_of("S......G", "costs=11,14 algorithm=" + flags));
    ui.app().select(Cell{0, 0});
    ui.settle();
    CHECK(ui.shows("\nh\n") == has_h);
    CHECK(ui.shows(" 77 –") == has_h);
    CHECK(ui.shows("\nh 77") == has_h);
    CHECK(ui.shows("h right") == has_h);
  }
}
