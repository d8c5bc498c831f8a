#include "watch/lines/h_table.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string_view>

#include "base/text.hpp"

namespace starstep::lines {
namespace {

/// Where an entry is written, and the signs between its name and its number.
struct Writing {
  std::size_t at = 0;
  std::string form{};
};

std::vector<Writing> writings_of(const TableEntry& entry, std::string_view text) {
  std::vector<Writing> found;
  if (entry.name.empty()) return found;
  for (std::size_t at = text.find(entry.name); at != text.npos; at = text.find(entry.name, at + 1)) {
    if (at > 0 && (std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0 || text[at - 1] == '_' ||
                   text[at - 1] == '.'))
      continue;
    const std::size_t end = at + entry.name.size();
    const std::size_t number = std::min(text.find_first_not_of("'\" \t]):=,", end), text.size());
    const std::size_t after = std::min(text.find_first_not_of("0123456789.", number), text.size());
    std::string form(text.substr(end, number - end));
    std::erase_if(form, [](char sign) { return sign == ' ' || sign == '\t' || sign == '"' || sign == '\''; });
    if (!form.empty() && parse_double(text.substr(number, after - number)) == entry.h)
      found.push_back({at, form});
  }
  return found;
}

}  // namespace

std::optional<SourceLine> line_of_entry(const std::vector<SourceFile>& files, const TableEntry& entry,
                                        const std::vector<TableEntry>& others) {
  constexpr std::size_t kMostWritings = 100;
  std::optional<SourceLine> best;
  std::pair<std::size_t, std::ptrdiff_t> best_score{0, 0};  // How many others fit, and how near they are.
  for (const SourceFile& file : files) {
    const std::vector<Writing> own = writings_of(entry, file.text);
    if (own.empty() || own.size() > kMostWritings) continue;
    std::vector<std::vector<Writing>> of_others;
    of_others.reserve(others.size());
    for (const TableEntry& other : others) of_others.push_back(writings_of(other, file.text));
    for (const Writing& writing : own) {
      std::pair<std::size_t, std::ptrdiff_t> score{0, 0};
      for (const std::vector<Writing>& writings : of_others) {
        std::optional<std::ptrdiff_t> nearest;
        for (const Writing& other : writings) {
          const std::ptrdiff_t gap =
              std::abs(static_cast<std::ptrdiff_t>(other.at) - static_cast<std::ptrdiff_t>(writing.at));
          if (other.form == writing.form) nearest = std::min(gap, nearest.value_or(gap));
        }
        if (nearest) score = {score.first + 1, score.second - *nearest};
      }
      if (4 * score.first < 3 * others.size() || (best && score <= best_score)) continue;
      const std::string_view before = std::string_view(file.text).substr(0, writing.at);
      best = {file.name, static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1)};
      best_score = score;
    }
  }
  return best;
}

}  // namespace starstep::lines
