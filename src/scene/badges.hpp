// The small round marks that stand on a cell or a node.
#pragma once

#include "scene/palette.hpp"

namespace starstep {

void add_letter_badge(Shapes& shapes, Point center, float radius, const char* letter, Color color,
                      const Palette& palette);
void add_breakpoint_badge(Shapes& shapes, Point center, float radius, bool is_enabled,
                          const Palette& palette);
void add_fault_badge(Shapes& shapes, Point center, float radius, const Palette& palette);
void add_walker_badge(Shapes& shapes, Point center, float radius, const Palette& palette);

}  // namespace starstep
