#include "ui/commands.hpp"

#include <algorithm>
#include <utility>

#include "io/maps/formats.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/links.hpp"
#include "ui/panels/graph_editing.hpp"
#include "workspace/files/opening.hpp"
#include "workspace/files/reloading.hpp"
#include "workspace/files/restoring.hpp"
#include "workspace/files/saving.hpp"
#include "workspace/graph_edits.hpp"
#include "workspace/programs.hpp"
#include "workspace/source/failing_maps.hpp"

namespace starstep {
namespace {

using Id = CommandId;

constexpr Chord key(char character) { return {Key{character}}; }
constexpr Chord shift(char character) { return {Key{character}, false, true}; }
constexpr Chord ctrl(char character) { return {Key{character}, true}; }

bool has_run(const App& app) { return app.work().focused().run() != nullptr; }
/// A clicker sends B to blank the screen.
bool sees_brush(const App& app) { return !app.presenting; }
bool has_notes(const App& app) {
  return !app.work().editor.setup().title.empty() || !app.work().editor.setup().notes.empty();
}
bool can_go_back(const App& app) { return has_run(app) && !app.work().playback.at_start(); }
bool can_go_on(const App& app) { return has_run(app) && !app.work().playback.at_end(); }
bool can_step_into(const App& app) {
  return can_go_on(app) && !app.work().is<Practicing>() && !app.work().focused().snapshot()->at_end;
}
bool has_program(const App& app) { return app.work().is<Checking>() && app.work().in<Checking>()->program(); }
UserProgram program_of(const App& app) { return app.work().in<Checking>()->program()->program; }
void run_again(App& app) {
  app.session.watched ? app.session.watched->run_again() : check_program(app.session, program_of(app));
}
void test_again(App& app) {
  app.session.watched ? find_failing_map(app.session) : find_failing_map(app.session, program_of(app));
}
/// A run that is under way may still ask for the input that the test is to give it.
bool can_test(const App& app) {
  return app.session.watched ? !app.session.watched->busy() : has_program(app);
}
bool has_left_example(const App& app) {
  const std::optional<WatchedProgram>& watched = app.session.watched;
  return watched && watched->reruns.has_example() && watched->reruns.is_off_example();
}
/// Another search needs a goal, and on a partial map it would take what was not seen for walls.
bool knows_map(const App& app) { return app.work().knows_true_costs(); }
const Record& record(App& app) { return app.work().focused().run()->record(); }

/// The search tree can only be inspected, so any other tool brings the map back.
template <Tool Which>
constexpr Command tool(Id id, const char* label, char character, const char* help) {
  const auto take = [](App& app) {
    app.toolbox.tool = Which;
    if (Which != Tool::Inspect && std::exchange(app.shows_tree, false)) app.view.fitted = true;
  };
  const auto is_in_hand = [](const App& app) {
    return (app.shows_tree ? Tool::Inspect : app.toolbox.tool) == Which;
  };
  return {id, Menu::None, label, key(character), help, take, nullptr, is_in_hand};
}

template <int Direction>
void run_or_pause(App& app) {
  Playback& playback = app.work().playback;
  const bool pauses = Direction > 0 ? playback.direction() != 0 : playback.direction() < 0;
  pauses ? playback.pause() : playback.run(Direction);
}

template <int Sign>
void zoom(App& app) {
  zoom_map(app, Sign > 0 ? 1.5 : 1 / 1.5);
}

template <int By>
void resize_brush(App& app) {
  app.toolbox.size = std::clamp(app.toolbox.size + By, 1, Toolbox::kLargestBrush);
}

template <Lettering On, Lettering Off>
void toggle_lettering(App& app) {
  app.look.lettering = app.look.lettering == On ? Off : On;
}

template <int By>
void scale_by(App& app) {
  int& percent = app.preferences.scale_percent;
  // From the size in use, which a small window may have held back.
  const int shown = static_cast<int>(std::lround(app.largest_percent()));
  const int before = std::min(percent, shown);
  percent = std::clamp(before + By, kSmallestScale, std::clamp(shown, kSmallestScale, kLargestScale));
  app.session.notice = fmt::format("Size {}%{}", percent,
                                   By > 0 && percent == before ? ", the largest that fits this window" : "");
}

void show_listing(App& app) {
  app.view.source.is_hidden = false;
  app.show_listing = app.show_listing || !app.has_source();
  app.view.tab = Tab::ThisStep;
}

bool shows_code(const App& app) { return app.has_source() ? app.shows_source() : app.show_listing; }

void toggle_listing(App& app) {
  if (!shows_code(app)) return show_listing(app);
  app.show_listing = false;
  app.view.source.is_hidden = app.has_source();
}

void toggle_settings(App& app) {
  app.preferences.folds_settings = app.shows_settings();
  app.view.source.keeps_settings = true;
}

void toggle_lists(App& app) {
  if (app.presenting) {
    app.presents_list = !app.presents_list;
    return;
  }
  app.preferences.folds_lists = !app.preferences.folds_lists;
  // It stands in that panel.
  if (app.preferences.folds_lists) app.show_listing = false;
}

void find_cell(App& app) {
  app.presenting = app.preferences.folds_lists = app.show_listing = false;
  app.view.focus_find = true;
  app.queue.hold();
}

void recover(App& app) { recover_work(app.session); }

void copy_map(App& app) {
  ImGui::SetClipboardText(write_text_map(app.work().document()).c_str());
  app.session.notice = app.worded("Copied the map as text");
}

template <Language Which>
constexpr Command copy_as(Id id, const char* label) {
  return {id,
          Menu::CopyAsArray,
          label,
          {},
          "Rows of 0 and 1, or of weights and -1, with the start and the goal in a comment.",
          [](App& app) {
            ImGui::SetClipboardText(write_array(app.work().document(), Which).c_str());
            app.session.notice = "Copied the map as an array";
          }};
}

void paste_map(App& app) {
  if (app.session.browser != nullptr) {
    return app.session.browser->read_clipboard([&app](const std::optional<std::string>& text) {
      if (text) return app.later([&app, text] { open_text(app.session, *text); });
      app.session.modals.ask(
          {"Nothing was pasted", fmt::format("The browser does not let a menu read the clipboard. Press {}.",
                                             chord_name(ctrl('V')))});
    });
  }
  const char* const text = ImGui::GetClipboardText();
  open_text(app.session, text != nullptr ? text : "");
}

std::optional<Node> node_at_hand(const App& app) {
  return app.view.hovered ? app.view.hovered : app.work().selected;
}

void toggle_breakpoint(App& app) {
  const std::optional<SourceLine>& line = app.view.source.pointed_at;
  line ? app.work().toggle_breakpoint(*line) : app.work().toggle_breakpoint(*node_at_hand(app));
}

void escape(App& app) {
  if (app.view.in_stroke()) {
    app.view.end_stroke();
    app.work().editor.rollback();
  } else if (app.work().selected || app.view.graph.selected_arc) {
    app.work().selected.reset();
    app.view.graph.selected_arc.reset();
  } else {
    app.presenting = false;
  }
}

// The formatter would give each field a line.
// clang-format off
constexpr auto kCommands = enum_table<CommandId, Command>({
  {Id::New, Menu::File, "New…", ctrl('N'), "Begin an empty map.",
   [](App& app) { show_form(app, "New map", 18, new_map_form); }},
  {Id::NewGraph, Menu::File, "New graph", {}, "Begin a graph of named nodes, with a start and a goal to join.",
   [](App& app) { open_document(app.session, blank_graph(), "untitled"); }},
  {Id::Open, Menu::File, "Open…", ctrl('O'),
   "Open a document, source code, a table, ASCII art, an image, a list of edges or a scenario. You can also "
   "drop a file on the window.", [](App& app) { pick_and_open(app.session); }},
  {Id::Reload, Menu::File, "Reload", {}, "Read the file again, as it is now. Undo brings back what was here.",
   [](App& app) { reload(app.session); },
   [](const App& app) { return !app.work().file.path.empty(); }},
  {Id::Recover, Menu::File, "Recover unsaved work…", {},
   "Restore what a window left unsaved when it crashed or was killed.",
   recover},
  {Id::Save, Menu::File, "Save", ctrl('S'), "Save the map with its settings.",
   [](App& app) { save(app.session); }, nullptr, nullptr, true},
  {Id::SaveAs, Menu::File, "Save as…", {Key{'S'}, true, true},
   "Save under another name. The ending gives the format.", [](App& app) { save_as(app.session); }},
  {Id::ExportFigure, Menu::File, "Export figure, table or worksheet…", ctrl('E'),
   "This step as PNG, SVG or PDF, the run as a GIF, the table of steps, or a worksheet with its key.",
   [](App& app) { show_form(app, "Export", 54, figure_form); }, has_run},
  {Id::CopyLink, Menu::File, "Copy link", {},
   "An address that holds the whole document and this step. Whoever opens it sees what you see.",
   [](App& app) { copy_link(app, false); }, nullptr, nullptr, true},
  {Id::CopyFrame, Menu::File, "Copy HTML to embed", {},
   "A frame for a course page, with only the map, the explanation and the step buttons.",
   [](App& app) { copy_link(app, true); }},
  {Id::PageAddress, Menu::File, "Address for links…", {}, "Where the page is that links open.",
   [](App& app) { ask_page_address(app); }},
  {Id::Quit, Menu::File, "Quit", ctrl('Q'), "Close the window.", [](App& app) { app.session.quit(); },
   nullptr, nullptr, true},

  {Id::Undo, Menu::Edit, "Undo", ctrl('Z'), "Take back the last stroke or change.",
   [](App& app) { app.work().editor.undo(); }, [](const App& app) { return app.work().editor.can_undo(); }},
  {Id::Redo, Menu::Edit, "Redo", ctrl('Y'), "Make it again.", [](App& app) { app.work().editor.redo(); },
   [](const App& app) { return app.work().editor.can_redo(); }},
  {Id::CopyText, Menu::Edit, "Copy map as text", ctrl('C'), "Put the map on the clipboard, as # . S and G.",
   copy_map, nullptr, nullptr, true},
  copy_as<Language::C>(Id::CopyC, "C and C++"),
  copy_as<Language::Java>(Id::CopyJava, "Java"),
  copy_as<Language::Python>(Id::CopyPython, "Python"),
  copy_as<Language::JavaScript>(Id::CopyJavaScript, "JavaScript"),
  {Id::Paste, Menu::Edit, "Paste a map or a link", ctrl('V'),
   "Open what is on the clipboard: an array or a graph from your code, a spreadsheet, ASCII art or a link.",
   paste_map},
  {Id::Resize, Menu::Edit, "Resize…", {}, "Crop or extend the map at its right and bottom.",
   [](App& app) { show_form(app, "Resize the map", 18, resize_form); }, nullptr, nullptr, true},
  {Id::Generate, Menu::Edit, "Generate…", ctrl('G'), "Replace the map with scatter, a maze, rooms or caves.",
   [](App& app) {
     if (app.work().is_on_graph()) return show_form(app, "Generate a graph", 19, generate_graph_form);
     show_form(app, "Generate a map", 19, generate_form);
   }},
  {Id::Clear, Menu::Edit, "Clear", {}, "Remove all walls and terrain.",
   [](App& app) { app.work().editor.replace(cleared(app.work().editor.document())); }},
  {Id::Delete, Menu::Edit, "Delete", {Key::Delete}, "Remove the selected node with its edges, or the selected edge.",
   delete_selection, [](const App& app) { return app.work().selected || app.view.graph.selected_arc; }},
  {Id::LayOut, Menu::Edit, "Lay out again", {}, "Let starstep place the nodes, with the start on the left.",
   [](App& app) { forget_layout(app.work().editor); app.view.fitted = true; },
   [](const App& app) { return app.work().editor.graph()->parts().placing == Placing::Sketch; }},
  {Id::EditNotes, Menu::Edit, "Title and notes…", {},
   "Say what the document is for. It is shown above the map.",
   [](App& app) { show_form(app, "Title and notes", 36, notes_form); }, nullptr, nullptr, true},

  {Id::Fit, Menu::View, "Fit", key('F'), "Show the whole map.", [](App& app) { app.view.fitted = true; }},
  {Id::ZoomIn, Menu::View, "Zoom in", key('='),
   "The wheel zooms at the pointer, and the middle button pans.", zoom<1>},
  {Id::ZoomOut, Menu::View, "Zoom out", key('-'),
   "The wheel zooms at the pointer, and the middle button pans.", zoom<-1>},
  {Id::FindCell, Menu::View, "Find a cell", ctrl('F'), "Select a cell by typing its two numbers.",
   find_cell},
  {Id::Numbers, Menu::View, "Numbers in cells", key('N'), "Write f, g and h in each cell where they fit.",
   toggle_lettering<Lettering::Numbers, Lettering::Arrows>, nullptr,
   [](const App& app) { return app.look.lettering == Lettering::Numbers; }, true},
  {Id::Tree, Menu::View, "Tree of parents", key('P'), "Join every cell to its parent.",
   toggle_lettering<Lettering::Tree, Lettering::Numbers>, nullptr,
   [](const App& app) { return app.look.lettering == Lettering::Tree; }},
  {Id::SearchTree, Menu::View, "Search tree", shift('T'),
   "In the place of the map, show each entry of the open list under the one that pushed it, as exams ask for.",
   [](App& app) { app.shows_tree = !app.shows_tree; app.view.fitted = true; }, nullptr,
   [](const App& app) { return app.shows_tree; }},
  {Id::Routes, Menu::View, "Open list as routes", {}, "Write each entry of the open list as its route, as in S-A-C.",
   [](App& app) { app.shows_routes = !app.shows_routes; }, nullptr,
   [](const App& app) { return app.shows_routes; }},
  {Id::ShowNotes, Menu::View, "Notes", {}, "Show the document's title and notes above the map.",
   [](App& app) { app.view.hides_notes = !app.view.hides_notes; },
   has_notes,
   [](const App& app) { return !app.view.hides_notes; }},
  {Id::ShowSettings, Menu::View, "Settings panel", key('A'), "Fold the settings away, or bring them back.",
   toggle_settings,
   [](const App& app) { return !app.presenting; },
   [](const App& app) { return app.shows_settings(); }},
  {Id::ShowLists, Menu::View, "Lists panel", key('O'), "Fold the lists away, or bring them back.", toggle_lists,
   nullptr, [](const App& app) { return app.presenting ? app.presents_list : !app.preferences.folds_lists; }},
  {Id::Pseudocode, Menu::View, "Pseudocode", key('L'),
   "Show the search as a listing, beside each neighbor's verdict.",
   toggle_listing, nullptr, shows_code},
  {Id::LightTheme, Menu::View, "Light theme", {}, "Dark on white, for a projector or a bright room.",
   [](App& app) { app.preferences.light = !app.preferences.light; }, nullptr,
   [](const App& app) { return app.preferences.light; }, true},
  {Id::LargerText, Menu::View, "Larger text", ctrl('='),
   "Enlarge the whole window's contents, as far as they fit.", scale_by<10>},
  {Id::SmallerText, Menu::View, "Smaller text", ctrl('-'), "Shrink the whole window's contents.",
   scale_by<-10>},
  {Id::UsualSize, Menu::View, "Usual size", ctrl('0'),
   "Text as the monitor asks for it, and panels of their usual sizes.",
   [](App& app) { 
     app.preferences = {.light = app.preferences.light, .page_address = app.preferences.page_address};
   }},
  {Id::Present, Menu::View, "Present", {Key::F5},
   "Fill the screen with the map and the explanation, in larger text. A clicker steps.",
   [](App& app) { app.presenting = !app.presenting; }, nullptr,
   [](const App& app) { return app.presenting; }},

  {Id::StepOn, Menu::Search, "Step", {Key::Right},
   "Expand one cell: take the first of the open list, close it, and try its neighbors.",
   [](App& app) { app.work().playback.step(record(app)); }, can_go_on},
  {Id::StepBack, Menu::Search, "Step back", {Key::Left},
   "Go to the step before, with the lists and numbers as they were.",
   [](App& app) { app.work().playback.step_back(); }, can_go_back},
  {Id::StepInto, Menu::Search, "Step into", {Key::Down},
   "Walk through an expansion one neighbor at a time, beside the pseudocode.",
   [](App& app) { show_listing(app); app.work().playback.step_into(record(app)); }, can_step_into},
  {Id::StepBackInto, Menu::Search, "Step back into", {Key::Up}, "Go back by one neighbor.",
   [](App& app) { show_listing(app); app.work().playback.step_back_into(record(app)); }, can_go_back},
  {Id::Run, Menu::Search, "Run or pause", {Key::Space},
   "Step at the chosen speed, until a breakpoint or the end.", run_or_pause<1>, has_run, nullptr, true},
  {Id::RunBackwards, Menu::Search, "Run backwards", {Key::Space, false, true},
   "Step back at the chosen speed, until a breakpoint or step 0.", run_or_pause<-1>, can_go_back},
  {Id::Finish, Menu::Search, "Finish", {Key::End}, "Go to the end of the search, past any breakpoints.",
   [](App& app) { app.work().playback.finish(); }, can_go_on, nullptr, true},
  {Id::Reset, Menu::Search, "Reset", {Key::Home}, "Go to step 0, where only the start is open.",
   [](App& app) { app.work().playback.seek(0); }, can_go_back},
  {Id::GoToStep, Menu::Search, "Go to step…", ctrl('J'), "Go to a step by its number.",
   [](App& app) { show_form(app, "Go to step", 16, step_form); }, has_run},
  {Id::Breakpoint, Menu::Search, "Breakpoint on cell", {Key::F9},
   "Stop when the cell under the pointer, or else the selected one, is expanded.",
   toggle_breakpoint, [](const App& app) { return node_at_hand(app) || app.view.source.pointed_at; }, nullptr, true},
  {Id::Compare, Menu::Search, "Compare", key('C'),
   "Run the usual heuristics side by side, or a correct search beside yours; or go back to one run.",
   [](App& app) { app.work().toggle_comparison(); },
   [](const App& app) { return knows_map(app) || app.work().has_several_runs(); },
   [](const App& app) { return app.work().has_several_runs(); }, true},
  {Id::AddRun, Menu::Search, "Add a run", {},
   "Set a copy of the focused run beside it, to change in any setting. There are at most four.",
   [](App& app) { app.work().add_run(); },
   [](const App& app) { return knows_map(app) && app.work().editor.setup().runs.size() < kMostRuns; }},
  {Id::Counterexample, Menu::Search, "Find a counterexample", {},
   "Shrink this map, or search for one, until it is the smallest on which these settings return a path "
   "that is too long.", [](App& app) { app.session.find_counterexample(); },
   [](const App& app) { return has_run(app) && knows_map(app); }},
  {Id::Check, Menu::Search, "Check my A*…", ctrl('K'),
   "Find what is wrong with your own program, or with a path or a log from it.",
   [](App& app) { show_form(app, "Check my A*", 42, check_form); }, nullptr, nullptr, true},
  {Id::RunProgram, Menu::Search, "Run my program again", ctrl('R'),
   "After you have changed its code: find its rules anew, and check its answer on this map.",
   run_again, [](const App& app) { return has_program(app) || app.session.watched; }},
  {Id::FindFailingMap, Menu::Search, "Find a failing map", {},
   "Run your program on 200 maps, and open a small one on which it fails.",
   test_again, can_test},
  {Id::OwnExample, Menu::Search, "Back to its own example", {},
   "Run the whole program again, and show the search of its own map. Undo brings this map back.",
   [](App& app) { app.session.watched->start(); app.view.fitted = true; }, has_left_example},
  {Id::Practice, Menu::Search, "Practice", key('R'),
   "Guess the next cell, or work out a neighbor's numbers, and keep a score. Not while comparing or checking.",
   [](App& app) { app.work().is<Practicing>() ? app.work().end_mode() : begin_practice(app.work()); },
   [](const App& app) { return has_run(app) && (app.work().is<Editing>() || app.work().is<Practicing>()); },
   [](const App& app) { return app.work().is<Practicing>(); }},
  {Id::EndCheck, Menu::Search, "End the check", {}, "Go back to starstep's own search.",
   [](App& app) { app.work().end_mode(); }, [](const App& app) { return app.work().is<Checking>(); }},

  {Id::Keys, Menu::Help, "Keys", {Key::F1}, "List all keys.",
   [](App& app) { show_form(app, "Keys", 52, keys_form); }},
  {Id::About, Menu::Help, "About", {}, "The version and the licenses.",
   [](App& app) { show_form(app, "About starstep", 26, about_form); }},
  tool<Tool::Wall>(Id::Wall, "Wall", 'W', "Paint walls. The right button erases with any tool."),
  tool<Tool::Draw>(Id::Draw, "Draw", 'D',
    "Click to add a node, and drag from one to another for an edge. Click a name, a cost or an h to type it."),
  tool<Tool::Move>(Id::Move, "Move", 'M', "Drag a node to another place. Shift+drag does so with any tool."),
  tool<Tool::Erase>(Id::Erase, "Erase", 'E', "Paint plain floor."),
  tool<Tool::Weighted>(Id::Weighted, "Terrain", 'T',
    "Paint floor with a weight, which multiplies the cost of entering it."),
  tool<Tool::Start>(Id::Start, "Start", 'S', "Click to place the start. It can be dragged with any tool."),
  tool<Tool::Goal>(Id::Goal, "Goal", 'G', "Click to place the goal. It can be dragged with any tool."),
  tool<Tool::Inspect>(Id::Inspect, "Inspect", 'I',
    "Click a cell to see its numbers and its history; Shift+click does so with any tool. Drag to pan."),
  {Id::SmallerBrush, Menu::None, "Smaller brush", shift('B'), "", resize_brush<-1>, sees_brush},
  {Id::LargerBrush, Menu::None, "Larger brush", key('B'), "", resize_brush<1>, sees_brush},
  {Id::Escape, Menu::None, "Deselect, or back out", {Key::Escape}, "", escape},
});
// clang-format on

constexpr std::array kDesktopOnly{Id::Reload,     Id::SaveAs,         Id::PageAddress, Id::Quit,
                                  Id::RunProgram, Id::FindFailingMap, Id::OwnExample};
constexpr std::array kGridsOnly{Id::CopyC, Id::CopyJava, Id::CopyPython, Id::CopyJavaScript, Id::Resize,
                                Id::Clear, Id::Wall,     Id::Weighted,   Id::SmallerBrush,   Id::LargerBrush};
constexpr std::array kGraphsOnly{Id::Delete, Id::LayOut, Id::Draw, Id::Move};

/// The help of those commands that do something else on a graph.
constexpr auto kHelpOnGraphs = std::to_array<std::pair<Id, const char*>>({
    {Id::New, "Begin an empty grid."},
    {Id::CopyText, "Put the graph on the clipboard, with a line for each edge and each h."},
    {Id::Generate, "Make up an exercise with a consistent h, or a network of roads."},
    {Id::FindCell, "Select a node by typing its name."},
    {Id::Numbers, "Write h, g and f beside each node where they fit."},
    {Id::Erase, "Click a node, an edge or an h to remove it."},
    {Id::Start, "Click a node to make it the start."},
    {Id::Goal, "Click a node to make it the goal. Ctrl+click adds a further goal, or removes one."},
});

constexpr std::array kEmbedded{Id::StepOn, Id::StepBack, Id::Run,    Id::RunBackwards, Id::Finish,
                               Id::Reset,  Id::Fit,      Id::ZoomIn, Id::ZoomOut};

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

const Command& command(CommandId id) { return row_of(kCommands, id); }

std::string label_of(const App& app, const Command& command) {
  if (command.id == Id::Pseudocode && app.has_source()) return "Source";
  // These two name a tool and a menu's verb, and no part of the map.
  return command.id == Id::Move || command.id == Id::Paste ? command.label : app.worded(command.label);
}

std::string help_of(const App& app, const Command& command) {
  if (command.id == Id::Pseudocode && app.has_source())
    return "Show your program's source, with its current line.";
  if (command.id == Id::RunProgram && app.session.watched)
    return app.worded(app.session.watched->reruns.is_off_example()
                          ? "Call its function on this map again. Saving it does so too."
                          : "Run it and watch its search anew. Saving it does so too.");
  const auto own = std::ranges::find(kHelpOnGraphs, command.id, &std::pair<Id, const char*>::first);
  return own != kHelpOnGraphs.end() && app.work().is_on_graph() ? own->second : app.worded(command.help);
}

bool is_offered(const App& app, const Command& command) {
  const bool is_on_graph = app.work().is_on_graph();
  if (is_on_graph ? std::ranges::count(kGridsOnly, command.id) > 0
                  : std::ranges::count(kGraphsOnly, command.id) > 0)
    return false;
  if (command.id == Id::OwnExample && !app.session.watched) return false;
  if (command.id == Id::Routes && !is_on_graph && !app.shows_tree && !app.shows_routes) return false;
  if (app.session.embedded) return std::ranges::count(kEmbedded, command.id) > 0;
  return app.session.browser == nullptr || std::ranges::count(kDesktopOnly, command.id) == 0;
}

void invoke(App& app, const Command& command) {
  app.later([&app, &command] {
    app.session.notice.clear();
    if (is_offered(app, command) && command.available(app)) command.run(app);
  });
}

}  // namespace starstep
