#include "watch/lines/expressions.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "base/text.hpp"

namespace starstep::lines {
namespace {

bool is_in_name(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || code >= 0x80;
}

bool is_keyword(std::string_view word) {
  constexpr std::array<std::string_view, 12> kKeywords{"and",  "or",  "not",    "in",   "is",    "if",
                                                       "else", "for", "lambda", "True", "False", "None"};
  return std::ranges::find(kKeywords, word) != kKeywords.end();
}

/// A copy of the same length in which each string is a row of quotes. With `hides_brackets`, so is all that
/// stands between brackets.
std::string masked(std::string_view text, bool hides_brackets) {
  std::string copy(text);
  char quote = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    if (quote != 0 || byte == '"' || byte == '\'') {
      copy[i] = '"';
      if (byte == '\\' && i + 1 < text.size()) {
        copy[++i] = '"';
      } else if (quote == 0) {
        quote = byte;
      } else if (byte == quote) {
        quote = 0;
      }
      continue;
    }
    if (byte == ')' || byte == ']' || byte == '}') --depth;
    if (hides_brackets && depth > 0) copy[i] = '"';
    if (byte == '(' || byte == '[' || byte == '{') ++depth;
  }
  return copy;
}

/// Whether a condition holds, and the clause that settles that.
struct Settled {
  bool holds = false;
  Clause by{};
};

std::optional<Settled> settled(std::string_view condition, const ClauseValues& values) {
  condition = bare(condition);
  if (pieces_of(condition, " if ").size() > 1) return std::nullopt;
  for (const auto& [word, ends_with] : {std::pair{" or ", true}, {" and ", false}}) {
    const std::vector<std::string_view> parts = pieces_of(condition, word);
    if (parts.size() == 1) continue;
    bool are_all_known = true;
    std::optional<Settled> last;
    for (const std::string_view part : parts) {
      last = settled(part, values);
      if (last && last->holds == ends_with) return last;
      are_all_known = are_all_known && last;
    }
    return are_all_known ? last : std::nullopt;
  }
  const auto negated = [&](std::string_view inner) {
    std::optional<Settled> result = settled(inner, values);
    if (result) result->holds = !result->holds;
    return result;
  };
  if (condition.starts_with("not ") || condition.starts_with("not(")) return negated(condition.substr(3));
  for (const std::string_view sign : {"==", " is "}) {
    const std::vector<std::string_view> sides = pieces_of(condition, sign);
    if (sides.size() == 2 && sides[1] == "True") return settled(sides[0], values);
    if (sides.size() == 2 && sides[1] == "False") return negated(sides[0]);
  }
  const std::optional<Clause> clause = values(condition);
  return clause ? std::optional(Settled{clause->holds, *clause}) : std::nullopt;
}

/// The value of a number, an operand, or a sum or difference of them.
std::optional<double> value_of_side(std::string_view side, const OperandValues& values) {
  side = bare(side);
  if (const std::optional<double> number = is_name(side) ? std::nullopt : parse_double(side)) return number;
  const std::size_t sign = masked(side, true).find_last_of("+-");
  if (sign == std::string::npos) return values(side);
  const std::optional<double> left = sign == 0 ? 0 : value_of_side(side.substr(0, sign), values);
  const std::optional<double> right = value_of_side(side.substr(sign + 1), values);
  if (!left || !right) return std::nullopt;
  return side[sign] == '+' ? *left + *right : *left - *right;
}

bool relates(double left, std::string_view sign, double right) {
  if (sign == "!=") return left != right;
  return (left < right && sign.starts_with('<')) || (left > right && sign.starts_with('>')) ||
         (left == right && sign.ends_with('='));
}

}  // namespace

bool is_name(std::string_view text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text.front())) == 0 &&
         std::ranges::all_of(text, is_in_name) && !is_keyword(text);
}

std::vector<std::string_view> names_in(std::string_view text) {
  const std::string code = masked(text, false);
  std::vector<std::string_view> names;
  for (std::size_t begin = 0, end = 0; begin < code.size(); begin = std::max(end, begin + 1)) {
    for (end = begin; end < code.size() && is_in_name(code[end]);) ++end;
    const std::string_view word = text.substr(begin, end - begin);
    const bool is_attribute = begin > 0 && code[begin - 1] == '.';
    const bool is_called = end < code.size() && (code[end] == '(' || code[end] == '"');
    if (is_name(word) && !is_attribute && !is_called && std::ranges::find(names, word) == names.end())
      names.push_back(word);
  }
  return names;
}

std::vector<Lookup> lookups_in(std::string_view text) {
  const std::string code = masked(text, false);
  std::vector<Lookup> lookups;
  for (std::size_t begin = 0, end = 0; begin < code.size(); begin = std::max(end, begin + 1)) {
    for (end = begin; end < code.size() && (is_in_name(code[end]) || code[end] == '.');) ++end;
    const std::string_view path = text.substr(begin, end - begin);
    const std::vector<std::string_view> names = split(path, '.');
    if (!std::ranges::all_of(names, is_name)) continue;
    const char next = end < code.size() ? code[end] : ' ';
    const bool gets = next == '(' && names.size() > 1 && names.back() == "get";
    if (next != '[' && !gets) {
      if (next != '(' && names.size() == 2)
        lookups.push_back({path, "." + std::string(names[1]), {names[0]}});
      continue;
    }
    const std::size_t length = masked(text.substr(end), true).find_first_of(")]");
    if (length == std::string::npos) continue;
    const std::string_view inside = text.substr(end + 1, length - 1);
    const std::vector<std::string_view> keys =
        pieces_of(bare(gets ? pieces_of(inside, ",").front() : inside), ",");
    if (std::ranges::all_of(keys, is_name))
      lookups.push_back({text.substr(begin, end + length + 1 - begin),
                         std::string(path.substr(0, path.size() - (gets ? 4 : 0))) + "[]", keys});
  }
  return lookups;
}

bool mentions(std::string_view text, std::string_view part) {
  if (part.empty()) return false;
  const std::string code = masked(text, false);
  for (std::size_t at = code.find(part); at != std::string::npos; at = code.find(part, at + 1)) {
    const std::size_t end = at + part.size();
    if ((at == 0 || !is_in_name(code[at - 1]) || !is_in_name(part.front())) &&
        (end == code.size() || !is_in_name(code[end]) || !is_in_name(part.back())))
      return true;
  }
  return false;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator) {
  const std::string top = masked(text, true);
  std::vector<std::string_view> pieces;
  std::size_t begin = 0;
  for (std::size_t at = top.find(separator); at != std::string::npos; at = top.find(separator, begin)) {
    pieces.push_back(trimmed(text.substr(begin, at - begin)));
    begin = at + separator.size();
  }
  pieces.push_back(trimmed(text.substr(begin)));
  return pieces;
}

std::string_view bare(std::string_view text) {
  text = trimmed(text);
  while (text.starts_with('(') && masked(text, true).find(')') == text.size() - 1)
    text = trimmed(text.substr(1, text.size() - 2));
  return text;
}

std::string_view called_in(std::string_view text) {
  text = bare(text);
  const std::string top = masked(text, true);
  const std::size_t open = top.rfind('(');
  const auto is_of_path = [](char byte) {
    return is_in_name(byte) || std::string_view(".()[]\"").find(byte) != std::string_view::npos;
  };
  if (!top.ends_with(')') || open == std::string::npos || !std::ranges::all_of(top, is_of_path)) return {};
  std::size_t begin = open;
  while (begin > 0 && is_in_name(top[begin - 1])) --begin;
  return text.substr(begin, open - begin);
}

std::optional<Clause> deciding_clause(std::string_view condition, bool outcome, const ClauseValues& values) {
  const std::optional<Settled> result = settled(condition, values);
  return result && result->holds == outcome ? std::optional(result->by) : std::nullopt;
}

std::optional<Clause> compared(std::string_view chain, const OperandValues& values) {
  constexpr std::string_view kSigns = "<>=!";
  const std::string top = masked(chain, true);
  if (top.find_first_of(kSigns) == std::string::npos || mentions(top, "<<") || mentions(top, ">>"))
    return std::nullopt;
  bool are_all_known = true;
  for (std::size_t begin = 0, sign = top.find_first_of(kSigns); sign != std::string::npos;) {
    const std::size_t middle = std::min(top.find_first_not_of(kSigns, sign), top.size());
    const std::size_t next = top.find_first_of(kSigns, middle);
    const std::size_t end = std::min(next, top.size());
    const std::optional<double> left = value_of_side(chain.substr(begin, sign - begin), values);
    const std::optional<double> right = value_of_side(chain.substr(middle, end - middle), values);
    if (left && right && !relates(*left, chain.substr(sign, middle - sign), *right))
      return Clause{trimmed(chain.substr(begin, end - begin)), false};
    are_all_known = are_all_known && left && right;
    begin = middle;
    sign = next;
  }
  return are_all_known ? std::optional(Clause{chain, true}) : std::nullopt;
}

}  // namespace starstep::lines
