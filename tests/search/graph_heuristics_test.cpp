// h on a graph, and the order of its names.
#include <fmt/ranges.h>

#include <numbers>

#include "search/setting_table.hpp"
#include "support/graphs.hpp"

using namespace starstep;

namespace {

/// A chain through these places, named from 0. Each edge costs `share` of its length, rounded down.
std::shared_ptr<const Graph> chain_through(const std::vector<NodePlace>& places, Placing placing,
                                           double share = 1) {
  GraphParts parts{.placing = placing, .places = places};
  for (std::size_t node = 0; node < places.size(); ++node) parts.names.add(std::to_string(node));
  const Graph bare(parts);
  for (NodeIndex node = 1; node < bare.size(); ++node)
    parts.arcs.push_back(
        {node - 1, node, {static_cast<Cost>(share * bare.distance(node - 1, node) * 1e6)}, true});
  return std::make_shared<Graph>(std::move(parts));
}

/// With an h of 0 at each goal, that also means that it never overestimates.
bool is_consistent_everywhere(const Problem& problem) {
  const auto is_zero = [&](Node goal) { return problem.h(goal) == 0; };
  return std::ranges::all_of(problem.goals(), is_zero) &&
         std::ranges::all_of(problem.graph()->parts().arcs, [&](const Arc& arc) {
           const Cost fall = problem.h({arc.from}) - problem.h({arc.to});
           return (arc.both_ways ? std::abs(fall) : fall) <= arc.cost.millionths &&
                  problem.h({arc.from}) <= problem.highest_h();
         });
}

}  // namespace

TEST_CASE("a straight line that is whole on paper is whole as an h") {
  GraphParts parts{.placing = Placing::Plane, .places = {{0.1, 0.2}, {0.4, 0.6}, {1, 1.4}}};
  parts.join("S", "A", {500'000});
  parts.join("A", "G", Decimal::whole(1));
  const auto graph = std::make_shared<const Graph>(parts);
  for (const char* const flags : {"heuristic=auto", "heuristic=straight-line"}) {
    CHECK(brief_problem(graph, "S G", flags).h(graph->named("S")) == 1'500'000);
    CHECK(brief_problem(graph, "S G A", flags).h(graph->named("S")) == 500'000);
  }
  // An edge that costs half its length halves Auto.
  parts.arcs[0].cost = {250'000};
  CHECK(brief_problem(std::make_shared<const Graph>(parts), "S G", "heuristic=auto").h({0}) == 750'000);
}

TEST_CASE("distances on the globe are right near, far and across the date line") {
  constexpr double kDegree = 6'371'009 * std::numbers::pi / 180;
  const auto graph =
      chain_through({{179.5, 0}, {-179.5, 0}, {0.4999999, 0}, {10, 30}, {-170, -29.9999999}}, Placing::Globe);
  CHECK(std::abs(graph->distance(0, 1) - kDegree) < 1e-6);
  CHECK(std::abs(graph->distance(1, 2) - 179.9999999 * kDegree) < 1e-6);
  CHECK(std::abs(graph->distance(3, 4) - 179.9999999 * kDegree) < 1e-6);
}

TEST_CASE("auto is consistent where each edge points straight at a far goal and has nothing to spare") {
  Random random(3003);
  for (int round = 0; round < rounds(200); ++round) {
    const bool on_globe = round % 2 == 0;
    const double stride = on_globe ? 179.0 / 60 : std::pow(10, random.between(-3, 8)) * 1.0000003;
    std::vector<NodePlace> places;
    for (int node = 0; node <= 60; ++node)
      places.push_back({stride * node, on_globe ? 0 : stride * node * (round % 3)});
    CAPTURE(round);
    const auto graph =
        chain_through(places, on_globe ? Placing::Globe : Placing::Plane, 1.0 / random.between(1, 9));
    const Problem problem = brief_problem(graph, "0 60", "heuristic=auto");
    CHECK(is_consistent_everywhere(problem));
    CHECK(static_cast<double>(problem.h({0})) >
          0.98 * static_cast<double>(costs_to_goals(*graph, problem.goals())[0]));
  }
}

TEST_CASE(
    "landmarks are consistent on one-way edges and with several goals, and tell more than the straight "
    "line") {
  Random random(3004);
  int exact = 0;
  for (int round = 0; round < rounds(500); ++round) {
    const auto graph = seeded_graph(random, random.between(4, 25), 9);
    const Problem problem = brief_problem(graph, round % 2 == 0 ? "0 1" : "0 1 2 3",
                                          fmt::format("heuristic=landmarks landmarks={}", 1 + round % 6));
    CAPTURE(round);
    CHECK(is_consistent_everywhere(problem));
    exact +=
        problem.h(problem.start()) == costs_to_goals(*graph, problem.goals())[graph->index(problem.start())]
            ? 1
            : 0;
  }
  CHECK(exact > rounds(500) / 4);
}

TEST_CASE("names are in the order of their numbers if all are numbers, and else of their code points") {
  const auto in_order = [](const std::vector<std::string>& names) {
    GraphParts parts;
    for (const std::string& name : names) parts.names.add(name);
    const Graph graph(parts);
    std::vector<std::string> sorted(names.size());
    for (NodeIndex node = 0; node < graph.size(); ++node) sorted[graph.name_rank(node)] = names[node];
    return fmt::format("{}", fmt::join(sorted, " "));
  };
  CHECK(in_order({"10", "9", "100000000000000000000000", "002", "0"}) ==
        "0 002 9 10 100000000000000000000000");
  CHECK(in_order({"10", "9", "a", "Ä", "Z"}) == "10 9 Z a Ä");
}

TEST_CASE("a setting says when it has no effect on a graph") {
  const auto applies = [](const char* name, const char* flags, bool is_graph = true) {
    Settings settings;
    set_flags(settings, flags);
    return find_setting(name)->applies_on(is_graph, settings);
  };
  CHECK(applies("on-better", ""));
  CHECK(!applies("on-better", "repeats=keep"));
  CHECK(applies("ties", "algorithm=bfs"));
  CHECK(!applies("ties", "algorithm=bfs", false));
  CHECK(!applies("repeats", "algorithm=ida"));
  // The control stays in sight while it is the cause of an error.
  CHECK(applies("repeats", "algorithm=ida repeats=keep"));
}
