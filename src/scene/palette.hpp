// Every color of the product. No state depends on red against green.
#pragma once

#include "base/choice.hpp"
#include "scene/shapes.hpp"

namespace starstep {

enum class Theme { Dark, Light, Print };
inline constexpr auto kThemes = enum_table<Theme, Choice>({
    {Theme::Dark, "dark", "Dark", "For a dark slide."},
    {Theme::Light, "light", "Light", "For a light slide."},
    {Theme::Print, "print", "Print", "Black and white, with patterns in the place of colors."},
});

struct Palette {
  Theme theme = Theme::Dark;

  // The window.
  Color canvas = rgb(0x11151B);
  Color panel = rgb(0x1A1F27);
  Color popup = rgb(0x222833);
  Color control = rgb(0x29303C);
  Color control_hovered = rgb(0x363F4F);
  Color border = rgb(0x2D3542);
  Color text = rgb(0xE3E8EF);
  Color quiet = rgb(0x98A3B3);
  Color accent = rgb(0x2F7BF5);
  Color link = rgb(0x74ADFF);
  Color warning = rgb(0xF5CE73);
  Color warning_ground = rgb(0x3A3018);
  Color breakpoint = rgb(0xEF5350);

  // Source code.
  Color code_ground = rgb(0x151920);
  Color keyword = rgb(0xC9A0F5);
  Color literal = rgb(0x8FD6B4);
  Color number = rgb(0xF2B07A);
  Color called = rgb(0x86BDFF);
  Color comment = rgb(0x8591A3);
  Color fault_text = rgb(0xFF9C92);

  // The map.
  Color fault = rgb(0xE5322D);
  Color floor = rgb(0x1F2630);
  Color wall = rgb(0x4A5566);
  Color edge = rgb(0x66748A);  ///< Of a graph, and the rim of its nodes.
  Color margin = rgb(0x33344C);
  Color seam = rgb(0x2EC4B6);
  Color heavy = rgb(0x6B4A26);
  Color light = rgb(0x1C5058);
  Color open = rgb(0xF4F7FB);
  Color closed = rgb(0xF2C85A);
  Color open_from_goal = rgb(0xC4F5EA);
  Color closed_from_goal = rgb(0x3FBFAE);
  Color cut_off = rgb(0x7A3445);
  Color scanned = rgb(0x2B3A55);
  Color scan = rgb(0x7FB4FF);
  Color path = rgb(0x2F7BF5);
  Color chain = rgb(0x8DBBFF);
  Color selection = rgb(0xB45CF0);
  Color trial = rgb(0xFF6B35);
  Color optimum = rgb(0xF03CB4);
  Color overestimate = rgb(0xFF8A7A);
  Color inconsistent = rgb(0xFF3D2E);
  Color goal_region = rgb(0x2A7A86);
  Color only_rival = rgb(0x8E6FD8);
  Color shared = rgb(0x1F3D52);
  Color start = rgb(0x0E9466);
  Color goal = rgb(0xDD4B12);
  Color dark_ink = rgb(0x171C24);
  Color light_ink = rgb(0xFFFFFF);

  bool is_print() const { return theme == Theme::Print; }

  /// The ink that can be read on a color.
  Color ink_on(Color ground) const {
    return 3 * ground.r + 6 * ground.g + ground.b > 1350 ? dark_ink : light_ink;
  }
  /// The same, thinned for what matters less. Print has no thin ink.
  Color ink_on(Color ground, float strength) const;
  /// A color of the viridis scale, for a share from 0 to 1. Its lightness rises evenly, also for color-blind
  /// eyes. In print the scale has only grays that stand for no pattern.
  Color scale_color(double share) const;
};

const Palette& palette_of(Theme theme);

}  // namespace starstep
