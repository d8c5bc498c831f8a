#include "scene/text_width.hpp"

#include "base/text.hpp"
#include "scene/shapes.hpp"

namespace starstep {
namespace {

/// The width of the character that begins at this byte of UTF-8, in heights of the line.
float width_from(char byte) {
  if (continues_character(byte)) return 0;
  const auto lead = static_cast<unsigned char>(byte);
  // From U+3000 on stand the scripts of East Asia, and emoji. Below that, symbols and other alphabets.
  if (lead >= 0xF0) return 1.1F;
  if (lead >= 0xE3) return 0.9F;
  if (lead >= 0xE0) return 0.72F;
  if (lead >= 0xC6) return 0.62F;
  if (lead >= 0x80) return 0.55F;
  const auto is_among = [byte](std::string_view set) { return set.find(byte) != std::string_view::npos; };
  if (byte >= '0' && byte <= '9') return kDigitWidth;
  if (is_among(" !',.:;Iijl|")) return 0.23F;
  if (is_among("\"()-[]`frt{}")) return 0.3F;
  if (is_among("%@MWmw")) return 0.76F;
  return byte >= 'A' && byte <= 'Z' ? 0.58F : 0.48F;
}

}  // namespace

float text_width(std::string_view text, float size, bool bold) {
  float width = 0;
  for (const char byte : text) width += width_from(byte);
  return width * size * (bold ? 1.03F : 1);
}

std::string shortened_to(std::string_view text, float most) {
  // More than fit any label, unless they take no room.
  constexpr std::size_t kMostBytes = 400;
  std::string shown;
  std::size_t fitting = 0;
  float width = 0;
  for (const char byte : text) {
    if (!continues_character(byte) && width + text_width("…", 1) <= most) fitting = shown.size();
    shown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    width += width_from(shown.back());
    if (width > most || shown.size() > kMostBytes) return shown.substr(0, fitting) + "…";
  }
  return shown;
}

}  // namespace starstep
