#include "watch/debug.hpp"

namespace starstep {

Debugged debug_program(const DebugOptions& options, Progress& /*progress*/) {
  throw Error("{}: this build cannot watch a program yet", options.program);
}

}  // namespace starstep
