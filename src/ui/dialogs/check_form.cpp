// Takes the user's own program, or a path or a log from it, and shows how to print one.
#include <utility>

#include "base/text.hpp"
#include "check/print_statements.hpp"
#include "harness/process/process_runner.hpp"
#include "harness/starters.hpp"
#include "ui/commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "workspace/files/opening.hpp"
#include "workspace/programs.hpp"

namespace starstep {
namespace {

/// Under a heading.
const PrintStatements& choose_language(CheckState& state, std::string_view title) {
  std::vector<Choice> languages;
  languages.reserve(kPrintStatements.size());
  for (const PrintStatements& statements : kPrintStatements)
    languages.emplace_back(languages.size(), "", statements.language);
  heading(title);
  segments(state.language, languages);
  return kPrintStatements[state.language];
}

void print_statements(const App& app, CheckState& state) {
  const PrintStatements& chosen = choose_language(state, "To print a log");
  for (const auto& [where, of_cell] :
       {std::pair{"Where a cell enters the open list, or gets a lower g:", chosen.push},
        {"Where a cell leaves the open list:", chosen.pop}}) {
    const std::string statement =
        app.work().is_on_graph() ? replace_all(of_cell, chosen.cell, chosen.node) : of_cell;
    text(app.worded(where), palette().quiet, Face::Small);
    ImGui::SameLine();
    ImGui::PushID(where);
    if (link("Copy", "Put the statement on the clipboard.", Face::Small))
      ImGui::SetClipboardText(statement.c_str());
    ImGui::PopID();
    text(statement);
  }
}

void begin_check(App& app, EvidenceFile evidence_file) {
  close_modal(
      app, [&app, evidence_file = std::move(evidence_file)] { check_evidence(app.session, evidence_file); });
}

void paste_page(App& app, CheckState& state, bool fresh) {
  const bool is_graph = app.work().is_on_graph();
  text(is_graph ? "Paste the path that your program returned on this graph, or a log of its search. It must "
                  "call the nodes as the graph does."
                : "Paste the path that your program returned on this map, or a log of its search. Its "
                  "coordinates, moves and costs are worked out from that.",
       palette().quiet);
  if (fresh) ImGui::SetKeyboardFocusHere();
  plain_area("Path or log", state.pasted,
             is_graph ? "Nodes in any list, or one to a line. Ctrl+Enter checks them."
                      : "Cells in any brackets, or one to a line. Ctrl+Enter checks them.",
             em(is_tall() ? 8 : 5));
  const bool typing = ImGui::IsItemActive();
  if (state.pasted.empty())
    draw_text(last_item().min + point_of(ImGui::GetStyle().FramePadding), {},
              is_graph ? " S -> A -> G" : " [(0, 0), (1, 0), (2, 1)]", faded(palette().quiet, 0.6F));

  if (button("Choose a file…",
             fmt::format("A path, a log or a Posthoc trace.{}",
                         app.session.browser == nullptr ? " It is read again whenever it changes." : ""))) {
    close_modal(app, [&app] {
      app.session.pick("Choose a path or a log",
                       [&app](const std::string& path) { check_evidence(app.session, {load_input(path)}); });
    });
  }
  ImGui::SameLine();
  if (button("It found no path", "Check whether there really is none.")) begin_check(app, {});
  if (state.pasted.empty() && !state.last_pasted.empty()) {
    ImGui::SameLine();
    if (button("Bring back the last", "Put what you pasted last time into the field again."))
      state.pasted = state.last_pasted;
  }
  gap();
  print_statements(app, state);

  const bool confirmed = app.input.pressed == Chord{Key::Enter, true};
  const bool filled = !trimmed(state.pasted).empty();
  const int pressed = dialog_answer(app,
                                    {{"Check", is_graph ? "Replay it on the open graph, and look for faults."
                                                        : "Replay it on the open map, and look for faults."},
                                     {"Cancel"}},
                                    filled, !typing || app.input.pressed == Chord{Key::Escape});
  if (pressed == 0 || (confirmed && filled))
    begin_check(app, {std::make_shared<Input>(Input{"What you pasted", state.pasted})});
  if (pressed == 1) close_modal(app);
}

/// The input for an example, with what its first lines mean.
void show_input(const TestMap& example, Protocol protocol, std::span<const char* const> meanings) {
  const std::string input = input_for(example, protocol);
  const float left = ImGui::GetCursorPosX();
  const std::vector<std::string_view> lines = split(trimmed(input), '\n');
  for (std::size_t row = 0; row < lines.size(); ++row) {
    text(lines[row], palette().text, Face::Small);
    if (protocol.json || row >= meanings.size()) continue;
    ImGui::SameLine(left + em(5));
    text(meanings[row], palette().quiet, Face::Small);
  }
}

void graph_protocol_fields(Protocol& protocol) {
  checkbox("JSON", protocol.json, "One object with nodes, start, goal, h and edges.");
  GraphPuzzle example{{}, {Node{0}, {Node{2}}}};
  example.parts.join("0", "1", Decimal::whole(4));
  example.parts.join("1", "2", Decimal::whole(3));
  example.parts.h = {Decimal::whole(6), Decimal::whole(2)};
  show_input(TestMap(example), protocol,
             std::array{"nodes, edges", "the start and the goal; nodes count from 0", "each node's h",
                        "from, to and cost of each edge"});
}

void grid_protocol_fields(Protocol& protocol) {
  checkbox("0 is the wall", protocol.zero_is_wall, "Otherwise 1 is a wall and 0 floor.");
  ImGui::SameLine(0, em(1));
  checkbox("Weights", protocol.terrain, "Floor is its weight, and a wall is -1.");
  ImGui::SameLine(0, em(1));
  checkbox("JSON", protocol.json, "One object with grid, start and goal.");
  Puzzle example{Grid(4, 2), {{0, 0}, {3, 1}}};
  example.grid.set({2, 0}, kWall);
  if (protocol.terrain) example.grid.set({1, 1}, 5 * kFloor);
  show_input(
      example, protocol,
      std::array{"rows, columns", "the start's row and column, and the goal's", "a line for each row"});
}

/// Returns whether the timeout is valid.
bool protocol_fields(const App& app, CheckState& state) {
  state.protocol.graph = app.work().is_on_graph();
  caption("What it reads");
  state.protocol.graph ? graph_protocol_fields(state.protocol) : grid_protocol_fields(state.protocol);
  caption(app.worded("Seconds for one map"));
  const FieldResult timeout =
      number_field("The timeout", state.timeout, 1, 3600, "After that it is stopped.", em(4));
  show_error(timeout);
  return timeout.error.empty();
}

void run_page(App& app, CheckState& state, bool fresh) {
  text(app.worded("Your program reads a map on its standard input, and prints a path, a log or both. It runs "
                  "again after each edit, with no shell and with your rights."),
       palette().quiet);
  caption(fmt::format("The command, run in {}", shortened(tidy_path("."), em(26), Face::Small)));
  if (fresh) ImGui::SetKeyboardFocusHere();
  plain_field("The command", state.command,
              "A program and its arguments. Put quotes around one that has a space.", "python3 astar.py");
  std::vector<std::string> words;
  show_error({failure_of([&] { words = words_of_command(state.command); }).value_or("")});
  const bool valid = protocol_fields(app, state) && !words.empty();
  gap();
  const Starter& starter = starter_for(choose_language(state, "To begin with").language);
  if (link("Copy a starter",
           app.worded("A whole program that reads a map and prints a path, with a gap for your search.")))
    ImGui::SetClipboardText(std::string(starter.text_for(state.protocol.graph)).c_str());

  const std::string run = app.worded("Run on this map");
  const std::string find = app.worded("Find a failing map");
  const std::string how_to_find = app.worded(command(CommandId::FindFailingMap).help);
  const int pressed = dialog_answer(
      app, {{run, "Check its answer here, and again after each edit."}, {find, how_to_find}, {"Cancel"}},
      valid);
  if (pressed == 2) close_modal(app);
  if (pressed != 0 && pressed != 1) return;
  const UserProgram program = program_for({words}, state.protocol, state.timeout);
  close_modal(app, [&app, program, pressed] {
    pressed == 0 ? check_program(app.session, program) : find_failing_map(app.session, program);
  });
}

}  // namespace

void check_form(App& app, bool fresh) {
  using Way = CheckState::Way;
  constexpr auto kWays = enum_table<Way, Choice>({
      {Way::Paste, "", "Paste its answer", "A path or a log that your program has printed."},
      {Way::Run, "", "Run your program", "starstep gives it what to search, and reads its answer."},
  });
  auto& state = app.states.get<CheckState>();
  // The field opens empty, so that a new answer is never mixed with an old one.
  if (fresh && !state.pasted.empty()) state.last_pasted = std::exchange(state.pasted, "");
  const Way before = state.way;
  if (app.session.browser == nullptr) {
    segments(state.way, kWays);
    ImGui::SameLine(0, em(0.15F));
    if (button("Debug a Python file…",
               "Run a program as it is, and step through its search beside its source."))
      close_modal(app, [&app] { pick_and_open(app.session); });
  }
  (state.way == Way::Paste ? paste_page : run_page)(app, state, fresh || state.way != before);
}

}  // namespace starstep
