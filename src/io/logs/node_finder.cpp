#include "io/logs/node_finder.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "io/scanning.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

/// The number of the escape that `text` begins with, or 0.
char32_t escaped_unit(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return 0;
  std::uint32_t unit = 0;
  const char* const end = text.data() + 6;
  return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? unit : 0;
}

}  // namespace

NodeFinder::NodeFinder(const Graph& graph) : graph_(graph) {
  for (NodeIndex node = 0; node < graph.size(); ++node) {
    const std::string_view name = graph.parts().names[node];
    longest_ = std::max(longest_, name.size());
    if (!name.empty()) first_bytes_.set(static_cast<unsigned char>(name[0]));
  }
}

std::optional<Mention> NodeFinder::at_start_of(std::string_view text) const {
  if (text.empty() || !first_bytes_[static_cast<unsigned char>(text[0])]) return std::nullopt;
  std::optional<Mention> found;
  for (std::size_t end = 0; end < std::min(text.size(), longest_);) {
    end += std::max<std::size_t>(word_length(text.substr(end)), 1);
    if (const std::optional<Node> node = graph_.find(text.substr(0, end)))
      found = {*node, text.substr(0, end)};
  }
  return found;
}

Route NodeFinder::spelled_by(std::string_view word) const {
  Route nodes;
  while (!word.empty()) {
    const std::optional<Node> node = graph_.find(take_symbol(word));
    if (!node) return {};
    nodes.push_back(*node);
  }
  return nodes.size() > 1 ? nodes : Route();
}

std::string NodeFinder::why_unknown(std::string_view name) const {
  return failure_of([&] { graph_.named(name); }).value_or("this is not printed as a node");
}

std::size_t word_length(std::string_view text) {
  const auto has_digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  std::size_t length = 0;
  while (length < text.size()) {
    std::string_view rest = text.substr(length);
    const char32_t character = take_character(rest);
    const bool is_point =
        character == '.' && length > 0 && has_digit_at(length - 1) && has_digit_at(length + 1);
    const bool belongs = character < 0x80 ? std::isalnum(static_cast<int>(character)) != 0 || character == '_'
                                          : is_letter(character) || is_combining(character);
    if (!belongs && !is_point) break;
    length = text.size() - rest.size();
  }
  return length;
}

std::string without_unicode_escapes(std::string_view text) {
  constexpr char32_t kHighSurrogates = 0xD800;
  constexpr char32_t kLowSurrogates = 0xDC00;
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    char32_t character = escaped_unit(text);
    std::size_t length = character >= 0x80 ? 6 : 1;
    if ((character & ~0x3FFU) == kHighSurrogates &&
        (escaped_unit(text.substr(6)) & ~0x3FFU) == kLowSurrogates) {
      character = 0x10000 + ((character & 0x3FFU) << 10) + (escaped_unit(text.substr(6)) & 0x3FFU);
      length = 12;
    }
    length > 1 ? plain += to_utf8(character) : plain += text[0];
    text.remove_prefix(length);
  }
  return plain;
}

}  // namespace starstep
