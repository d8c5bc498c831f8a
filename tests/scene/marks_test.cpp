#include "io/maps/examples.hpp"
#include "scene/legend.hpp"
#include "scene/patterns.hpp"
#include "scene/scene.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

/// A document's first run at a step, fitted into 900 × 700 pixels.
struct Staged {
  explicit Staged(Document of, Step step = kNever, Look look = {}, Theme theme = Theme::Dark)
      : document(std::move(of)), run(problem_of(document)) {
    run.finish();
    const Evaluation evaluation = evaluate(run);
    const Snapshot snapshot(run, {step});
    const SceneInput input{.map = &document.grid,
                           .setup = &document.setup,
                           .snapshot = &snapshot,
                           .look = look,
                           .evaluation = &evaluation,
                           .grid_space = &run.problem().grid_space(),
                           .theme = theme};
    camera.geometry = run.problem().grid_space().geometry();
    camera.fit(document.grid);
    scene = compose(input, Coloring(input), camera);
  }

  template <class Kind>
  std::vector<Kind> all(Color color) const {
    std::vector<Kind> found;
    for (const Shape& shape : scene.shapes) {
      const Kind* const one = std::get_if<Kind>(&shape);
      if (one != nullptr && faded(one->color, 1) == color) found.push_back(*one);
    }
    return found;
  }

  Document document;
  Run run;
  Camera camera{.viewport{900, 700}, .coordinates = document.setup.coordinates};
  Scene scene;
};

}  // namespace

TEST_CASE("in every lesson and coloring, the pink line has its key") {
  int pink = 0;
  for (const Example& lesson : examples()) {
    if (lesson.document.graph) continue;
    for (const ColorBy by : {ColorBy::State, ColorBy::G, ColorBy::Truth, ColorBy::Difference}) {
      const Staged staged(lesson.document, kNever, {by});
      if (staged.all<Polyline>(palette_of(Theme::Dark).optimum).empty()) continue;
      ++pink;
      CHECK_MESSAGE(std::ranges::count(staged.scene.legend.keys, palette_of(Theme::Dark).optimum,
                                       &Legend::Key::color) == 1,
                    lesson.name);
    }
  }
  CHECK(pink >= 9);
}

TEST_CASE("a legend that is too long wraps before it loses a key") {
  Legend legend{{}, {}, "caption"};
  for (char letter = 'a'; letter < 'h'; ++letter)
    legend.keys.push_back({std::string(5, letter), palette_of(Theme::Dark).open});
  const Box box{{}, {330, 30}};
  const Shapes shapes = legend_shapes(
      legend, palette_of(Theme::Dark), box, 15,
      [](const std::string& text, float size) { return size * static_cast<float>(text.size()) / 2; });
  CHECK(std::ranges::count_if(shapes, [&](const Shape& shape) {
          const Label* const label = std::get_if<Label>(&shape);
          return label != nullptr && box.inset(-1).contains(label->at);
        }) == 8);
}

TEST_CASE("the chain of parents is one line through the centers, and terrain keeps its stripes") {
  const Staged staged(map_of("S3..G"), 4);
  const std::vector<Polyline> chain = staged.all<Polyline>(palette_of(Theme::Dark).chain);
  REQUIRE(chain.size() == 1);
  CHECK(chain[0].points.front() == staged.camera.center_of({0, 0}));
  CHECK(chain[0].points.back() == staged.camera.center_of({3, 0}));
  const auto lines_in = [&](Cell cell) {
    return std::ranges::count_if(staged.scene.shapes, [&](const Shape& shape) {
      const Polyline* const line = std::get_if<Polyline>(&shape);
      return line != nullptr && staged.camera.box_of(cell).contains(line->points.front());
    });
  };
  CHECK(lines_in({1, 0}) >= lines_in({2, 0}) + 4);
}

TEST_CASE("each inconsistent move has an arrow") {
  // h is 50 in column 1 and 0 elsewhere, so it falls too fast on the two moves out of that column in each
  // row.
  const Staged staged(map_of("S..../....G", "diagonals=never heuristic=(x==1)*50"), 0, {ColorBy::Truth});
  // The worst has a second, larger one.
  CHECK(staged.all<Triangle>(palette_of(Theme::Dark).inconsistent).size() == 4 + 1);
}

TEST_CASE("the rulers follow the numbering") {
  Document document = map_of("S../.../..G/...");
  document.setup.coordinates = {.count_from = 1, .y_up = true};
  const Staged staged(document, 0, {.lettering = Lettering::None});
  std::string rulers;
  for (const Label& label : staged.all<Label>(palette_of(Theme::Dark).quiet)) rulers += label.text;
  CHECK(rulers == "1234321");
}

TEST_CASE("in print a figure has only black and white, and each state its own pattern") {
  const Palette& print = palette_of(Theme::Print);
  const Staged staged(examples().front().document, kNever, {}, Theme::Print);
  for (const Shape& shape : staged.scene.shapes) {
    const Color color = std::visit([](const auto& one) { return one.color; }, shape);
    CHECK((color.r <= 1 || color.r == 255));
    CHECK((color.g == color.r && color.b == color.r && color.a == 255));
  }
  std::set<std::size_t> counts;
  for (const Color fill : {print.floor, print.wall, print.open, print.closed}) {
    Shapes shapes;
    add_filled(shapes, Rectangle{{{}, {40, 40}}, fill}, print);
    counts.insert(shapes.size());
  }
  CHECK(counts.size() == 4);
}

TEST_CASE("in print the legend has grays exactly where the map has them") {
  const Palette& print = palette_of(Theme::Print);
  for (const int side : {8, 400}) {
    CAPTURE(side);
    Document document;
    document.grid = Grid(side, side);
    document.setup.start = Cell{0, 0};
    document.setup.goal = Cell{5, 3};
    Staged staged(std::move(document), kNever, {}, Theme::Print);
    REQUIRE(staged.scene.over_raster == (side == 400));
    staged.scene.shapes = legend_shapes(staged.scene.legend, print, {{}, {900, 20}}, 12,
                                        [](const std::string&, float) { return 30.0F; });
    for (const Color state : {print.open, print.closed})
      CHECK(staged.all<Rectangle>(state).size() == (side == 400 ? 1 : 0));
  }
}

TEST_CASE("in print, joined edges and inconsistent moves have different keys") {
  const Staged staged(map_of("S..../...../..G..", "wrap=x heuristic=manhattan"), kNever, {ColorBy::Truth},
                      Theme::Print);
  const std::vector<Legend::Key>& keys = staged.scene.legend.keys;
  const auto seam = std::ranges::find(keys, "joined edges", &Legend::Key::name);
  const auto move = std::ranges::find(keys, "inconsistent move", &Legend::Key::name);
  REQUIRE((seam != keys.end() && move != keys.end()));
  CHECK(seam->style != move->style);
}
