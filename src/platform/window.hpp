// The real window: GLFW, OpenGL and the main loop.
#pragma once

#include <optional>
#include <string>

#include "io/launch.hpp"

namespace starstep {

/// Returns when the user quits, or at once with the reason why no window can be opened.
std::optional<std::string> run_window(Launch launch);

}  // namespace starstep
