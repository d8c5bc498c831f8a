// Takes the real window through every command and reads its pixels back, for what only OpenGL can get wrong.
#ifdef STARSTEP_GLAD_2
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <deque>

#include "harness/process/process_runner.hpp"
#include "io/maps/examples.hpp"
#include "ui/app_window.hpp"
#include "ui/commands.hpp"
#include "workspace/programs.hpp"

using namespace starstep;

namespace {

template <class T>
std::size_t hash_of(const T* items, std::size_t count) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(items), count * sizeof(T)});
}

/// A frame, as Dear ImGui asked for it and as OpenGL drew it.
struct Shot {
  std::size_t vertices = 0;
  std::size_t pixels = 0;
  bool mostly_black = false;
  GLenum error = GL_NO_ERROR;
};

Shot take_shot() {
  Shot shot;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) {
    const ImVector<ImDrawVert>& vertices = data.CmdLists[i]->VtxBuffer;
    shot.vertices = shot.vertices * 31 + hash_of(vertices.Data, vertices.Size);
  }
  const auto width = static_cast<int>(data.DisplaySize.x);
  const auto height = static_cast<int>(data.DisplaySize.y);
  std::vector<std::uint32_t> pixels(width * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, pixels.data());
  shot.pixels = hash_of(pixels.data(), pixels.size());
  constexpr std::size_t kStride = 97;
  std::size_t black = 0;
  for (std::size_t i = 0; i < pixels.size(); i += kStride) black += pixels[i] >> 8 == 0 ? 1 : 0;
  shot.mostly_black = 2 * black > pixels.size() / kStride;
  shot.error = glGetError();
  return shot;
}

/// Stands between the window and the app. It does one stop after another, and lets the app settle after each.
class Tour : public WindowContent {
 public:
  explicit Tour(int& failures) : failures_(failures) {
    plan_text_sizes();
    for (const Command& command : all_commands()) plan(command);
  }

  void receive(const InputEvent& /*event*/) override {}
  void drop(const std::vector<std::string>& /*paths*/) override {}
  void follow_link(const std::string& /*link*/) override {}
  bool uses(Chord /*chord*/) const override { return false; }
  void ask_to_close() override {}

  void prepare(Monitor monitor) override {
    if (calm_frames_ >= kCalmFrames || !app_) {
      calm_frames_ = 0;
      stop_ = std::move(stops_.front());
      stops_.pop_front();
      stop_.act();
    }
    ImGui::GetIO().DeltaTime = 0.1F;  // So that what is animated ends soon.
    app_->prepare(monitor);
  }

  void draw() override {
    app_->draw();
    const WindowNeeds wanted = app_->needs();
    calm_frames_ = wanted.has_input || wanted.working ? 0 : calm_frames_ + 1;
    // After all else is drawn, and before the buffers are swapped.
    const ImDrawCallback look = [](const ImDrawList* /*list*/, const ImDrawCmd* call) {
      static_cast<Tour*>(call->UserCallbackData)->judge(take_shot());
    };
    if (shows()) ImGui::GetForegroundDrawList()->AddCallback(look, this);
  }

  /// Drawing in software is slow, so only the frames that are judged are shown.
  WindowNeeds needs() const override {
    return {.title = "tour",
            .closed = stops_.empty() && calm_frames_ >= kCalmFrames,
            .has_input = true,
            .backed_up = !shows()};
  }

 private:
  static constexpr int kCalmFrames = 3;

  enum class Expect { Nothing, Picture, NewPicture };
  struct Stop {
    std::string name;
    Expect expect = Expect::Nothing;
    std::function<void()> act;
  };

  bool shows() const { return calm_frames_ == kCalmFrames && stop_.expect != Expect::Nothing; }

  void fail(std::string_view why) {
    fmt::print(stderr, "{}: {}\n", stop_.name, why);
    ++failures_;
  }

  void judge(const Shot& shot) {
    const Shot before = std::exchange(last_shot_, shot);
    if (shot.error != GL_NO_ERROR) fail(fmt::format("OpenGL error {:#x}", shot.error));
    if (shot.mostly_black) fail("the picture is black");
    if (shot.pixels == before.pixels &&
        (shot.vertices != before.vertices || stop_.expect == Expect::NewPicture))
      fail("the picture did not change");
  }

  void open(Launch launch) { app_ = std::make_unique<AppWindow>(std::move(launch), UserFolders{}); }

  void press(Chord chord) {
    app_->receive(KeyChange{chord, true});
    app_->receive(KeyChange{{chord.key}, false});
  }

  void click(Point point) {
    app_->receive(MouseMove{point});
    for (const bool down : {true, false}) app_->receive(MouseButton{0, down});
  }

  void plan_keys(std::initializer_list<Chord> chords) {
    for (const Chord chord : chords)
      stops_.push_back({chord_name(chord), Expect::NewPicture, [this, chord] { press(chord); }});
  }

  void plan_size(int width, int height) {
    const auto resize = [width, height] {
      GLFWwindow* const window = glfwGetCurrentContext();
      glfwSetWindowSize(window, width, height);
      glfwSwapBuffers(window);  // Mesa follows the size only then.
    };
    stops_.push_back({fmt::format("a size of {} x {}", width, height), Expect::NewPicture, resize});
  }

  /// Each of these loads the fonts anew.
  void plan_text_sizes() {
    const Stop start{"the start", Expect::Picture, [this] { open({{{examples().front().document}}}); }};
    constexpr Chord kLarger{Key{'='}, true};
    stops_.push_back(start);
    plan_keys({{Key::F5}});
    stops_.push_back(start);
    plan_keys({{Key::End}, {Key::Home}, {Key{'-'}, true}});
    stops_.push_back(start);
    plan_keys({kLarger, kLarger, kLarger});
    plan_size(1200, 750);
  }

  void set_stage() {
    Launch launch{import_map(load_input(STARSTEP_SAMPLES "/open-field.txt"), {})};
    launch.import.document.setup.title = "A tour";
    // A greedy search soon has a counterexample.
    launch.import.document.setup.settings().algorithm = Algorithm::Greedy;
    open(std::move(launch));
  }

  /// A graph that was arranged by hand, with a node selected.
  void set_graph_stage() {
    GraphParts parts{.placing = Placing::Sketch, .places = {{0, 0}, {3, 4}, {9, 1}}};
    parts.join("S", "A", Decimal::whole(2));
    parts.join("A", "G", Decimal::whole(3));
    open({{{graph_document(parts, {Node{0}, {Node{2}}})}}});
    app_->app.work().selected = Node{1};
  }

  /// A Python program that is being watched.
  void set_watched_stage() {
    open({{{examples().front().document}}});
    Session& session = app_->app.session;
    session.watched.emplace(DebugOptions{.program = STARSTEP_SAMPLES "/lab3.py"});
    session.watched->start();
    session.modals.show(Running());
  }

  /// In a new app with a stroke to undo, one to redo, steps before and after, and the pointer on a cell; or
  /// else in one that checks a program, has a graph, or has a watched program's graph with one more node.
  void plan(const Command& command) {
    const std::string name = fmt::format("\"{}\"", command.label);
    stops_.push_back({name, Expect::Nothing, [this] { set_stage(); }});
    stops_.push_back({name, Expect::Nothing, [this] {
                        const ImVec2 size = ImGui::GetIO().DisplaySize;
                        click({size.x * 0.42F, size.y * 0.4F});
                        click({size.x * 0.5F, size.y * 0.4F});
                        press({Key{'Z'}, true});
                      }});
    stops_.push_back({name, Expect::Nothing, [this] {
                        press({Key::Right});
                        press({Key::Right});
                      }});
    if (command.id == CommandId::OwnExample) {
      stops_.push_back({name, Expect::Nothing, [this] { set_watched_stage(); }});
      stops_.push_back({name, Expect::Nothing, [this] {
                          const ImVec2 size = ImGui::GetIO().DisplaySize;
                          click({size.x * 0.2F, size.y * 0.12F});
                        }});
    }
    stops_.push_back({"before " + name, Expect::Picture, [this, &command] {
                        if (!is_offered(app_->app, command)) return set_graph_stage();
                        if (command.available(app_->app)) return;
                        set_stage();
                        check_program(app_->app.session, program_for({{"true"}}));
                      }});
    stops_.push_back({name, Expect::Picture, [this, &command] {
                        if (!command.available(app_->app))
                          fail("it is not available, so the tour needs another stage for it");
                        invoke(app_->app, command);
                      }});
    stops_.push_back({"Escape after " + name, Expect::Nothing, [this] { press({Key::Escape}); }});
  }

  int& failures_;
  std::unique_ptr<AppWindow> app_;
  std::deque<Stop> stops_;
  Stop stop_;
  int calm_frames_ = 0;
  Shot last_shot_;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): that fails the test, as it should
  int failures = 0;
  if (const auto obstacle =
          run_window([&](Browser* /*browser*/) { return std::make_unique<Tour>(failures); })) {
    fmt::print(stderr, "{}\n", *obstacle);
    return 1;
  }
  fmt::print("{} commands on Dear ImGui {}: {} failures\n", all_commands().size(), IMGUI_VERSION, failures);
  return failures == 0 ? 0 : 1;
}
