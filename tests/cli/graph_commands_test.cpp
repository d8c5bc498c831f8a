// solve, inspect, compare, counterexample and generate on graphs. The numbers are worked by hand.
#include "cli/command.hpp"

using namespace starstep;

namespace {

/// h is admissible, but falls by 5 from A to C. Without reopening A* returns 10, and the cheapest path
/// costs 8.
constexpr const char* kSteepGraph =
    "start: S\ngoal: G\nS -> A 2\nS -> B 1\nA -> C 1\nB -> C 4\nC -> G 5\nh(S) = 4\nh(A) = 6\nh(B) = 3\nh(C) "
    "= 1\nh(G) = 0\n";

Invocation on_graph(const char* command, std::vector<std::string> flags,
                    const std::string& graph = kSteepGraph) {
  flags.insert(flags.begin(), {command, "-"});
  return {flags, graph};
}

}  // namespace

TEST_CASE("solve gives a graph's path by names, and tells what is wrong with its table") {
  const Invocation solved = on_graph("solve", {"--json"});
  CHECK(solved.json() ==
        Json::parse(R"({"found": true, "cost": 10, "path": ["S", "B", "C", "G"], "expansions": 5})"));
  CHECK_HAS(solved.err, "inconsistent on 1 edge. From A to C, h falls from 6 to 1 on an edge of 1.");
  CHECK_HAS(solved.err,
            "the cheapest costs 8. The table of h is inconsistent, which needs --on-better reopen.");
  CHECK(
      on_graph("solve", {"--on-better", "reopen"}).out ==
      "  node  edge  g  h\n  S           0  4\n  A        2  2  6\n  C        1  3  1\n  G        5  8  0\n\n"
      "Path from S to G: cost 8, 3 edges, 6 expansions.\n");
  CHECK(on_graph("solve", {"--algorithm", "dijkstra"}).err.empty());
  CHECK_HAS(on_graph("solve", {}, "S -> G 3\nh(S) = 4\n").err,
            "overestimates on 1 node. At S, h is 4 and the true cost is 3.");

  CHECK(on_graph("solve", {"--goal", "G", "--goal", "A", "--heuristic", "zero", "--json"}).json()["path"] ==
        Json::array({"S", "A"}));
  const Invocation none = on_graph("solve", {"--start", "C", "--goal", "A", "--goal", "B"});
  CHECK(none.status == 1);
  CHECK(none.out == "No path from C to A or B, 2 expansions.\n");
  CHECK(on_graph("solve", {"--json"}, "start: 1\ngoal: 2\n1 -> 2 0.5\n").json()["path"] ==
        Json::array({"1", "2"}));
}

TEST_CASE("solve reports the parallel edge that was taken") {
  const std::string twice = "S -> G 7\nS -> G 2\n";
  const Invocation first = on_graph("solve", {"--algorithm", "bfs", "--json"}, twice);
  CHECK(first.json()["cost"] == 7);
  CHECK_HAS(first.err, "the cheapest costs 2. Breadth-first search counts edges");
  CHECK_HAS(on_graph("solve", {"--algorithm", "bfs"}, twice).out, "a dearer one of parallel edges");
}

TEST_CASE("a graph's trace has names, and is replaced only while it is ours") {
  const Scratch scratch;
  const std::string graph = "S -> \"a \\\"b\\\", 1\" 1.5\n\"a \\\"b\\\", 1\" -> G 1\n";
  for (const char* const name : {"run.jsonl", "run.trace.json", "run.trace.yaml"}) {
    const std::string path = scratch.path(name);
    REQUIRE(on_graph("solve", {"--trace", path}, graph).status == 0);
    CHECK(on_graph("solve", {"--trace", path}, "S.G\n").status == 0);
    CHECK(on_graph("solve", {"--trace", path}, graph).status == 0);
    const std::string ours = read_file(path);
    scratch.file(name, ours + "{\"event\": \"pop\", \"node\": \"S\"}\n");
    CHECK(on_graph("solve", {"--trace", path}, graph).status == 2);
    scratch.file(name, ours);
  }
  CHECK_HAS(read_file(scratch.path("run.jsonl")),
            "{\"event\": \"pop\", \"node\": \"a \\\"b\\\", 1\", \"g\": 1.5, \"h\": 0, \"parent\": \"S\"}\n");
  CHECK(Json::parse(read_file(scratch.path("run.trace.json")))["events"].back()["id"] == "G");
}

TEST_CASE("inspect lists nodes, or routes") {
  CHECK(on_graph("inspect", {"--step", "2", "--json"}).json()["open"] ==
        Json::parse(R"([{"node": "C", "g": 5, "h": 1, "f": 6, "parent": "B"},
                        {"node": "A", "g": 2, "h": 6, "f": 8, "parent": "S"}])"));
  CHECK(on_graph("inspect", {"--break", "g == 5", "--routes", "--json"}).json()["open"][1]["route"] ==
        Json::array({"S", "B", "C", "G"}));
  const std::string text = on_graph("inspect", {"--step", "4", "--routes", "--repeats", "keep"}).out;
  CHECK_HAS(text, "  S-A-C  ");
  CHECK(text.find("cell") == std::string::npos);
}

TEST_CASE("compare audits a graph's heuristics, and lists their faults") {
  const Json answer = on_graph("compare", {"--json"}).json();
  CHECK(answer["optimal_cost"] == 8);
  const Json& table = answer["runs"][0];
  CHECK((table["heuristic"] == "table" && table["admissible"] == true && table["consistent"] == false));
  CHECK((table["cost"] == 10 && table["optimal"] == false && table["overestimated_cells"] == 0));
  CHECK(answer["runs"][1]["optimal"] == true);

  const std::string text = on_graph("compare", {"--run", "--weight 2"}).out;
  CHECK_HAS(text, "Overestimates on 1 node:\n    At A, 2 × h is 12 and the true cost is 6.");
  CHECK_HAS(text, "From A to C, 2 × h falls from 12 to 2");

  const Invocation many = on_graph("compare", {"--queries", "all"});
  CHECK_HAS(many.out, "Worst for Table: --start S --goal G costs 10, not 8.");
  CHECK_HAS(many.err, "only the start differs");
  const Scratch scratch;
  const Json listed =
      on_graph("compare",
               {"--queries", scratch.file("a.p2p", "q 1 3\nq 2 3\n"), "--run", "--algorithm bfs", "--json"},
               "1 -> 2 1\n2 -> 3 1\n1 -> 3 5\n")
          .json()["runs"][0];
  CHECK(listed["queries"] == 2);
  CHECK(listed["worst"] == Json::parse(R"([{"start": "1", "goal": "3", "cost": 5, "optimal_cost": 2}])"));
}

TEST_CASE("counterexample and generate write graphs that the other commands read") {
  const Scratch scratch;
  const std::string file = scratch.path("small.starstep");
  const Json found =
      Invocation({"counterexample", "--as", "graph", "--stop-at", "push", "-o", file, "--json"}).json();
  CHECK((found.at("width").is_null() && found.at("height").is_null()));
  CHECK(found["cost"] > found["optimal_cost"]);
  CHECK(Invocation({"solve", file, "--json"}).json()["cost"] == found["cost"]);
  CHECK(Invocation({"solve", file, "--json", "--stop-at", "pop"}).json()["cost"] == found["optimal_cost"]);
  CHECK_HAS(on_graph("counterexample", {}).out, "Its h is admissible, but not consistent.");

  for (const char* const kind : {"graph", "roads"}) {
    CHECK(Invocation({"generate", "--kind", kind, "--size", "10", "-o", file, "--json"}).json()["nodes"] ==
          10);
    const Json run = Invocation({"compare", file, "--json"}).json()["runs"][0];
    CHECK((run["optimal"] == true && run["consistent"] == true));
  }
  CHECK_HAS(Invocation({"generate", "--kind", "graph", "--size", "9x9", "-o", file}).err,
            "not a number of nodes");
  CHECK_HAS(Invocation({"generate", "--kind", "graph", "--loops", "0.1", "-o", file}).err,
            "is for --kind maze");
  CHECK_HAS(Invocation({"generate", "--kind", "roads", "--wrap", "x", "-o", file}).err,
            "no meaning on a graph");
}

TEST_CASE("a flag that has no meaning on a graph is refused") {
  for (const char* const command : {"solve", "compare", "counterexample", "link"}) {
    for (const auto& [flag, value] : {std::pair{"--diagonals", "never"},
                                      {"--coords", "row,col"},
                                      {"--heuristic", "octile"},
                                      {"--algorithm", "jps"},
                                      {"--start", "Q"}})
      CHECK_MESSAGE(on_graph(command, {flag, value}).status == 2, command, flag);
  }
  CHECK(Invocation({"counterexample", "--as", "graph", "--costs", "1,1"}).status == 2);
  CHECK_HAS(Invocation({"test", "--as", "graph", "--wall", "1", "--", "true"}).err, "--wall has no meaning");
  CHECK(Invocation({"counterexample", "--repeats", "keep"}).status == 2);
}

TEST_CASE("a node's name cannot steer the terminal, or begin a line") {
  const std::string graph =
      "S -> \"\\u001b[2J\\nX\" 1\n\"\\u001b[2J\\nX\" -> G 1\nh(\"\\u001b[2J\\nX\") = 5\n";
  for (const Invocation& shown : {on_graph("solve", {}, graph), on_graph("compare", {}, graph),
                                  on_graph("inspect", {"--step", "2", "--routes"}, graph)}) {
    CHECK_HAS(shown.out, R"(\x1B[2J\x0AX)");
    CHECK((shown.out + shown.err).find('\x1B') == std::string::npos);
  }
  CHECK(on_graph("solve", {"--json"}, graph).json()["path"][1] == "\x1B[2J\nX");
}
