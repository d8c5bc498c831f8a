#include "ui/dialogs/figure_preview.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "figure/gif.hpp"
#include "figure/outputs.hpp"

namespace starstep {

Figure figure_of(const App& app, const FigureChoices& choices) {
  const Workspace& work = app.work();
  Figure figure{.document = work.document(),
                .position = work.playback.position(),
                .look = app.look,
                .pair = app.view.pair,
                .theme = choices.theme,
                .width = choices.width,
                .paper = choices.paper,
                .shows_tree = choices.shows_tree && choices.kind == FigureChoices::Kind::Picture,
                .is_animated = all_outputs()[choices.output].write == write_gif,
                .entries = choices.shows_routes ? Entries::Routes : Entries::Nodes,
                .is_of_states = work.is_of_states};
  if (const auto& drawing = app.view.graph.drawing;
      drawing && drawing->shared_graph() == figure.document.graph)
    figure.drawing = drawing;
  figure.document.setup.title = choices.title;
  figure.look.lettering = choices.lettering;
  if (choices.kind == FigureChoices::Kind::Sheet) {
    figure.sheet = Figure::Sheet::Handout;
    figure.width = all_outputs()[choices.output].usual_width;
    figure.look.lettering = choices.gives_h ? Lettering::Numbers : Lettering::None;
  } else if (choices.slide) {
    figure.height = std::max(choices.width * 9 / 16, kSmallestFigure);
  }
  if (choices.whole_run && (figure.sheet || !all_outputs()[choices.output].is_page))
    figure.position = {kNever};

  const std::vector<std::string> labels = work.labels();
  for (std::size_t i = 0; i < work.run_count(); ++i) {
    const LiveRun& live = work.live(i);
    if (choices.kind != FigureChoices::Kind::Picture && i != work.focus()) continue;
    if (!live.finished())
      throw Error("{}", live.error().empty() ? "The search has not finished yet."
                                             : "There is no search: " + live.error());
    figure.panes.push_back({labels[i], live.shared_run(), live.shared_evaluation(), work.faults(i)});
  }
  return figure;
}

void FigurePreview::request(const App& app, const FigureChoices& choices, Point pixels) {
  job_.request([figure = figure_of(app, choices), pixels,
                &output = all_outputs()[choices.output]](Progress& progress) mutable -> Sample {
    if (output.usual_width == 0) {
      figure.position.step = std::min(figure.position.step, kSampledSteps);
      return render(figure, output, progress).substr(0, 20'000);
    }
    // A figure twice as wide is the same figure, twice as fine. A wider tree or graph shows more.
    for (; figure.width > kLargestGif && !figure.shows_tree && !figure.document.graph; figure.width /= 2)
      figure.height = figure.height ? std::optional(*figure.height / 2) : std::nullopt;
    return preview(std::move(figure), pixels, progress);
  });
}

void FigurePreview::show(App& app, const FigureChoices& choices, Box box, bool fresh) {
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  const std::tuple wanted(choices, box.size(), app.work().working());
  if (fresh) size_ = {};
  if (std::exchange(shown_for_, wanted) != wanted || fresh) {
    job_.cancel();
    error_ = failure_of([&] { request(app, choices, box.inset(em(0.4F)).size() * density); }).value_or("");
  }
  if (auto done = job_.poll(Clock::now() + std::chrono::milliseconds(20))) {
    error_ = done->error;
    const Image* const image = done->value ? std::get_if<Image>(&*done->value) : nullptr;
    lines_ = done->value && image == nullptr ? std::get<std::string>(*done->value) : "";
    size_ = image != nullptr
                ? Point{static_cast<float>(image->width), static_cast<float>(image->height)} * (1 / density)
                : Point();
    if (image != nullptr) texture_ = app.upload(kPreviewTexture, *image);
  }
  if (job_.busy()) app.want_frame();

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(box.min), im(box.max), im(palette().control), em(0.3F));
  if (!error_.empty()) return;
  if (size_ != Point()) {
    const Point corner{std::round(box.center().x - size_.x / 2), std::round(box.center().y - size_.y / 2)};
    // The last picture fades while the next is made.
    list.AddImage(compat::texture_id(texture_), im(corner), im(corner + size_), {0, 0}, {1, 1},
                  IM_COL32(255, 255, 255, job_.busy() ? 80 : 255));
    return observe("Preview", {corner, corner + size_});
  }
  Point at = box.inset(em(0.6F)).min;
  for (const std::string_view line : split(lines_, '\n')) {
    if (at.y + em(1.4F) > box.max.y) break;
    draw_text(at, {}, shortened(line, box.width() - em(1.2F), Face::Small),
              job_.busy() ? palette().quiet : palette().text, Face::Small);
    at.y += em(1.1F);
  }
}

}  // namespace starstep
