// Which of a sheet's values are walls, weights, the start and the goal.
#pragma once

#include "io/sheet.hpp"

namespace starstep {

Interpretation interpret(const Source& source, const Sheet& sheet, const Reading& reading);

}  // namespace starstep
