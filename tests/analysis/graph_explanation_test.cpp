// What is said of a search on a graph: its steps, its nodes' fates, its blame, and guesses at it.
#include "analysis/blame.hpp"
#include "analysis/history.hpp"
#include "analysis/practice.hpp"
#include "analysis/snapshot.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

/// A finished search of a graph, which words its facts.
struct ToldRun {
  ToldRun(const std::shared_ptr<const Graph>& of, const std::string& ends, std::string_view flags)
      : graph(of), run(brief_problem(of, ends, flags), 300) {
    run.advance(1000);
  }

  std::string text(const Fact& fact) const { return plain_text(fact, *graph); }
  std::string choice(Step step) const { return text(Snapshot(run, {step}).choice); }
  std::string changes(Step step) const { return text(Snapshot(run, {step}).changes); }
  std::string fate(const char* node) const { return text(explain_fate(run, graph->named(node))); }
  std::optional<Blame> blamed() const { return blame(run, distances_to(*graph, run.problem().goals())); }
  std::string guess(Step step, const char* node) const {
    Practice practice;
    practice.guess(run.record(), step, graph->named(node));
    return text(practice.verdict_at(step));
  }

  std::shared_ptr<const Graph> graph;
  Run run;
};

}  // namespace

TEST_CASE("a tree search tells a second entry from a first, and a cycle from both") {
  const auto graph = brief_graph("S-A 1, S>B 1, A>C 1, B>C 1, C>G 5");
  const ToldRun told(graph, "S G", "repeats=no-cycles ties=name");
  CHECK(told.choice(2) == "Took A: lowest f = 1 + 0 = 1, the one whose name sorts first of 2 tied routes.");
  CHECK(told.changes(2) == "C new: g = 1 + 1 = 2. Passed over: 1 already on this route.");
  CHECK(told.changes(3) == "C pushed again: g = 1 + 1 = 2.");
  CHECK(told.fate("B") ==
        "Not on the path: its branch leaves the path at S. The goal was reached along another branch.");
  const std::vector<ListingLine> lines = Snapshot(told.run, {2, 1}).listing();
  CHECK(std::ranges::find(lines, true, &ListingLine::current)->text ==
        "if next is on node's own route: skip");
}

TEST_CASE("a guess at a node is judged by its first open entry, and costs that differ are no tie") {
  const ToldRun tree(brief_graph("S>A 1, S>A 4, S>B 2, B>G 9"), "S G", "repeats=keep");
  CHECK(tree.guess(3, "A") == "Wrong. A had f = 4 + 0 = 4. The lowest was B, with f = 2 + 0 = 2.");
  CHECK_HAS(tree.guess(4, "A"), "Right.");
  CHECK_HAS(tree.guess(5, "A"), "A was closed at step 4");
  CHECK_HAS(ToldRun(brief_graph("S>A 5000000, S>G 5000001"), "S G", "").guess(2, "G"), "Wrong.");
}

TEST_CASE("blame knows of other goals and of parallel edges") {
  const auto graph = brief_graph("S>A 1, S>A 2, S>G 6, A>H 3", "H 9");
  const ToldRun far(graph, "S G H", "");
  CHECK(far.text(explain_outcome(far.run)) ==
        "Path found: cost 6, 1 edge, 3 expansions. It ends at the goal G.");
  CHECK_HAS(far.text(far.blamed()->why),
            "H, on the cheapest path, waited with f = 4 + 9 = 13. It was judged 9");
  const ToldRun deep(graph, "S H", "algorithm=dfs ties=name");
  CHECK_HAS(deep.text(deep.blamed()->why), "the edge from S to A that costs 2, and not the one that costs 1");
}

TEST_CASE("what is said of a node with very many edges or entries stays short") {
  std::string edges = "S>G 2, ";
  for (int node = 0; node < 50; ++node) edges += fmt::format("S>{} 3, ", node);
  CHECK_HAS(ToldRun(brief_graph(edges), "S G", "").changes(1), "10 (g 3), and 39 more.");

  // The start is pushed at each step from 0 to 299.
  const ToldRun circling(brief_graph("S>S 0, G>S 1"), "S G", "repeats=keep");
  const std::vector<NodeEvent> events = history_of(circling.run.record(), Node{0}, 149);
  CHECK(circling.text(events.front().what) == "pushed 50 times before the pushes below");
  CHECK(std::ranges::count(events, "pushed 50 more times from here on",
                           [&](const NodeEvent& event) { return circling.text(event.what); }) == 1);
  CHECK(events.size() == 402);
}

TEST_CASE(
    "under any settings, all that is said of a graph says node and edge, and blame shows a cheapest path") {
  Random random(3005);
  int blamed = 0;
  for (int round = 0; round < rounds(600); ++round) {
    const auto graph = seeded_graph(random, random.between(4, 9), 5);
    const std::string flags = fmt::format(
        "algorithm={} ties={} on-better={} stop-at={}",
        random.pick(std::array{"astar", "astar", "dijkstra", "greedy", "bfs", "dfs", "ida", "bidirectional",
                               "astar repeats=keep", "greedy repeats=no-cycles", "bfs repeats=keep",
                               "dfs repeats=no-cycles"}),
        random.pick(std::array{"newest", "lower-h", "name"}),
        random.pick(std::array{"update", "reopen", "ignore"}), random.pick(std::array{"pop", "push"}));
    CAPTURE(round);
    CAPTURE(flags);
    const ToldRun told(graph, round % 2 == 0 ? "0 1" : "0 1 2", flags);
    const Run& run = told.run;
    if (run.cut_short()) continue;
    std::string said;
    for (Step step = 0; step <= std::min<Step>(run.record().steps(), 12); ++step) {
      const Snapshot now(run, {step});
      for (const Fact& fact : {now.choice, now.changes, now.standing, now.outcome}) said += told.text(fact);
      for (int tried = 0; tried <= std::ssize(now.trials); ++tried) {
        const std::vector<ListingLine> lines = Snapshot(run, {step, tried}).listing();
        REQUIRE(std::ranges::count(lines, true, &ListingLine::current) == 1);
        for (const ListingLine& line : tried == 0 ? lines : std::vector<ListingLine>()) said += line.text;
      }
      for (const Trial& trial : now.trials) REQUIRE(trial.verdict != Verdict::Skipped);
    }
    for (NodeIndex node = 0; node < graph->size(); ++node) {
      const std::string fate = told.text(explain_fate(run, {node}));
      CHECK(fate.starts_with("On the path") == (std::ranges::count(run.path(), Node{node}) > 0));
      std::string history;
      for (const NodeEvent& event : history_of(run.record(), {node}, run.record().steps()))
        history += told.text(event.what);
      if (fate.starts_with("Never expanded")) CHECK(history.find("expanded") == std::string::npos);
      if (fate.starts_with("Never pushed") || fate.starts_with("Never reached")) CHECK(history.empty());
      said += fate + history;
    }

    const Cost optimum = costs_to_goals(*graph, run.problem().goals())[graph->index(run.problem().start())];
    const std::optional<Blame> blame = told.blamed();
    REQUIRE(run.found() == (optimum >= 0));
    REQUIRE(blame.has_value() == (run.found() && run.cost() > optimum));
    if (blame) {
      ++blamed;
      said += told.text(blame->why);
      CHECK(blame->optimal.front() == run.problem().start());
      CHECK(run.problem().is_goal(blame->optimal.back()));
      CHECK(graph->route_cost(blame->optimal) == optimum);
    }
    for (const char* const word : {"cell", "move", "wall", "map"})
      CHECK_MESSAGE(said.find(word) == std::string::npos, said);
  }
  CHECK(blamed > rounds(600) / 10);
}
