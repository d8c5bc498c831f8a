// The files that a figure can become.
#pragma once

#include <span>

#include "figure/figure.hpp"

namespace starstep {

struct Output {
  std::string_view ending;
  const char* name;
  const char* help;
  int usual_width;  ///< 0 for a table.
  std::string (*write)(const Figure&, Progress&);
};

std::span<const Output> all_outputs();

/// In the figure's theme, whichever the thread has.
std::string render(const Figure& figure, const Output& output, Progress& progress = unwatched());

}  // namespace starstep
