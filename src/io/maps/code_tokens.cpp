#include "io/maps/code_tokens.hpp"

#include <array>

namespace starstep {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool begins_line_comment(std::string_view text) {
  // A # before a comma or a ] is a cell and not a comment, since Java prints an array as [#, ., #].
  if (text.starts_with('#')) return text.size() < 2 || std::string_view(",]").find(text[1]) == kNone;
  return text.starts_with("//") || text.starts_with("--") || text.starts_with('%') || text.starts_with("```");
}

/// Whether `text`, which follows a double quote, begins a string of several lines, as Rust, PHP and Ruby
/// allow. The first line of such a map is empty or a row of symbols.
bool begins_block(std::string_view text) {
  const std::size_t end = text.find_first_not_of("\\#.%@*+-|SGE 0123456789");
  const bool is_row = end == 0 || text.substr(0, end).find_first_of("\\#.%+") != kNone;
  return end != kNone && text[end] == '\n' && is_row && text.find('"') != kNone;
}

}  // namespace

std::string_view CodeTokens::take(std::size_t bytes) {
  const std::string_view taken = rest_.substr(0, bytes);
  rest_.remove_prefix(taken.size());
  return taken;
}

/// Skips blanks, commas and comments, and returns whether a line ended among them.
bool CodeTokens::skip_gaps() {
  bool new_line = false;
  while (true) {
    new_line = take(rest_.find_first_not_of(" \t\n,\\")).find('\n') != kNone || new_line;
    if (rest_.starts_with("\u00A0")) {
      take(2);
    } else if (rest_.starts_with("/*")) {
      take(rest_.find("*/"));
      take(2);
    } else if (is_strict_ && rest_.starts_with("#if 0")) {
      std::size_t end = rest_.find("#e");
      while (end != kNone && !rest_.substr(end).starts_with("#endif") &&
             !rest_.substr(end).starts_with("#else"))
        end = rest_.find("#e", end + 1);
      take(end);
    } else if (is_strict_ && !new_line &&
               (rest_.starts_with('%') || (rest_.starts_with("--") && !rest_.starts_with("-- ")))) {
      return false;
    } else if (begins_line_comment(rest_)) {
      take(rest_.find('\n'));
    } else {
      return new_line;
    }
  }
}

CodeToken CodeTokens::next_plain() {
  const bool starts_line = skip_gaps();
  if (rest_.empty()) return {CodeToken::End, rest_, starts_line};
  constexpr std::string_view kMarks = "[{(]});=:";
  if (const std::size_t mark = kMarks.find(rest_[0]); mark != kNone) {
    const auto kind = mark < 3    ? CodeToken::Open
                      : mark < 6  ? CodeToken::Close
                      : mark == 6 ? CodeToken::Semicolon
                                  : CodeToken::Binding;
    return {kind, take(1), starts_line};
  }

  struct Quotes {
    std::string_view open;
    std::string_view close;
    bool spans_lines;
  };
  constexpr auto kQuotes = std::to_array<Quotes>({{R"(""")", R"(""")", true},
                                                  {"'''", "'''", true},
                                                  {"`", "`", true},
                                                  {"R\"(", ")\"", true},
                                                  {"@\"", "\"", true},
                                                  {"\"", "\"", false},
                                                  {"'", "'", false},
                                                  {"“", "”", false},
                                                  {"‘", "’", false}});
  for (const auto& [open, close, spans_lines] : kQuotes) {
    if (!rest_.starts_with(open)) continue;
    const bool goes_on = open == "\"" && !is_strict_ && begins_block(rest_.substr(1));
    std::size_t end = open.size();
    while (end < rest_.size() && !rest_.substr(end).starts_with(close) &&
           (spans_lines || goes_on || rest_[end] != '\n'))
      end += is_strict_ && rest_[end] == '\\' && end + 1 < rest_.size() ? 2 : 1;
    const bool closed = rest_.substr(end).starts_with(close);
    const std::string_view inner = take(end).substr(open.size());
    if (closed) take(close.size());
    // A quote that is never closed, such as an apostrophe in prose, begins no string.
    return {closed ? CodeToken::String : CodeToken::Word, inner, starts_line};
  }
  return {CodeToken::Word, take(rest_.find_first_of(" \t\n,[{(]});=:\"'`/", 1)), starts_line};
}

CodeToken CodeTokens::next() {
  const CodeToken token = next_plain();
  if (token.kind != CodeToken::Word || !rest_.starts_with('(')) return token;
  CodeTokens ahead(rest_.substr(1));
  const CodeToken value = ahead.next_plain();
  if ((value.kind != CodeToken::Word && value.kind != CodeToken::String) || !ahead.rest_.starts_with(')'))
    return token;
  rest_ = ahead.rest_.substr(1);
  return {value.kind, value.text, token.starts_line};
}

}  // namespace starstep
