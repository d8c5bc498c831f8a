// The real window: GLFW, OpenGL and the main loop.
#pragma once

#include <optional>
#include <string>

#include "document/document.hpp"
#include "io/files.hpp"

namespace starstep {

/// Returns when the user quits, or at once with the reason why no window can be opened.
std::optional<std::string> run_window(Document document, const fs::path& path, const Notes& notes);

}  // namespace starstep
