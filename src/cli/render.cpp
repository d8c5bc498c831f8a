// starstep render: a figure, an animation or the table of steps.
#include "analysis/comparison.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "check/check.hpp"
#include "cli/commands.hpp"
#include "figure/gif.hpp"
#include "figure/outputs.hpp"
#include "figure/worksheet.hpp"
#include "harness/stored_check.hpp"
#include "io/json.hpp"

namespace starstep {
namespace {

const Output& output_for(const std::string& path) {
  const auto found = std::ranges::find(all_outputs(), ending_of(path), &Output::ending);
  if (found != all_outputs().end()) return *found;
  throw Error("{}: the ending gives the format; use {}", path,
              listed(column_of(all_outputs(), &Output::ending), "or"));
}

void set_size(Figure& figure, const std::string& text) {
  const std::string lower = lowercase(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  const auto side = [&](std::string_view digits) {
    const std::optional<int> pixels = parse_int(digits);
    if (sides.size() > 2 || !pixels || *pixels < kSmallestFigure || *pixels > kLargestFigure)
      throw Error("--size: {} is not a size; give a width, or one like 1920x1080, from {} to {}",
                  in_quotes(text), kSmallestFigure, kLargestFigure);
    return *pixels;
  };
  figure.width = side(sides[0]);
  if (sides.size() > 1) figure.height = side(sides[1]);
}

/// `asked` is the document with the ends that the search is to have.
void add_panes(Figure& figure, const MapOptions& options, const Document& asked, std::optional<Step> step,
               bool evaluated, Progress& progress) {
  const std::vector<Settings>& runs = asked.setup.runs;
  const std::vector<std::string> labels = run_labels(runs, Labels::Full, asked.graph.get());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto run = std::make_shared<Run>(required_problem(options, asked, progress, i));
    try {
      run->finish(progress);
    } catch (const FactError&) {
      // A search that never ends has first steps all the same.
      if (!run->cut_short() || !step || *step >= run->record().steps()) throw;
    }
    figure.panes.push_back(
        {labels[i], run,
         evaluated && !run->cut_short() ? std::make_shared<Evaluation>(evaluate(*run, progress)) : nullptr});
  }
}

/// A program's states are known only as far as its own search went, so that search is drawn, and none of
/// ours.
void add_watched_pane(Figure& figure, Document document, Progress& progress) {
  const AskedCheck asked = *take_check(document);
  const Report report = check(find_reading(asked.request_on(document, progress), progress), progress);
  Figure::Pane& pane = figure.panes.emplace_back(Figure::Pane{"Your search", report.run, report.evaluation});
  for (const Finding& finding : report.findings) {
    if (finding.is_fault && finding.node) pane.faults.push_back(*finding.node);
  }
}

void refuse_idle_flags(const RenderOptions& wanted, const Output& output) {
  const bool is_table = output.usual_width == 0;
  if (wanted.tree && wanted.worksheet)
    throw Error("--tree: a worksheet has no use for it, as its key has the search tree anyway");
  if (wanted.tree && is_table) throw Error("--tree: the search tree is a .png, an .svg, a .pdf or a .gif");
  if (wanted.tree && wanted.look.color_by != ColorBy::State)
    throw Error("--color-by: the search tree is always colored by state");
  if (wanted.routes && !wanted.worksheet && (!is_table || wanted.look.color_by == ColorBy::Flow))
    throw Error("--routes: only a table of steps or a worksheet lists the open list");
}

/// Both are drawn before either is written.
void write_with_key(Figure& figure, const Output& output, const std::string& path, Progress& progress) {
  figure.sheet = Figure::Sheet::Key;
  const std::string key = render(figure, output, progress);
  figure.sheet = Figure::Sheet::Handout;
  write_file(path, render(figure, output, progress));
  write_file(key_path(path), key);
}

}  // namespace

Status render_command(const MapOptions& options, const RenderOptions& wanted, const Console& console) {
  const std::string& path = *options.output;
  const Output& output = output_for(path);

  refuse_idle_flags(wanted, output);
  Figure figure{.look = wanted.look,
                .theme = wanted.theme,
                .width = output.usual_width,
                .paper = wanted.paper,
                .shows_tree = wanted.tree,
                .is_animated = output.write == write_gif,
                .entries = wanted.routes ? Entries::Routes : Entries::Nodes};
  if (wanted.size) set_size(figure, *wanted.size);
  if (wanted.worksheet && figure.height)
    throw Error("--size: a worksheet has the shape of its paper; give only a width");
  if (wanted.worksheet && file_info(key_path(path)).exists) {
    // The key may no more replace a file that is read than the handout may.
    MapOptions for_key = options;
    for_key.output = key_path(path);
    import_of(for_key, console);
  }
  const std::optional<Step> step = wanted.step ? std::optional(parse_step(*wanted.step)) : std::nullopt;

  figure.document = load_with_runs(options, wanted.runs, console);
  if (wanted.title) figure.document.setup.title = *wanted.title;
  const std::vector<Settings>& runs = figure.document.setup.runs;
  if (runs.size() > kMostRuns) throw Error("a figure has at most {} runs", kMostRuns);
  if (figure.look.color_by == ColorBy::Difference && runs.size() < 2)
    throw Error("--color-by difference needs two runs");
  if (wanted.worksheet && wanted.runs.size() > 1) throw Error("a worksheet is of one run");
  const bool is_picture = output.usual_width > 0 && !wanted.worksheet;
  if (wanted.worksheet && runs.size() > 1)
    console.tell({fmt::format(
        "the worksheet is of the first of the document's {} runs: {}; a flag of the search changes it",
        runs.size(), run_labels(runs, Labels::Full, figure.document.graph.get()).front())});
  const std::optional<SavedCheck>& saved = figure.document.check;
  figure.is_of_states = saved && saved->program && saved->program->space == SpaceKind::States;
  figure.look.is_map_partial = saved && saved->program && saved->program->is_map_partial;
  if (figure.is_of_states) {
    if (runs.size() > 1 || wanted.look.color_by != ColorBy::State)
      throw Error("{}: a program's states are drawn as the tree of its own search, colored by state",
                  runs.size() > 1 ? "--run" : "--color-by");
    figure.shows_tree = is_picture;
  }
  Document asked = figure.document;
  if (!is_picture) asked.setup.runs.resize(1);
  // A flow field needs no start.
  if (figure.look.color_by == ColorBy::Flow && !wanted.worksheet) {
    if (asked.setup.goal) asked.setup.start = asked.setup.goal;
    if (NodeEnds& ends = asked.setup.nodes; !ends.goals.empty()) ends.start = ends.goals.front();
  }

  int height = 0;
  bool is_crowded = false;
  with_progress(console, "Rendering", [&](Progress& progress) {
    with_names(asked.names(), [&] {
      figure.is_of_states ? add_watched_pane(figure, asked, progress)
                          : add_panes(figure, options, asked, step, is_picture, progress);
    });
    if (step > figure.last_step())
      throw Error("--step: there is no step {}; the search ends at step {}", *step, figure.last_step());
    const Step last = figure.last_step();
    figure.position = {step.value_or(std::min(options.linked_step().value_or(last), last))};
    if (is_picture && !figure.shows_tree) figure.drawing = figure.drawing_of_graph(progress);
    if (is_picture) {
      const FigurePainter painter(figure, progress);
      height = painter.height();
      is_crowded = painter.is_crowded();
    }
    if (wanted.worksheet) return write_with_key(figure, output, path, progress);
    write_file(path, render(figure, output, progress));
  });
  if (is_crowded)
    console.tell({"the figure has no room for all the costs and numbers; a larger --size holds more"});

  if (options.json) {
    console.out << json_text({{"file", path},
                              {"key", wanted.worksheet ? Json(key_path(path)) : Json()},
                              {"step", figure.position.step},
                              {"width", is_picture ? Json(figure.width) : Json()},
                              {"height", is_picture ? Json(height) : Json()}});
  } else {
    console.out << fmt::format("Wrote {}{}.", path,
                               is_picture         ? fmt::format(", {} × {} pixels", figure.width, height)
                               : wanted.worksheet ? " and its answer key, " + key_path(path)
                                                  : "");
  }
  console.out << '\n';
  return Yes;
}

}  // namespace starstep
