#include "cli/command.hpp"

using namespace starstep;

TEST_CASE("bench checks lengths, skips blocked rows, and gives the same on any threads") {
  const Scratch scratch;
  scratch.file("m.map", "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n");
  const std::string rows =
      "version 1\n0\tother/m.map\t5\t2\t0\t0\t2\t1\t2.41\n"  // Rounded.
      "0\tother/m.map\t5\t2\t0\t0\t4\t0\t0\n"                // No path.
      "0\tother/m.map\t5\t2\t1\t1\t1\t1\t0\n"
      "0\tother/m.map\t5\t2\t3\t0\t0\t0\t3\n";  // From a wall.
  const std::string good = scratch.file("good.scen", rows);
  const auto counts = [](const Invocation& command) {
    Json answer = command.json();
    CHECK(answer["total_cost"].get<double>() == doctest::Approx(2.41421356));
    answer.erase("total_cost");
    answer.erase("search_seconds");
    return answer.dump();
  };
  const std::string expected = R"({"queries":3,"skipped":1,"mismatches":0,"expansions":10})";
  CHECK(counts({"bench", good, "--json"}) == expected);
  CHECK(counts({"bench", good, "--json", "--record", "--threads", "3"}) == expected);
  CHECK(counts({"bench", good, "--threads", "--json"}) == expected);

  const Invocation wrong{"bench", good, scratch.file("bad.scen", rows + "0 m.map 5 2 0 0 2 0 2.1")};
  CHECK(wrong.status == 1);
  CHECK_HAS(wrong.err, "0,0 to 2,0 costs 2, and the scenario says 2.1");
  CHECK_HAS(wrong.out, "all ");
  CHECK_HAS((Invocation{"bench", scratch.file("lost.scen", "0 lost.map 5 2 0 0 2 0 2")}.err),
            "give bench --map");
}

TEST_CASE("bench is status 2 if it runs no query") {
  const Scratch scratch;
  scratch.file("m.map", "type octile\nheight 1\nwidth 3\nmap\n..@\n");
  const std::string blocked = scratch.file("blocked.scen", "0 m.map 3 1 0 0 2 0 2\n0 m.map 3 1 2 0 1 0 1\n");
  const Invocation none{"bench", blocked, "--json"};
  CHECK(none.status == 2);
  CHECK(none.out.empty());
  CHECK_HAS(none.err, "no query was run: all 2 rows have a start or a goal on a wall");

  const std::string open = scratch.file("open.scen", "0 m.map 3 1 0 0 1 0 1\n");
  CHECK(Invocation{"bench", blocked, open}.status == 0);
  CHECK_HAS((Invocation{"bench", open, "--radius", "1"}.err), "the only row has");
}
