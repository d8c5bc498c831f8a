// The generated network of roads.
#include "graph/roads.hpp"

#include "support/graphs.hpp"

using namespace starstep;

TEST_CASE("in generated roads each junction reaches every other, by streets that cost their length or more") {
  for (const int nodes : {2, 3, 5, 17, 100, 1001, 2600}) {
    CAPTURE(nodes);
    const Roads roads = generate_roads(nodes, nodes);
    const Graph graph(roads.parts);
    REQUIRE(std::cmp_equal(graph.size(), nodes));
    CHECK(graph.name(Node{0}) == "1");
    CHECK(roads.parts.placing == Placing::Plane);
    REQUIRE(graph.contains(*roads.ends.start));
    REQUIRE(graph.contains(roads.ends.goals.at(0)));
    CHECK(*roads.ends.start != roads.ends.goals[0]);
    CHECK(std::ranges::all_of(roads.parts.arcs, [&](const Arc& arc) {
      const double length = graph.distance(arc.from, arc.to);
      return length > 0 && arc.cost.value() >= length && arc.cost.denominator() == 1;
    }));
    CHECK(std::ranges::count(roads.parts.arcs, false, &Arc::both_ways) <= std::ssize(roads.parts.arcs) / 5);

    GraphParts reversed = roads.parts;
    for (Arc& arc : reversed.arcs) std::swap(arc.from, arc.to);
    CHECK(std::ranges::min(costs_to_goals(graph, roads.ends.goals)) == 0);
    CHECK(std::ranges::min(costs_to_goals(Graph(reversed), roads.ends.goals)) == 0);
  }
}

TEST_CASE("a seed decides the roads, and their size has limits") {
  CHECK((generate_roads(400, 7).parts == generate_roads(400, 7).parts));
  CHECK((generate_roads(400, 7).parts != generate_roads(400, 8).parts));
  for (const std::uint64_t nodes : {std::uint64_t{1}, std::uint64_t{1} << 40})
    CHECK(error_of([&] { generate_roads(nodes, 1); }) == "a network of roads has from 2 to 33,554,432 nodes");
}
