#include "io/scanning.hpp"

#include "io/unicode.hpp"

namespace starstep {

bool has_word(std::string_view text) {
  for (bool after_letter = false; !text.empty();) {
    const bool letter = is_letter(take_character(text));
    if (letter && after_letter) return true;
    after_letter = letter;
  }
  return false;
}

bool holds_letter(std::string_view text) {
  while (!text.empty()) {
    if (is_letter(take_character(text))) return true;
  }
  return false;
}

bool is_blank(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character != ' ' && character != '\t' && character != U'\u00A0') return false;
  }
  return true;
}

std::string_view take_symbol(std::string_view& text) {
  const std::string_view before = text;
  take_character(text);
  return before.substr(0, before.size() - text.size());
}

}  // namespace starstep
