// Maps in JSON of no known format, and what is no grid.
#include "io/importing.hpp"

using namespace starstep;

TEST_CASE("valid JSON is walked as JSON") {
  check_all({
      R"({"a": {"b": [{"name": "one \" [", "tiles": [[0,0,1,0],[1,0,0,0],[0,1,1,0]]}]}, "url": "http://a/#b"})",
      R"({"maze": [{"id": "top", "row": [0,0,1,0]}, {"y": 1, "row": [1,0,0,0]}, {"y": 2, "row": [0,1,1,0]}]})",
      R"([{"row": "..#."}, {"row": "#..."}, {"row": ".##."}])",
      R"({"tags": ["easy", "small"], "rows": ["..#.", "#...", ".##."]})",
      R"({"text": "..#.\r\n#...\r\n.##.\r\n"})",
      R"(["..\u2588.", "\u2588...", ".\u2588\u2588."])",
      R"(["..\ud83e\uddf1.", "\ud83e\uddf1...", ".\ud83e\uddf1\ud83e\uddf1."])",
      R"({"cells": [0,0,1,0,1,0,0,0,0,1,1,0], "width": 4, "height": 3})",
      "{\"cells\": [\n0,0,1,0,\n1,0,0,0,\n0,1,1,0]}",
      "// Mine\n[[0,0,1,0], /* ] */ [1,0,0,0], // [\n[0,1,1,0]]",
      "[[0,0,1,0], [1,0,0,0], [0,1,1,0]] // Mine",
      R"({"grid": [[0,0,1,0], [1,0,0,0], [0,1,1,0]]} /* Mine */)",
      R"([["air","air","wall","air"],["wall","air","air","air"],["air","wall","wall","air"]])",
      R"({"path": [[0,0],[1,0],[1,1],[2,1],[3,1],[3,2],[3,3],[4,3]], "a": [[0,0,1,0],[1,0,0,0],[0,1,1,0]]})",
  });
  CHECK(rows_of(R"([[{"x": 0, "walkable": true, "isStart": true}, {"x": 1, "walkable": false}],
                    [{"x": 0, "walkable": true}, {"x": 1, "walkable": true}]])") == "S#/../");
  CHECK_HAS(rows_of("{\"grid\": [[0,1,0],\n [1,0]]}"), "line 2, column 3: this row has 2 cells");

  const std::string levels = R"([{"grid": [[0,0,1],[1,0,0]], "start": {"x": 0, "y": 0}},
      {"start": {"col": 2, "facing": "up", "row": 0}, "grid": [[1,0,0],[0,0,1]]}])";
  CHECK(rows_of(levels) == "S.#/#../");
  CHECK(rows_of(levels, {.layers{"grid:2"}}) == "#.S/..#/");
}

TEST_CASE("what is no grid is refused by its cause, with no advice") {
  const auto refuses = [](std::string_view cause, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
      CHECK_HAS(rows_of(text), std::string(cause));
      CHECK_MESSAGE(rows_of(text).find("--") == std::string::npos, text);
    }
  };
  refuses("a list of positions",
          {"size: [5, 4]\nobstacles:\n- [1, 0]\n- [1, 1]\n- [3, 2]\n", "walls = [(1,0), (1,1)]",
           "x,y\n1,2\n3,4\n5,6\n", "0 1\n2 3\n4 0\n", R"({"size": 9, "blocked": [[0,1],[2,2],[5,1]]})",
           "obstacles = [[1,2,3,4],[5,5,1,1]]",
           R"({"width": 9, "rocks": [{"x": 1, "y": 2}, {"x": 3, "y": 4}]})"});
  // A maze of 4 × 4 rooms, whose bits from the lowest are the walls to the north, the east, the south and the
  // west.
  refuses(
      "rooms with four sides",
      {R"({"v": [[1,0,1],[1,1,1]], "h": [[1,1],[0,0],[1,1]]})", "9 5 1 3\n10 9 6 10\n10 12 3 10\n12 7 12 6\n",
       "9513\nA96A\nAC3A\nC7C6\n", R"([[{"north": true, "east": false, "south": true, "west": true}]])",
       R"({"cells": [{"x": 0, "y": 0, "walls": {"top": 1, "right": 0, "bottom": 1, "left": 1}}]})",
       R"([[{"seen": false, "walls": [true, false, true, true]}]])"});
  refuses(
      "RPG Maker",
      {R"({"width": 2, "height": 1, "tilesetId": 1, "data": [1536,1536,0,0,0,0,0,0,0,0,0,0], "events": [null]})"});
  refuses("there is no map in it",
          {R"({"name": "starter", "tags": ["easy", "small"]})", "{}",
           std::string(300, '\n') +
               "# Roads and their ends\nroads = {'A': 'B', 'C': 'D'}\nprint(search(roads))\n",
           "def neighbors(grid, row, col):\n    above = grid[row - 1][col]\n    "
           "below = grid[row + 1][col]\n    return (row - 1)**2 + (col - 1)**2\n",
           "width: 5\nobstacles:\n  - x: 1\n    y: 2\n  - x: 3\n    y: 2\n"});
}

TEST_CASE("a map under a long title is no prose") {
  CHECK_HAS(rows_of("Level one: the cellar\nMade for the second week\nFind your way out\n#X.\nX#.\n"),
            "name the walls with --wall");
}

TEST_CASE("mutated JSON and statements are read, or refused by name") {
  Random random(24);
  const std::vector<std::string> seeds{
      R"({"a": [{"row": [0, "1"]}, {"row": [1, null]}], "start": {"x": 0, "y": 1}, "goal": [1, 0]})",
      R"({"w": 3, "h": 2, "d": [0, 1, 0, 1, 1, 1], "s": ["\u2588.", ".\\"], "t": ".#\n#."})",
      R"([[{"wall": true, "end": true}, {"wall": 0}], [[1, 0, 1, 0]]])",
      "m = [[0,1],[0,0]]\nstart, goal = P(0, 0), {y: 1, x: 1}\nm[a[0]][a[1]] m[y, x]"};
  for (int round = 0; round < 2000; ++round) {
    const std::string message = error_of([&] { imported(mutated(random, random.pick(seeds))); });
    REQUIRE_MESSAGE((message == "no error" || message.starts_with("file")), message);
  }
}
