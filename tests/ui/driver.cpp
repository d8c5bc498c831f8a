#include "ui/driver.hpp"

#include "io/maps/formats.hpp"
#include "ui/widgets/widgets.hpp"

namespace starstep {

Driver::Driver(Document document, Point screen, const UserFolders& folders, Browser* browser) {
  ImGui::CreateContext();
  compat::set_up_input();

  compat::do_without_backends();
  ImGui::GetIO().DisplaySize = im(screen);
  observer = [this](std::string_view text, Box box) { seen_.emplace_back(text, box); };
  app_ =
      std::make_unique<App>(Launch{{{std::move(document)}}}, folders, [](auto&&...) { return 1; }, browser);
  settle();
}

Driver::~Driver() {
  observer = nullptr;
  ImGui::DestroyContext();
}

std::string Driver::map() { return write_text_map(work().document()); }

void Driver::frame() {
  seen_.clear();
  ImGui::GetIO().DeltaTime = 1.0F / 20;
  app_->fit_theme({});
  FrameInput input = app_->queue.feed();
  ImGui::NewFrame();
  app_->frame(std::move(input));
  ImGui::Render();
}

void Driver::settle() {
  const Session& session = app_->session;
  const auto is_calm = [&] {
    return !app_->has_input() && !work().working() && !session.modals.busy() && !session.following.busy() &&
           !app_->view.graph.busy() && !(session.watched && session.watched->reruns.busy());
  };
  for (int calm = 0; calm < 4; calm = is_calm() ? calm + 1 : 0) frame();
}

void Driver::press(Key key, bool ctrl, bool shift) {
  app_->queue.push(KeyChange{{key, ctrl, shift}, true});
  app_->queue.push(KeyChange{{key}, false});
  settle();
}

void Driver::type(std::string_view text) {
  for (const char character : text) {
    const Chord chord{Key{std::toupper(character)}};
    app_->queue.push(KeyChange{chord, true});
    app_->queue.push(Typed{static_cast<char32_t>(character)});
    app_->queue.push(KeyChange{chord, false});
  }
  settle();
}

void Driver::point_at(Point point) {
  app_->queue.push(MouseMove{point});
  settle();
}

void Driver::drag(Point from, Point to, int button) {
  app_->queue.push(MouseMove{from});
  app_->queue.push(MouseButton{button, true});
  app_->queue.push(MouseMove{to});
  app_->queue.push(MouseButton{button, false});
  settle();
}

void Driver::double_click(Point point, Point apart) {
  for (const auto& [at, pause] : {std::pair(point, kLongPause), {point + apart, 0.2}}) {
    app_->queue.push(MouseMove{at});
    app_->queue.push(MouseButton{0, true, pause});
    app_->queue.push(MouseButton{0, false});
  }
  settle();
}

void Driver::choose(std::string_view dropdown, std::string_view item) {
  click(dropdown);
  click(item);
}

void Driver::menu(std::string_view name, std::string_view item) {
  // The menu bar is drawn first, and its names also stand elsewhere.
  click(std::find_if(seen_.begin(), seen_.end(), [&](const auto& seen) {
          return seen.first == name;
        })->second.center());
  click(item);
}

Point Driver::at(Cell cell) { return box_of("canvas").min + app_->view.camera.center_of(cell); }

Point Driver::at_node(std::string_view name) {
  const Graph& graph = *work().editor.graph();
  return at_part({GraphPart::Kind::Node, graph.index(graph.named(name))});
}

Point Driver::at_part(GraphPart part) {
  const Setup shown = work().setup();
  const SceneInput input{.setup = &shown,
                         .snapshot = work().focused().snapshot(),
                         .look = app_->look,
                         .evaluation = work().focused().evaluation(),
                         .drawing = app_->view.graph.drawing.get(),
                         .offers_h = true};
  return box_of("canvas").min + starstep::box_of(part, input, app_->view.camera).center();
}

Point Driver::at_place(NodePlace place) {
  return box_of("canvas").min + app_->view.camera.to_screen({place.x, -place.y});
}

Box Driver::box_of(std::string_view text) const {
  const auto found =
      std::find_if(seen_.rbegin(), seen_.rend(), [&](const auto& item) { return item.first == text; });
  if (found == seen_.rend()) throw Error("\"{}\" is not on screen, which has:\n{}", text, screen());
  return found->second;
}

std::string Driver::screen() const {
  std::string text;
  for (const auto& item : seen_) text += item.first + "\n";
  return text;
}

}  // namespace starstep
