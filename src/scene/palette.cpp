#include "scene/palette.hpp"

#include <algorithm>
#include <array>

namespace starstep {
namespace {

constexpr Palette kDarkPalette;

/// On white floor, open cells are pale blue. Floor, open, closed, path and wall are ever darker as grays too.
constexpr Palette kLightPalette{
    .theme = Theme::Light,
    .canvas = rgb(0xE6EAF0),
    .panel = rgb(0xF8F9FB),
    .popup = rgb(0xFFFFFF),
    .control = rgb(0xE4E8EE),
    .control_hovered = rgb(0xD0D7E1),
    .border = rgb(0xCDD4DE),
    .text = rgb(0x1B222C),
    .quiet = rgb(0x566173),
    .accent = rgb(0x1F66D9),
    .link = rgb(0x1557C0),
    .warning = rgb(0x7D4E00),
    .warning_ground = rgb(0xFDF0CC),
    .breakpoint = rgb(0xD32F2F),
    .code_ground = rgb(0xFFFFFF),
    .keyword = rgb(0x7B2FBF),
    .literal = rgb(0x0B6E4B),
    .number = rgb(0xA34A00),
    .called = rgb(0x1557C0),
    .comment = rgb(0x667183),
    .fault_text = rgb(0xB3201B),
    .floor = rgb(0xFFFFFF),
    .wall = rgb(0x2B3340),
    .edge = rgb(0x8590A2),
    .margin = rgb(0xCFCBDF),
    .seam = rgb(0x0B8F84),
    .heavy = rgb(0xB98F62),
    .light = rgb(0x8FDCCB),
    .open = rgb(0xC2DFFF),
    .closed = rgb(0xEBAE2E),
    .open_from_goal = rgb(0xB5F0E2),
    .closed_from_goal = rgb(0x45C4B3),
    .cut_off = rgb(0xF9D5DC),
    .scanned = rgb(0xD9D0F5),
    .scan = rgb(0x4F5FD6),
    .path = rgb(0x2B72E6),
    .chain = rgb(0x7FB0FA),
    .selection = rgb(0x9438D9),
    .trial = rgb(0xE0540F),
    .optimum = rgb(0xD81B9A),
    .goal_region = rgb(0x7CC4CE),
    .shared = rgb(0xC9D6E0),
};

constexpr Color gray(std::uint8_t level) { return {level, level, level, 255}; }
constexpr Color kPaper = gray(255);
constexpr Color kInk = gray(0);

/// An odd gray stands for a pattern, and is seen only in cells that are too small for one.
constexpr Palette kPrintPalette{
    .theme = Theme::Print,
    .canvas = kPaper,
    .panel = kPaper,
    .border = kInk,
    .text = kInk,
    .quiet = kInk,
    .link = kInk,
    .warning = kInk,
    .fault = kInk,
    .floor = kPaper,
    .wall = kInk,
    .edge = kInk,
    .margin = gray(93),
    .seam = kInk,
    .heavy = gray(225),
    .light = gray(241),
    .open = gray(141),
    .closed = gray(205),
    .open_from_goal = gray(143),
    .closed_from_goal = gray(185),
    .cut_off = gray(145),
    .scanned = gray(231),
    .scan = gray(128),
    .path = gray(1),
    .chain = kInk,
    .selection = kInk,
    .trial = gray(128),
    .optimum = gray(128),
    .overestimate = gray(147),
    .inconsistent = kInk,
    .goal_region = gray(165),
    .only_rival = gray(109),
    .shared = gray(161),
    .start = kInk,
    .goal = kInk,
    .dark_ink = kInk,
};

}  // namespace

const Palette& palette_of(Theme theme) {
  return theme == Theme::Dark ? kDarkPalette : theme == Theme::Light ? kLightPalette : kPrintPalette;
}

Color Palette::ink_on(Color ground, float strength) const {
  return mixed(ground, ink_on(ground), is_print() ? 1 : strength);
}

Color Palette::scale_color(double share) const {
  if (is_print())
    return gray(static_cast<std::uint8_t>(2 * std::lround(40 + 82 * std::clamp(share, 0.0, 1.0))));
  constexpr std::array kStops{rgb(0x440154), rgb(0x472D7B), rgb(0x3B528B), rgb(0x2C728E), rgb(0x21918C),
                              rgb(0x28AE80), rgb(0x5EC962), rgb(0xADDC30), rgb(0xFDE725)};
  const double at = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(at), kStops.size() - 2);
  return mixed(kStops[below], kStops[below + 1], static_cast<float>(at - static_cast<double>(below)));
}

}  // namespace starstep
