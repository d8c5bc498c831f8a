// Exports what is on screen as a figure, an animation, the table of steps or a worksheet, with a preview.
#include "analysis/stated_rules.hpp"
#include "base/text.hpp"
#include "figure/gif.hpp"
#include "figure/outputs.hpp"
#include "figure/worksheet.hpp"
#include "ui/dialogs/figure_preview.hpp"
#include "words/terms.hpp"
#include "workspace/files/saving.hpp"

namespace starstep {
namespace {

using ExportKind = FigureChoices::Kind;

constexpr auto kExportKinds = enum_table<ExportKind, Choice>({
    {ExportKind::Picture, "", "Figure", "This step as a picture, or the run as an animation."},
    {ExportKind::Steps, "", "Table", "The numbers of each step, and the open list after it."},
    {ExportKind::Sheet, "", "Worksheet", "A page to hand out, and its answer key."},
});

bool serves(const Output& output, ExportKind kind) {
  return kind == ExportKind::Sheet ? output.is_page
                                   : (output.usual_width == 0) == (kind == ExportKind::Steps);
}

Export export_of(std::string title, Figure figure, const Output& output) {
  return {std::move(title), output.ending,
          [&output, kept = std::make_shared<const Figure>(std::move(figure))](Progress& progress) {
            return render(*kept, output, progress);
          }};
}

void export_figure(App& app, const FigureChoices& choices) {
  const Output& output = all_outputs()[choices.output];
  Figure figure = figure_of(app, choices);
  Export first =
      export_of(figure.sheet ? "Export the page to hand out" : fmt::format("Export as {}", output.name),
                figure, output);
  if (figure.sheet) {
    figure.sheet = Figure::Sheet::Key;
    first.then = [&app, key = export_of("Export its answer key", figure, output)](const std::string& path) {
      Export named = key;
      named.name = key_path(path);
      export_file(app.session, named);
    };
  }
  export_file(app.session, first);
}

/// Another kind or format brings what is usual for it.
void format_choices(FigureChoices& choices) {
  const FigureChoices before = choices;
  segments(choices.kind, kExportKinds);
  std::vector<Choice> formats;
  for (const Output& output : all_outputs()) {
    if (serves(output, choices.kind))
      formats.emplace_back(&output - all_outputs().data(), output.ending, output.name,
                           choices.kind != ExportKind::Sheet ? output.help
                           : output.ending == ".pdf"         ? "Separate pages, for a printer."
                                                             : "One picture, with each page under the last.");
  }
  if (choices.kind != before.kind) {
    const bool is_sheet = choices.kind == ExportKind::Sheet;
    choices.output = (is_sheet ? *find_choice(formats, ".pdf") : formats.front()).id;
    if (is_sheet || before.kind == ExportKind::Sheet) choices.theme = is_sheet ? Theme::Print : Theme::Light;
  }
  caption("Format");
  segments(choices.output, formats);
  const int usual = all_outputs()[choices.output].usual_width;
  if (usual > 0 && usual != all_outputs()[before.output].usual_width) choices.width = usual;
}

void page_choices(FigureChoices& choices) {
  caption("Title");
  text_field("The title", choices.title, "For this export alone. Edit > Title and notes sets the document's.",
             [&](const std::string& typed) { choices.title = typed; });
  caption("Theme");
  segments(choices.theme, kThemes);
}

bool picture_choices(const App& app, FigureChoices& choices, const Output& output) {
  gap();
  checkbox("The search tree", choices.shows_tree,
           "In the place of the map. A wider figure shows more of a large tree.");
  if (!choices.shows_tree) {
    caption(in_terms("In the cells", app.names()));
    segments(choices.lettering, kLetterings);
  }
  caption("Width in pixels");
  const FieldResult width = number_field("The width", choices.width, kSmallestFigure,
                                         output.write == write_gif ? kLargestGif : kLargestFigure,
                                         "The text grows with it.", em(4.5F));
  ImGui::SameLine(0, em());
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + em(0.35F));
  ImGui::BeginGroup();
  checkbox("16:9", choices.slide, "The shape of a slide. Otherwise the map gives the height.");
  ImGui::EndGroup();
  show_error(width);
  return width.error.empty();
}

/// The preview shows only the first page.
void tell_what_is_asked(const Workspace& work, bool whole_run) {
  const Run* const run = work.focused().run();
  if (run == nullptr) return;
  const Step steps = std::min(run->record().steps(), whole_run ? kNever : work.playback.position().step);
  text(fmt::format("It asks for {}{}.", counted(steps, "step"),
                   work.has_several_runs() ? " of the focused run, " + work.labels(true)[work.focus()] : ""),
       palette().quiet, Face::Small);
}

}  // namespace

void figure_form(App& app, bool fresh) {
  FigureChoices& choices = app.states.get<FigureChoices>();
  if (fresh) {
    app.work().playback.pause();
    choices.lettering = app.look.lettering;
    choices.shows_tree = app.shows_tree;
    choices.shows_routes = app.shows_routes;
    choices.title = app.work().editor.setup().title;
  }
  const float height = std::min(em(24), ImGui::GetIO().DisplaySize.y - em(10));
  ImGui::BeginChild("choices", {em(17.5F), height});
  format_choices(choices);
  const Output& output = all_outputs()[choices.output];
  if (choices.kind != ExportKind::Steps) page_choices(choices);
  bool valid = choices.kind != ExportKind::Picture || picture_choices(app, choices, output);
  const bool is_sheet = choices.kind == ExportKind::Sheet;
  if (is_sheet) {
    caption("Paper");
    segments(choices.paper, kPapers);
    if (app.names().has_cells() && needs_h(effective(app.work().settings()))) {
      checkbox("Give each cell's h", choices.gives_h,
               "Otherwise the grid is blank, and h is to be worked out too.");
    }
  }
  const bool of_flow = app.look.color_by == ColorBy::Flow && !is_sheet &&
                       !(choices.shows_tree && choices.kind == ExportKind::Picture);
  if (!of_flow && choices.kind != ExportKind::Picture)
    checkbox("The open list as routes", choices.shows_routes,
             "Write each entry as its route from the start, as in S-A-C.");
  if (!of_flow && (is_sheet || !output.is_page))
    checkbox("The whole run", choices.whole_run, "Otherwise it ends at the step that is on screen.");
  if (is_sheet) tell_what_is_asked(app.work(), choices.whole_run);
  if (of_flow && output.write == write_gif) {
    text("A flow field is the same at every step. Take another format.", palette().warning, Face::Small);
    valid = false;
  }
  auto& preview = app.view.states.get<FigurePreview>();
  show_error({preview.error()});
  ImGui::EndChild();

  ImGui::SameLine(0, em(0.8F));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
  preview.show(app, choices, last_item(), fresh);
  accept_or_cancel(app, app.session.browser == nullptr ? "Export…" : "Download",
                   valid && preview.error().empty(), [&app, choices] { export_figure(app, choices); });
}

}  // namespace starstep
