#include "figure/outputs.hpp"

#include "analysis/step_table.hpp"
#include "figure/gif.hpp"
#include "figure/worksheet.hpp"

namespace starstep {
namespace {

/// Only a PDF has pages. The others have one under another.
std::string write_worksheet(const Figure& figure, Medium medium, Progress& progress) {
  const Worksheet sheet(figure);
  const Point page = sheet.page_size();
  const float scale = medium == Medium::Pdf ? 1 : static_cast<float>(figure.width) / page.x;
  const float height = scale * page.y * static_cast<float>(medium == Medium::Pdf ? 1 : sheet.pages().size());
  if (medium == Medium::Pixels && height > kLargestFigure)
    throw Error("its {} pages would be over {} pixels high; take a PDF", sheet.pages().size(),
                kLargestFigure);
  Surface surface(medium, static_cast<int>(std::lround(scale * page.x)), static_cast<int>(height), scale);
  for (std::size_t i = 0; i < sheet.pages().size(); ++i) {
    progress.check();
    sheet.draw_page(surface, i, {0, medium == Medium::Pdf ? 0 : page.y * static_cast<float>(i)});
    if (medium == Medium::Pdf) surface.next_page();
  }
  return surface.finish(progress);
}

template <Medium Which>
std::string write_page(const Figure& figure, Progress& progress) {
  if (figure.sheet) return write_worksheet(figure, Which, progress);
  FigurePainter painter(figure, progress);
  Surface surface(Which, figure.width, painter.height());
  painter.draw(surface, figure.position);
  return surface.finish(progress);
}

Table table_of(const Figure& figure, Progress& progress) {
  const Figure::Pane& pane = figure.panes.front();
  if (figure.look.color_by != ColorBy::Flow)
    return step_table(pane.run->record(), figure.position.step, figure.document.names(), figure.entries,
                      progress);
  const Problem& problem = pane.run->problem();
  if (problem.is_on_grid() && !problem.grid().is_floor(problem.endpoints().goal))
    throw Error("there is no flow field, as the goal is on a wall");
  const Distances truth = distances_to(problem.space(), problem.goals(), progress);
  return FlowField{problem, truth}.table(progress);
}

std::string write_latex(const Figure& figure, Progress& progress) {
  const Table table = table_of(figure, progress);
  return as_latex(table, figure.look.color_by == ColorBy::Flow ? table.front().size() : kColumnOfOpenList);
}

constexpr auto kOutputs = std::to_array<Output>({
    {".png", "PNG", "This step, in pixels.", 1280, write_page<Medium::Pixels>, true},
    {".svg", "SVG", "This step, sharp at any size.", 1280, write_page<Medium::Svg>, true},
    {".pdf", "PDF", "This step, for LaTeX and for print.", 1280, write_page<Medium::Pdf>, true},
    {".gif", "GIF", "The run as an animation.", 800, write_gif},
    {".csv", "CSV", "The table of steps, for a spreadsheet.", 0,
     [](const Figure& figure, Progress& progress) { return as_csv(table_of(figure, progress)); }},
    {".md", "Markdown", "The table of steps, for a document.", 0,
     [](const Figure& figure, Progress& progress) { return as_markdown(table_of(figure, progress), 6); }},
    {".tex", "LaTeX", "The table of steps, as a longtable.", 0, write_latex},
});

}  // namespace

std::span<const Output> all_outputs() { return kOutputs; }

std::string render(const Figure& figure, const Output& output, Progress& progress) {
  if (figure.sheet && !output.is_page) throw Error("a worksheet is a .pdf, an .svg or a .png");
  if (output.write == write_gif && !figure.shows_tree && figure.look.color_by == ColorBy::Flow)
    throw Error(
        "a flow field is the same at every step, so there is nothing to animate; take PNG, SVG or PDF");
  return output.write(figure, progress);
}

Image preview(Figure figure, Point room, Progress& progress) {
  const auto picture = [&](Point size, const auto& draw) {
    const float scale = std::min(room.x / size.x, room.y / size.y);
    Image image{
        std::max(static_cast<int>(size.x * scale), 1), std::max(static_cast<int>(size.y * scale), 1), {}};
    Surface surface(Medium::Pixels, image.width, image.height, scale);
    draw(surface);
    std::ranges::transform(surface.pixels(), std::back_inserter(image.pixels), rgb);
    return image;
  };
  if (!figure.sheet) {
    FigurePainter painter(figure, progress);
    return picture({static_cast<float>(figure.width), static_cast<float>(painter.height())},
                   [&](Surface& surface) { painter.draw(surface, figure.position); });
  }
  constexpr float kBetween = 16;
  figure.sheet = Figure::Sheet::Handout;
  const Worksheet handout(figure);
  figure.sheet = Figure::Sheet::Key;
  const Worksheet key(figure);
  const Point second{key.page_size().x + kBetween, 0};
  return picture(second + key.page_size(), [&](Surface& surface) {
    handout.draw_page(surface, 0, {});
    key.draw_page(surface, 0, second);
  });
}

}  // namespace starstep
