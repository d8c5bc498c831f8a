#include "scene/badges.hpp"

#include <algorithm>

namespace starstep {

void add_letter_badge(Shapes& shapes, Point center, float radius, const char* letter, Color color,
                      const Palette& palette) {
  shapes.emplace_back(Disc{center, radius + std::max(1.0F, radius * 0.12F), palette.light_ink});
  shapes.emplace_back(Disc{center, radius, color});
  shapes.emplace_back(Label{letter, center, {0.5F, 0.5F}, radius * 1.55F, palette.light_ink, true});
}

void add_breakpoint_badge(Shapes& shapes, Point center, float radius, bool is_enabled,
                          const Palette& palette) {
  shapes.emplace_back(Disc{center, radius + 1, palette.dark_ink});
  shapes.emplace_back(Disc{center, radius, palette.breakpoint});
  if (!is_enabled) shapes.emplace_back(Disc{center, radius * 0.6F, palette.dark_ink});
}

void add_fault_badge(Shapes& shapes, Point center, float radius, const Palette& palette) {
  shapes.emplace_back(Disc{center, radius + 1.5F, palette.light_ink});
  shapes.emplace_back(Disc{center, radius, palette.fault});
  shapes.emplace_back(Label{"!", center, {0.5F, 0.5F}, radius * 1.9F, palette.light_ink, true});
}

void add_walker_badge(Shapes& shapes, Point center, float radius, const Palette& palette) {
  shapes.emplace_back(Disc{center, radius + 2, palette.dark_ink});
  shapes.emplace_back(Disc{center, radius, palette.light_ink});
}

}  // namespace starstep
