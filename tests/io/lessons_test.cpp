// Each lesson's claims, against textbook searches and Dijkstra's algorithm that share no code with the
// product.
#include "io/maps/examples.hpp"
#include "search/run.hpp"
#include "support/by_hand.hpp"
#include "support/oracle.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

struct Lesson {
  Document document;

  explicit Lesson(std::string_view name)
      : document(std::ranges::find(examples(), name, &Example::name)->document) {
    REQUIRE_FALSE(document.setup.notes.empty());
  }

  Document run(std::size_t index, std::string_view flags = "") const {
    Document one = document;
    one.setup.runs = {document.setup.runs.at(index)};
    set_flags(one.setup.settings(), flags);
    return one;
  }
  oracle::Lists end(std::size_t index, std::string_view flags = "") const {
    return oracle::search_until(problem_of(run(index, flags)), kNever);
  }
  double cost(std::size_t index, std::string_view flags = "") const {
    return end(index, flags).closed.back().g;
  }
  double expansions(std::size_t index) const { return static_cast<double>(end(index).closed.size()); }
  double optimum(std::size_t index = 0, std::string_view flags = "") const {
    return oracle::costs_to_goal(run(index, flags)).at(*document.setup.start);
  }

  /// The notes hold `claim`, with these numbers in it.
  template <class... Numbers>
  void says(fmt::format_string<Numbers...> claim, Numbers... numbers) const {
    CHECK_HAS(document.setup.notes, fmt::format(claim, std::move(numbers)...));
  }

  bool stops() const {
    Run first(problem_of(document));
    first.finish();
    BreakpointHits hits(document.setup.breakpoints);
    hits.scan(first.record(), kNever);
    return !hits.steps().empty();
  }
};

}  // namespace

TEST_CASE("the lessons come in teaching order, before the other examples") {
  CHECK(examples()[1].name == "ten-and-fourteen");
  CHECK(examples()[kLessons - 1].name == "tree-search");
}

TEST_CASE("the lessons on one search") {
  const Lesson detour("detour");
  CHECK(detour.cost(0) == detour.optimum());
  CHECK(detour.cost(0) > 80);

  const Lesson first("ten-and-fourteen");
  first.says("a path of {}.", first.optimum());

  const Lesson terrain("terrain");
  double straight = 0;
  for (int x = 1; x < 9; ++x) straight += *oracle::move_cost(terrain.document, {x, 3}, {x + 1, 3});
  terrain.says("the way around, {}, beats the straight one, {}.", terrain.optimum(), straight);
  const std::vector<Row> closed = terrain.end(0).closed;
  const auto in_swamp = [&](const Row& row) {
    return terrain.document.grid.weight(cell_of(row.node)) == 4 * kFloor;
  };
  CHECK(std::ranges::find_if(closed, in_swamp)->node == terrain.document.setup.breakpoints.at(0).node);

  const Lesson sealed("no-path");
  CHECK_FALSE(oracle::costs_to_goal(sealed.document).contains(*sealed.document.setup.start));
  sealed.says("all {} cells", sealed.expansions(0));
}

TEST_CASE("the lessons on heuristics") {
  const Lesson three("three-searches");
  three.says("the cheapest path, {}, but expands {} cells", three.optimum(), three.expansions(0));
  three.says("{} cells, and a path of {}.", three.expansions(1), three.cost(1));
  three.says("finds {}, with {} cells", three.cost(2), three.expansions(2));

  const Lesson manhattan("manhattan");
  manhattan.says("A* returns {}. Octile never overestimates, so it finds {}.", manhattan.cost(0),
                 manhattan.optimum());
  CHECK(manhattan.cost(1) == manhattan.optimum());
  CHECK(manhattan.cost(0, "diagonals=never") == manhattan.optimum(0, "diagonals=never"));

  const Lesson unit("wrong-unit");
  unit.says("{} expansions, against {} with octile, for the same cost of {}.", unit.expansions(0),
            unit.expansions(1), unit.cost(0));
  CHECK(unit.cost(0) == unit.cost(1));

  const Lesson weighted("weighted");
  weighted.says("expands {}, {} and {} cells, and its path costs {}, {} and {}:", weighted.expansions(0),
                weighted.expansions(1), weighted.expansions(2), weighted.optimum(), weighted.cost(1),
                weighted.cost(2));
  CHECK(weighted.cost(1) <= 1.2 * weighted.optimum());

  const Lesson maze("landmarks");
  const oracle::Lists plain = maze.end(0);
  const oracle::Lists guided = maze.end(1);
  maze.says("misleads: {} expansions", plain.closed.size());
  maze.says("{}, for the same cost of {}.", guided.closed.size(), plain.closed.back().g);
  CHECK(guided.closed.back().g == plain.closed.back().g);
}

TEST_CASE("the lessons on the search's rules") {
  const Lesson ignored("ignored-routes");
  ignored.says("returns {}; run B updates g and the parent, and finds {}.", ignored.cost(0), ignored.cost(1));
  CHECK(ignored.cost(1) == ignored.optimum());
  CHECK(ignored.stops());

  const Lesson ties("ties");
  ties.says("f = {}. Taking the oldest of equals expands all {};", ties.optimum(), ties.expansions(0));
  ties.says("straight through in {}.", ties.expansions(1));
  CHECK(ties.expansions(0) == ties.document.grid.size());

  const Lesson corners("corners");
  corners.says("{}, {}, {}, and {} with no diagonals", corners.optimum(0), corners.optimum(1),
               corners.optimum(2), corners.optimum(3));

  const Lesson reopening("reopening");
  reopening.says("run B returns {}. Run A reopens them, and finds {}.", reopening.cost(1),
                 reopening.optimum());
  CHECK(reopening.cost(0) == reopening.optimum());
  for (const auto& [cell, truth] : oracle::costs_to_goal(reopening.document))
    CHECK((cell.x == 1 ? 10 * (6 - cell.x) : 0) <= truth);
  CHECK(reopening.stops());
}

TEST_CASE("the lessons on other searches") {
  const Lesson swamp("moves-or-cost");
  swamp.says("through the swamp for {}. Dijkstra counts cost, and goes around for {}.", swamp.cost(0),
             swamp.optimum());
  Lesson drained("moves-or-cost");
  drained.document.grid.drop_weights();
  CHECK(drained.cost(0) == drained.cost(1));

  const Lesson deep("depth-first");
  deep.says("It returns {}, where the cheapest is {}.", deep.cost(0), deep.optimum());
  CHECK(deep.cost(0, "neighbors=S,W,N,E") != deep.cost(0));

  const Lesson both("both-ends");
  both.says("the way in: {} expansions", both.expansions(1));
  both.says("the pocket: {}, for the same cost of {}.", both.expansions(0), both.optimum());

  const Lesson meeting("first-meeting");
  double straight = 0;
  for (int x = 0; x < 6; ++x) straight += *oracle::move_cost(meeting.document, {x, 2}, {x + 1, 2});
  meeting.says("and returns {}.", straight);
  meeting.says("It finds {}.", meeting.optimum());
  for (const auto& [index, cost] : {std::pair{0U, straight}, {1U, meeting.optimum()}}) {
    Run run(problem_of(meeting.run(index)));
    run.finish();
    CHECK(run.problem().grid_space().value(run.cost()) == cost);
  }

  const Lesson jumps("jump-points");
  jumps.says("expands {} cells, and A* {}, for the same cost of {}.", jumps.expansions(0),
             jumps.expansions(1), jumps.optimum());

  const Lesson angle("any-angle");
  angle.says("its path costs {:.2f}.", angle.optimum(1));
  angle.says("straight legs, for {:.2f}.", angle.cost(0));

  const Lesson rounds("deepening");
  const auto steps = oracle::every_step(problem_of(rounds.document)).size() - 1;
  rounds.says("the cheapest path, {}, in {} expansions.", rounds.optimum(), steps);
  rounds.says("forgets nothing: {}.", rounds.end(0, "algorithm=astar").closed.size());
}

TEST_CASE("the lesson on hexagons") {
  const Lesson lesson("hexagons");
  CHECK(oracle::move_cost(lesson.document, {3, 1}, {4, 2}) == 10);
  lesson.says("a move such as 3,1 to 4,2 changes both");
  lesson.says("and finds {}.", lesson.optimum());
  // 90 is what the reference model returns.
  lesson.says("A* returns {}.", 90);
  Run run(problem_of(lesson.run(0)));
  run.finish();
  CHECK(run.cost() == 90);
}

TEST_CASE("the lessons on graphs") {
  const auto work = [](const Document& document, std::size_t run = 0) {
    return work_by_hand(document, document.setup.runs.at(run));
  };
  const Lesson romania("romania");
  const std::vector<std::pair<std::string, double>> in_textbook{{"Arad", 366},           {"Sibiu", 393},
                                                                {"Rimnicu Vilcea", 413}, {"Fagaras", 415},
                                                                {"Pitesti", 417},        {"Bucharest", 418}};
  CHECK(work(romania.document).taken == in_textbook);
  for (const auto& [town, f] : in_textbook) romania.says("{} at {}{}", town, town == "Arad" ? "f = " : "", f);
  romania.says("stops at the push returns {}.", work(romania.run(0, "stop-at=push")).cost);
  CHECK(is_consistent_by_hand(romania.document.graph->parts()));

  const Lesson steep("inconsistent");
  CHECK((is_admissible_by_hand(steep.document) && !is_consistent_by_hand(steep.document.graph->parts())));
  steep.says("run A returns {}. Run B reopens C, and finds {}.", work(steep.document).cost,
             cheapest_by_hand(steep.document));
  CHECK(work(steep.document, 1).cost == cheapest_by_hand(steep.document));
  GraphParts raised = steep.document.graph->parts();
  raised.set_h(*raised.names.find("C"), Decimal::whole(5));
  CHECK(is_consistent_by_hand(raised));
  steep.says("h(C) to 5: h is then consistent, and run A finds {}",
             work(graph_document(raised, steep.document.setup.nodes)).cost);

  const Lesson tree("tree-search");
  // It has those towns of Romania that matter from Lugoj, so that two panes have room for their numbers.
  Document whole = romania.document;
  whole.setup.runs = tree.document.setup.runs;
  whole.setup.nodes.start = whole.graph->named("Lugoj");
  CHECK(work(tree.document).taken == work(whole).taken);
  CHECK(work(tree.document, 1).taken == work(whole, 1).taken);
  const WorkedByHand routes = work(tree.document);
  tree.says("From {} it goes to {} and back to {}, and takes {} steps.", routes.taken[0].first,
            routes.taken[1].first, routes.taken[2].first, routes.taken.size());
  tree.says("and takes {}. Both find the cheapest path, {}.", work(tree.document, 1).taken.size(),
            cheapest_by_hand(tree.document));
  CHECK(routes.cost == work(tree.document, 1).cost);
}
