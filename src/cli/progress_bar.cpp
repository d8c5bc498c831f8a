#include "cli/progress_bar.hpp"

#include <future>
#include <ostream>

namespace starstep {

void with_progress(const Console& console, std::string_view activity,
                   const std::function<void(Progress&)>& work) {
  constexpr std::size_t kWidth = 30;
  Progress progress;
  if (!console.shows_progress) return work(progress);
  std::future<void> done = std::async(std::launch::async, [&] { work(progress); });
  while (done.wait_for(std::chrono::milliseconds(150)) != std::future_status::ready) {
    const double fraction = progress.fraction();
    console.err << fmt::format("\r{} [{:<{}}] {:3.0f}%", activity,
                               std::string(static_cast<std::size_t>(fraction * kWidth), '#'), kWidth,
                               100 * fraction)
                << std::flush;
  }
  console.err << "\r\033[K";
  done.get();
}

}  // namespace starstep
