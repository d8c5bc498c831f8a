// The left panel: the search's settings, the display, and the breakpoints.
#include <set>

#include "analysis/comparison.hpp"
#include "analysis/shown_formula.hpp"
#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "search/setting_table.hpp"
#include "ui/panels/panels.hpp"

namespace starstep {
namespace {

struct SettingsState {
  std::optional<std::size_t> typing_costs;  ///< The run whose costs are typed, though they may be a choice.
  std::string_view focus;                   ///< The setting whose text field is to take the keyboard.
  std::set<std::string_view> unusual;       ///< The advanced settings that the document has had changed.
};

struct OpenSections {
  bool advanced = false;
  bool display = false;
};

constexpr std::string_view kFirstFormula = "S*(dx+dy)";

void apply_setting(App& app, const Setting& setting, std::string_view text) {
  Notes notes;
  const std::size_t run = app.work().focus();
  app.work().state([&](Setup& setup) {
    setting.set(setup.runs[run], text, notes);
    return std::vector<std::string>(run == 0 ? 1 : 0, std::string(setting.name));
  });
  app.session.notice = notes.empty() ? "" : notes.front();
}

/// The focused run's, with any formula in the user's coordinates.
Settings shown_settings(const App& app) {
  Settings settings = effective(app.work().settings());
  settings.formula = shown_formula(settings.formula, app.work().numbering());
  return settings;
}

void apply_typed(App& app, const Setting& setting, const std::string& typed) {
  if (setting.name != "heuristic") return apply_setting(app, setting, typed);
  // An error is to point into what was typed.
  Settings tried = app.work().settings();
  Notes notes;
  setting.set(tried, with_x_and_y(typed), notes);
  apply_setting(app, setting, kept_formula(typed, app.work().numbering()));
}

bool is_typed(App& app, const Setting& setting, const Settings& settings) {
  return setting.chosen(settings) == nullptr ||
         (setting.name == "costs" && app.view.states.get<SettingsState>().typing_costs == app.work().focus());
}

/// The search must suit the movement, and not the other way round, so no choice locks another in. What only
/// this map is unfit for stays on offer, and is explained.
bool suits_movement(const App& app, const Setting& setting, const Choice& choice, const Settings& settings) {
  Settings alone{settings.movement()};
  Notes notes;
  setting.set(alone, choice.name, notes);
  if (const auto& graph = app.work().editor.graph()) return !failure_of([&] { check_fit(*graph, alone); });
  return alone.movement() != settings.movement() || !failure_of([&] { check_fit(Grid(8, 8), alone); });
}

void choice_control(App& app, const Setting& setting, const Settings& settings, float width = 0) {
  const bool formula = setting.name == "heuristic";
  const bool typed = is_typed(app, setting, settings);
  const char* const other = formula ? "Formula" : "Other";
  const std::string shown = typed && !app.presenting ? other
                            : formula ? heuristic_name(settings, app.work().editor.graph().get())
                                      : setting.shown(settings);
  if (!begin_dropdown(std::string(setting.label).c_str(), shown, app.worded(setting.help), width)) return;
  for (const Choice& choice : setting.choices) {
    if (&choice != setting.chosen(settings) && !suits_movement(app, setting, choice, settings)) continue;
    const bool is_auto = formula && choice.is(Heuristic::Auto);
    if (row_item(choice.label, !typed && &choice == setting.chosen(settings),
                 is_auto ? auto_name(settings, app.work().editor.graph().get()) : "")) {
      app.view.states.get<SettingsState>().typing_costs.reset();
      apply_setting(app, setting, choice.name);
    }
    tooltip(app.worded(setting.help_of(choice, app.work().is_on_graph())));
  }
  // A presentation has no field to type in.
  if (!setting.free_form.empty() && !app.presenting && !app.work().is_on_graph()) {
    if (row_item(fmt::format("{}…", other), typed) && !typed) {
      app.view.states.get<SettingsState>().focus = setting.name;
      app.queue.hold();
      if (formula) apply_setting(app, setting, kFirstFormula);
      if (!formula) app.view.states.get<SettingsState>().typing_costs = app.work().focus();
    }
    tooltip("Type your own.");
  }
  ImGui::EndPopup();
}

void control(App& app, std::string_view name) {
  const Setting& setting = *find_setting(name);
  const Settings settings = shown_settings(app);
  const bool takes_keyboard = app.view.states.get<SettingsState>().focus == name;
  if (takes_keyboard) app.view.states.get<SettingsState>().focus = {};
  if (!setting.applies_on(app.work().is_on_graph(), settings)) return;
  caption(setting.label);
  if (!setting.choices.empty()) choice_control(app, setting, settings);
  if (name == "landmarks") {
    int count = settings.landmarks;
    slider("Number of landmarks", count, 1, kMaxLandmarks, std::to_string(count), setting.help);
    if (count != settings.landmarks) apply_setting(app, setting, std::to_string(count));
  } else if (is_typed(app, setting, settings)) {
    const std::string_view help = name != "heuristic"
                                      ? setting.help
                                      : "Over dx and dy (the distances to the goal), x and y or col and row "
                                        "(as the rulers number them), the costs S and D, and the "
                                        "cell's weight w; with min, max, abs, sqrt, ^ and comparisons.";
    if (takes_keyboard) ImGui::SetKeyboardFocusHere();
    const auto apply = [&](const std::string& typed) {
      // On the way to 1,1.5 lies 1,1, which is a choice. The field must not go away there.
      if (name == "costs") app.view.states.get<SettingsState>().typing_costs = app.work().focus();
      apply_typed(app, setting, typed);
    };
    show_error(text_field(fmt::format("{} text", setting.label).c_str(), setting.get(settings), help, apply));
  }
}

/// Without diagonal moves, only some heuristics read the diagonal cost.
void cost_control(App& app, const Settings& settings) {
  if (settings.cells().has_diagonals() || settings.heuristic == Heuristic::Octile ||
      settings.heuristic == Heuristic::Formula)
    return control(app, "costs");
  const auto apply = [&](const std::string& typed) {
    Notes notes;
    const Decimal straight = parse_decimal(typed, notes);
    // The hidden cost may not be the lower one. What earlier keystrokes did to it does not count.
    app.work().editor.rollback();
    const std::optional<Decimal> diagonal = app.work().settings().costs.diagonal;
    const std::string other = diagonal                       ? to_text(std::max(*diagonal, straight))
                              : straight > Decimal::whole(1) ? to_text(straight)
                                                             : "sqrt2";
    apply_setting(app, *find_setting("costs"), fmt::format("{},{}", with_decimal_point(typed), other));
  };
  caption("Cost of a move");
  show_error(text_field(
      "Cost of a move", to_text(settings.costs.straight),
      "What a move costs, before the weight of the cell that it enters. Formulas call it S.", apply));
}

void formula_line(const App& app, const Settings& settings) {
  const GridSpace* const space = app.work().focused().grid_space();
  if (const auto& graph = app.work().editor.graph();
      graph && uses_heuristic(settings) && settings.heuristic != Heuristic::FromTable)
    return text(plain_text(formula_of_h(settings, *graph), app.names()), palette().quiet, Face::Tiny);
  if (space != nullptr && uses_heuristic(settings) && settings.heuristic != Heuristic::Formula &&
      app.work().focused().report() == nullptr) {
    std::string formula = plain_text(formula_of_h(settings, space->lightest()), app.names());
    // So that it fits, or else wraps between its terms.
    for (const std::string_view sign : {" × ", " − "}) formula = replace_all(formula, sign, trimmed(sign));
    text(formula, palette().quiet, Face::Tiny);
    tooltip("dx and dy count the columns and the rows to the goal.");
  }
}

/// What a document changes is what it is about, so that stays in view while the rest is folded away.
void advanced_controls(App& app) {
  const bool is_open = disclosure(
      "Advanced", app.states.get<OpenSections>().advanced,
      app.work().is_on_graph()
          ? "A weight on h, ties, and details in which implementations of A* differ."
          : "A weight on h, ties, costs, other grids, and details in which implementations of A* differ.");
  std::set<std::string_view>& unusual = app.view.states.get<SettingsState>().unusual;
  for (const std::string_view name :
       {"weight", "ties", "costs", "grid", "wrap", "radius", "on-better", "stop-at", "neighbors"}) {
    const Setting& setting = *find_setting(name);
    if (!setting.is_for(app.work().is_on_graph())) continue;
    for (const Settings& run : app.work().editor.setup().runs) {
      if (setting.get(run) != setting.get({})) unusual.insert(name);
    }
    if (!is_open && !unusual.contains(name)) continue;
    name == "costs" ? cost_control(app, app.work().settings()) : control(app, name);
  }
}

void display_controls(App& app) {
  if (!disclosure("Display", app.states.get<OpenSections>().display,
                  app.worded("Color the cells by g, h or f, or show a flow field or the tree of parents.")))
    return;
  std::vector<Choice> colorings(kColorings.begin(), kColorings.end());
  if (!app.work().has_several_runs())
    std::erase_if(colorings, [](const Choice& one) { return one.is(ColorBy::Difference); });
  if (!app.work().knows_true_costs())
    std::erase_if(colorings,
                  [](const Choice& one) { return one.is(ColorBy::Truth) || one.is(ColorBy::Flow); });
  dropdown("Color by", app.look.color_by, colorings, "What the color of a cell shows.", app.names());
  dropdown("In the cells", app.look.lettering, kLetterings, "What is drawn in each cell, where it fits.",
           app.names());
}

}  // namespace

void setting_choice(App& app, std::string_view name, float width) {
  const Setting& setting = *find_setting(name);
  const Settings settings = shown_settings(app);
  if (setting.applies_on(app.work().is_on_graph(), settings)) choice_control(app, setting, settings, width);
}

void settings_panel(App& app, Box box) {
  begin_panel("settings", box, {em(0.8F), em(0.8F)}, palette().panel, true);
  const Settings settings = app.work().settings();

  if (!app.work().scenario.empty() && !app.work().is<Checking>()) {
    scenario_view(app);
    gap();
  }
  ImGui::PushID(static_cast<int>(app.work().focus()));
  const bool is_users = app.work().is<Checking>() && app.work().focus() == 0;
  heading("Search", is_users                        ? "as you meant it"
                    : app.work().has_several_runs() ? "run " + run_letter(app.work().focus())
                                                    : "");
  control(app, "algorithm");
  control(app, "heuristic");
  formula_line(app, settings);
  if (settings.heuristic == Heuristic::Landmarks) control(app, "landmarks");
  audit_view(app);
  control(app, "diagonals");
  control(app, "repeats");
  gap();
  advanced_controls(app);
  ImGui::PopID();

  gap();
  display_controls(app);
  gap();
  breakpoint_list(app);
  ImGui::End();
}

}  // namespace starstep
