// Steps for the tests in which the window runs a Python program.
#pragma once

#include "ui/driver.hpp"

namespace starstep {

/// Runs frames until it holds. The limit only keeps a failing test from hanging.
inline void wait_until(Driver& ui, const std::function<bool()>& holds) {
  const Clock::time_point limit = Clock::now() + std::chrono::seconds(60);
  while (!holds() && Clock::now() < limit) ui.frame();
  REQUIRE_MESSAGE(holds(), ui.screen());
  ui.settle();
}

inline void wait_for_run(Driver& ui, int number) {
  const std::optional<WatchedProgram>& watched = ui.app().session.watched;
  wait_until(ui, [&] { return watched && watched->runs() >= number && !watched->busy(); });
}

inline void run_and_watch(Driver& ui, const std::string& path) {
  open_file(ui.app().session, path);
  ui.settle();
  ui.double_click("Run and watch");
}

}  // namespace starstep
