// Pictures of a map in text, and the path that is drawn into one.
#pragma once

#include "document/evidence.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// What is printed for one cell.
struct Glyph {
  /// The character, or kLongNumber for a number of several characters, or 0 past the end of a short row.
  char32_t symbol = U' ';
  int number = -1;  ///< The cell's value if it is a number that is not negative, and otherwise -1.
  const char* place = nullptr;

  static constexpr char32_t kLongNumber = 1;
};

/// A picture as a grid of glyphs, without its frame, its rulers and the spaces between its cells.
struct TextDrawing {
  std::string_view text;
  Cell size{};
  std::vector<Glyph> glyphs{};  ///< Row by row.
};

std::vector<TextDrawing> find_drawings(const SourceText& source, std::string_view part);

/// Returns nothing if no path is drawn into the picture. Throws if there are marks whose order is not
/// certain.
std::optional<PrintedPath> read_drawn_path(const SourceText& source, const TextDrawing& drawing);

}  // namespace starstep
