// Decodes bytes into UTF-8, and reads UTF-8 a character at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace starstep {

/// Converts bytes to UTF-8. They are read as UTF-8 unless a byte-order mark names another encoding, and bad
/// bytes become U+FFFD.
class Decoder {
 public:
  /// Appends the decoded piece to `text`. A character may be split between pieces, but a byte-order mark must
  /// lie wholly in the first.
  void append(std::string_view piece, bool is_last, std::string& text);

 private:
  struct Converters;
  std::shared_ptr<Converters> converters_;
};

/// Decodes bytes that are all at hand, as Decoder does.
std::string decode_text(std::string_view bytes);

/// Decodes Windows-1252, in which spreadsheets save the languages of western Europe.
std::string decode_western(std::string_view bytes);

/// Whether decode_text() would return the bytes as they are.
bool is_decoded(std::string_view bytes);

/// Removes the first character of a text that is not empty, and returns it.
char32_t take_character(std::string_view& text);

std::string to_utf8(char32_t character);

/// Whether the character is a letter in any script.
bool is_letter(char32_t character);

/// Whether the character combines with the letter before it, as an accent or an Indic vowel sign does.
bool is_combining(char32_t character);

}  // namespace starstep
