// A legend as shapes, for the window and for figures.
#pragma once

#include <functional>

#include "scene/coloring.hpp"

namespace starstep {

/// The width of a text, in the font that will draw it.
using Measure = std::function<float(const std::string&)>;

/// On one line, in text of this height. Keys that do not fit are left out, and before them the caption.
Shapes legend_shapes(const Legend& legend, const std::string& caption, Box box, float size,
                     const Measure& measure);

}  // namespace starstep
