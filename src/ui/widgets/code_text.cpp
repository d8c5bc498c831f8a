#include "ui/widgets/code_text.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace starstep {
namespace {

/// Of a longer line, only so many bytes are set.
constexpr std::size_t kLongestCode = 4000;

bool is_of_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalpha(code) != 0 || byte == '_' || code >= 0x80;
}

Color color_of_token(Token token, Color plain) {
  const Palette& colors = palette();
  const std::array all{plain, colors.keyword, colors.literal, colors.number, colors.called, colors.comment};
  return all[static_cast<std::size_t>(token)];
}

/// Calls `place` with each word or sign, its offset in the text, and its x. Returns the whole width.
float set_code(std::string_view text, const auto& place) {
  const float cell = std::round(font_of(Face::Small).size * 0.47F);
  float x = 0;
  bool follows_word = false;
  for (std::size_t at = 0; at < text.size();) {
    if (at >= kLongestCode) {
      place("…", at, x);
      return x + 2 * cell;
    }
    std::size_t length = 1;
    while (is_of_word(text[at]) && at + length < std::min(text.size(), kLongestCode) &&
           is_of_word(text[at + length]))
      ++length;
    // A run of one letter is more likely a maze's wall than a word.
    if (text.substr(at, length).find_first_not_of(text[at]) == text.npos) length = 1;
    const std::string_view piece = text.substr(at, length);
    const float own = piece == " " ? 0 : text_width(piece, Face::Small);
    const float room = length > 1 || (follows_word && piece == ".") ? std::ceil(own) : cell;
    follows_word = length > 1;
    if (piece != " ") place(piece, at, x + std::round((room - own) / 2));
    x += room;
    at += length;
  }
  return x;
}

/// Calls `place` with each word, whether it is code, and its place. Returns the whole height.
float set_code_prose(std::string_view text, float width, const auto& place) {
  const float size = font_of(Face::Small).size;
  const float line = size + em(0.1F);
  Point at;
  bool is_code = false;
  while (!text.empty()) {
    std::string_view word = text.substr(0, text.find_first_of(" \n"));
    text.remove_prefix(word.size());
    if (at.x > 0 && at.x + text_width(replace_all(std::string(word), "`", ""), Face::Small) > width)
      at = {0, at.y + line};
    for (;; is_code = !is_code) {
      const std::string_view piece = word.substr(0, word.find('`'));
      place(piece, is_code, at);
      at.x += text_width(piece, Face::Small);
      if (piece.size() == word.size()) break;
      word.remove_prefix(piece.size() + 1);
    }
    at = text.starts_with('\n') ? Point{0, at.y + line} : Point{std::round(at.x + 0.24F * size), at.y};
    text.remove_prefix(text.empty() ? 0 : 1);
  }
  return at.y + size;
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line(text.substr(0, kLongestCode));
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
  return line;
}

float code_row_height() { return std::round(font_of(Face::Small).size * 1.27F); }

float code_text_width(std::string_view text) {
  return set_code(text, [](std::string_view /*piece*/, std::size_t /*offset*/, float /*x*/) {});
}

std::size_t code_that_fits(std::string_view text, float width) {
  std::size_t fitting = 0;
  const float whole = set_code(text, [&](std::string_view /*piece*/, std::size_t offset, float x) {
    if (x <= width) fitting = offset;
  });
  return whole <= width ? text.size() : fitting;
}

void draw_code(Point at, std::string_view text, std::span<const Token> tokens, Color plain) {
  const compat::Font font = font_of(Face::Small);
  const float top = at.y + std::floor((code_row_height() - font.size) / 2);
  const float width = set_code(text, [&](std::string_view piece, std::size_t offset, float x) {
    const Color color = tokens.empty() ? plain : color_of_token(tokens[offset], plain);
    ImGui::GetWindowDrawList()->AddText(font.font, font.size, {at.x + x, top}, im(color),
                                        std::to_address(piece.begin()), std::to_address(piece.end()));
  });
  observe(text, {at, at + Point{width, code_row_height()}});
}

float code_prose_height(std::string_view text, float width) {
  return set_code_prose(text, width, [](std::string_view /*piece*/, bool /*is_code*/, Point /*at*/) {});
}

void draw_code_prose(Point at, float width, std::string_view text, Color color) {
  const compat::Font font = font_of(Face::Small);
  const float height = set_code_prose(text, width, [&](std::string_view piece, bool is_code, Point offset) {
    ImGui::GetWindowDrawList()->AddText(font.font, font.size, im(at + offset),
                                        im(is_code ? palette().literal : color),
                                        std::to_address(piece.begin()), std::to_address(piece.end()));
  });
  observe(text, {at, at + Point{width, height}});
}

void code_prose(std::string_view text, Color color) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float width = wrap_edge() - corner.x;
  draw_code_prose(corner, width, text, color);
  ImGui::Dummy({width, code_prose_height(text, width)});
}

}  // namespace starstep
