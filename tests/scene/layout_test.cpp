#include "graph/layout.hpp"

#include "graph/roads.hpp"
#include "scene/staged_graph.hpp"

using namespace starstep;

namespace {

int crossings_of(const GraphParts& parts, const std::vector<NodePlace>& places) {
  const auto side = [&](const Arc& arc, NodeIndex node) {
    const NodePlace a = places[arc.from];
    const NodePlace b = places[arc.to];
    return (b.x - a.x) * (places[node].y - a.y) - (b.y - a.y) * (places[node].x - a.x);
  };
  int count = 0;
  for (const Arc& one : parts.arcs) {
    for (const Arc& other : parts.arcs) {
      if (std::set{one.from, one.to, other.from, other.to}.size() < 4) continue;
      if (side(one, other.from) * side(one, other.to) < 0 && side(other, one.from) * side(other, one.to) < 0)
        ++count;
    }
  }
  return count / 2;
}

NodeEnds named_ends(const GraphParts& parts, std::string_view start, std::string_view goal) {
  return {Node{*parts.names.find(start)}, {Node{*parts.names.find(goal)}}};
}

NodePlace extent_of_places(const std::vector<NodePlace>& places) {
  const auto [left, right] = std::ranges::minmax(places, {}, &NodePlace::x);
  const auto [low, high] = std::ranges::minmax(places, {}, &NodePlace::y);
  return {right.x - left.x, high.y - low.y};
}

double least_distance(const std::vector<NodePlace>& places) {
  double least = HUGE_VAL;
  for (std::size_t a = 0; a < places.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      least = std::min(least, std::hypot(places[a].x - places[b].x, places[a].y - places[b].y));
  }
  return least;
}

std::uint32_t digest_of(const std::vector<NodePlace>& places) {
  std::uint32_t digest = 0;
  for (const NodePlace place : places) {
    for (const double value : {place.x, place.y})
      digest = digest * 31 + static_cast<std::uint32_t>(std::lround(100 * value));
  }
  return digest;
}

}  // namespace

TEST_CASE("the roads of Romania are laid out without a crossing, from Arad on the left") {
  const GraphParts parts =
      brief_graph(
          "Arad-Sibiu 140, Arad-Timisoara 118, Arad-Zerind 75, Bucharest-Fagaras 211, Bucharest-Giurgiu 90, "
          "Bucharest-Pitesti 101, Bucharest-Urziceni 85, Craiova-Drobeta 120, Craiova-Pitesti 138, "
          "Craiova-Rimnicu_Vilcea 146, Drobeta-Mehadia 75, Eforie-Hirsova 86, Fagaras-Sibiu 99, "
          "Hirsova-Urziceni 98, Iasi-Neamt 87, Iasi-Vaslui 92, Lugoj-Mehadia 70, Lugoj-Timisoara 111, "
          "Oradea-Sibiu 151, Oradea-Zerind 71, Pitesti-Rimnicu_Vilcea 97, Rimnicu_Vilcea-Sibiu 80, "
          "Urziceni-Vaslui 142")
          ->parts();
  const std::vector<NodePlace> places = lay_out_graph(parts, named_ends(parts, "Arad", "Bucharest"));
  CHECK(crossings_of(parts, places) == 0);
  const double left = std::ranges::min(places, {}, &NodePlace::x).x;
  const NodePlace extent = extent_of_places(places);
  CHECK(places[*parts.names.find("Arad")].x == left);
  CHECK(places[*parts.names.find("Bucharest")].x > left + extent.x / 2);
  CHECK(extent.x > extent.y);
}

TEST_CASE("planar graphs are laid out with few crossings, and with room between their nodes") {
  Random random(5);
  int crossings = 0;
  const int count = rounds(30);
  for (int round = 0; round < count; ++round) {
    const int columns = random.between(3, 5);
    const int rows = random.between(2, 3);
    const GraphParts parts = seeded_planar_graph(random, columns, rows);
    const NodeEnds ends = named_ends(parts, "0", std::to_string(columns * rows - 1));
    const std::vector<NodePlace> places = lay_out_graph(parts, ends);
    crossings += crossings_of(parts, places);
    CHECK(least_distance(places) > 2.5);
    CHECK(places[*parts.names.find("0")].x == std::ranges::min(places, {}, &NodePlace::x).x);
    CHECK(extent_of_places(places).x > extent_of_places(places).y);
  }
  CHECK(crossings <= count / 5);
}

TEST_CASE("the parts of a graph stand side by side, from the start's to the goal's") {
  const GraphParts parts = brief_graph("G>F 1, A-B 1, B-C 1, C-A 1, T-S 0, S>S 1", "Lone 0")->parts();
  const std::vector<NodePlace> places = lay_out_graph(parts, named_ends(parts, "S", "G"));
  const auto x = [&](std::string_view name) { return places[*parts.names.find(name)].x; };
  CHECK(least_distance(places) > 2.5);
  for (const char* const other : {"A", "B", "C", "Lone"}) {
    CHECK(x("S") <= x(other));
    CHECK(x(other) < std::min(x("F"), x("G")));
  }
  CHECK(lay_out_graph({}, {}).empty());
}

TEST_CASE("a large graph without places is laid out like the map that it came from") {
  Roads roads = generate_roads(2000, 3);
  const std::vector<NodePlace> truth = std::exchange(roads.parts.places, {});
  roads.parts.placing = Placing::None;
  const std::vector<NodePlace> places = lay_out_graph(roads.parts, roads.ends);
  CHECK(places[static_cast<NodeIndex>(roads.ends.start->id)].x <
        places[static_cast<NodeIndex>(roads.ends.goals[0].id)].x);
  // Of two other nodes, the one that is nearer on the map is mostly nearer in the layout.
  Random random(2);
  int agreed = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::array nodes{random.below(2000), random.below(2000), random.below(2000)};
    const auto is_first_nearer = [&](const std::vector<NodePlace>& at) {
      const auto apart = [&](int other) {
        return std::hypot(at[nodes[0]].x - at[other].x, at[nodes[0]].y - at[other].y);
      };
      return apart(nodes[1]) < apart(nodes[2]);
    };
    agreed += is_first_nearer(truth) == is_first_nearer(places) ? 1 : 0;
  }
  CHECK(agreed > 880);
}

// These values were taken from one build. They do not say that a layout is good, only that every compiler and
// processor arrives at the same one. A change of the method changes them.
TEST_CASE("a layout is the same on every machine") {
  Random random(11);
  for (const auto& [columns, rows, digest] :
       {std::tuple(4, 3, 2601467597U), {16, 10, 379327262U}, {30, 20, 1389212194U}}) {
    const GraphParts parts = seeded_planar_graph(random, columns, rows);
    CHECK(digest_of(lay_out_graph(parts, named_ends(parts, "0", "11"))) == digest);
  }
}
