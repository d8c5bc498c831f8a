#include "io/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>
#include <array>
#include <cassert>

namespace starstep {

struct Decoder::Converters {
  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to;
  std::array<UChar, 1024> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
};

void Decoder::append(std::string_view piece, bool is_last, std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const char* in = piece.empty() ? "" : piece.data();
  const char* const end = in + piece.size();
  if (!converters_) {
    std::int32_t mark = 0;
    const char* const announced =
        ucnv_detectUnicodeSignature(in, static_cast<std::int32_t>(piece.size()), &mark, &status);
    in += mark;
    converters_ = std::make_shared<Converters>();
    converters_->from.adoptInstead(ucnv_open(announced != nullptr ? announced : "UTF-8", &status));
    converters_->to.adoptInstead(ucnv_open("UTF-8", &status));
  }
  auto& [from, to, pivot, pivot_read, pivot_written] = *converters_;
  std::array<char, 4096> buffer;
  do {
    status = U_ZERO_ERROR;
    char* out = buffer.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &out, out + buffer.size(), &in, end, pivot.data(),
                   &pivot_read, &pivot_written, pivot.data() + pivot.size(), UBool{0},
                   static_cast<UBool>(is_last), &status);
    text.append(buffer.data(), out);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  Decoder().append(bytes, true, text);
  return text;
}

std::string decode_western(std::string_view bytes) {
  // These are the bytes from 0x80 on that differ from Latin-1, which has the numbers of Unicode.
  constexpr std::u32string_view kOwn = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(kOwn.size() == 0x20);
  std::string text;
  text.reserve(bytes.size());
  for (const char byte : bytes) {
    const char32_t number = static_cast<unsigned char>(byte);
    if (number < 0x80) {
      text += byte;
    } else {
      text += to_utf8(number < 0xA0 ? kOwn[number - 0x80] : number);
    }
  }
  return text;
}

bool is_decoded(std::string_view bytes) {
  if (bytes.empty()) return false;
  UErrorCode status = U_ZERO_ERROR;
  const std::string start(bytes.substr(0, 8));
  if (ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), nullptr, &status) !=
      nullptr)
    return false;
  while (!bytes.empty()) {
    if (static_cast<unsigned char>(bytes.front()) < 0x80) {
      bytes.remove_prefix(1);
    } else if (take_character(bytes) == U'\uFFFD') {
      return false;
    }
  }
  return true;
}

char32_t take_character(std::string_view& text) {
  assert(!text.empty());
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 character = 0;
  U8_NEXT_OR_FFFD(bytes, length, text.size(), character);  // NOLINT(bugprone-*, readability-*): ICU's macro
  text.remove_prefix(length);
  return static_cast<char32_t>(character);
}

bool is_letter(char32_t character) { return u_isalpha(static_cast<UChar32>(character)) != 0; }

bool is_combining(char32_t character) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & U_GC_M_MASK) != 0;
}

std::string to_utf8(char32_t character) {
  std::string text;
  return icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

}  // namespace starstep
