// The audit of a graph, its right ranges, routes, surveys and stated rules, against plain arithmetic on the
// arcs.
#include "analysis/comparison.hpp"
#include "analysis/flow_field.hpp"
#include "analysis/right_range.hpp"
#include "analysis/routes.hpp"
#include "analysis/stated_rules.hpp"
#include "analysis/step_table.hpp"
#include "analysis/survey.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

std::string range_in_words(const Problem& problem, std::string_view name) {
  return plain_text(explain_range(problem, audit(problem), problem.graph()->named(name)), problem.space());
}

std::string rules_in_words(const Problem& problem) {
  std::string text;
  for (const auto& [name, rule] : stated_rules(problem, {}))
    text += fmt::format("{}: {}\n", name, plain_text(rule, problem.space()));
  return text;
}

}  // namespace

TEST_CASE("a node's right range holds just the values that the definitions accept") {
  Random random(5);
  int empty = 0;
  for (int round = 0; round < rounds(300); ++round) {
    const auto graph = seeded_graph(random, random.between(3, 7), 6);
    const int halves = random.between(1, 4);
    const Problem problem =
        brief_problem(graph, round % 2 == 0 ? "0 1" : "0 1 2", fmt::format("weight={}", halves / 2.0));
    const Audit found = audit(problem);
    const std::vector<Cost> truth = costs_to_goals(*graph, problem.goals());
    std::size_t too_high = 0;
    for (NodeIndex node = 0; node < graph->size(); ++node) {
      const RightRange range = right_range(problem, found, Node{node});
      empty += range.empty() ? 1 : 0;
      too_high += truth[node] >= 0 && halves * problem.h(Node{node}) > 2 * truth[node] ? 1 : 0;
      for (Cost value = 0; value <= 20 * Decimal::kOne; value += Decimal::kOne / 2) {
        const auto h = [&](NodeIndex at) { return at == node ? value : graph->parts().h[at]->millionths; };
        const auto is_steep = [&](NodeIndex from, NodeIndex to, Decimal cost) {
          return (from == node || to == node) && truth[to] >= 0 &&
                 halves * (h(from) - h(to)) > 2 * cost.millionths;
        };
        const bool admissible = truth[node] < 0 || halves * value <= 2 * truth[node];
        const bool consistent = std::ranges::none_of(graph->parts().arcs, [&](const Arc& arc) {
          return is_steep(arc.from, arc.to, arc.cost) ||
                 (arc.both_ways && is_steep(arc.to, arc.from, arc.cost));
        });
        REQUIRE((value <= range.admissible) == admissible);
        REQUIRE(range.holds(value) == (admissible && consistent));
      }
    }
    CHECK(found.overestimated_nodes == too_high);
    const FaultList faults = list_faults(problem, found, 100);
    CHECK(faults.too_high.size() == too_high);
    CHECK(faults.inconsistent.size() == found.inconsistent_edges);
  }
  CHECK(empty > 0);
}

TEST_CASE("a range is put into words, and names the neighbors that leave no value right") {
  const auto on_line = [](const std::string& h, std::string_view flags = "") {
    return brief_problem(brief_graph("S>A 2, A>B 1, B>G 5, A>X 1", h), "S G", flags);
  };
  CHECK(range_in_words(on_line("S 4, A 9, B 3"), "A") ==
        "h(A) is admissible up to 6, and also consistent with its neighbors from 2 to 4.");
  CHECK_HAS(range_in_words(on_line("S 6, B 3"), "A"), "only at 4.");
  CHECK_HAS(range_in_words(on_line("S 8, B 1"), "A"),
            "h(S) needs at least 6 here, and h(B) allows at most 2.");
  CHECK_HAS(range_in_words(on_line("S 20, B 5"), "A"), "until h(S) is lowered");
  CHECK_HAS(range_in_words(on_line("S 1, B 1", "weight=2"), "A"),
            "With a weight of 2, h(A) is admissible up to 3,");
  CHECK(range_in_words(on_line("G 1"), "G") == "A goal's h must be 0.");
  CHECK_HAS(range_in_words(on_line("X 99"), "X"), "No goal can be reached from X");

  const Problem bad = on_line("S 9, A 9, B 7");
  const FaultList faults = list_faults(bad, audit(bad), 1);
  REQUIRE(faults.too_high.size() == 2);
  CHECK_HAS(plain_text(faults.too_high[0], bad.space()), "At A, h is 9 and the true cost is 6.");
  CHECK(plain_text(faults.too_high[1], bad.space()) == "And 2 more.");
  CHECK(plain_text(faults.inconsistent[0], bad.space()) ==
        "From B to G, h falls from 7 to 0 on an edge of 5.");
}

TEST_CASE("the open list can be written as routes") {
  Run run(brief_problem(brief_graph("S>A 1, S>B 4, A>B 1, A>G 9, B>G 1"), "S G", "repeats=keep"));
  run.finish();
  const Table table = step_table(run.record(), 2, run.problem().space(), Entries::Routes);
  CHECK(table[0][1] == "node");
  CHECK(table[2][kColumnOfOpenList] == "S-A-B (2); S-B (4); S-A-G (10)");

  Run cells(problem_of(map_of("S............G")));
  cells.finish();
  const Numbering names;
  const RouteWriter route(cells.record(), names);
  CHECK(route(cells.record().taken(2)) == "0,0 – 1,0");
  CHECK(route(cells.record().taken(14), 6) == "0,0 – 1,0 – … – 11,0 – 12,0 – 13,0");
}

TEST_CASE("a survey of a graph keeps the goals of a table, and else takes any pair") {
  const auto graph = brief_graph("S>A 2, S>B 1, A>C 1, B>C 4, C>G 5", "S 4, A 6, B 3, C 1");
  const std::vector goals{graph->named("G")};
  const std::vector table{brief_problem(graph, "S G").settings()};
  const Survey own = survey(graph, goals, table, AllPairs());
  CHECK(own.keeps_goals);
  CHECK(own.queries == 4);
  CHECK(own.runs[0].worst == std::vector{BadQuery{{}, 10, 8, {graph->named("S"), goals}}});

  const std::vector bfs{brief_problem(graph, "S G", "heuristic=zero algorithm=bfs").settings()};
  CHECK(survey(graph, goals, bfs, AllPairs()).queries == 4 + 2 + 2 + 1);
  const auto drawn = [&](unsigned threads) {
    return survey(graph, goals, bfs, RandomPairs{50, 3}, unwatched(), threads);
  };
  CHECK(drawn(1).queries == 50);
  CHECK(drawn(1) == drawn(3));

  const std::vector<Ends> given{{graph->named("S"), graph->named("C")}, {graph->named("A"), goals[0]}};
  CHECK(survey(graph, goals, table, given).skipped == 1);
  CHECK(survey(graph, goals, bfs, given).queries == 2);
  CHECK_HAS(error_of([&] { survey(graph, goals, table, std::vector{given[0]}); }), "no query has the goal");
}

TEST_CASE("the usual heuristics of a graph are those that it can have") {
  const auto labels = [](const std::shared_ptr<const Graph>& graph, Heuristic own) {
    Settings base;
    base.heuristic = own;
    return run_labels(usual_heuristics(base, graph.get()), Labels::Full, graph.get());
  };
  using Texts = std::vector<std::string>;
  Random random(1);
  CHECK(labels(brief_graph("S>G 1", "S 1"), Heuristic::FromTable) == Texts{"Table", "Zero", "Perfect"});
  CHECK(labels(brief_graph("S>G 1"), Heuristic::Auto) == Texts{"Auto: zero", "Perfect", "Landmarks"});
  CHECK(labels(seeded_graph(random, 4, 3), Heuristic::FromTable) ==
        Texts{"Table", "Straight line", "Zero", "Perfect"});
}

TEST_CASE("the stated rules of a graph give the order of its edges, and speak of no cell") {
  const auto graph = brief_graph("S>B 1, S>A 1, S>G 9, A-G 1, B>G 1", "S 1");
  CHECK_HAS(rules_in_words(brief_problem(graph, "S G")), "in this order. S: B, A, G.");
  CHECK_HAS(rules_in_words(brief_problem(graph, "S G", "algorithm=bfs ties=name")), "in alphabetical order");
  CHECK_HAS(rules_in_words(brief_problem(graph, "S G", "algorithm=dfs ties=name")),
            "in reverse alphabetical order");
  CHECK_HAS(rules_in_words(brief_problem(graph, "S G A")), "The goals are G and A");
  const std::string tree = rules_in_words(brief_problem(graph, "S G", "repeats=no-cycles ties=name"));
  CHECK_HAS(tree, "returns to a node on it is dropped");
  CHECK_HAS(tree, "If that ties too, take the newest.");
  CHECK(tree.find("Updates") == std::string::npos);
  for (const char* const algorithm : {"astar", "dijkstra", "greedy", "bfs", "dfs", "bidirectional", "ida"}) {
    const Problem problem = brief_problem(graph, "S G", fmt::format("algorithm={}", algorithm));
    const std::string text =
        rules_in_words(problem) + plain_text(rule_of_numbers(problem, Role::Open), *graph);
    for (const char* const word : {"cell", "move", "wall"})
      CHECK_MESSAGE(text.find(word) == std::string::npos, text);
  }
}

TEST_CASE("a graph's flow field leads to a goal, even over edges that cost nothing") {
  const Problem problem = brief_problem(brief_graph("S-A 0, S>G 9, A>G 2, G>X 1"), "S G");
  const Distances truth = distances_to(problem.space(), problem.goals());
  CHECK(FlowField{problem, truth}.table() ==
        Table{{"node", "cost", "next node"}, {"S", "2", "A"}, {"A", "2", "G"}, {"G", "0", "G"}});
}
