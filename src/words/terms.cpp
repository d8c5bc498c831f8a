#include "words/terms.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace starstep {
namespace {

constexpr auto kTerms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cell", "node"},
    {"Cell", "Node"},
    {"map", "graph"},
    {"Map", "Graph"},
    {"a move", "an edge"},
    {"A move", "An edge"},
    {"move", "edge"},
    {"Move", "Edge"},
});

}  // namespace

std::string in_terms(std::string_view text, const Names& names) {
  if (names.has_cells()) return std::string(text);
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (std::isalpha(static_cast<unsigned char>(text[at])) != 0 || text[at] == '-');
  };
  std::string worded;
  for (std::size_t at = 0; at < text.size();) {
    const auto stands_here = [&](const auto& term) {
      const std::size_t end = at + term.first.size();
      return text.substr(at).starts_with(term.first) && (at == 0 || !is_in_word(at - 1)) &&
             !is_in_word(text.substr(end).starts_with('s') ? end + 1 : end);
    };
    const auto term = std::ranges::find_if(kTerms, stands_here);
    worded += term != kTerms.end() ? term->second : text.substr(at, 1);
    at += term != kTerms.end() ? term->first.size() : 1;
  }
  return worded;
}

}  // namespace starstep
