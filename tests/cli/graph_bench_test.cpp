// starstep bench on a graph.
#include "cli/command.hpp"

using namespace starstep;

TEST_CASE("bench adds up the costs of DIMACS queries") {
  const Scratch scratch;
  const std::string graph = scratch.file("town.gr", "p sp 4 4\na 1 2 5\na 2 3 7\na 1 3 20\na 4 1 1\n");
  // 12, no path, and 13.
  const std::string lines = "c three queries\np aux sp p2p 3\nq 1 3\r\n\nq 3 1\nq\t4 3";
  const std::string beside = scratch.file("town.p2p", lines);
  const std::string apart = scratch.file("other.p2p", lines);
  for (const Invocation& run :
       {Invocation{"bench", beside, "--json"},
        Invocation{"bench", apart, "--map", graph, "--algorithm", "dijkstra", "--json"},
        Invocation{"bench", beside, "--record", "--threads", "2", "--json"}}) {
    REQUIRE_MESSAGE(run.status == 0, run.err);
    CHECK(run.json()["queries"] == 3);
    CHECK(run.json()["expansions"] == 3 + 1 + 4);
    CHECK(run.json()["total_cost"] == 25);
  }

  CHECK_HAS(Invocation({"bench", apart}).err, "other.gr is missing; put it there, or give bench --map");
  CHECK_HAS(Invocation({"bench", beside, "--map", sample_file("first-steps.txt")}).err,
            "its queries are for a graph");
  CHECK_HAS(Invocation({"bench", beside, "--diagonals", "never"}).err,
            "--diagonals has no meaning on a graph");
  const auto refusal = [&](const char* text) {
    return Invocation({"bench", scratch.file("bad.p2p", text), "--map", graph}).err;
  };
  CHECK_HAS(refusal("q 1 3\nq 1 9\n"), "line 2, column 5: the graph has no node \"9\"");
  CHECK_HAS(refusal("q 1 3\nq 1\n"), "line 2, column 1: \"q 1\" is not a query");
  CHECK_HAS(refusal("c nothing\n"), "there are no queries in it");
}
