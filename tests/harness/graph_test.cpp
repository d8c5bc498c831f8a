// `test --as graph` and `check` on graphs, against an independent A* that is right or has a planted bug.
#include "harness/graph_program.hpp"
#include "harness/harness.hpp"
#include "harness/stored_check.hpp"
#include "harness/test_graphs.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

using Shape = GraphProgram::Shape;
using Logging = GraphProgram::Logging;
using Printing = GraphProgram::Printing;

constexpr std::array kGraphShapes{Shape::Updates, Shape::Lazy,     Shape::LazyUncompared,
                                  Shape::Reopens, Shape::NoCycles, Shape::KeepsAll};
constexpr std::array kGraphLoggings{Logging::Full,      Logging::WithParents, Logging::JsonLines,
                                    Logging::PopsAlone, Logging::NoUpdates,   Logging::StalePops,
                                    Logging::NoGoalPop};

std::shared_ptr<const Input> output_of(std::string text) {
  return std::make_shared<Input>(Input{"its output", std::move(text)});
}

TestResult tested_on_graphs(const GraphProgram& program, int seed, Revisits repeats = Revisits::Prune,
                            int runs = 0) {
  const auto runner = [program](const TestMap& map, Protocol protocol, double /*seconds*/,
                                Progress& /*progress*/) {
    try {
      return Answer{
          {output_of(program.answer(read_plain_graph(input_for(map, protocol)))), Expected::Output}};
    } catch (const std::length_error& endless) {
      return Answer{{output_of(""), Expected::Output, Failure{Failure::Kind::TimedOut, endless.what()}}};
    }
  };
  TestPlan plan{
      .maps = kIsFullRun ? 200 : 80, .seed = seed, .largest = 12, .shrinking_runs = runs, .threads = 1};
  plan.stated.settings().heuristic = Heuristic::FromTable;
  plan.stated.settings().repeats = repeats;
  return test_program({runner, {.graph = true}}, plan);
}

std::string first_fault_of(const TestResult& result) {
  const Attempt* const failure = result.failure();
  return failure == nullptr ? ""
                            : failure->report.text_of(failure->report.findings[0].message) + '\n' +
                                  input_for(failure->puzzle, {}) + failure->answer.file.input->bytes;
}

void check_h_is_consistent(const TestMap& map) {
  const PlainGraph graph = read_plain_graph(input_for(map, {}));
  CHECK(graph.h[graph.goals[0]] == 0);
  CHECK(std::ranges::all_of(graph.edges, [&](const PlainEdge& edge) {
    return graph.h[edge.from] <= edge.cost + graph.h[edge.to];
  }));
}

/// A graph with several goals and awkward names, whose h is admissible and seldom consistent.
std::pair<PlainGraph, Document> named_graph(Random& random) {
  PlainGraph graph{
      .h{},
      .edges{},
      .goals{1},
      .names{"S", "New York", "New", "A", "a", "cost", "北京", "Cluj-Napoca", "g", "7", "São Paulo"}};
  if (random.percent(40)) graph.goals.push_back(2);
  GraphParts parts;
  for (const std::string& name : graph.names) parts.names.add(name);
  const int nodes = static_cast<int>(graph.names.size());
  for (int left = random.between(14, 26); left > 0; --left) {
    const PlainEdge edge{random.below(nodes), random.below(nodes), random.between(0, 9)};
    graph.edges.push_back(edge);
    parts.join(graph.names[edge.from], graph.names[edge.to], Decimal::whole(edge.cost));
  }
  NodeEnds ends{Node{0}, {}};
  for (const int goal : graph.goals) ends.goals.push_back({static_cast<NodeIndex>(goal)});
  for (const Cost cost : costs_to_goals(Graph(parts), ends.goals)) {
    graph.h.push_back(cost < 0 ? 1 : random.percent(50) ? static_cast<int>(cost / Decimal::kOne) : 0);
    parts.h.emplace_back(Decimal::whole(graph.h.back()));
  }
  return {graph, graph_document(std::move(parts), ends)};
}

Report checked_on(const Document& document, const std::string& printed) {
  return check(find_reading(AskedCheck{{output_of(printed)}}.request_on(document, unwatched())));
}

}  // namespace

TEST_CASE("a program is told of a graph as the manual says") {
  const TestMap map(puzzle_to_tell(brief_graph("S>A 1, A-G 2.5", "S 3, A 2"),
                                   brief_problem(brief_graph("S>G 1"), "S G").settings(),
                                   {Node{0}, {Node{2}}}));
  CHECK(input_for(map, {}) == "3 3\n0 2\n3 2 0\n0 1 1\n1 2 2.5\n2 1 2.5\n");
  CHECK(input_for(map, {.json = true}) ==
        "{\"nodes\": 3, \"start\": 0, \"goal\": 2, \"h\": [3, 2, 0], \"edges\": [[0, 1, 1], [1, 2, 2.5], [2, "
        "1, 2.5]]}\n");
  // Nodes that are named from 0 keep their numbers.
  CHECK(input_for(TestMap(puzzle_to_tell(brief_graph("2>0 4, 0>1 5"), {}, {Node{0}, {Node{2}}})), {}) ==
        "3 2\n2 1\n0 0 0\n2 0 4\n0 1 5\n");
}

TEST_CASE("every generated graph has whole costs and a consistent h") {
  for (int index = 0; index < 200; ++index)
    check_h_is_consistent(suited(test_graph(index, index % 3, 30), {}));
  check_h_is_consistent(suited(large_graph(900, 1), {}));
  CHECK(test_graph(70, 1, 30) == test_graph(70, 1, 30));
  CHECK(test_graph(70, 1, 30) != test_graph(70, 2, 30));
  for (int index = 0; index < 60; ++index) CHECK(test_graph(index, 1, 4).parts.names.size() <= 4);
}

TEST_CASE("no right search of a graph is accused, whatever it logs") {
  for (int round = 0; round < rounds(1); ++round) {
    for (const Shape shape : kGraphShapes) {
      for (const Logging logging : kGraphLoggings) {
        const int kind = static_cast<int>(shape) + static_cast<int>(logging) + round;
        // Without its updates, the log of a search that keeps duplicates would lack most of its pushes.
        if (logging == Logging::NoUpdates && shape != Shape::Updates) continue;
        CAPTURE(shape);
        CAPTURE(logging);
        const GraphProgram program{GraphBug::None, shape, logging,
                                   kind % 2 == 0 ? Printing::Nothing : Printing::Python, kind % 3 == 0};
        const TestResult result =
            tested_on_graphs(program, 1 + kind, shape == Shape::KeepsAll ? Revisits::Keep : Revisits::Prune);
        CHECK(first_fault_of(result) == "");
        CHECK(result.passed == result.maps);
      }
    }
  }
}

TEST_CASE("no right search of a graph is accused, however it prints its path") {
  for (int round = 0; round < rounds(1); ++round) {
    for (int printing = 1; printing < static_cast<int>(Printing::Count); ++printing) {
      CAPTURE(printing);
      const TestResult result = tested_on_graphs(
          {.shape = Shape::Lazy, .printing = static_cast<Printing>(printing)}, printing + 20 * round);
      CHECK(first_fault_of(result) == "");
      CHECK(result.passed == result.maps);
    }
  }
}

TEST_CASE("each planted bug of a search of graphs is caught, by its path alone and by its log") {
  for (int round = 0; round < rounds(1); ++round) {
    for (int bug = 1; bug < static_cast<int>(GraphBug::Count); ++bug) {
      for (const Logging logging : {Logging::None, Logging::Full}) {
        CAPTURE(bug);
        CAPTURE(logging);
        const auto printing = std::array{Printing::Python, Printing::Arrows, Printing::WithCosts,
                                         Printing::VisitedThenPath}[(bug + round) % 4];
        const TestResult result =
            tested_on_graphs({static_cast<GraphBug>(bug), Shape::Updates, logging, printing, round % 2 == 1},
                             bug + 20 * round);
        REQUIRE_FALSE(result.faults.empty());
        CHECK_MESSAGE(result.faults[0].code != Code::Unreadable, first_fault_of(result));
      }
    }
  }
}

TEST_CASE("a log names the cause of a bug on graphs, whose graph is shrunk and saved with its h consistent") {
  for (const auto& [bug, code, most_nodes] : {std::tuple{GraphBug::StopsAtPush, Code::StoppedEarly, 3},
                                              {GraphBug::IgnoresImprovements, Code::ImprovementIgnored, 3},
                                              {GraphBug::ForgetsG, Code::GMismatch, 3},
                                              {GraphBug::TakesEdgesBothWays, Code::IllegalMove, 3},
                                              {GraphBug::KeepsFirstParallel, Code::ImprovementIgnored, 2},
                                              {GraphBug::SkipsFreeEdges, Code::NeighborSkipped, 3},
                                              {GraphBug::OrdersByH, Code::PopNotMinimum, 4}}) {
    const TestResult result =
        tested_on_graphs({bug, Shape::Updates, Logging::WithParents}, 1, Revisits::Prune, 1000);
    INFO(first_fault_of(result));
    const auto kind = std::ranges::find(result.faults, code, &FaultKind::code);
    REQUIRE(kind != result.faults.end());
    CHECK(kind->smallest.puzzle.size().x <= most_nodes);
    check_h_is_consistent(kind->smallest.puzzle);

    Document saved = kind->smallest.document(result.setup);
    const AskedCheck asked = *take_check(saved);
    CHECK(check(find_reading(asked.request_on(saved, unwatched()))).findings.at(0).code == code);
  }
}

TEST_CASE("a search that keeps every route is told why it never ends") {
  const TestResult result = tested_on_graphs({.shape = Shape::KeepsAll}, 1);
  REQUIRE(result.faults.size() == 1);
  CHECK(result.faults[0].code == Code::TimedOut);
  CHECK_HAS(plain_text(result.caveats().back(), result.names()), "--repeats keep");
}

TEST_CASE(
    "an h that is admissible and not consistent is the only fault of a right search, and none of one that "
    "reopens") {
  Random random(3001);
  int lost = 0;
  for (int round = 0; round < rounds(6000); ++round) {
    const auto [graph, document] = named_graph(random);
    const GraphProgram program{GraphBug::None, kGraphShapes[random.below(5)],
                               round % 3 == 0 ? Logging::None : random.pick(kGraphLoggings), Printing::Arrows,
                               random.percent(50)};
    if (program.logging == Logging::NoUpdates && program.shape != Shape::Updates) continue;
    const std::string printed = program.answer(graph);
    const Cost optimum = costs_to_goals(*document.graph, document.setup.nodes.goals)[0];
    const bool is_right =
        optimum < 0 || printed.ends_with(fmt::format("Total cost: {}\n", optimum / Decimal::kOne));
    CAPTURE(round);
    CAPTURE(printed);
    const Report report = checked_on(document, printed);
    INFO((report.findings.empty() ? "" : report.text_of(report.findings[0].message)));
    if (!is_right) {
      ++lost;
      REQUIRE(report.faulty());
    }
    if (!report.faulty()) continue;
    CHECK(report.findings[0].code == Code::HInconsistent);
    if (!is_right) continue;
    CHECK((program.logging != Logging::None && report.faults() == 1));
    if (program.shape != Shape::Reopens) continue;
    Document stated = document;
    stated.setup.settings().on_better = OnBetter::Reopen;
    CHECK_FALSE(checked_on(stated, printed).faulty());
  }
  CHECK(lost > 0);
}
