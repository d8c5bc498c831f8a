#include <cstdlib>

#include "base/text.hpp"
#include "grid/generators.hpp"
#include "io/maps/examples.hpp"
#include "io/maps/formats.hpp"
#include "search/setting_table.hpp"
#include "support/fake_browser.hpp"
#include "support/watched_documents.hpp"
#include "ui/commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/driver.hpp"
#include "ui/links.hpp"
#include "workspace/graph_edits.hpp"

using namespace starstep;

namespace {

void push_random_input(Driver& ui, Random& random, Point screen) {
  InputQueue& queue = ui.app().queue;
  const auto anywhere = [&] {
    // Small controls are seldom hit by chance. A menu or a dialog is drawn last.
    if (const auto count = static_cast<int>(ui.seen().size()); count > 0 && random.percent(60))
      return ui.seen()[count - 1 - random.below(random.percent(50) ? std::min(count, 20) : count)]
          .second.center();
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
    const char character = random.pick(std::string_view("WETSGICPLFZYJRKVAOBDM=-0 1,"));
    const Key named{random.between(static_cast<int>(Key::Escape), static_cast<int>(Key::F9))};
    const Chord chord{random.percent(60) ? named : Key{character}, random.percent(20)};
    queue.push(KeyChange{chord, true});
    if (chord.key == Key{character} && !chord.ctrl) queue.push(Typed{static_cast<char32_t>(character)});
    queue.push(KeyChange{{chord.key}, false});
  }
}

/// What a user opens, pastes and exports, none of which random input would come upon.
class Errands {
 public:
  explicit Errands(Random& random) : random_(random) {
    // Large enough for its search, its audit and its copy to go on over several frames.
    files_.emplace_back(scratch_.file("large.starstep",
                                      write_starstep(with_map({}, generate({.width = 150, .height = 150})))));
    for (const Document& watched :
         {route_document(), states_document({"[1,2,0,3]", "[1,2,3,0]", "[0,2,1,3]"})})
      files_.emplace_back(scratch_.file(fmt::format("{}.starstep", files_.size()), write_starstep(watched)));
    for (const std::string_view text : kTexts)
      files_.emplace_back(scratch_.file(fmt::format("{}.txt", files_.size()), text));
  }

  UserFolders folders() const { return {scratch_.path("config"), scratch_.path("state")}; }

  void run_one(App& app) {
    const int kind = random_.below(8);
    ImGui::SetClipboardText(std::string(random_.pick(kTexts)).c_str());
    if (kind == 0) app.later([&app, path = random_.pick(files_)] { open_file(app.session, path); });
    if (kind == 1)
      app.later([&app, &example = random_.pick(examples())] {
        open_document(app.session, example.document, example.name);
      });
    if (kind > 1 && !app.has_dialog() && !app.view.stroke) {
      if (kind == 2) return follow_own_link(app);
      if (kind == 3) return change_setting(app);
      const Command& chosen =
          kind == 4 ? command(random_.pick(kSeldomReached)) : random_.pick(all_commands());
      if (chosen.id == CommandId::ExportFigure && random_.percent(60))
        app.states.get<FigureChoices>() = {.kind = FigureChoices::Kind::Sheet,
                                           .output = random_.below(3),
                                           .theme = Theme::Print,
                                           .title = ""};
      if (is_offered(app, chosen)) invoke(app, chosen);
    }
    if (kind > 1 && app.has_dialog())
      app.queue.push(KeyChange{{random_.percent(70) ? Key::Enter : Key::Escape}, true});
    app.queue.push(KeyChange{{Key::Enter}, false});
    app.queue.push(KeyChange{{Key::Escape}, false});
  }

  /// At once, so that no input reaches a folder of the machine.
  void answer_picker(Modals& modals) {
    const Picker* const picker = modals.get<Picker>();
    if (picker == nullptr) return;
    modals.picked(picker->saving ? scratch_.path("saved") : random_.pick(files_));
    if (modals.get<Picker>() != nullptr) modals.close();
  }

  /// As a user answers the dialogs of a browser.
  void answer_browser(FakeBrowser& browser) {
    if (const auto take = std::exchange(browser.choose, nullptr)) take({random_.pick(files_)});
    if (const auto take = std::exchange(browser.paste, nullptr)) take(std::string(random_.pick(kTexts)));
  }

 private:
  void follow_own_link(App& app) {
    app.later([&app, as_frame = random_.percent(10)] {
      copy_link(app, false);
      follow_link(app.session, ImGui::GetClipboardText() + std::string(as_frame ? "&embed" : ""));
    });
  }

  void change_setting(App& app) {
    const Setting& setting = *find_setting(random_.pick(std::array{"algorithm", "grid", "wrap", "radius"}));
    if (!setting.is_for(app.work().is_on_graph())) return;
    const std::string_view value = setting.choices.empty() ? random_.pick(std::array{"0", "1", "1.5"})
                                                           : random_.pick(setting.choices).name;
    app.work().editor.change([&](Setup& setup) {
      set_flags(setup.runs[app.work().focus()], fmt::format("{}={}", setting.name, value));
    });
    app.look.color_by =
        random_.pick(std::array{ColorBy::State, ColorBy::Flow, ColorBy::Flow, ColorBy::Truth, ColorBy::F});
  }

  static constexpr std::array kSeldomReached{CommandId::ExportFigure, CommandId::ExportFigure,
                                             CommandId::Present,      CommandId::Paste,
                                             CommandId::Check,        CommandId::Practice};
  static constexpr auto kTexts = std::to_array<std::string_view>(
      {"[[0,1,0],[0,0,0]]", "0,2\n1,0\n", "(0,0) (1,1) (2,2) (3,3) (3,4)", "P2 2 2 1 0 1 1 1", "S..\n.",
       "S -> A 1\nA -- B 2\nB -> G 1\nS -> G 9\nh(A) = 7\n", "S -> A -> G", "A B 1\nB C 2\nC D 3\n",
       "pop 0,0 g=0 h=9\npush 1,0 g=10 h=0\npush -1,0 g=3\npush 5,5 g=1\npop 5,5\npop 1,0 g=10 h=0\n"});

  Random& random_;
  Scratch scratch_;
  std::vector<std::string> files_;
};

Document random_document(Random& random, int seed) {
  if (seed % 5 == 1) return blank_graph();
  if (seed % 3 == 0) return random_search(random);
  return seed % 3 == 1 ? random_other_grid(random)
                       : random_map_for(random, random.pick(kOtherSearches), true, 7);
}

/// Leaves our own search on screen, and not the check of a log. A search that is still going is
/// halted, since IDA* on a large map would go on for minutes.
void end_on_own_search(Driver& ui) {
  for (int frame = 0; frame < 100 && (ui.app().has_input() || ui.work().working()); ++frame) ui.frame();
  ui.app().session.modals.cancel_work();
  if (ui.work().is<Checking>()) ui.work().end_mode();
  ui.frame();
  for (std::size_t run = 0; run < ui.work().run_count(); ++run) {
    LiveRun& live = ui.work().live(run);
    live.resume();
    // Halting a run that is still being prepared would throw it away.
    while (live.preparing()) live.work_until(Clock::now());
    if (live.busy()) live.halt();
  }
  ui.settle();
}

}  // namespace

// STARSTEP_MONKEY_SEEDS asks for a longer run.
TEST_CASE("after random input, the run on screen is that of the document") {
  int compared = 0;
  const char* const wanted = std::getenv("STARSTEP_MONKEY_SEEDS");
  for (int seed = 0; seed < parse_int(wanted != nullptr ? wanted : "").value_or(kIsFullRun ? 6 : 3); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Point screen = seed % 2 == 0 ? Point{1440, 900} : Point{1024, 640};
    Errands errands(random);
    FakeBrowser browser;
    Driver ui(Document(), screen, errands.folders(), seed % 4 < 2 ? nullptr : &browser);
    open_document(ui.app().session, random_document(random, seed), "random");
    ui.app().preferences.page_address = browser.address();
    ui.settle();
    for (int round = 0; round < 150; ++round) {
      push_random_input(ui, random, screen);
      if (random.percent(35)) errands.run_one(ui.app());
      while (!ui.app().queue.empty()) {
        ui.frame();
        errands.answer_picker(ui.app().session.modals);
        errands.answer_browser(browser);
        // Nothing may take minutes.
        ui.app().states.get<FigureChoices>().width = 200;
        ui.app().states.get<NewSize>().cells = {random.between(1, 40), random.between(1, 40)};
        // Nor may a command be run that random keys have typed.
        ui.app().states.get<CheckState>().command = "true";
        ui.app().states.get<GraphRecipe>().junctions = 400;
        auto& recipe = ui.app().states.get<Recipe>();
        recipe.width = recipe.height = 20;
      }
    }
    end_on_own_search(ui);
    const LiveRun& live = ui.work().focused();
    const Run* const shown = live.run();
    std::optional<Run> fresh;
    Document document = ui.work().document();
    document.setup.settings() = ui.work().settings();
    const std::string error = error_of([&] { fresh.emplace(problem_of(document)); });
    REQUIRE(error == (shown != nullptr ? "no error" : live.error()));
    if (!fresh) continue;
    // A search finds that its open list is empty only when it is asked for one more step.
    fresh->advance(shown->record().steps() + (shown->done() ? 1 : 0));
    CHECK(fresh->done() == shown->done());
    CHECK(fresh->record().steps() == shown->record().steps());
    CHECK(fresh->record().pushes() == shown->record().pushes());
    CHECK(fresh->path() == shown->path());
    ++compared;
  }
  // The other seeds ended on a document that has no search, as with its start on a wall.
  CHECK(compared > 0);
}

TEST_CASE("after random input beside a program's source, the line that is lit is one of its log") {
  const std::set<std::string> logged{"lit: route.py:4", "lit: route.py:7", "lit: route.py:11",
                                     "lit: route.py:14"};
  int lit = 0;
  for (int seed = 0; seed < rounds(10); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Point screen = seed % 2 == 0 ? Point{1440, 900} : Point{1024, 640};
    Driver ui(route_document(), screen);
    for (int round = 0; round < 60; ++round) {
      push_random_input(ui, random, screen);
      while (!ui.app().queue.empty()) {
        ui.frame();
        ui.app().session.modals.close();
      }
      // A breakpoint that is hit lights its own line.
      if (!ui.setup().breakpoints.empty()) continue;
      ui.frame();
      for (const auto& [text, box] : ui.seen()) {
        if (!text.starts_with("lit: route")) continue;
        CHECK(logged.contains(text));
        ++lit;
      }
    }
  }
  CHECK(lit > 0);
}
