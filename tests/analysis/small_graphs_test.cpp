// The graphs that starstep makes for people to work by hand: shrunk ones, counterexamples and exercises.
#include "analysis/exercise.hpp"
#include "analysis/graph_counterexample.hpp"
#include "analysis/shrink_graph.hpp"
#include "support/by_hand.hpp"

using namespace starstep;

namespace {

std::optional<GraphCounterexample> counterexample_on(const std::shared_ptr<const Graph>& graph,
                                                     std::string_view flags) {
  Settings settings;
  settings.heuristic = Heuristic::FromTable;
  set_flags(settings, flags);
  return find_counterexample(settings, graph,
                             graph ? NodeEnds{graph->named("S"), {graph->named("G")}} : NodeEnds());
}

void check_too_long_by_hand(const GraphCounterexample& found) {
  CHECK(found.cost == work_by_hand(found.document, found.document.setup.settings()).cost);
  CHECK(found.optimal_cost == cheapest_by_hand(found.document));
  CHECK(found.cost > found.optimal_cost);
  CHECK(found.admissible == is_admissible_by_hand(found.document));
  CHECK(found.consistent == is_consistent_by_hand(found.document.graph->parts()));
}

/// Above 0 if `point` lies to the left of the arc's line, and 0 if it lies on it.
double side_of_arc(const GraphParts& parts, const Arc& arc, NodeIndex point) {
  const NodePlace a = parts.places[arc.from];
  const NodePlace b = parts.places[arc.to];
  const NodePlace p = parts.places[point];
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

}  // namespace

TEST_CASE("a graph shrinks to what its failure needs") {
  Random random(3);
  const auto is_far = [](const GraphPuzzle& puzzle) {
    return cheapest_by_hand(graph_document(puzzle.parts, puzzle.ends)) >= 5;
  };
  int shrunk = 0;
  for (int round = 0; round < rounds(60); ++round) {
    GraphPuzzle puzzle{seeded_graph(random, 25, 4000, 12'345)->parts(), {Node{3}, {Node{7}, Node{20}}}};
    if (!is_far(puzzle)) continue;
    ++shrunk;
    shrink(puzzle, is_far);
    CHECK(complexity(puzzle) == GraphComplexity{2, 1, 0, 5});
    CHECK(puzzle.parts.places.size() == 2);
  }
  CHECK(shrunk > 0);
}

TEST_CASE("a counterexample is found for each setting that can lose the cheapest path, and for no other") {
  for (const char* const flags : {"algorithm=greedy", "weight=2", "on-better=ignore", "stop-at=push"}) {
    CAPTURE(flags);
    const GraphCounterexample found = counterexample_on(nullptr, flags).value();
    check_too_long_by_hand(found);
    CHECK(found.consistent);
    CHECK(found.document.graph->size() <= 4);
  }
  const GraphCounterexample closed = counterexample_on(nullptr, "").value();
  check_too_long_by_hand(closed);
  CHECK((closed.admissible && !closed.consistent));
  CHECK_FALSE(counterexample_on(nullptr, "algorithm=dijkstra"));
  if (kIsFullRun) CHECK_FALSE(counterexample_on(nullptr, "on-better=reopen"));
}

TEST_CASE("a shrunk graph keeps its kind of h") {
  const std::string edges = "S>A 20.5, S>B 10, A>C 10, B>C 40, C>D 25, D>G 25, B-X 7, X-Y 3";
  const GraphCounterexample inconsistent =
      counterexample_on(brief_graph(edges, "S 40, A 60, B 30, C 10"), "").value();
  check_too_long_by_hand(inconsistent);
  CHECK((inconsistent.shrunk_from_given && inconsistent.admissible && !inconsistent.consistent));
  CHECK(inconsistent.document.graph->size() <= 4);
  CHECK(inconsistent.cost < 10);

  const GraphCounterexample high = counterexample_on(brief_graph(edges, "A 200"), "").value();
  check_too_long_by_hand(high);
  CHECK((high.shrunk_from_given && !high.admissible));
  CHECK(high.document.graph->size() == 3);
}

TEST_CASE("an exercise is clear to work by hand, and has something to teach") {
  for (int seed = 1; seed <= rounds(30); ++seed) {
    const int nodes = seed == 5 && kIsFullRun ? kMostExerciseNodes : kFewestExerciseNodes + seed % 6;
    CAPTURE(seed);
    const Document exercise = make_exercise(nodes, seed);
    const GraphParts& parts = exercise.graph->parts();
    REQUIRE(std::cmp_equal(parts.names.size(), nodes));
    CHECK(exercise.setup.nodes == NodeEnds{exercise.graph->named("S"), {exercise.graph->named("G")}});
    CHECK(complexity({parts, exercise.setup.nodes}).fractions == 0);
    CHECK((is_consistent_by_hand(parts) && is_admissible_by_hand(exercise)));

    const auto work = [&](Algorithm algorithm) {
      Settings settings;
      settings.algorithm = algorithm;
      const WorkedByHand done = work_by_hand(exercise, settings);
      CHECK_FALSE(done.met_tie);
      return done;
    };
    const WorkedByHand a_star = work(Algorithm::AStar);
    CHECK(a_star.improved_open);
    CHECK(a_star.taken.front().second < a_star.cost);
    CHECK(work(Algorithm::Greedy).cost > a_star.cost);
    CHECK(work(Algorithm::Dijkstra).taken.size() > a_star.taken.size());

    // Each cheapest path is counted, by following the edges that lose nothing.
    const std::vector<Cost> truth = costs_to_goals(*exercise.graph, exercise.setup.nodes.goals);
    const std::function<int(NodeIndex)> paths_from = [&](NodeIndex node) {
      int paths = truth[node] == 0 ? 1 : 0;
      for (const Edge& edge : exercise.graph->edges(node, Along::Out))
        paths += truth[edge.end] + edge.cost == truth[node] ? paths_from(edge.end) : 0;
      return paths;
    };
    CHECK(paths_from(0) == 1);
    for (const Arc& one : parts.arcs) {
      CHECK(std::ranges::none_of(parts.arcs, [&](const Arc& other) {
        return side_of_arc(parts, one, other.from) * side_of_arc(parts, one, other.to) < 0 &&
               side_of_arc(parts, other, one.from) * side_of_arc(parts, other, one.to) < 0;
      }));
    }
  }
  CHECK(make_exercise(8, 1) == make_exercise(8, 1));
  CHECK(make_exercise(8, 1).graph->parts() != make_exercise(8, 2).graph->parts());
  CHECK_HAS(error_of([] { make_exercise(27, 1); }), "from 6 to 26 nodes");
}
