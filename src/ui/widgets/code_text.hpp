// Sets a line of source or of a program's output. The window's font is proportional, so words keep their own
// widths, while each space, sign, digit and lone letter takes one cell. Indentation and mazes then line up.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/theme.hpp"
#include "workspace/source/code_lines.hpp"

namespace starstep {

/// With a space for each line break or other control character, and without the end of a very long text.
std::string on_one_line(std::string_view text);

float code_row_height();
float code_text_width(std::string_view text);
/// How many of its first bytes fit this width.
std::size_t code_that_fits(std::string_view text, float width);
/// `at` is the top left corner of the row. Without tokens, all of the text has the plain color.
void draw_code(Point at, std::string_view text, std::span<const Token> tokens = {},
               Color plain = palette().text);

// Small, wrapped text in which what stands between backticks is code, and has the color of that.
float code_prose_height(std::string_view text, float width);
void draw_code_prose(Point at, float width, std::string_view text, Color color = palette().text);
/// At the cursor, up to the panel's edge.
void code_prose(std::string_view text, Color color = palette().text);

}  // namespace starstep
