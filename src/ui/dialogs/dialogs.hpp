// The modals as they are drawn. A form is a function here, shown by a command's row.
#pragma once

#include "analysis/exercise.hpp"
#include "figure/figure.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {

void modal_view(App& app);
/// `fresh` is true on a modal's first frame.
void picker_view(App& app, const Picker& picker, bool fresh);
void preview_view(App& app, const Preview& preview);

void running_view(App& app, bool fresh);

void show_form(App& app, const char* title, float width, void (*contents)(App& app, bool fresh));
void new_map_form(App& app, bool fresh);
void resize_form(App& app, bool fresh);
void generate_form(App& app, bool fresh);
void generate_graph_form(App& app, bool fresh);
void notes_form(App& app, bool fresh);
void step_form(App& app, bool fresh);
void keys_form(App& app, bool fresh);
void about_form(App& app, bool fresh);
void check_form(App& app, bool fresh);
void figure_form(App& app, bool fresh);

/// A field for a seed, and a button for the next one. Returns whether the field holds a seed.
bool seed_row(App& app, int& seed);

struct DialogButton {
  std::string_view label;
  std::string_view help{};
};

/// A modal's buttons, with Enter for the first and Escape for the last; or, while it works, its progress.
/// Returns the one that was chosen, or -1.
int dialog_answer(App& app, const std::vector<DialogButton>& buttons, bool first_enabled = true,
                  bool has_keyboard = true);
/// Closes the modal at the end of the frame, and then runs `action`.
void close_modal(App& app, Action action = {});
void accept_or_cancel(App& app, const char* verb, bool valid, Action accept);

// What forms remember.
struct NewSize {
  Cell cells{20, 14};
};

struct GraphRecipe {
  enum class Kind { Exercise, Roads };

  Kind kind = Kind::Exercise;
  int exercise_nodes = kUsualExerciseNodes;
  int junctions = 10'000;
  int seed = 1;
};

struct CheckState {
  enum class Way { Paste, Run };

  Way way = Way::Paste;
  std::string pasted;
  std::string last_pasted;
  std::string command;
  Protocol protocol;
  int timeout = static_cast<int>(kUsualTimeout);
  int language = 1;  ///< Of the print statements.
};

struct FigureChoices {
  enum class Kind { Picture, Steps, Sheet };

  Kind kind = Kind::Picture;
  int output = 0;  ///< An index into all_outputs().
  Theme theme = Theme::Light;
  Lettering lettering = Lettering::Numbers;
  int width = 1280;
  bool slide = false;
  std::string title;
  bool whole_run = true;
  bool gives_h = true;
  bool shows_tree = false;
  bool shows_routes = false;
  Paper paper = Paper::A4;

  bool operator==(const FigureChoices&) const = default;
};

}  // namespace starstep
