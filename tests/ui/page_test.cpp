// The window as a page in a browser, and links in either host.
#include "io/maps/examples.hpp"
#include "io/maps/import.hpp"
#include "support/fake_browser.hpp"
#include "ui/driver.hpp"

using namespace starstep;

namespace {

constexpr Point kPageSize{1440, 900};

}  // namespace

TEST_CASE("a copied link shows the same picture, and the desktop asks for the address once") {
  const Scratch config;
  std::string link;
  std::string before;
  {
    Driver ui(sample("first-steps.txt"), kPageSize, {config.folder()});
    ui.press(Key::Right);
    for (int i = 0; i < 3; ++i) ui.press(Key::Down);
    ui.press(Key{'P'});
    ui.app().select(Cell{2, 2});
    ui.press(Key{'='});
    ui.menu("File", "Copy link");
    ui.type("https://example.org/s.html");
    ui.press(Key::Enter);
    link = ImGui::GetClipboardText();
    CHECK(link.starts_with("https://example.org/s.html#link=1&step=2&tried=2&cell=2,2&labels=tree&zoom="));
    before = ui.map();
  }
  Driver ui(map_of("S.G"), kPageSize, {config.folder()});
  ImGui::SetClipboardText(link.c_str());
  ui.press(Key{'V'}, true);
  CHECK(ui.map() == before);
  ImGui::SetClipboardText("");
  ui.menu("File", "Copy link");
  CHECK(ImGui::GetClipboardText() == link);
}

TEST_CASE("a link holds the path under check, and its step") {
  FakeBrowser browser;
  {
    Driver ui(Document(), kPageSize, {}, &browser);
    open_document(ui.app().session, map_of("S.#.G/....."), "map");
    open_text(ui.app().session, "(0,0) (1,0) (2,0) (3,0) (4,0)");
    ui.settle();
    ui.press(Key::Home);
    ui.press(Key::Right);
    ui.menu("File", "Copy link");
    const std::string link = ImGui::GetClipboardText();
    browser.link = link.substr(link.find('#'));
  }
  Driver ui(Document(), kPageSize, {}, &browser);
  REQUIRE(ui.work().is<Checking>());
  CHECK(ui.step() == 1);
  CHECK(ui.work().faults(0) == Route{Cell{2, 0}});
}

TEST_CASE("a link tells a check's assumptions again") {
  Driver ui(map_of("S.#./..../##.G"));
  ui.app().preferences.page_address = "https://example.org/";
  open_text(ui.app().session, "(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)");
  ui.settle();
  REQUIRE(ui.work().report()->reading.flags() ==
          std::vector<std::string>{"--coords", "row,col", "--diagonals", "never"});
  ui.menu("File", "Copy link");
  ui.press(Key{'V'}, true);
  ui.click("Don't save");
  REQUIRE(ui.work().file.name() == "linked");
  CHECK(ui.work().report()->reading.flags() ==
        std::vector<std::string>{"--coords", "row,col", "--diagonals", "never"});
}

TEST_CASE("a link asks before it replaces unsaved work, and stays in the address only while it is shown") {
  FakeBrowser browser;
  browser.link = "#lesson=4&step=3";
  Driver ui(Document(), kPageSize, {}, &browser);
  CHECK(ui.setup() == examples()[3].document.setup);
  CHECK(ui.step() == 3);
  CHECK(browser.link == "#lesson=4&step=3");
  ui.menu("Edit", "Clear");
  CHECK(browser.link.empty());

  const std::string edited = ui.map();
  browser.link = "#lesson=2&embed";
  follow_link(ui.app().session, browser.address());
  ui.settle();
  ui.click("Cancel");
  CHECK(ui.map() == edited);
  CHECK(ui.shows("File"));
  CHECK(browser.link.empty());
  follow_link(ui.app().session, "#lesson=2");
  ui.settle();
  ui.click("Save");
  Notes notes;
  CHECK(write_text_map(read_document("", browser.downloads.at("manhattan.starstep"), notes)) == edited);
  CHECK(ui.setup() == examples()[1].document.setup);
}

TEST_CASE("a page opens copies, downloads with no picker, and says what a format loses") {
  const Scratch scratch;
  FakeBrowser browser;
  Driver ui(Document(), kPageSize, {}, &browser);
  ui.press(Key{'O'}, true);
  CHECK_FALSE(ui.app().has_dialog());
  browser.choose({scratch.file("maze.txt", "S.#\n..G\n")});
  ui.settle();
  ui.press(Key{'S'}, true);
  CHECK(browser.downloads.contains("maze.starstep"));
  ui.menu("File", "Export map");
  ui.click("MovingAI map");
  CHECK(browser.downloads.at("maze.map") == "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n");
  CHECK(ui.shows("cannot hold the start"));
  CHECK(list_folder(scratch.folder()) == std::vector<std::string>{"maze.txt"});

  ui.press(Key::Enter);
  ui.press(Key{'V'}, true);
  browser.paste(std::nullopt);
  ui.settle();
  CHECK(ui.shows("Press Ctrl+V"));
}

TEST_CASE("a page offers no key that the browser keeps, and runs no program") {
  FakeBrowser browser;
  Driver ui(Document(), kPageSize, {}, &browser);
  ui.press(Key::F1);
  CHECK(ui.shows("Ctrl+O"));
  for (const char* const kept : {"Ctrl+N", "Ctrl+Q", "Ctrl+R"}) CHECK_FALSE(ui.shows(kept));
  ui.press(Key::Escape);
  ui.press(Key{'Q'}, true);
  CHECK_FALSE(ui.app().session.has_quit());
  ui.press(Key{'K'}, true);
  CHECK(ui.shows("It found no path"));
  CHECK_FALSE(ui.shows("Run your program"));
}

TEST_CASE("an embedded frame can be stepped, and not changed") {
  FakeBrowser browser;
  browser.link = "#lesson=1&embed";
  Driver ui(Document(), {800, 600}, {}, &browser);
  ui.click("Step");
  ui.press(Key::Right);
  CHECK(ui.step() == 2);
  ui.click(ui.at({0, 0}));
  ui.press(Key{'C'});
  CHECK_FALSE(ui.work().modified());
  for (const char* const absent : {"File", "Open list", "Wall", "Next lesson"}) CHECK_FALSE(ui.shows(absent));
}

TEST_CASE("after a reload a tab has its own work back, and is offered that of a closed one") {
  const Scratch state;
  FakeBrowser browser;
  std::string edited;
  {
    Driver ui(Document(), kPageSize, {"", state.folder()}, &browser);
    ui.click(ui.at({0, 0}));
    while (ui.app().session.would_lose_work()) ui.frame();
    edited = ui.map();
  }
  {
    FakeBrowser other;
    const Driver ui(Document(), kPageSize, {"", state.folder()}, &other);
    CHECK(ui.shows("Restore unsaved work?"));
  }
  Driver ui(Document(), kPageSize, {"", state.folder()}, &browser);
  CHECK(ui.map() == edited);
  CHECK(ui.work().modified());
}
