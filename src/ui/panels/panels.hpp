// The parts of the window. Each has a file of its own, and keeps what it must remember in a States.
#pragma once

#include "analysis/comparison.hpp"
#include "ui/app.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/list_rows.hpp"

namespace starstep {

// The regions, which lay_out places.
void lay_out(App& app);
void menu_bar(App& app);
void notes_panel(App& app, Box box);
/// At this width; 0 if there are none to show.
float notes_height(const App& app, float width);
void presenter_bar(App& app, Box box);
void toolbar(App& app, Box box);
void settings_panel(App& app, Box box);
void map_panel(App& app, Box box);
/// The size of a cell, if the map panel had this box and were fitted.
double cell_size_in(const App& app, Box box);
void step_panel(App& app, Box box);
/// In heights of text.
float usual_step_height(const App& app);
/// In an embedded frame, in its place: the step buttons and the explanation.
void embedded_panel(App& app, Box box);
void lists_panel(App& app, Box box);
/// In its place, while the user's source is shown.
void source_panel(App& app, Box box);
void status_bar(App& app, Box box);

// The tabs below the map, each a row of kTabs.
void step_view(App& app);
void findings_view(App& app);
void output_view(App& app);
void conventions_view(App& app);
void results_view(App& app);
void differences_view(App& app);
void survey_view(App& app);

// Parts of those.
/// The buttons that move in time, in a row. The main ones may have their names.
void playback_buttons(App& app, bool with_names);
float playback_width(const App& app, bool with_names);
void speed_slider(Playback& playback, float width);
/// The dropdown of a setting of the focused run.
void setting_choice(App& app, std::string_view name, float width = 0);
void practice_view(App& app, const Snapshot& snapshot);
/// Takes a click on the map during practice.
void practice_click(App& app, Node node);
void breakpoint_list(App& app);
void audit_view(App& app);
void scenario_view(App& app);
void timeline(App& app, float height);
/// Side by side where it is wide, and else one above the other.
void listing_view(App& app, const Snapshot& snapshot);
float listing_height(const Snapshot& snapshot);
/// The verdict on each neighbor of the snapshot's step.
void neighbor_verdicts(App& app, const Snapshot& snapshot);
/// Says so if the log of the check names a file of source that is not at hand.
void tell_of_missing_source(App& app);
/// Goes to its step, its node and its line.
void go_to_finding(App& app, const Finding& finding);
/// What the session's watched program is doing, with links that stop it or run it again.
void watched_row(App& app);
void list_table(App& app, List list, Box box);
/// That shows so many rows.
float list_height(std::size_t rows);
void inspector(App& app, const Snapshot* snapshot);
/// With the geometry and the size of text that a run's pane has.
Camera camera_for(const App& app, std::size_t run);
/// The two answers of a report whose verdict is unsure.
void answers_view(App& app, const Report& report, Box box);
/// Draws one run's pane.
Legend canvas(App& app, std::size_t run, Box box);
/// What the camera is kept on: the grid, or the drawing of the graph.
Subject subject_of(const App& app, const Camera& camera);
/// About the middle of the map, or of the search tree.
void zoom_map(App& app, double factor);
// These two are for a canvas that shows a graph, and is Dear ImGui's last item.
void point_at_graph(App& app, const SceneInput& input, Box box);
/// The edge that is being dragged out, if any.
void paint_new_edge(const App& app, const SceneInput& input, Box box);
/// Into a box of the camera's size. A raster is kept in the texture of `slot`.
Legend draw_scene(App& app, std::size_t slot, const SceneInput& input, const Camera& camera,
                  const Versions& versions, Box box);
/// A row for each run, with a bar under each figure. `corner_text` stands above the labels.
void bar_table(App& app, std::string corner_text, std::span<const std::string> labels,
               std::span<const Series> series);
void copy_links(App& app, const Table& table);
/// Wrapped text whose cells light up on the canvas and whose steps can be gone to.
void show_prose(App& app, const Fact& fact, Face face = Face::Body, Color plain = palette().text);

}  // namespace starstep
