// Cuts the lines of a picture into its cells.
#include "io/logs/drawing.hpp"

#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/frames.hpp"
#include "io/logs/printed.hpp"
#include "io/maps/surroundings.hpp"
#include "io/unicode.hpp"

namespace starstep {
namespace {

using GlyphRow = std::vector<Glyph>;
using GlyphRows = std::vector<GlyphRow>;

bool is_any_of(const Glyph& glyph, std::u32string_view symbols) {
  return symbols.find(glyph.symbol) != symbols.npos;
}
bool is_gap(const Glyph& glyph) { return is_any_of(glyph, U" \t"); }

/// Whether the line has a word with two different letters beyond ASCII. One such letter may be a mark.
bool has_non_ascii_word(std::string_view line) {
  char32_t first = 0;
  while (!line.empty()) {
    const char32_t symbol = take_character(line);
    if (!is_letter(symbol)) {
      if (!is_combining(symbol)) first = 0;
    } else if (symbol > U'z') {
      if (first != 0 && symbol != first) return true;
      first = symbol;
    }
  }
  return false;
}

/// Whether the line cannot be a row of a picture, because it is empty, or has a word, a label or the brackets
/// of data.
bool is_prose(std::string_view line) {
  if (line.empty() || holds_any(line, "(){}")) return true;
  std::string_view rest = line;
  for (Printed token = take_printed(rest); !token.text.empty(); token = take_printed(rest)) {
    if (token.is_number) continue;
    std::string letters = lowercase(token.text);
    std::erase_if(letters, [](char byte) { return byte < 'a'; });
    // Letters that programs use as marks may stand side by side, as in Sxxe, and make no word.
    const bool is_word = std::set(letters.begin(), letters.end()).size() > 2 &&
                         letters.find_first_not_of("xosegvpwabz") != std::string::npos;
    if (is_word || holds_any(rest.substr(0, 2), ":=")) return true;
  }
  return has_non_ascii_word(line);
}

GlyphRow glyphs_of(std::string_view line) {
  GlyphRow row;
  while (!line.empty()) {
    const char* const place = line.data();
    const char32_t symbol = take_character(line);
    constexpr char32_t kAsEmoji = 0xFE0F;
    if (symbol != kAsEmoji)
      row.push_back({symbol, symbol >= U'0' && symbol <= U'9' ? static_cast<int>(symbol - U'0') : -1, place});
  }
  return row;
}

/// Splits a row such as [0, '*', 12] at its separators. Returns nothing unless each cell is one symbol or a
/// number.
std::optional<GlyphRow> separated_glyphs(const GlyphRow& row) {
  const auto separates = [](const Glyph& glyph) {
    return is_any_of(glyph, U" \t,[]'\"") || is_bar(glyph.symbol);
  };
  GlyphRow cells;
  for (auto at = row.begin(); at != row.end();) {
    if (is_any_of(*at, U"'\"") && row.end() - at > 2 && at[2].symbol == at->symbol && at[1].symbol != U',') {
      cells.push_back(at[1]);
      at += 3;
    } else if (separates(*at)) {
      ++at;
    } else {
      const auto end = std::find_if(at, row.end(), separates);
      Glyph cell = *at;
      if (end - at > 1) {
        const std::optional<int> number = parse_int({at->place, end[-1].place + 1});
        if (!number) return std::nullopt;
        cell = {Glyph::kLongNumber, std::max(*number, -1), at->place};
      }
      cells.push_back(cell);
      at = end;
    }
  }
  return cells;
}

/// Drops trailing blanks and blank rows at the top and the bottom, if the rows are equally long without them.
/// Such blanks are padding, and not floor.
void drop_padding(GlyphRows& rows) {
  GlyphRows bare;
  for (const GlyphRow& row : rows) {
    const auto end = std::find_if_not(row.rbegin(), row.rend(), is_gap).base();
    if (!bare.empty() || end != row.begin()) bare.emplace_back(row.begin(), end);
  }
  while (!bare.empty() && bare.back().empty()) bare.pop_back();
  if (std::ranges::adjacent_find(bare, std::not_equal_to(), &GlyphRow::size) == bare.end())
    rows = std::move(bare);
}

/// Splits all rows at their separators. Returns nothing unless that gives rows of equal length.
std::optional<GlyphRows> by_separators(const GlyphRows& rows) {
  GlyphRows cells;
  bool is_separated = false;
  for (const GlyphRow& row : rows) {
    std::optional<GlyphRow> separated = separated_glyphs(row);
    if (!separated || separated->size() < 2 || (!cells.empty() && separated->size() != cells[0].size()))
      return std::nullopt;
    // Numbers, tabs, commas or quotes show that the cells are separated. Mere spaces between symbols may be
    // floor, so such rows are left to by_stride().
    is_separated = is_separated ||
                   std::ranges::any_of(*separated,
                                       [](const Glyph& glyph) {
                                         return glyph.number >= 0 || glyph.symbol == Glyph::kLongNumber;
                                       }) ||
                   std::ranges::any_of(row, [](const Glyph& glyph) { return is_any_of(glyph, U"\t,['"); });
    cells.push_back(std::move(*separated));
  }
  return is_separated ? std::optional(std::move(cells)) : std::nullopt;
}

/// Splits the rows into cells that are `stride` characters wide, as ".  *  ###" has three of width 3. The
/// first cell is narrower by `shift`. Returns nothing unless each cell has one kind of symbol, each symbol is
/// always repeated equally often, and all single symbols have the same position within their cells.
std::optional<GlyphRows> by_stride(const GlyphRows& rows, std::size_t stride, std::size_t shift) {
  const auto is_ink = [](const Glyph& glyph) { return !is_gap(glyph) && !is_bar(glyph.symbol); };
  GlyphRows cells;
  std::map<char32_t, std::ptrdiff_t> repeats;
  std::optional<std::size_t> offset;  // The position of a single symbol within its cell.
  std::set<std::size_t> inked;        // The columns of cells that have a symbol.
  bool has_blank = false;
  for (const GlyphRow& row : rows) {
    GlyphRow& out = cells.emplace_back();
    const bool is_solid = row.size() > 1 && std::ranges::all_of(row, is_ink);
    for (std::size_t begin = 0, end = stride - shift; begin < row.size(); begin = end, end += stride) {
      const auto columns = std::span(row).subspan(begin, std::min(end, row.size()) - begin);
      const auto ink = std::ranges::find_if(columns, is_ink);
      if (ink == columns.end()) {
        out.push_back({.place = columns[0].place});
        continue;
      }
      const std::ptrdiff_t count = std::ranges::count_if(columns, is_ink);
      if (std::count_if(ink, ink + count, [&](const Glyph& glyph) { return glyph.symbol == ink->symbol; }) !=
              count ||
          repeats.try_emplace(ink->symbol, count).first->second != count ||
          (is_solid && std::cmp_less(count, stride)))
        return std::nullopt;
      inked.insert(out.size());
      const std::size_t own_offset = (begin + (ink - columns.begin()) + shift) % stride;
      if (count == 1 && std::exchange(offset, own_offset).value_or(own_offset) != own_offset)
        return std::nullopt;
      out.push_back(*ink);
    }
  }
  // A row may end in a blank that is too short to reach a symbol's position. That blank is padding, and not a
  // cell.
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::size_t rest = (rows[y].size() + shift) % stride;
    GlyphRow& out = cells[y];
    if (rest > 0 && rest <= offset.value_or(stride) && !out.empty() && is_gap(out.back())) out.pop_back();
    has_blank = has_blank || out.size() < 2 || std::ranges::any_of(out, is_gap);
  }
  // A few symbols on a blank floor may line up by chance, so with blank cells there must be symbols in three
  // columns, two of them adjacent.
  const bool is_dense =
      inked.size() > 2 && std::ranges::any_of(inked, [&](std::size_t x) { return inked.contains(x + 1); });
  return is_dense || !has_blank ? std::optional(std::move(cells)) : std::nullopt;
}

std::optional<TextDrawing> cut_into_cells(const SourceText& source, Lines lines) {
  const std::string_view text(lines.front().begin(), lines.back().end());
  strip_preamble(source, lines);
  strip_rulers(lines);
  const bool is_framed = strip_any_frame(lines);
  GlyphRows rows;
  std::ranges::transform(lines, std::back_inserter(rows), glyphs_of);
  if (!is_framed) drop_padding(rows);
  // Drop empty lines, and those that only open or close an array.
  std::erase_if(rows, [](const GlyphRow& row) {
    return std::ranges::all_of(row, [](const Glyph& glyph) { return is_any_of(glyph, U"[];"); });
  });
  if (rows.empty()) return std::nullopt;
  std::optional<GlyphRows> cells = by_separators(rows);
  if (!cells) {
    // Without a frame, the indent that all rows share is not floor.
    std::ptrdiff_t margin = is_framed ? 0 : std::ssize(text);
    for (const GlyphRow& row : rows) {
      if (std::ranges::any_of(row, [](const Glyph& glyph) { return is_any_of(glyph, U",;[]'\""); }))
        return std::nullopt;
      margin = std::min(margin, std::ranges::find_if_not(row, is_gap) - row.begin());
    }
    for (GlyphRow& row : rows) row.erase(row.begin(), row.begin() + margin);
  }
  for (std::size_t stride = 4; stride > 1; --stride) {
    for (std::size_t shift = 0; !cells && shift < stride; ++shift) cells = by_stride(rows, stride, shift);
  }
  if (cells) rows = std::move(*cells);
  const std::size_t width = std::ranges::max_element(rows, {}, &GlyphRow::size)->size();
  // Lines of very different lengths are not a picture, and padding them to one width would take much memory.
  if (width < 2 || width * rows.size() > 4 * text.size()) return std::nullopt;
  TextDrawing drawing{text, {static_cast<int>(width), static_cast<int>(rows.size())}};
  for (GlyphRow& row : rows) {
    row.resize(width, {0, -1, &text.front()});
    drawing.glyphs.insert(drawing.glyphs.end(), row.begin(), row.end());
  }
  return drawing;
}

}  // namespace

std::vector<TextDrawing> find_drawings(const SourceText& source, std::string_view part) {
  std::vector<TextDrawing> drawings;
  while (!part.empty()) {
    Lines lines;
    for (std::string_view line = take_line(part); !is_prose(line); line = take_line(part)) {
      source.check();
      lines.push_back(line);
    }
    if (lines.empty()) continue;
    if (auto drawing = cut_into_cells(source, std::move(lines))) drawings.push_back(std::move(*drawing));
  }
  return drawings;
}

}  // namespace starstep
