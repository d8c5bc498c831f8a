// One file of the user's source, with what a step did on its lines, and a margin for breakpoints.
#pragma once

#include "ui/app.hpp"
#include "workspace/source/current_line.hpp"

namespace starstep {

/// Shows the file that `app.view.source` names, and scrolls the lines in `reveal` into view. The first of
/// them matters most.
void code_view(App& app, const CurrentLine& current, std::span<const std::uint32_t> reveal, Box box);

}  // namespace starstep
