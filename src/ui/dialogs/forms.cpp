// The small forms: making and changing the map, going to a step, and help.
#include "base/text.hpp"
#include "grid/generators.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/shortcuts.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {
namespace {

struct TypedStep {
  int step = 0;
};

void close_with(App& app, const char* label, bool has_keyboard = true) {
  if (dialog_answer(app, {DialogButton{label}}, true, has_keyboard) == 0) close_modal(app);
}

bool size_fields(int& width, int& height, bool fresh) {
  caption("Width and height, in cells");
  if (fresh) ImGui::SetKeyboardFocusHere();
  FieldResult result = number_field("The width", width, 1, kMaxSide, "The number of columns.", em(5));
  ImGui::SameLine();
  const FieldResult second = number_field("The height", height, 1, kMaxSide, "The number of rows.", em(5));
  try {
    if (result.error.empty()) result = second;
    check_size(width, height);
  } catch (const Error& error) {
    result.error = error.what();
  }
  show_error(result);
  return result.error.empty();
}

/// A presentation's text is too large for a list of all keys.
bool serves_presenter(const Command& item) {
  using enum CommandId;
  return item.menu == Menu::Search ||
         std::ranges::count(std::array{Fit, ShowLists, Pseudocode, Present}, item.id) > 0;
}

void replace_map(App& app, const char* activity,
                 const std::function<Document(const Document&, Progress&)>& make) {
  app.session.modals.work_on(activity, "The map was not changed",
                             [&app, make, old = app.work().editor.document()](Progress& progress) -> Action {
                               return [&app, made = std::make_shared<Document>(make(old, progress))] {
                                 app.work().editor.replace(std::move(*made));
                               };
                             });
}

}  // namespace

void new_map_form(App& app, bool fresh) {
  Cell& size = app.states.get<NewSize>().cells;
  const bool valid = size_fields(size.x, size.y, fresh);
  accept_or_cancel(app, "Create", valid,
                   [&app, size] { open_document(app.session, blank_document(size.x, size.y), "untitled"); });
}

void resize_form(App& app, bool fresh) {
  Cell& size = app.states.get<NewSize>().cells;
  if (fresh) size = {app.work().editor.grid().width(), app.work().editor.grid().height()};
  const bool valid = size_fields(size.x, size.y, fresh);
  accept_or_cancel(app, "Resize", valid, [&app, size] {
    replace_map(app, "Resizing",
                [size](const Document& old, Progress& /*progress*/) { return resized(old, size.x, size.y); });
  });
}

bool seed_row(App& app, int& seed) {
  caption("Seed");
  const FieldResult typed =
      number_field("The seed", seed, 0, kLargestSeed, app.worded("The same seed gives the same map."), em(5));
  ImGui::SameLine();
  if (button("Next seed", app.worded("Try another map of this kind.")))
    seed = (seed + 1) % (kLargestSeed + 1);
  app.queue.welcome_repeats();
  show_error(typed);
  return typed.error.empty();
}

void generate_form(App& app, bool fresh) {
  auto& recipe = app.states.get<Recipe>();
  segments(recipe.pattern, kPatterns);
  const bool valid = size_fields(recipe.width, recipe.height, fresh);
  const bool has_seed = seed_row(app, recipe.seed);
  if (recipe.pattern == Pattern::Scatter) {
    slider("Walls", recipe.wall_percent, 0, 60, fmt::format("{}% walls", recipe.wall_percent),
           "The chance that a cell is a wall.");
  }
  if (recipe.pattern == Pattern::Maze) {
    int percent = static_cast<int>(std::lround(100 * recipe.loops));
    slider("Loops", percent, 0, 60, fmt::format("{}% of walls opened", percent),
           "Without loops there is only one path, and every search finds it.");
    recipe.loops = percent / 100.0;
  }
  accept_or_cancel(app, "Generate", valid && has_seed, [&app, recipe]() mutable {
    recipe.movement = app.work().editor.setup().settings().movement();
    replace_map(app, "Generating", [recipe](const Document& old, Progress& progress) {
      return with_map(old, generate(recipe, progress));
    });
  });
}

void notes_form(App& app, bool fresh) {
  Setup setup = app.work().editor.setup();
  caption("Title");
  if (fresh) ImGui::SetKeyboardFocusHere();
  plain_field("Title text", setup.title, "It stands above the map, and heads figures and worksheets.");
  caption("Notes");
  plain_area("Notes text", setup.notes,
             "What to watch and what to try. They go with the document and its links.", em(8));
  const bool in_notes = ImGui::IsItemActive();
  if (lacks_glyphs(setup.title) || lacks_glyphs(setup.notes))
    text("Characters that this window cannot draw appear as \uFFFD, but are kept as they are.",
         palette().quiet, Face::Small);
  if (setup != app.work().editor.setup()) app.work().editor.change([&](Setup& own) { own = setup; });
  close_with(app, "Done", !in_notes);
}

void step_form(App& app, bool fresh) {
  const auto last = static_cast<int>(app.work().playback.recorded());
  int& step = app.states.get<TypedStep>().step;
  if (fresh) step = static_cast<int>(app.work().playback.position().step);
  caption(fmt::format("From 0 to {}", last));
  if (fresh) ImGui::SetKeyboardFocusHere();
  const FieldResult result = number_field(
      "The step", step, 0, last, app.worded("Each step expands one cell. At step 0 only the start is open."));
  show_error(result);
  accept_or_cancel(app, "Go", result.error.empty(), [&app, step] { app.work().playback.seek(step); });
}

void keys_form(App& app, bool /*fresh*/) {
  std::vector<std::pair<std::string, std::string>> rows{{"Left drag", "Paint, or move S or G"},
                                                        {"Right drag", "Erase"},
                                                        {"Shift+click", "Inspect a cell"},
                                                        {"Wheel", "Zoom at the pointer"},
                                                        {"Middle drag", "Pan"}};
  if (app.work().is_on_graph()) {
    rows[0].second = "Draw an edge";
    rows[1] = {"Right click", "Change a node or an edge"};
    rows[2] = {"Shift+click, drag", "Inspect a node, move it"};
  }
  if (app.session.browser != nullptr) rows.emplace_back("Two fingers", "Pan and zoom");
  for (const Command& item : all_commands()) {
    if (app.presenting && !serves_presenter(item)) continue;
    std::vector<std::string> names;
    for (const Chord chord : chords_of(app, item)) names.push_back(chord_name(chord));
    if (!names.empty()) rows.emplace_back(listed(names, "or"), label_of(app, item));
  }
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const std::size_t columns = ImGui::GetContentRegionAvail().x < em(48) ? 2 : 3;
  const std::size_t lines = (rows.size() + columns - 1) / columns;
  float left = corner.x;
  for (std::size_t first = 0; first < rows.size(); first += lines) {
    const std::span column = std::span(rows).subspan(first, std::min(lines, rows.size() - first));
    float keys = 0;
    float labels = 0;
    for (const auto& [key, label] : column) {
      keys = std::max(keys, text_width(key, Face::Small));
      labels = std::max(labels, text_width(label, Face::Small));
    }
    Point at{left + keys, corner.y};
    for (const auto& [key, label] : column) {
      draw_text(at, {1, 0}, key, palette().link, Face::Small);
      draw_text(at + Point{em(0.5F), 0}, {}, label, palette().text, Face::Small);
      at.y += em(1.2F);
    }
    left += keys + labels + em(2.5F);
  }
  ImGui::Dummy({1, em(1.2F) * static_cast<float>(lines)});
  close_with(app, "Close");
}

void about_form(App& app, bool /*fresh*/) {
  text("A visualizer and debugger for A* on grids and graphs. Version " STARSTEP_VERSION
       ", under the MIT license.");
  text("Made with Dear ImGui " IMGUI_VERSION
       ", cairo, CLI11, fast_float, fmt, FreeType, giflib, ICU, libjpeg-turbo, libpng, muparser, "
       "nlohmann/json, "
       "pugixml, yaml-cpp, zlib and the Roboto font; on the desktop also with Fontconfig, GLFW and glad.",
       palette().quiet);
  if (app.session.browser != nullptr && link("Their licenses", "The full texts."))
    app.session.browser->show_licenses();
  close_with(app, "Close");
}

}  // namespace starstep
