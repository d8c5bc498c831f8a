#include "scene/palette.hpp"

#include <algorithm>
#include <array>

namespace starstep {

Color scale_color(double share) {
  constexpr std::array kStops{rgb(0x440154), rgb(0x472D7B), rgb(0x3B528B), rgb(0x2C728E), rgb(0x21918C),
                              rgb(0x28AE80), rgb(0x5EC962), rgb(0xADDC30), rgb(0xFDE725)};
  const double at = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(at), kStops.size() - 2);
  return mixed(kStops[below], kStops[below + 1], static_cast<float>(at - static_cast<double>(below)));
}

}  // namespace starstep
