#include "watch/debug.hpp"

namespace starstep {

WatchedRun run_watched(const DebugOptions& options, Progress& /*progress*/) {
  throw Error("{}: this build cannot watch a program yet", options.program);
}

Debugged check_watched(WatchedRun& /*run*/, const DebugOptions& /*options*/, Progress& /*progress*/) {
  return {};
}

Debugged debug_program(const DebugOptions& options, Progress& progress) {
  WatchedRun run = run_watched(options, progress);
  return check_watched(run, options, progress);
}

}  // namespace starstep
