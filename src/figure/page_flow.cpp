#include "figure/page_flow.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/unicode.hpp"
#include "scene/legend.hpp"

namespace starstep {

void PageFlow::make_room(float height) {
  if (y + height <= bottom) return;
  pages.emplace_back();
  y = kPageMargin;
}

// Lines at the edge of a part are half outside it, so its box is larger than its room.
void PageFlow::place(float height, const Shapes& shapes) {
  make_room(height);
  pages.back().push_back({{{kPageMargin, y}, {kPageMargin + width + 1, y + height + 1}}, shapes});
  y += height;
}

Label PageFlow::words(std::string text, Point at, bool bold) const {
  return {std::move(text), at, {}, kType, palette.text, bold};
}

Polyline PageFlow::rule(Point from, Point to) const {
  return {{from + Point{0.5F, 0.5F}, to + Point{0.5F, 0.5F}}, palette.quiet, 0.5F};
}

std::vector<std::string> PageFlow::wrapped(std::string_view text, float room, std::string_view separator) {
  std::vector<std::string> lines(1);
  float left = room;
  const auto add = [&](std::string piece) {
    std::ranges::replace_if(piece, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (!lines.back().empty() && ruler.width_of(trimmed(piece), kType) > left) {
      lines.emplace_back();
    }
    if (lines.back().empty()) left = room;
    lines.back() += piece;
    left -= ruler.width_of(piece, kType);
  };
  const auto fits = [&](std::string_view piece) { return ruler.width_of(trimmed(piece), kType) <= room; };
  const auto take = [](std::string_view& from, std::size_t end, std::size_t more) {
    const std::string_view piece = from.substr(0, end == from.npos ? end : end + more);
    from.remove_prefix(piece.size());
    return piece;
  };
  while (!text.empty()) {
    std::string_view piece = take(text, text.find(separator), separator.size());
    if (!fits(piece)) left = 0;
    while (!piece.empty()) {
      std::string_view word = take(piece, fits(piece) ? piece.npos : piece.find_first_of(" -"), 1);
      if (fits(word)) add(std::string(std::exchange(word, "")));
      while (!word.empty()) add(to_utf8(take_character(word)));
    }
  }
  return lines;
}

void PageFlow::add_paragraph(std::string_view name, std::string_view text) {
  for (std::string& line : wrapped(text, width - kRuleIndent)) {
    place(kLeading,
          {words(std::string(std::exchange(name, "")), {}, true), words(std::move(line), {kRuleIndent, 0})});
  }
  y += 1.5F;
}

void PageFlow::add_blank(const char* name) {
  place(kWritingRow, {words(name, {0, kWritingRow - kLeading}, true),
                      rule({kRuleIndent, kWritingRow - 1}, {width, kWritingRow - 1})});
}

void PageFlow::add_legend(const Legend& legend, float height, float size) {
  place(height,
        legend_shapes(legend, palette, {{1, 0}, {width, height - 4}}, size,
                      [&](const std::string& text, float type) { return ruler.width_of(text, type); }));
}

}  // namespace starstep
