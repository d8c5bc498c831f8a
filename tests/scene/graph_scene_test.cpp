#include <map>
#include <tuple>
#include <utility>

#include "check/check.hpp"
#include "scene/graph/parts.hpp"
#include "scene/graph/plan.hpp"
#include "scene/lines.hpp"
#include "scene/staged_graph.hpp"
#include "scene/text_width.hpp"

using namespace starstep;

namespace {

/// The true costs are S 8, A 7, B 5 and C 3. So h is too high at C, and falls too fast along S>B, A>B and
/// C>G.
std::shared_ptr<const Graph> exam_graph() {
  return placed_at(*brief_graph("S>A 1, S>B 4, A>B 2, A>C 5, B>C 2, C>G 3", "S 7, A 6, B 2, C 4, G 0"),
                   {{0, 0}, {5, 4}, {5, -4}, {11, 0}, {17, 0}});
}

Box box_of_label(const Label& label) {
  const Point size{text_width(label.text, label.size, label.bold), 0.9F * label.size};
  const Point corner = label.at - Point{label.anchor.x * size.x, label.anchor.y * size.y};
  return {corner, corner + size};
}

/// The arcs whose lines have this color, by the middle of each line.
std::set<ArcIndex> arcs_in(const StagedGraph& staged, Color color) {
  std::set<ArcIndex> arcs;
  for (const Polyline& line : staged.all<Polyline>()) {
    if (line.color != color || length_of(line.points) < 40) continue;
    const std::optional<GraphPart> part =
        part_at(staged.input, staged.camera, heading_at(line.points, length_of(line.points) / 2).at);
    REQUIRE((part && !part->is_of_node()));
    arcs.insert(part->index);
  }
  return arcs;
}

bool has_key(const Scene& scene, std::string_view name) {
  return std::ranges::count(scene.legend.keys, name, &Legend::Key::name) > 0;
}

}  // namespace

TEST_CASE("a node shows its name and h, and its g and f once it is reached") {
  StagedGraph staged(exam_graph(), "S G");
  staged.input.evaluation = nullptr;
  staged.go_to({1});
  CHECK(staged.texts() == std::multiset<std::string>{"S",    "A",   "B",   "C",   "G",   "start",
                                                     "goal", "1",   "4",   "2",   "5",   "2",
                                                     "3",    "h=7", "h=6", "h=2", "h=4", "h=0",
                                                     "g=0",  "f=7", "g=1", "f=7", "g=4", "f=6"});
  CHECK(staged.all<Triangle>().size() == 6);

  staged.input.snapshot = nullptr;
  staged.input.shows_h_alone = &staged.run.problem();
  CHECK(staged.texts().contains("h=6"));
  CHECK(!staged.texts().contains("g=0"));

  const StagedGraph dijkstra(exam_graph(), "S G", "algorithm=dijkstra");
  CHECK(dijkstra.texts().contains("g=8"));
  CHECK(std::ranges::none_of(dijkstra.texts(), [](const std::string& text) {
    return text.starts_with("h=") || text.starts_with("f=");
  }));
}

TEST_CASE("the audit marks each h that is too high, and each inconsistent edge") {
  StagedGraph staged(exam_graph(), "S G");
  staged.go_to({0});
  const auto marks = [&](std::string_view part) {
    std::multiset<std::string> found = staged.texts();
    std::erase_if(found, [&](const std::string& text) { return text.find(part) == std::string::npos; });
    return found;
  };
  CHECK(marks("true") == std::multiset<std::string>{"> true 3"});
  CHECK(marks("Δh") == std::multiset<std::string>{"4 < Δh 5", "2 < Δh 4", "3 < Δh 4"});
  CHECK(arcs_in(staged, palette_of(Theme::Dark).inconsistent) == std::set<ArcIndex>{1, 2, 5});

  staged.input.look.color_by = ColorBy::Truth;
  CHECK(marks("true") == std::multiset<std::string>{"true 8", "true 7", "true 5", "> true 3", "true 0"});
  // S may be 4 above B. B is at most 2 below A, and at most its true cost. C is at most 5 below A.
  // No value would be right for A or for G until a neighbor changes, so they are not blamed.
  CHECK(marks("right") ==
        std::multiset<std::string>{"right from 0 to 6", "right from 4 to 5", "right from 1 to 3"});

  const StagedGraph right(brief_graph("S>A 1, A>G 2", "S 3, A 2, G 0"), "S G");
  CHECK(std::ranges::none_of(
      right.texts(), [](const std::string& text) { return text.find_first_of("<>") != std::string::npos; }));
}

TEST_CASE("no text of a diagram covers another, and none moves from step to step") {
  Random random(8);
  for (int round = 0; round < rounds(30); ++round) {
    GraphParts parts = seeded_graph(random, random.between(2, 12), 300, 250'000)->parts();
    // Half of them keep their places, where nodes may lie on each other.
    if (round % 2 == 0)
      std::tie(parts.placing, parts.places) = std::pair(Placing::None, std::vector<NodePlace>());
    StagedGraph staged(std::make_shared<Graph>(std::move(parts)), "0 1");
    staged.camera.viewport = {static_cast<float>(random.between(300, 1200)),
                              static_cast<float>(random.between(250, 700))};
    staged.camera.fit(staged.drawing);
    std::vector<Label> before;
    for (const Step step : {0U, 2U, kNever}) {
      staged.go_to({step});
      std::vector<Label> labels = staged.all<Label>();
      std::erase_if(labels, [](const Label& label) { return !label.is_tight; });
      int overlaps = 0;
      for (std::size_t a = 0; a < labels.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b)
          overlaps += box_of_label(labels[a]).overlaps(box_of_label(labels[b])) ? 1 : 0;
      }
      CHECK_MESSAGE(overlaps == 0, "round ", round);
      for (const Label& old : before) {
        // A brief note gives its one line to f.
        if (old.text.find('=') != std::string::npos) continue;
        CHECK(std::ranges::any_of(
            labels, [&](const Label& label) { return label.text == old.text && label.at == old.at; }));
      }
      before = labels;
    }
  }
}

TEST_CASE("a graph of an exam's size shows every name, cost and h, inside the viewport") {
  Random random(3);
  for (int round = 0; round < rounds(15); ++round) {
    GraphParts parts = seeded_planar_graph(random, random.between(2, 4), 3);
    for (NodeIndex node = 0; node < parts.names.size(); ++node)
      parts.set_h(node, Decimal::whole(random.below(30)));
    StagedGraph staged(std::make_shared<Graph>(parts), "0 5");
    const std::vector<Label> labels = staged.all<Label>();
    const Box viewport{{}, staged.camera.viewport};
    CHECK(std::ranges::all_of(
        labels, [&](const Label& label) { return viewport.with(box_of_label(label)) == viewport; }));
    CHECK(std::ranges::count_if(labels, [](const Label& label) { return label.text.starts_with("h="); }) ==
          parts.names.size());
    CHECK(std::ranges::count_if(labels, [](const Label& label) {
            return label.text[0] <= '9' && label.text[0] >= '0';
          }) == parts.names.size() + parts.arcs.size());
  }
}

TEST_CASE("each part of a diagram is found where it is drawn") {
  StagedGraph staged(placed_at(*brief_graph("S>A 1, A>S 2, S-A 3, A>A 4, A>G 5, S>G 9", "S 1, A 1, G 0"),
                               {{0, 0}, {8, 0}, {16, 0}}),
                     "S G");
  const auto found = [&](Point point) { return part_at(staged.input, staged.camera, point); };
  using Kind = GraphPart::Kind;
  for (const Label& label : staged.all<Label>()) {
    const std::map<std::string, GraphPart> parts{
        {"1", {Kind::EdgeCost, 0}}, {"2", {Kind::EdgeCost, 1}},   {"3", {Kind::EdgeCost, 2}},
        {"4", {Kind::EdgeCost, 3}}, {"5", {Kind::EdgeCost, 4}},   {"9", {Kind::EdgeCost, 5}},
        {"A", {Kind::Name, 1}},     {"h=0", {Kind::Estimate, 2}}, {"start", {Kind::Node, 0}}};
    const auto part = parts.find(label.text);
    if (part == parts.end()) continue;
    CHECK_MESSAGE(found(label.at) == part->second, label.text);
    if (part->second.kind != Kind::Node)
      CHECK(box_of(part->second, staged.input, staged.camera).contains(label.at));
  }
  CHECK(found(staged.center_of("G") + Point{0, 14}) == GraphPart{Kind::Node, 2});
  CHECK(found(staged.center_of("G") - Point{60, 0}) == GraphPart{Kind::Edge, 4});
  CHECK(found({450, 10}) == std::nullopt);

  // The three edges between S and A lie apart, and the one from S to G goes round A.
  const Plan plan = *plan_diagram(staged.input, staged.camera);
  const auto middle = [&](ArcIndex arc) {
    return heading_at(plan.edge(arc)->line, length_of(plan.edge(arc)->line) / 2).at;
  };
  for (ArcIndex arc = 0; arc < 3; ++arc) CHECK((middle(arc) - middle((arc + 1) % 3)).length() > 16);
  CHECK(distance_to_pill(middle(5), plan.node(1)->body) > 2);
}

TEST_CASE("a node without h offers a place for one while it is hovered") {
  StagedGraph staged(placed_at(*brief_graph("S>G 1"), {{0, 0}, {16, 0}}), "S G", "algorithm=dijkstra");
  staged.input.offers_h = true;
  CHECK(!staged.texts().contains("h=?"));
  const GraphPart offer{GraphPart::Kind::Estimate, 1};
  CHECK(part_at(staged.input, staged.camera, box_of(offer, staged.input, staged.camera).center()) == offer);
  staged.input.hovered = Node{1};
  CHECK(staged.texts().count("h=?") == 1);
  CHECK(staged.center_of("G").x - staged.center_of("S").x > 500);
}

TEST_CASE("of parallel edges, the one that the search takes is marked") {
  const auto graph = placed_at(*brief_graph("S>A 5, S>A 2, A>S 1, A>G 1", "S 0"), {{0, 0}, {8, 0}, {16, 0}});
  const Palette& palette = palette_of(Theme::Dark);
  StagedGraph staged(graph, "S G");
  CHECK(arcs_in(staged, palette.path) == std::set<ArcIndex>{1, 3});
  for (const int tried : {1, 2}) {
    staged.go_to({1, tried});
    CHECK(arcs_in(staged, palette.trial) == std::set{static_cast<ArcIndex>(tried - 1)});
  }
  CHECK(arcs_in(StagedGraph(graph, "S G", "algorithm=bfs"), palette.path) == std::set<ArcIndex>{0, 3});
}

TEST_CASE("a user's move against a one-way edge is drawn as no edge") {
  StagedGraph staged(
      placed_at(*brief_graph("S>A 1, B>A 1, B>G 1, A>G 5", "S 0"), {{0, 0}, {6, 0}, {11, 5}, {16, 0}}),
      "S G");
  const Report report = check(staged.run.problem(), Route{Node{0}, Node{1}, Node{2}, Node{3}});
  const Snapshot snapshot(*report.run, {kNever});
  staged.input.snapshot = &snapshot;
  staged.input.evaluation = nullptr;
  CHECK(arcs_in(staged, palette_of(Theme::Dark).path) == std::set<ArcIndex>{0, 2});
  CHECK(has_key(staged.scene(), "no such edge"));
}

TEST_CASE("every search is pictured in every look, also on a drawing that has lost its edges") {
  const auto graph = exam_graph();
  GraphParts fewer = graph->parts();
  fewer.arcs = {fewer.arcs.back()};
  const Drawing edited(std::make_shared<Graph>(fewer), {});
  for (const char* const flags :
       {"", "algorithm=dfs", "algorithm=bidirectional", "algorithm=ida", "repeats=keep"}) {
    StagedGraph staged(graph, "S G", flags);
    for (const auto& coloring : kColorings) {
      for (const Position position : {Position{1, 2}, {3}, {kNever}}) {
        staged.go_to(position);
        staged.input.look = {static_cast<ColorBy>(coloring.id), static_cast<Lettering>(position.step % 4)};
        for (const Drawing* const drawing : {&std::as_const(staged.drawing), &edited}) {
          staged.input.drawing = drawing;
          CHECK(staged.all<Triangle>().size() == drawing->graph().parts().arcs.size());
        }
      }
    }
  }
}

TEST_CASE("an empty graph and a single node have a picture") {
  const Setup setup;
  for (const NodeIndex size : {0, 1}) {
    GraphParts parts;
    if (size == 1) parts.names.add("A very long name, longer than any node should be");
    const Drawing drawing(std::make_shared<Graph>(parts), {});
    Camera camera{.viewport{900, 600}};
    camera.fit(drawing);
    CHECK((camera.scale > 30 && camera.scale < 60));
    const SceneInput input{.setup = &setup, .drawing = &drawing};
    const Shapes shapes = compose(input, Coloring(input), camera).shapes;
    CHECK(std::ranges::count_if(shapes, [](const Shape& shape) {
            return std::holds_alternative<Label>(shape) && std::get<Label>(shape).text.ends_with("…");
          }) == size);
    CHECK(part_at(input, camera, {450, 300}).has_value() == (size == 1));
  }
}

TEST_CASE("a name is cut between characters, and wide characters take more room") {
  CHECK(shortened_to("Arad\nSibiu", 10) == "Arad Sibiu");
  CHECK(shortened_to("東京都千代田区", 4) == "東京都…");
  CHECK(text_width("東京", 10) > text_width("ab", 10) * 1.7F);
}
