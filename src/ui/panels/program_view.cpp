// A Python program that the window runs: what it prints, a field for its prompts, and what came of it.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "harness/process/process_runner.hpp"
#include "ui/commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets/code_text.hpp"
#include "ui/widgets/painter.hpp"
#include "ui/widgets/text_box.hpp"

namespace starstep {
namespace {

struct ProgramState {
  std::string typed;
  bool takes_keyboard = false;
  int focused_run = 0;     ///< The last run whose field was given the keyboard.
  std::uint64_t seen = 0;  ///< The version of the output that was last scrolled to its end.
  bool is_at_end = true;
  float widest = 0;
  std::string arguments;
};

/// The carets of a traceback must stand under their characters, whose widths differ.
void draw_printed(Point at, std::string_view line, std::string_view above) {
  constexpr std::size_t kLongestMarked = 200;
  if (line.size() > kLongestMarked || line.find('^') == line.npos ||
      line.find_first_not_of(" ^~") != line.npos)
    return draw_code(at, line);
  for (std::size_t i = line.find_first_not_of(' '); i < line.size(); ++i) {
    const float beyond = code_text_width(line.substr(0, i - std::min(i, above.size())));
    draw_code(at + Point{code_text_width(above.substr(0, i)) + beyond, 0}, line.substr(i, 1));
  }
}

/// It follows the end of the output, unless the user has scrolled up.
void output_box(App& app, const Transcript& output, float height) {
  auto& state = app.states.get<ProgramState>();
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Box box{corner, {wrap_edge(), corner.y + std::max(height, em(2))}};
  const float row = code_row_height();
  const float padding = em(0.4F);
  const float whole = row * static_cast<float>(output.lines().size()) + 2 * padding;
  paint({Rectangle{box, palette().code_ground, em(0.3F)}}, {});
  if (output.empty()) state.widest = 0;
  ImGui::SetNextWindowContentSize({state.widest + 2 * padding, whole});
  ImGui::BeginChild("output", im(box.size()), {}, ImGuiWindowFlags_HorizontalScrollbar);
  float scroll = ImGui::GetScrollY();
  const bool is_new = std::exchange(state.seen, output.version()) != output.version();
  if (ImGui::IsWindowAppearing() || (is_new && state.is_at_end)) {
    scroll = ImGui::GetScrollMaxY();
    ImGui::SetScrollY(scroll);
  }
  state.is_at_end = scroll >= ImGui::GetScrollMaxY() - row;
  const Point origin = corner + Point{padding - ImGui::GetScrollX(), padding - scroll};
  if (output.empty()) draw_text(origin, {}, "It has printed nothing.", palette().comment, Face::Small);
  for (auto line = static_cast<std::size_t>(std::max(scroll / row - 1, 0.0F));
       line < output.lines().size() && row * static_cast<float>(line) < scroll + box.height(); ++line) {
    draw_printed(origin + Point{0, row * static_cast<float>(line)}, output.lines()[line],
                 line > 0 ? std::string_view(output.lines()[line - 1]) : "");
    state.widest = std::max(state.widest, code_text_width(output.lines()[line]));
  }
  ImGui::EndChild();
}

void input_row(App& app, WatchedProgram& watched, bool takes_keyboard) {
  auto& state = app.states.get<ProgramState>();
  if (std::exchange(state.takes_keyboard, false) || takes_keyboard) ImGui::SetKeyboardFocusHere();
  constexpr const char* kEnd = "End input";
  const float width = ImGui::GetContentRegionAvail().x - button_width(kEnd) - ImGui::GetStyle().ItemSpacing.x;
  if (text_box("Input", state.typed, {.width = width, .hint = "Answer a prompt here, and press Enter"})
          .entered) {
    watched.type(std::exchange(state.typed, ""));
    state.takes_keyboard = true;
    app.queue.hold();
  }
  ImGui::SameLine();
  if (button(kEnd, "Close its standard input, as Ctrl+D does in a terminal.")) watched.end_input();
}

void notes_on_run(const WatchedProgram& watched) {
  for (const std::string& note : watched.notes()) code_prose(watched.as_sentence(note), palette().warning);
}

void failure_box(WatchedProgram& watched) {
  warning_box([&] { code_prose(watched.as_sentence(watched.failure()), palette().warning); });
  notes_on_run(watched);
  for (const std::string& name : watched.candidates()) {
    if (link("The open list is " + name, "Follow the search through this variable.", Face::Small))
      watched.choose({.open_list = name});
  }
}

/// What `debug` and `test` take as flags, for a program that did not get as far as a search.
void option_fields(App& app, WatchedProgram& watched) {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float third = std::floor((ImGui::GetContentRegionAvail().x - 2 * spacing) / 3);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  draw_text(corner + Point{third + spacing, 0}, {}, "Python", palette().quiet, Face::Small);
  draw_text(corner + Point{2 * (third + spacing), 0}, {}, "Function", palette().quiet, Face::Small);
  caption("Arguments");
  const FieldResult typed = text_field(
      "Arguments", app.states.get<ProgramState>().arguments,
      "As you would type them after the program's name.",
      [&](const std::string& words) {
        watched.options.arguments =
            trimmed(words).empty() ? std::vector<std::string>() : words_of_command(words);
        app.states.get<ProgramState>().arguments = words;
      },
      third);
  ImGui::SameLine();
  text_field(
      "Python", watched.options.python, "Another Python, such as that of a virtual environment.",
      [&](const std::string& python) { watched.options.python = python; }, third, "python3");
  ImGui::SameLine();
  text_field(
      "Function", watched.function, "The search function that Find a failing map is to call.",
      [&](const std::string& name) { watched.function = trimmed(name); }, third, "Found by its parameters");
  show_error(typed);
}

std::string state_of_run(const WatchedProgram& watched) {
  if (watched.is_running())
    return "Its search is shown once it ends. If it has a window of its own, use that and then close it.";
  if (watched.busy()) return "It has ended, and its search is being checked.";
  if (watched.reruns.is_on()) return fmt::format("{} runs after each edit or save.", watched.name());
  return fmt::format("{} runs again when you save it.", watched.name());
}

void search_choice(WatchedProgram& watched) {
  const SmallControls small({em(0.5F), 0});
  const auto label_of_search = [&](std::size_t number) {
    return fmt::format("Search {} of {}", number, watched.searches());
  };
  const std::string shown = watched.number() > 0 ? label_of_search(watched.number()) : "Choose a search";
  if (!begin_dropdown("Which search", shown, "It ran several searches. Choose the one to check.",
                      text_width(shown, Face::Small) + em(2.2F), em(11), Face::Small))
    return;
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(watched.searches()));
  while (rows.Step()) {
    for (auto number = static_cast<std::size_t>(rows.DisplayStart) + 1;
         std::cmp_less_equal(number, rows.DisplayEnd); ++number) {
      if (row_item(label_of_search(number), number == watched.number()))
        watched.choose({number, watched.options.choice.open_list});
    }
  }
  ImGui::EndPopup();
}

}  // namespace

void watched_row(App& app) {
  WatchedProgram& watched = *app.session.watched;
  const Reruns& reruns = watched.reruns;
  const auto go_on = [](float width) {
    if (last_item().max.x + em(0.9F) + width <= wrap_edge()) ImGui::SameLine(0, em(0.9F));
  };
  const bool is_busy = watched.busy() || reruns.busy();
  text(is_busy ? fmt::format("Running {}…", watched.name()) : state_of_run(watched), palette().quiet,
       Face::Small);
  go_on(em(4));
  if (is_busy) {
    if (link(
            "Stop",
            watched.busy() ? "Stop the program, and check what it has searched so far." : "Stop the program.",
            Face::Small))
      watched.stop();
    return;
  }
  for (const auto& [id, label] : {std::pair{CommandId::RunProgram, "Run again"},
                                  {CommandId::OwnExample, command(CommandId::OwnExample).label}}) {
    if (!command(id).available(app)) continue;
    if (id != CommandId::RunProgram) go_on(text_width(label, Face::Small));
    if (link(label, help_of(app, command(id)), Face::Small)) invoke(app, command(id));
  }
  if (watched.searches() > 1 && !reruns.is_off_example()) {
    go_on(em(9));
    search_choice(watched);
  }
  if (!watched.test_summary.empty()) code_prose(watched.test_summary, palette().quiet);
  if (!reruns.error().empty()) {
    warning_box([&] { code_prose(watched.as_sentence(reruns.error()), palette().warning); });
    if (app.work().in<Checking>()->is_outdated()) return;
  } else if (!watched.failure().empty()) {
    failure_box(watched);
  } else {
    return notes_on_run(watched);
  }
  text("The search and the source that are shown are those of its earlier run.", palette().quiet,
       Face::Small);
}

void output_view(App& app) {
  WatchedProgram& watched = *app.session.watched;
  watched_row(app);
  if (watched.reruns.is_off_example() && !watched.busy())
    text(app.worded("This is what the whole program last printed, and not what it prints for this map."),
         palette().quiet, Face::Small);
  const SmallControls small({em(0.5F), em(0.2F)});
  const float for_input = watched.is_running() ? ImGui::GetFrameHeightWithSpacing() : 0;
  output_box(app, watched.output(), ImGui::GetContentRegionAvail().y - for_input);
  if (!watched.is_running()) return;
  // Each run gives its field the keyboard once, so that an answer is not taken for shortcuts.
  int& focused_run = app.states.get<ProgramState>().focused_run;
  input_row(app, watched,
            !ImGui::IsAnyItemActive() && std::exchange(focused_run, watched.runs()) != watched.runs());
}

void running_view(App& app, bool fresh) {
  WatchedProgram& watched = *app.session.watched;
  if (fresh) app.states.get<ProgramState>() = {};
  if (!watched.busy()) failure_box(watched);
  if (!watched.busy() && watched.searches() > 1) search_choice(watched);
  if (!watched.busy() && watched.searches() == 0)
    text("If it only defines a search function, Find a failing map calls that on maps of starstep's own.",
         palette().text, Face::Small);
  text(state_of_run(watched), palette().quiet, Face::Small);
  if (watched.busy() || !watched.output().empty())
    output_box(app, watched.output(),
               std::min(em(watched.busy() ? 16 : 10), ImGui::GetIO().DisplaySize.y * 0.35F));
  if (!watched.busy()) {
    option_fields(app, watched);
    const Command& test = command(CommandId::FindFailingMap);
    const int pressed = dialog_answer(app, {{"Run again"}, {test.label, test.help}, {"Close"}});
    if (pressed == 0) watched.start();
    if (pressed == 0) app.states.get<ProgramState>().takes_keyboard = true;
    if (pressed == 1) invoke(app, test);
    if (pressed == 2) close_modal(app);
    return;
  }
  ImGui::BeginDisabled(!watched.is_running());
  input_row(app, watched, fresh);
  ImGui::EndDisabled();
  // Enter belongs to the field.
  const int pressed = dialog_answer(app,
                                    {{"Stop", "Stop the program, and check what it has searched so far."},
                                     {"Cancel", "Stop the program, and show nothing of it."}},
                                    watched.is_running(), false);
  if (pressed == 0) watched.stop();
  if (pressed == 1 || app.input.pressed == Chord{Key::Escape}) close_modal(app);
}

}  // namespace starstep
