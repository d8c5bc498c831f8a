#include <cstdlib>

#include "base/text.hpp"
#include "ui/driver.hpp"

using namespace starstep;

namespace {

void push_random_input(InputQueue& queue, Random& random, Point screen) {
  const auto anywhere = [&] {
    return Point{static_cast<float>(random.below(static_cast<int>(screen.x))),
                 static_cast<float>(random.below(static_cast<int>(screen.y)))};
  };
  const int kind = random.below(10);
  if (kind < 6) {
    const int button = random.percent(80) ? 0 : random.between(1, 2);
    queue.push(MouseMove{anywhere()});
    queue.push(MouseButton{button, true});
    if (random.percent(30)) queue.push(MouseMove{anywhere()});
    queue.push(MouseButton{button, false});
  } else if (kind == 6) {
    queue.push(MouseWheel{static_cast<float>(random.between(-6, 4))});
  } else {
    const char character = random.pick(std::string_view("WETSGICPLFZYJ 1,"));
    const Key named{random.between(static_cast<int>(Key::Escape), static_cast<int>(Key::F9))};
    const Chord chord{random.percent(60) ? named : Key{character}, random.percent(20)};
    queue.push(KeyChange{chord, true});
    if (chord.key == Key{character} && !chord.ctrl) queue.push(Typed{static_cast<char32_t>(character)});
    queue.push(KeyChange{{chord.key}, false});
  }
}

}  // namespace

// STARSTEP_MONKEY_SEEDS asks for a longer run.
TEST_CASE("after random input, the run on screen is that of the document") {
  const char* const wanted = std::getenv("STARSTEP_MONKEY_SEEDS");
  for (int seed = 0; seed < parse_int(wanted != nullptr ? wanted : "").value_or(2); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Point screen = seed % 2 == 0 ? Point{1440, 900} : Point{1024, 640};
    Driver ui(random_search(random), screen);
    for (int round = 0; round < 150; ++round) {
      push_random_input(ui.app().queue, random, screen);
      while (!ui.app().queue.empty()) {
        ui.frame();
        // It must not touch files, or make a map that takes minutes.
        ui.app().desk.close_picker();
        ui.app().new_size = {random.between(1, 40), random.between(1, 40)};
        ui.app().recipe.width = ui.app().recipe.height = 20;
      }
    }
    ui.settle();
    const LiveRun& live = ui.work().focused();
    if (live.halted()) continue;
    std::optional<Run> fresh;
    Document document = ui.work().editor.document();
    document.setup.settings() = ui.work().settings();
    const std::string error = error_of([&] { fresh.emplace(problem_of(document)).finish(); });
    REQUIRE(error == (live.run() != nullptr ? "no error" : live.error()));
    if (fresh) CHECK(fresh->path() == live.run()->path());
  }
}
