// Shows how a map was read where that took a guess, with a click for each other reading.
#include <algorithm>

#include "base/text.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/graph_view.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {
namespace {

constexpr std::size_t kMostValuesShown = 200;

/// Buttons that flow from line to line. Returns the one that was clicked.
std::optional<std::size_t> chips(const char* kind, const std::vector<Interpretation::Part>& parts,
                                 const char* help_if_lit, const char* help) {
  std::optional<std::size_t> clicked;
  ImGui::PushID(kind);
  for (std::size_t i = 0; i < std::min(parts.size(), kMostValuesShown); ++i) {
    const auto& [name, lit] = parts[i];
    const std::string label = shortened(name.empty() ? "no name" : name, em(9));
    const float width = std::max(text_width(label) + em(1.2F), em(2));
    if (i > 0 && last_item().max.x + em(0.4F) + width < wrap_edge()) ImGui::SameLine();
    ImGui::PushID(static_cast<int>(i));
    if (button("##chip", fmt::format("{}{}", label == name ? "" : name + ". ", lit ? help_if_lit : help), lit,
               width))
      clicked = i;
    ImGui::PopID();
    draw_text(last_item().center(), {0.5F, 0.5F}, label, lit ? palette().light_ink : palette().text);
    observe(fmt::format("{} {}", kind, name), last_item());
  }
  ImGui::PopID();
  if (parts.size() > kMostValuesShown)
    text(fmt::format("and {} more", grouped(parts.size() - kMostValuesShown)), palette().quiet, Face::Small);
  return clicked;
}

void part_buttons(const Import& import, ImportOptions& wanted) {
  if (import.levels.size() > 1) {
    caption("Level");
    if (const auto clicked =
            chips("level", import.levels, "This level is shown.", "Click to read this level."))
      wanted.level = import.levels[*clicked].name;
  }
  if (import.layers.size() < (import.joins_layers ? 1 : 2)) return;
  caption(import.joins_layers ? "Layers that block" : "Array");
  const auto clicked = import.joins_layers ? chips("layer", import.layers, "Click to leave this layer out.",
                                                   "Click to take walls from this layer.")
                                           : chips("layer", import.layers, "This array is shown.",
                                                   "Click to read this array.");
  if (!clicked) return;
  wanted.walls.reset();
  wanted.layers.clear();
  for (std::size_t i = 0; i < import.layers.size(); ++i) {
    if ((import.joins_layers && import.layers[i].chosen) != (i == *clicked))
      wanted.layers.push_back(import.layers[i].name);
  }
}

void wall_buttons(const Preview& preview, ImportOptions& wanted) {
  const std::vector<Interpretation::Value>& values = preview.launch.import.values;
  if (values.empty()) return;
  std::vector<Interpretation::Part> parts;
  parts.reserve(values.size());
  for (const Interpretation::Value& value : values) parts.push_back({value.name, preview.is_wall(value)});
  caption("Walls are");
  if (const auto clicked =
          chips("value", parts, "Click to make these cells floor.", "Click to make these cells walls."))
    wanted = preview.toggled(values[*clicked]);
}

void cell_size_field(const Import& import, ImportOptions& wanted) {
  caption("Pixels a cell");
  const FieldResult typed =
      number_field("The cell size", wanted.cell_size, 1, kMaxSide,
                   "For a drawing in which each cell is a square of many pixels.", em(4));
  if (import.likely_cell_size > 1) {
    ImGui::SameLine();
    if (button(fmt::format("Use {}", import.likely_cell_size).c_str(),
               "The size of the squares that it is drawn in."))
      wanted.cell_size = import.likely_cell_size;
  }
  show_error(typed);
}

/// Two buttons for a question of yes or no. While it is in doubt, neither is lit. Returns the one that was
/// clicked.
std::optional<bool> two_answers(const char* question, std::optional<bool> lit, DialogButton no,
                                DialogButton yes) {
  caption(question);
  std::optional<bool> clicked;
  if (button(std::string(no.label).c_str(), no.help, lit == false)) clicked = false;
  ImGui::SameLine();
  if (button(std::string(yes.label).c_str(), yes.help, lit == true)) clicked = true;
  return clicked;
}

void graph_choices(const Import& import, ImportOptions& wanted) {
  if (import.may_choose_ways && !import.is_kind_in_doubt) {
    const bool has_two_way = std::ranges::any_of(import.document.graph->parts().arcs, &Arc::both_ways);
    const std::optional<bool> lit =
        import.doubt ? std::nullopt : std::optional(wanted.two_way.value_or(has_two_way));
    if (const auto clicked =
            two_answers("Edges go", lit, {"One way", "Each edge leads from its first node to its second."},
                        {"Both ways", "Each edge can be taken in either direction."}))
      wanted.two_way = clicked;
  }
  if (import.layers.size() < 2) return;
  caption("Tables");
  const auto clicked = chips("layer", import.layers, "This table is read.", "Click to read this table.");
  if (!clicked) return;
  // The first name of each kind counts, so the choice of a graph stays when a table of h is clicked.
  std::erase(wanted.layers, import.layers[*clicked].name);
  wanted.layers.insert(wanted.layers.begin(), import.layers[*clicked].name);
}

void choices(const Preview& preview, ImportOptions& wanted) {
  const Import& import = preview.launch.import;
  if (import.may_choose_kind) {
    const auto lit = import.is_kind_in_doubt ? std::nullopt : std::optional(import.document.graph != nullptr);
    if (const auto clicked = two_answers("This is", lit, {"A grid", "Each value is a cell."},
                                         {"A graph", "The values are edges and their costs."}))
      wanted = {.as_graph = clicked};
  }
  if (import.document.graph) return graph_choices(import, wanted);
  part_buttons(import, wanted);
  wall_buttons(preview, wanted);
  gap();
  checkbox("Transpose", wanted.transposed, "Exchange rows and columns, for an array that is indexed [x][y].");
  if (bool up = wanted.y_up.value_or(false);
      import.counts_up && checkbox("y counts up", up, "Number the rows from the bottom, as ROS does."))
    wanted.y_up = up;
  if (import.is_picture) return cell_size_field(import, wanted);
  if (wanted.unweighted || import.document.grid.weights().size() > 1 ||
      (import.doubt && !import.joins_layers) || !preview.error.empty())
    checkbox("No weights", wanted.unweighted,
             "All that is no wall is plain floor, as when numbers name tiles.");
}

std::string size_in_words(const Document& document) {
  if (document.graph) {
    return fmt::format("{}, {}{}", counted(document.graph->size(), "node"),
                       counted(document.graph->parts().arcs.size(), "edge"),
                       document.graph->has_table() ? ", a table of h" : "");
  }
  const Grid& grid = document.grid;
  const std::size_t weights = grid.weights().size();
  return fmt::format("{} × {} cells, {}{}", grid.width(), grid.height(),
                     counted(grid.size() - grid.floor_cells(), "wall"),
                     weights > 1 ? ", " + counted(weights, "weight") : "");
}

void remarks(const Preview& preview) {
  const Import& import = preview.launch.import;
  text(size_in_words(import.document));
  if (!preview.error.empty()) return warning_box([&] { text(preview.error, palette().warning); });
  if (import.doubt)
    warning_box([&] { text(import.doubt->text + ". Choose on the right.", palette().warning); });
  Notes lines;
  for (const Guess& guess : import.guesses) lines.push_back(plain_text(say("{^}.", guess.text), Numbering()));
  lines.insert(lines.end(), import.notes.begin(), import.notes.end());
  ImGui::BeginChild("remarks",
                    {0, em(1.4F * static_cast<float>(std::clamp<std::size_t>(lines.size(), 1, 4)))});
  for (const std::string& line : lines) text(line, palette().quiet);
  ImGui::EndChild();
}

struct PreviewedGraph {
  GraphView view;
};

void previewed_picture(App& app, const Preview& preview, Box box) {
  const Document& document = preview.launch.import.document;
  GraphView& graph = app.view.states.get<PreviewedGraph>().view;
  if (ImGui::IsWindowAppearing()) graph.follow(nullptr, {}, {});
  graph.follow(document.graph, document.setup.nodes, app.deadline());
  if (graph.busy()) app.want_frame();
  SceneInput input{&document.grid, &document.setup};
  input.drawing = graph.drawing.get();
  Camera camera{box.size(), em()};
  if (!document.graph) {
    camera.geometry = document.setup.settings().geometry(document.grid);
    camera.coordinates = document.setup.coordinates;
    camera.fit(document.grid);
  } else if (graph.drawing) {
    camera.fit(*graph.drawing);
  } else {
    return draw_text(box.center(), {0.5F, 0.5F}, graph.error.empty() ? "Drawing the graph…" : graph.error,
                     palette().quiet);
  }
  draw_scene(app, kPreviewTexture, input, camera,
             {app.session.modals.serial() << 32 | preview.version, graph.drawings}, box);
}

}  // namespace

void preview_view(App& app, const Preview& preview) {
  const Document& document = preview.launch.import.document;
  const float height = std::min(em(20), ImGui::GetIO().DisplaySize.y * 0.48F);
  ImGui::Dummy({std::round(ImGui::GetContentRegionAvail().x - em(15)), height});
  const Box box = last_item();
  ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(palette().canvas), em(0.3F));
  previewed_picture(app, preview, box);

  ImportOptions wanted = preview.options;
  ImGui::SameLine(0, em());
  ImGui::BeginChild("choices", {0, height});
  choices(preview, wanted);
  ImGui::EndChild();
  if (wanted != preview.options) app.later([&app, wanted] { read_again(app.session, wanted); });
  remarks(preview);

  // No picture shows which way the edges were meant, so that doubt needs an answer.
  const bool must_choose = document.graph && preview.launch.import.doubt;
  const int pressed = dialog_answer(app, {{"Open"}, {"Cancel"}}, preview.error.empty() && !must_choose);
  if (pressed >= 0) app.view.states.get<PreviewedGraph>().view.follow(nullptr, {}, {});
  if (pressed == 0) app.later([&app] { accept_preview(app.session); });
  if (pressed == 1) close_modal(app);
}

}  // namespace starstep
