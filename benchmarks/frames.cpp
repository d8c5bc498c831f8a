// The CPU work of the window's frames, before anything is drawn, on a flood of 4096² and one of 64².
#include <ctime>
#include <numeric>

#include "base/random.hpp"
#include "base/table.hpp"
#include "flood_map.hpp"
#include "ui/app.hpp"
#include "ui/widgets.hpp"

using namespace starstep;

namespace {

/// Milliseconds of each frame.
struct Times {
  std::vector<double> all;

  double mean() const {
    return std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
  }
  double longest() const { return *std::max_element(all.begin(), all.end()); }
};

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

class Bench {
 public:
  explicit Bench(int side) : app_(flood_map(side), {}, {}, {}, [](auto&&...) { return 1; }) {}

  /// In the order in which they must be run.
  std::vector<std::pair<std::string, Times>> scenes() {
    Workspace& work = app_.work();
    Random random(1);
    std::vector<std::pair<std::string, Times>> times;
    const auto scene = [&](const char* name, const std::function<bool(int frame)>& before_frame) {
      Times& scene_times = times.emplace_back(name, Times{}).second;
      for (int i = 0; before_frame(i); ++i) scene_times.all.push_back(frame());
    };
    const auto while_working = [&](int i) { return i < 5 || work.working(); };

    work.playback.speed = static_cast<int>(kSpeeds.size()) - 1;
    work.playback.run(1);
    scene("running", [&](int i) { return i < 5 || work.focused().searching(); });
    scene("auditing", while_working);
    const auto steps = static_cast<int>(work.playback.recorded());
    scene("seeking at random", [&](int i) {
      work.playback.seek(i < 300 ? random.below(steps) : steps / 2);
      return i <= 300;
    });
    scene("paused", [](int i) { return i < 300; });
    scene("scrubbing", [&](int i) {
      work.playback.seek(static_cast<Step>(static_cast<std::int64_t>(steps) * i / 700));
      return i < 700;
    });
    const Point middle{640, 400};
    scene("zooming", [&](int i) {
      app_.queue.push(MouseMove{middle});
      app_.queue.push(MouseWheel{i < 20 ? 1.0F : -1.0F});
      return i < 39;
    });
    scene("painting", [&](int i) {
      if (i <= 60) app_.queue.push(MouseMove{middle + Point{3, 2} * static_cast<float>(i)});
      if (i == 0 || i == 60) app_.queue.push(MouseButton{0, i == 0});
      return i < 65 || work.working();
    });
    work.toggle_comparison();
    scene("comparing four", while_working);
    work.toggle_comparison();
    scene("closing that", while_working);
    return times;
  }

 private:
  double frame() {
    const double begin = thread_milliseconds();
    FrameInput input = app_.queue.feed();
    ImGui::NewFrame();
    app_.frame(std::move(input));
    ImGui::Render();
    return thread_milliseconds() - begin;
  }

  App app_;
};

}  // namespace

int main() try {
  ImGui::CreateContext();
  compat::set_up_input();
  apply_theme(1, 1);
  compat::do_without_backends();
  ImGui::GetIO().DisplaySize = {1440, 900};

  const auto small = Bench(64).scenes();
  const auto large = Bench(4096).scenes();
  Table table{{"ms a frame", "mean at 64²", "mean at 4096²", "ratio", "longest at 4096²"}};
  for (std::size_t i = 0; i < large.size(); ++i) {
    const Times& a = small[i].second;
    const Times& b = large[i].second;
    table.push_back({large[i].first, fmt::format("{:.2f}", a.mean()), fmt::format("{:.2f}", b.mean()),
                     fmt::format("{:.1f}×", b.mean() / a.mean()), fmt::format("{:.1f}", b.longest())});
  }
  fmt::print("{}", as_columns(table, 1));
  ImGui::DestroyContext();
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
