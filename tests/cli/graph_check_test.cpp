// `check` on a graph: what programs print, the verdicts, and their words.
#include <fmt/ranges.h>

#include <regex>

#include "cli/command.hpp"

using namespace starstep;

namespace {

/// The true costs to G are 7 from S, 6 from A, 4 from B and 3 from C. S A B C G is the only cheapest path.
constexpr std::string_view kFiveEdges = "S -- A 1\nS -- B 4\nA -> B 2\nA -- G 12\nB -- C 1\nC -- G 3\n";
const std::string kFive = "start: S\ngoal: G\n" + std::string(kFiveEdges);
/// 0 2 3 5 costs 4, and 0 1 5 costs 5.
constexpr std::string_view kNumbered =
    "start: 0\ngoal: 5\n0 -> 1 1\n1 -> 5 4\n0 -> 2 1\n2 -> 3 2\n3 -> 5 1\n4 -> 5 1\n";
constexpr std::string_view kCities =
    "start: New York\ngoal: Brașov\nNew York -> New 1\nNew -> a 1\na -> cost 1\ncost -> Brașov 1\nNew York "
    "-> Brașov 9\n";

Invocation checked_graph(std::string_view graph, const char* flag, const std::string& printed,
                         const std::vector<std::string>& more = {}) {
  const Scratch scratch;
  std::vector<std::string> arguments{"check", scratch.file("graph.txt", graph), flag};
  if (flag != std::string("--no-path")) arguments.emplace_back("-");
  arguments.insert(arguments.end(), more.begin(), more.end());
  Invocation run(arguments, printed);
  // No sentence on a graph may speak of a grid. A field of JSON keeps its name.
  CHECK_MESSAGE(
      !std::regex_search(run.out, std::regex(R"((\bcell(?!":)|\bwall|diagonal|\bmap\b| moves?\b|x and y))")),
      run.out);
  return run;
}

/// The path as it was read, or else the error.
std::string path_read(std::string_view graph, const std::string& printed) {
  const Invocation run = checked_graph(graph, "--path", printed, {"--json"});
  if (run.status == 2) return run.err;
  const Json path = run.json()["reading"]["path"];
  return path.is_null() ? "none" : fmt::format("{}", fmt::join(path.get<std::vector<std::string>>(), "|"));
}

/// As in "fault h-overestimates A, advice h-inconsistent A".
std::string findings_on(std::string_view graph, const char* flag, const std::string& printed,
                        std::vector<std::string> more = {}) {
  more.emplace_back("--json");
  const Invocation run = checked_graph(graph, flag, printed, more);
  if (run.status == 2) return run.err;
  std::vector<std::string> all;
  const Json report = run.json();
  for (const Json& finding : report["findings"]) {
    CHECK(finding.at("cell") == finding.at("node"));
    all.push_back(fmt::format("{} {} {}", finding["severity"].get<std::string>(),
                              finding["code"].get<std::string>(),
                              finding["node"].is_null() ? "-" : finding["node"].get<std::string>()));
  }
  CHECK((run.status == 1) == (!all.empty() && all[0].starts_with("fault")));
  return fmt::format("{}", fmt::join(all, ", "));
}

}  // namespace

TEST_CASE("a path of names is read in the forms that programs print") {
  for (const char* const printed : {
           "['S', 'B', 'C', 'G']",
           "S -> B -> C -> G",
           "S→B→C→G\n",
           "S-B-C-G",
           "S B C G",
           "SBCG",
           "Path: SBCG (cost 8)",
           "S\nB\nC\nG\n",
           "Path:\n  S\n  B\n  C\n  G\nCost: 8\n",
           "A* search\nPath found: S, B, C, G, total cost 8",
           "The path is S B C G with a cost of 8.",
           "From S to B to C to G",
           "Shortest path from S to G: S => B => C => G",
           "(['S', 'B', 'C', 'G'], 8)",
           "[('S', 0), ('B', 4), ('C', 5), ('G', 8)]",
           "[(0, 'S'), (4, 'B'), (5, 'C'), (8, 'G')]",
           "S (0) -> B (4) -> C (5) -> G (8)",
           "S -(4)-> B -(1)-> C -(3)-> G",
           "S 0 B 4 C 5 G 8",
           "Step 1: S\nStep 2: B\nStep 3: C\nStep 4: G\n",
           "node g h\nS 0 6\nB 4 4\nC 5 3\nG 8 0\n",
           "[('S', 'B'), ('B', 'C'), ('C', 'G')]",
           "S -> B (4)\nB -> C (1)\nC -> G (3)\n",
           "[('S', None), ('B', 'S'), ('C', 'B'), ('G', 'C')]",
           "[<Node S>, <Node B>, <Node C>, <Node G>]",
           "Node S -> Node B -> Node C -> Node G",
           "[Node(name='S', g=0), Node(name='B', g=4), Node(name='C', g=5), Node(name='G', g=8)]",
           "{\"cost\": 8, \"path\": [\n  \"S\",\n  \"B\",\n  \"C\",\n  \"G\"\n]}",
           "G <- C <- B <- S",
           "['B', 'C', 'G']",
           "S -> B -> C -> G -> None",
           "['S', 'B', 'C', 'G']\nNone\n",
           "\033[32mS -> B -> C -> G\033[0m",
           "Visited: ['S', 'A', 'B', 'C', 'G']\nResult: ['S', 'B', 'C', 'G']",
           "Result: ['S', 'B', 'C', 'G']\nNodes expanded: S, A, B, C, G",
           "expected S A B C G\npath: S B C G\nthe best is S A B C G",
           "path: ['S']\npath: ['S', 'B']\npath: ['S', 'B', 'C', 'G']",
           "Searching S -> G\nS -> B -> C -> G",
           "Visiting S\nVisiting A\nVisiting B\nVisiting C\nVisiting G\nPath found: ['S', 'B', 'C', 'G']",
           "Found S B C G today",
           "S\nB\nC\nG\nDone\n",
       }) {
    CAPTURE(std::string(printed));
    CHECK(path_read(kFive, printed) == "S|B|C|G");
  }
  for (const char* const printed :
       {"No path from S to G", "None", "path: []", "-1", "Visited: S, A\nGoal not reachable"})
    CHECK(path_read(kFive, printed) == "none");
}

TEST_CASE("names may be words, or begin with each other, and numbers are not taken for costs") {
  for (const char* const printed : {"New York -> New -> a -> cost -> Brașov", "New York New a cost Brașov",
                                    "Found a path: New York, New, a, cost, Brașov, cost: 4",
                                    R"(["New York", "New", "a", "cost", "Bra\u0219ov"])"})
    CHECK(path_read(kCities, printed) == "New York|New|a|cost|Brașov");
  for (const char* const printed :
       {"0 2 3 5", "0-2-3-5", "4\n0 2 3 5\n", "0 2 3 5\n4\n", "0 2 3 5 4", "path: 0 2 3 5 cost 4",
        "(4, [0, 2, 3, 5])", "[(0, 0), (2, 1), (3, 3), (5, 4)]", "Cost of the path: 4\n0 -> 2 -> 3 -> 5",
        "1. 0\n2. 2\n3. 3\n4. 5\n", "0 -1-> 2 -2-> 3 -1-> 5",
        "[np.int64(0), np.int64(2), np.int64(3), np.int64(5)]", "[(0, 2), (2, 3), (3, 5)]"}) {
    CAPTURE(std::string(printed));
    CHECK(path_read(kNumbered, printed) == "0|2|3|5");
  }
}

TEST_CASE("a long path is read whole, though each of its rows is a list too") {
  std::string chain = "start: 0\ngoal: 500\n";
  std::string edges;
  std::string with_costs;
  for (int node = 0; node < 500; ++node) {
    chain += fmt::format("{} -> {} 1\n", node, node + 1);
    edges += fmt::format("{} -> {}\n", node, node + 1);
    with_costs += fmt::format("({}, {}), ", node, node);
  }
  CHECK(findings_on(chain, "--path", edges).empty());
  CHECK(findings_on(chain, "--path", "[" + with_costs + "(500, 500)]").empty());
}

TEST_CASE("an unknown node and an uncertain path are refused with their place") {
  CHECK_HAS(path_read(kFive, "cost 7\n['S', 'X', 'G']"), "line 2, column 8: the graph has no node \"X\"");
  CHECK_HAS(path_read(kFive, "path: S A X G"), "column 11: the graph has no node \"X\"");
  CHECK_HAS(path_read(kFive, "S -> A -> B -> C -> G -> X"), "no node \"X\"");
  for (const char* const printed : {"S A B C G X", "X S A B C G", "S, A, B, C, G, X", "S\nA\nB\nC\nG\nX\n"})
    CHECK_HAS(path_read(kFive, printed), "no node \"X\"");
  for (const char* const printed : {"New York, Brașov, Sibiu\n", "Sibiu, New York, Brașov\n"})
    CHECK_HAS(path_read(kCities, printed), "no node \"Sibiu\"");
  CHECK_HAS(path_read(kFive, "path: X A B C G"), "no node \"X\"");
  CHECK_HAS(path_read(kFive, "[('S', 0), ('X', 1), ('G', 5)]"), "no node \"X\"");
  CHECK_HAS(path_read(kFive, "path: SXG"), "no node \"SXG\"");
  CHECK_HAS(path_read(kCities, "New York -> New Yrok -> Brașov"), "no node");
  for (const char* const printed : {"[0, 2, 9, 5]", "0 2 3 5 9", "0, 2, 3, 5, 9\n"})
    CHECK_HAS(path_read(kNumbered, printed), "no node \"9\"");
  CHECK(path_read("start: 0\ngoal: 2\n0 -> 1 20\n1 -> 2 5.5\n", "0 1 2 25.5") == "0|1|2");
  CHECK_HAS(path_read(kFive, "S A G\nS B C G"), "this may be the path, and so may another in line 1");
  CHECK_HAS(path_read(kFive, "[('S', 'B'), ('A', 'G')]"), "do not follow each other");
  CHECK_HAS(path_read(kFive, "Visited: S A B C G"), "not printed as a path");
  CHECK_HAS(path_read(kFive, "Hello"), "there is no path in it");
  CHECK_HAS(findings_on(kFive, "--trace", "pop S g=0 h=6\npush Sibiu g=1 h=5\npop A g=1\n"),
            "line 2: the graph has no node \"Sibiu\"");
  CHECK_HAS(findings_on(kFive, "--trace", "pop S g=0\npush A g=1 parent=Q\n"),
            "line 2: the graph has no node \"Q\"");
  CHECK_HAS(findings_on(kFive, "--trace", "{\"event\": \"pop\", \"x\": 1, \"y\": 2}\n"),
            "line 1: this \"pop\" has no \"node\"");
  CHECK_HAS(findings_on(kFive, "--path", "S A G", {"--diagonals", "never"}),
            "--diagonals has no meaning on a graph");
  CHECK_HAS(findings_on(kFive, "--path", "S A G", {"--coords", "row,col"}),
            "--coords has no meaning on a graph");
}

TEST_CASE("a path on a graph gets its verdict, with the ends from the flags, the graph or itself") {
  CHECK_HAS(checked_graph(kFive, "--path", "S A B C G").out,
            "Your path is correct. Its cost, 7, is the lowest possible.");
  CHECK(findings_on(kFive, "--path", "S B C G") == "fault suboptimal B");
  CHECK(findings_on(kFive, "--path", "S A B") == "fault wrong-endpoints B");
  CHECK(findings_on(kFive, "--no-path", "") == "fault missed-path G");
  CHECK_HAS(checked_graph(kFive, "--path", "G C B A S", {"--start", "G", "--goal", "S"}).out,
            "from B to A, but the edge between them goes only the other way");
  CHECK_HAS(checked_graph(kFive, "--path", "A B C").out, "if the start and the goal are left out");
  CHECK(findings_on(kFive, "--path", "A B C", {"--no-infer"}) == "fault wrong-endpoints C");
  CHECK(findings_on(kFive, "--path", "['S', 'A', ...]") == "advice unfinished A");
  CHECK(findings_on(kFive, "--path", "S A B ...") == "advice unfinished B");

  CHECK(findings_on(kFive, "--path", "S A B", {"--goal", "G", "--goal", "B"}).empty());
  CHECK(findings_on(kFive, "--path", "S A B C G", {"--goal", "G", "--goal", "B"}) == "fault suboptimal C");
  constexpr std::string_view kNoEnds = "P -> Q 1\nQ -> R 1\nP -> R 3\n";
  CHECK_HAS(checked_graph(kNoEnds, "--path", "P Q R").out, "is taken to run from P to R");
  CHECK(findings_on(kNoEnds, "--path", "P R") == "fault suboptimal R");
  CHECK_HAS(findings_on(kNoEnds, "--no-path", ""), "give --start NAME and --goal NAME");
  CHECK(findings_on(kNoEnds, "--no-path", "", {"--start", "R", "--goal", "P"}) == "advice unreachable P");
  CHECK_HAS(checked_graph("start: S\ngoal: G\nG -- S 1\n", "--no-path", "").out,
            "There would be none if each edge went only the way that it is written");
}

TEST_CASE("a graph's own h is named as the cause of a long path, and is advice beside a right one") {
  const std::string too_high = kFive + "h(A) = 9\n";
  CHECK(findings_on(too_high, "--path", "S B C G") ==
        "fault h-overestimates A, fault suboptimal B, advice h-inconsistent A");
  CHECK_HAS(checked_graph(too_high, "--path", "S B C G").out,
            "gives A an h of 9, but its true cost to the goal is 6. That is the likely cause");
  CHECK(findings_on(too_high, "--path", "S A B C G") == "advice h-overestimates A, advice h-inconsistent A");
  CHECK_HAS(checked_graph(too_high, "--path", "S A B C G").out, "no fault of your code");
  CHECK(findings_on(too_high, "--path", "S A B C G", {"--algorithm", "dijkstra"}).empty());

  const std::string falls = kFive + "h(A) = 6\n";
  CHECK(findings_on(falls, "--path", "S B C G") == "fault h-inconsistent A, fault suboptimal B");
  CHECK(findings_on(falls, "--path", "S B C G", {"--on-better", "reopen"}) ==
        "fault suboptimal B, advice h-inconsistent A");
  // The start's h changes no order, so it explains nothing.
  CHECK(findings_on(kFive + "h(S) = 50\n", "--path", "S A G") ==
        "fault suboptimal G, advice h-overestimates S, advice h-inconsistent S");
}

TEST_CASE("a log of a graph is judged by the edges that its g shows") {
  CHECK(findings_on(kCities, "--trace",
                    "pop New York g=0 h=0\npush New g=1 h=0 parent=New York\npush Brașov g=9 h=0 parent=New "
                    "York\npop New g=1 h=0\n"
                    "push a g=2 h=0 parent=New\npop a g=2 h=0\npush cost g=3 h=0 parent=a\npop cost g=3 h=0\n"
                    "update Brașov g=4 h=0 parent=cost\npop Brașov g=4 h=0\nExpanded 5 nodes\n")
            .empty());
  CHECK(findings_on(kNumbered, "--trace",
                    "popped 0\npopped 1\npopped 2\npopped 3\npopped 5\nexpanded: 4\npath: 0 2 3 5\n")
            .empty());
  constexpr std::string_view kParallel = "start: S\ngoal: G\nS -> G 5\nS -> G 2\n";
  CHECK(findings_on(kParallel, "--trace", "pop S g=0\npush G g=5\npush G g=2\npop G g=2\n").empty());
  CHECK(findings_on(kParallel, "--trace", "pop S g=0\npop G g=5\n") == "fault suboptimal G");
  CHECK_HAS(checked_graph(kParallel, "--trace", "pop S g=0\npop G g=5\n").out,
            "The path costs 5, and the cheapest 2");
  CHECK(findings_on(kParallel, "--trace", "pop S g=0\npush G g=3\npop G g=3\n") == "fault g-mismatch G");

  // A breadth-first tree search takes the dearer entry of C first, and so that of A too.
  CHECK(findings_on("start: S\ngoal: G\nS -> C 3\nS -> C 1\nS -> C 9\nC -> A 8\nA -> G 1\n", "--trace",
                    "pop S g=0\npush C g=3\npush C g=1\npush C g=9\npop C g=3 parent=S\npush A g=11\npop C "
                    "g=1 parent=S\npush A g=9\n"
                    "pop C g=9 parent=S\npush A g=17\npop A g=11 parent=C\npush G g=12\npop A g=9 "
                    "parent=C\npush G g=10\n"
                    "pop A g=17 parent=C\npush G g=18\npop G g=12 parent=A\n",
                    {"--algorithm", "bfs", "--repeats", "keep"})
            .find("fault") == std::string::npos);

  // With h(A) = 6, B is closed at 4 before A offers it 3.
  const std::string falls = kFive + "h(A) = 6\n";
  const std::string opening =
      "pop S g=0 h=0\npush A g=1 h=6\npush B g=4 h=0\npop B g=4 h=0\npush C g=5 h=0\npop C g=5 h=0\npush G "
      "g=8 h=0\npop A g=1 h=6\n";
  const std::string reopening =
      opening +
      "push B g=3 h=0\npop B g=3 h=0\npush C g=4 h=0\npop C g=4 h=0\npush G g=7 h=0\npop G g=7 h=0\n";
  CHECK(findings_on(falls, "--trace", opening + "pop G g=8 h=0\n") ==
        "fault h-inconsistent B, fault suboptimal B");
  CHECK(findings_on(falls, "--trace", reopening) == "advice h-inconsistent B");
  CHECK(findings_on(falls, "--trace", reopening, {"--on-better", "update"}) == "fault h-inconsistent B");
}

TEST_CASE("a logged h is judged as on a grid, unless the search is seen to reopen") {
  const std::string line = "start: S\ngoal: G\nS -> A 1\nA -> B 1\nB -> G 3\n";
  const auto findings = [&](int at_start, int at_b, const std::vector<std::string>& flags = {}) {
    return findings_on(fmt::format("{}h(S) = {}\nh(A) = 4\nh(B) = {}\n", line, at_start, at_b), "--trace",
                       fmt::format("pop S g=0 h={0}\npush A g=1 h=4\npop A g=1 h=4\npush B g=2 h={1}\npop B "
                                   "g=2 h={1}\npush G g=5 h=0\npop G g=5 h=0\n",
                                   at_start, at_b),
                       flags);
  };
  CHECK(findings(5, 3).empty());
  CHECK(findings(5, 1) == "fault h-inconsistent B");
  CHECK(findings(5, 1, {"--on-better", "reopen"}) == "advice h-inconsistent B");
  CHECK(findings(5, 1, {"--repeats", "keep"}) == "advice h-inconsistent B");
  CHECK(findings(6, 3) == "fault h-overestimates S, fault h-inconsistent A");
}

TEST_CASE("a whole g on a graph with decimals is explained by the parallel edge that is nearest to it") {
  const std::string graph = "start: S\ngoal: G\nS -> A 2\nS -> A 1\nA -> G 4\nG -> S 2.5\n";
  CHECK(
      findings_on(graph, "--trace", "pop S g=0\npush A g=2\nupdate A g=1\npop A g=1\npush G g=5\npop G g=5\n")
          .empty());
  CHECK(findings_on(
            graph, "--trace",
            "pop S g=0\npush A g=2\npush A g=1\npop A g=1\npush G g=5\npop A g=2\npush G g=6\npop G g=5\n") ==
        "advice needless-reexpansion A");
}

TEST_CASE("a log that is cut short on a circle is endless, though its queue is empty") {
  const std::string graph = "start: S\ngoal: G\nS -- A 1\nG -> S 1\n";
  const auto rounds_of = [](int steps) {
    std::string log;
    for (int g = 0; g < steps; ++g)
      log += fmt::format("push {0} g={1}\npop {0} g={1}\n", g % 2 == 0 ? 'S' : 'A', g);
    return log;
  };
  CHECK(findings_on(graph, "--trace", rounds_of(50)).starts_with("fault endless"));
  CHECK(findings_on(graph, "--trace", rounds_of(50), {"--repeats", "keep"}).starts_with("advice endless"));
  // This one pushes the closed start once more, and skips it when it comes out.
  CHECK(findings_on(graph, "--trace", rounds_of(3)) == "advice unreachable G");
}

TEST_CASE("a check on a graph is kept by a link, with nothing of the other output") {
  const Scratch scratch;
  const std::string graph = scratch.file("graph.txt", kCities);
  for (const auto& [flag, printed] :
       {std::pair{"--path", "password hunter2\nNew York -> Brașov\n"},
        {"--trace", "password hunter2\npop New York g=0\npush Brașov g=9\npop Brașov g=9\n"}}) {
    const Invocation link({"link", graph, flag, "-"}, printed);
    REQUIRE(link.status == 0);
    const std::string address = scratch.file("link.txt", link.out);
    CHECK(Invocation({"check", address, "--json"}).json()["findings"] ==
          Invocation({"check", graph, flag, "-", "--json"}, printed).json()["findings"]);
    REQUIRE(Invocation({"convert", address, scratch.path("saved.starstep")}).status == 0);
    CHECK(read_file(scratch.path("saved.starstep")).find("hunter2") == std::string::npos);
    CHECK(Invocation({"check", scratch.path("saved.starstep")}).status == 1);
  }
}
