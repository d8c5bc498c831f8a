// Small tests on text that all readers share, and functions that take a piece off the front of a text.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace starstep {

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

inline bool holds_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != std::string_view::npos;
}

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether the text has two letters in a row, as titles and comments do.
bool has_word(std::string_view text);
bool holds_letter(std::string_view text);
/// Whether the text has only spaces and tabs. No-break spaces count too, since editors and web pages put them
/// where plain ones were typed.
bool is_blank(std::string_view text);

/// Takes a line off `text`, and returns it without its ending.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// Takes a character off a text that is not empty, and returns its bytes.
std::string_view take_symbol(std::string_view& text);

}  // namespace starstep
