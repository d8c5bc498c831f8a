#include "graph/roads.hpp"
#include "scene/graph/parts.hpp"
#include "scene/raster.hpp"
#include "scene/staged_graph.hpp"

using namespace starstep;

namespace {

std::shared_ptr<const Graph> town_of(std::uint64_t nodes) {
  return std::make_shared<Graph>(generate_roads(nodes, 4).parts);
}

}  // namespace

TEST_CASE("a place lies at x, -y, and the globe has north up and its true shape") {
  const auto graph = brief_graph("A-B 1, A-C 1");
  const Drawing plane(placed_at(*graph, {{3, 4}, {-1, 0}, {9, 9}}, Placing::Plane), {});
  CHECK(plane.at(0) == MapPoint{3, -4});
  CHECK(plane.place_at({2, 7}) == NodePlace{2, -7});

  // At 60 degrees north, a degree of longitude is half as long as one of latitude.
  for (const double west : {10.0, 179.99}) {
    const double east = std::remainder(west + 0.02, 360);
    const Drawing globe(placed_at(*graph, {{west, 60}, {east, 60}, {west, 60.01}}, Placing::Globe), {});
    CHECK(globe.at(0).y - globe.at(2).y ==
          doctest::Approx(globe.at(1).x - globe.at(0).x).epsilon(0.001).scale(0));
    CHECK(globe.at(1).x > globe.at(0).x);
    CHECK(globe.place_at(globe.at(1)).x == doctest::Approx(east));
    CHECK(globe.place_at(globe.at(2)).y == doctest::Approx(60.01));
  }

  const Drawing laid_out(graph, {});
  const Drawing frozen(placed_at(*graph, laid_out.places()), {});
  for (NodeIndex node = 0; node < 3; ++node) CHECK(frozen.at(node) == laid_out.at(node));
}

TEST_CASE("a click on a street map finds the nearest junction") {
  const StagedGraph staged(town_of(3000), "1 3000", "heuristic=zero");
  Random random(6);
  int hits = 0;
  for (int round = 0; round < 100; ++round) {
    const Point point{static_cast<float>(random.below(900)), static_cast<float>(random.below(600))};
    const auto distance = [&](NodeIndex node) {
      return (staged.camera.to_screen(staged.drawing.at(node)) - point).length();
    };
    float least = HUGE_VALF;
    for (NodeIndex node = 0; node < 3000; ++node) least = std::min(least, distance(node));
    const std::optional<GraphPart> part = part_at(staged.input, staged.camera, point);
    if (least < 20 || least > 28) CHECK(part.has_value() == (least < 20));
    if (part) CHECK(distance(part->index) == doctest::Approx(least).epsilon(0.001));
    hits += part ? 1 : 0;
  }
  CHECK((hits > 30 && hits < 100));
}

TEST_CASE("a winding road and the path along it follow the bends") {
  GraphParts parts = town_of(500)->parts();
  const NodePlace from = parts.places[0];
  const NodePlace bend{from.x - 300, from.y + 170};
  parts.bends[static_cast<ArcIndex>(parts.arcs.size())] = {bend};
  parts.arcs.push_back({499, 0, Decimal::whole(1), true});
  const StagedGraph staged(std::make_shared<Graph>(parts), "1 500", "heuristic=zero");
  const std::vector<Point> expected{staged.center_of("1"), staged.camera.to_screen({bend.x, -bend.y}),
                                    staged.center_of("500")};
  CHECK(std::ranges::count_if(staged.all<Polyline>(), [&](const Polyline& line) {
          return line.color == palette_of(Theme::Dark).path && line.points == expected;
        }) == 1);
  CHECK(Box{{}, staged.camera.viewport}.contains(expected[1]));
}

TEST_CASE("the raster of a large network colors what is explored, and gives way at its deadline") {
  StagedGraph staged(town_of(12'000), "1 12000", "heuristic=zero");
  staged.camera.viewport = {400, 400};
  staged.camera.fit(staged.drawing);
  staged.go_to({4000});
  REQUIRE(staged.scene().over_raster);
  const Coloring coloring(staged.input);
  Raster whole;
  whole.update(staged.input, coloring, staged.camera, {});

  // Closed is yellow, and a plain street is a bluish gray. At the frontier, a pixel may show either.
  std::array<int, 2> seen{};
  std::array<int, 2> yellow{};
  for (NodeIndex node = 0; node < 12'000; ++node) {
    const NodeState state = staged.snapshot->view.state(Node{node});
    if (state == NodeState::Open) continue;
    const Point at = staged.camera.to_screen(staged.drawing.at(node));
    const Color color = whole.image().pixels[static_cast<int>(at.y) * 400 + static_cast<int>(at.x)];
    ++seen[state == NodeState::Closed ? 1 : 0];
    yellow[state == NodeState::Closed ? 1 : 0] += color.r > color.b ? 1 : 0;
  }
  CHECK(yellow[1] > 0.95 * seen[1]);
  CHECK(yellow[0] < 0.01 * seen[0]);

  // Another step first, and then no time for more than one row in each update.
  Raster hurried;
  staged.go_to({9000});
  hurried.update(staged.input, Coloring(staged.input), staged.camera, {.rest{1}}, Clock::time_point());
  CHECK(!hurried.is_whole());
  staged.go_to({4000});
  while (hurried.update(staged.input, coloring, staged.camera, {.rest{2}}, Clock::time_point())) {
  }
  CHECK(hurried.image().pixels == whole.image().pixels);

  // What is kept over a pan is what a new raster would find.
  staged.camera.pan({150, -70}, staged.drawing);
  Raster anew;
  for (Raster* const raster : {&whole, &anew}) raster->update(staged.input, coloring, staged.camera, {});
  CHECK(anew.image().pixels == whole.image().pixels);
  CHECK(anew.image().pixels != hurried.image().pixels);
}
