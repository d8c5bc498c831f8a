// A run as an animated GIF, through giflib.
#pragma once

#include "figure/figure.hpp"

namespace starstep {

inline constexpr int kLargestGif = 2000;

/// From step 0 to the figure's position. A long run skips steps, so that none takes over 15 seconds.
std::string write_gif(const Figure& figure, Progress& progress);

}  // namespace starstep
