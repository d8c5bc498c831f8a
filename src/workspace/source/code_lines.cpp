#include "workspace/source/code_lines.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "base/text.hpp"
#include "io/unicode.hpp"
#include "platform/host.hpp"

namespace starstep {
namespace {

// Each word has a space on both sides.
constexpr std::string_view kPythonKeywords =
    " False None True and as assert async await break class continue def del elif else except finally for "
    "from global if import in is lambda nonlocal not or pass raise return try while with yield ";
constexpr std::string_view kBraceKeywords =
    " auto bool boolean break case catch char class const constexpr continue default do double else enum "
    "export extends false final float fn for foreach func function if impl implements import in include int "
    "interface let long loop match mut namespace new nil null nullptr of override package private protected "
    "pub public return short sizeof static struct switch template this throw true try typedef typename "
    "unsigned use using val var void while ";

bool is_in_name(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || code >= 0x80;
}

/// Every line of the result ends with LF.
std::string as_shown(std::string_view source) {
  constexpr std::size_t kTabStop = 4;
  const std::string decoded = decode_text(source);
  std::string shown;
  std::size_t column = 0;
  for (std::size_t at = 0; at < decoded.size(); ++at) {
    const char byte = decoded[at];
    if (byte == '\r' && decoded[at + 1] == '\n') continue;
    if (byte == '\r' || byte == '\n') {
      shown += '\n';
      column = 0;
    } else if (byte == '\t') {
      shown.append(kTabStop - column % kTabStop, ' ');
      column = 0;
    } else {
      shown += static_cast<unsigned char>(byte) < ' ' || byte == '\x7F' ? ' ' : byte;
      column += continues_character(byte) ? 0 : 1;
    }
  }
  if (!shown.ends_with('\n')) shown += '\n';
  return shown;
}

/// The length of the string that `rest` begins with. It is 0 for a quote that its line does not close, such
/// as that of a lifetime in Rust.
std::size_t string_length(std::string_view rest) {
  const bool is_triple = rest.starts_with(std::string(3, rest[0]));
  const std::string_view quote = rest.substr(0, is_triple ? 3 : 1);
  const bool spans_lines = is_triple || rest[0] == '`';
  for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    if (rest.substr(at).starts_with(quote)) return at + quote.size();
    if (rest[at] == '\n' && !spans_lines) return 0;
  }
  return rest.size();
}

/// The kind and the length of the token that `rest` begins with.
std::pair<Token, std::size_t> first_token(std::string_view rest, bool is_python) {
  if (rest.starts_with(is_python ? "#" : "//")) return {Token::Comment, rest.find('\n')};
  if (!is_python && rest.starts_with("/*"))
    return {Token::Comment, std::min(rest.find("*/", 2), rest.size() - 2) + 2};
  if (rest[0] == '"' || rest[0] == '\'' || (rest[0] == '`' && !is_python)) {
    if (const std::size_t length = string_length(rest); length > 0) return {Token::Literal, length};
  }
  if (!is_in_name(rest[0])) return {Token::Plain, 1};
  const bool is_number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
  std::size_t length = 1;
  while (is_in_name(rest[length]) || (is_number && rest[length] == '.')) ++length;
  if (is_number) return {Token::Number, length};
  const std::string word = " " + std::string(rest.substr(0, length)) + " ";
  if ((is_python ? kPythonKeywords : kBraceKeywords).find(word) != std::string_view::npos)
    return {Token::Keyword, length};
  return {rest[length] == '(' ? Token::Called : Token::Plain, length};
}

}  // namespace

std::vector<CodeLine> code_lines(const SourceFile& file) {
  const bool is_python = ending_of(file.name).starts_with(".py");
  const std::string text = as_shown(file.text);
  std::vector<CodeLine> lines(1);
  for (std::string_view rest = text; !rest.empty();) {
    const auto [token, length] = first_token(rest, is_python);
    for (const char byte : rest.substr(0, length)) {
      if (byte == '\n') {
        lines.emplace_back();
      } else {
        lines.back().text += byte;
        lines.back().tokens.push_back(token);
      }
    }
    rest.remove_prefix(length);
  }
  lines.pop_back();
  return lines;
}

std::uint32_t line_after_edit(const SourceFile& before, const SourceFile& after, std::uint32_t line) {
  const std::string old_text = as_shown(before.text);
  const std::string new_text = as_shown(after.text);
  const std::vector<std::string_view> old = split(old_text, '\n');
  const std::vector<std::string_view> now = split(new_text, '\n');
  const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(line) - 1;
  const std::ptrdiff_t same_above = std::ranges::mismatch(old, now).in1 - old.begin();
  const std::ptrdiff_t same_below =
      std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin();
  if (index < same_above || index >= std::ssize(old)) return line;
  if (index >= std::ssize(old) - same_below)
    return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(index + std::ssize(now) - std::ssize(old), 0) +
                                      1);

  // In the part that has changed, it goes with the nearest line at or above it that is still there.
  const std::ptrdiff_t end = std::ssize(now) - same_below;
  const auto namesake = [&](std::ptrdiff_t of) {
    std::optional<std::ptrdiff_t> nearest;
    for (std::ptrdiff_t other = same_above; other < end && !old[of].empty(); ++other) {
      if (now[other] == old[of] && (!nearest || std::abs(other - of) < std::abs(*nearest - of)))
        nearest = other;
    }
    return nearest;
  };
  constexpr std::ptrdiff_t kFurthestAnchor = 20;
  std::ptrdiff_t moved = index;
  for (std::ptrdiff_t anchor = index; anchor >= std::max(same_above, index - kFurthestAnchor); --anchor) {
    if (const std::optional<std::ptrdiff_t> found = namesake(anchor)) {
      moved = *found + index - anchor;
      break;
    }
  }
  return static_cast<std::uint32_t>(std::min(moved, std::max(end - 1, same_above)) + 1);
}

void follow_lines(std::vector<Breakpoint>& breakpoints, const std::vector<SourceFile>& before,
                  const std::vector<SourceFile>& after) {
  std::vector<Breakpoint> kept;
  for (Breakpoint& one : breakpoints) {
    const auto old = std::ranges::find(before, one.file, &SourceFile::name);
    const auto now = std::ranges::find(after, one.file, &SourceFile::name);
    if (one.trigger == Trigger::Line && old != before.end() && now != after.end())
      one.line = line_after_edit(*old, *now, one.line);
    if (std::ranges::count(kept, one) == 0) kept.push_back(one);
  }
  breakpoints = std::move(kept);
}

}  // namespace starstep
