#include "workspace/desk.hpp"

#include "io/text_map.hpp"
#include "support/support.hpp"

using namespace starstep;

namespace {

/// A desk whose work in the background is waited for.
struct PatientDesk : Desk {
  explicit PatientDesk(Document document, const UserFolders& folders = {})
      : Desk({{{std::move(document)}}}, folders) {}

  void settle() {
    do {
      collect();
      keep_work();
    } while (busy() || keeping());
  }
  void say(std::string_view label) {
    REQUIRE(question());
    const auto& answers = question()->answers;
    const auto found = std::ranges::find(answers, label, &Question::Answer::label);
    REQUIRE(found != answers.end());
    answer(found - answers.begin());
    settle();
  }
  void open_file(const std::string& path) {
    open(to_path(path));
    settle();
  }
  void accept() {
    accept_preview();
    settle();
  }
  void build_wall(Cell cell) {
    Editor& editor = workspace().editor;
    editor.paint(std::array{Strip{editor.grid().index(cell), 1}}, kWall);
    editor.commit();
    settle();
  }
  std::string map() { return write_text_map(workspace().editor.document()); }
};

}  // namespace

TEST_CASE("unsaved work is asked about, and a save that fails or is cancelled goes no further") {
  const Scratch scratch;
  PatientDesk desk(map_of("S.G"), {scratch.folder()});
  desk.build_wall({1, 0});
  desk.quit();
  desk.say("Cancel");
  desk.quit();
  desk.say("Save");
  desk.picked(scratch.path("missing/map"));
  CHECK_HAS(desk.picking()->error, "does not exist");
  CHECK_FALSE(desk.has_quit());
  CHECK(desk.workspace().editor.modified());
  desk.picked(to_path(scratch.path("地图")));
  CHECK(desk.has_quit());
  Notes notes;
  CHECK(load_document(to_path(scratch.path("地图.starstep")), notes) == map_of("S#G"));
  CHECK(RecentFiles(scratch.folder()).paths() == std::vector{to_path(scratch.path("地图.starstep"))});
}

TEST_CASE("a bad file, a preview that is left and a load that is cancelled change nothing") {
  const Scratch scratch;
  PatientDesk desk(map_of("S.G"));
  desk.build_wall({1, 0});
  desk.open_file(scratch.file("bad.txt", "S.G\n.\n"));
  desk.say("Don't save");
  CHECK_HAS(desk.question()->text, "bad.txt, line 2, column 1");
  desk.say("OK");

  desk.open_file(scratch.file("odd.txt", "S?G"));
  desk.say("Don't save");
  CHECK_HAS(desk.preview()->launch.import.doubt->text, "odd.txt, line 1, column 2");
  desk.close_preview();

  desk.work_on("Opening", "", [](Progress& progress) -> Action {
    while (true) progress.check();
  });
  CHECK(desk.busy());
  desk.cancel_work();
  desk.settle();
  CHECK_FALSE(desk.has_dialog());
  CHECK(desk.map() == "S#G\n");
  CHECK(desk.workspace().editor.modified());
}

TEST_CASE("an answer to a dialog that is gone does nothing") {
  PatientDesk desk(map_of("S.G"));
  desk.accept();
  desk.read_again({});
  desk.answer(0);
  desk.picked("map.txt");
  CHECK_FALSE(desk.has_dialog());
}

TEST_CASE("a save asks before it loses anything or replaces another file") {
  const Scratch scratch;
  const std::string text = scratch.file("map.txt", "S..G\n");
  PatientDesk desk(map_of("SG"));
  desk.open_file(text);
  desk.build_wall({1, 0});
  desk.save();
  CHECK(read_file(text) == "S#.G\n");

  desk.workspace().editor.change([](Setup& setup) { setup.settings().ties = Ties::Oldest; });
  desk.build_wall({2, 0});
  desk.save();
  CHECK_HAS(desk.question()->text, "cannot hold the settings (ties)");
  CHECK(read_file(text) == "S#.G\n");
  desk.say("Save anyway");
  CHECK(read_file(text) == "S##G\n");
  CHECK(desk.workspace().editor.modified());

  const std::string other = scratch.file("other.starstep", "precious");
  desk.save_as();
  desk.picked(other);
  desk.say("Cancel");
  CHECK(read_file(other) == "precious");
}

TEST_CASE("neither a save nor an export replaces an imported file without asking") {
  const Scratch scratch;
  const std::string code = "// level 1\nm = [\"S..\", \"..G\"]\n";
  const std::string path = scratch.file("level.txt", code);
  PatientDesk desk(map_of("SG"));
  desk.open_file(path);
  desk.build_wall({1, 0});
  desk.save();
  CHECK_HAS(desk.question()->text, "level.txt was imported");
  desk.say("Cancel");
  desk.export_map(format_of(".txt.txt"));
  desk.picked(path);
  CHECK_HAS(desk.question()->text, "This map was opened from it");
  desk.say("Cancel");
  CHECK(read_file(path) == code);

  desk.export_map(format_of("a.csv"));
  CHECK(desk.picking()->hint == "A CSV table cannot hold the start or the goal.");
  desk.picked(scratch.path("out"));
  CHECK(read_file(scratch.path("out.csv")) == "0,1,0\n0,0,0\n");
  CHECK(desk.workspace().editor.modified());
  CHECK(desk.workspace().path == path);
}

TEST_CASE("unsaved work is offered back once, and never that of a window that is running") {
  const Scratch scratch;
  const UserFolders folders{.state = scratch.folder() / to_path("状态")};
  const std::string path = scratch.file("迷宫.txt", "S...G\n");
  std::optional<PatientDesk> first(std::in_place, map_of("SG"), folders);
  first->open_file(path);
  first->build_wall({1, 0});
  PatientDesk second(map_of("S.G"), folders);
  CHECK_FALSE(second.question());
  second.build_wall({1, 0});
  first->build_wall({2, 0});
  first.reset();  // Without quitting.

  PatientDesk third(map_of("SG"), folders);
  CHECK_HAS(third.question()->text, "changes to 迷宫.txt, made less than a minute ago.");
  CHECK_FALSE(PatientDesk(map_of("SG"), folders).question());
  third.say("Later");
  CHECK(third.offer_recovery());
  third.say("Restore");
  CHECK(third.map() == "S##.G\n");
  CHECK(third.workspace().editor.modified());
  CHECK(third.workspace().path == to_path(path));
  CHECK(read_file(to_path(path)) == "S...G\n");

  third.quit();
  third.say("Don't save");
  second.workspace().editor.undo();
  second.settle();
  CHECK(fs::is_empty(folders.state / "unsaved"));
}

TEST_CASE("a state folder that cannot be written is said to be so") {
  const Scratch scratch;
  PatientDesk desk(map_of("S.G"), {.state = scratch.file("file", "")});
  desk.build_wall({1, 0});
  CHECK_HAS(desk.notice, "Unsaved work is not being kept");
}
