// Cuts a file of source into lines, and tells its keywords, strings, numbers and comments apart.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "document/program.hpp"
#include "record/breakpoints.hpp"

namespace starstep {

enum class Token : std::uint8_t { Plain, Keyword, Literal, Number, Called, Comment };

/// A line as it is shown: with spaces for its tabs, and with no control characters.
struct CodeLine {
  std::string text;
  std::vector<Token> tokens;  ///< One for each byte.
};

/// A line ends with LF, CRLF or CR. The file's ending says whether it is Python, or else like C.
std::vector<CodeLine> code_lines(const SourceFile& file);

/// The number that a line has after an edit of its file, as far as its text and its neighbors show.
std::uint32_t line_after_edit(const SourceFile& before, const SourceFile& after, std::uint32_t line);
/// Moves each breakpoint on a line to where an edit of the source has put that line.
void follow_lines(std::vector<Breakpoint>& breakpoints, const std::vector<SourceFile>& before,
                  const std::vector<SourceFile>& after);

}  // namespace starstep
