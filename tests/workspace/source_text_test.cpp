#include "support/support.hpp"
#include "workspace/source/code_lines.hpp"
#include "workspace/source/transcript.hpp"

using namespace starstep;

namespace {

/// A letter for the token of each byte, and / between lines.
std::string token_letters(const SourceFile& file) {
  std::string letters;
  for (const CodeLine& line : code_lines(file)) {
    if (!letters.empty()) letters += '/';
    for (const Token token : line.tokens)
      letters += std::string_view(".klnfc")[static_cast<std::size_t>(token)];
  }
  return letters;
}

}  // namespace

TEST_CASE("source is colored as Python or as a language like C") {
  CHECK(token_letters({"a.py", "if f(1.5): # it's"}) == "kk.f.nnn...cccccc");
  CHECK(token_letters({"a.py", "a // '#\\'' iffy"}) == ".....lllll.....");
  CHECK(token_letters({"a.py", "'''a\nif''' or"}) == "llll/lllll.kk");
  CHECK(token_letters({"a.c", "#if /* a\n*/ x2 // \""}) == ".kk.cccc/cc....cccc");
  CHECK(token_letters({"a.rs", "&'a mut\n'b'"}) == "....kkk/lll");
  CHECK(token_letters({"a.c", "/*"}) == "cc");
  CHECK(token_letters({"a.py", "'\\"}) == "ll");
}

TEST_CASE("lines of source end as Python's do, and tabs go to their stops") {
  std::vector<std::string> texts;
  for (const CodeLine& line : code_lines({"a.py", "\xEF\xBB\xBFж\tb\r\n\r\t\tc\f\n"}))
    texts.push_back(line.text);
  CHECK(texts == std::vector<std::string>{"ж   b", "", "        c "});
  CHECK(code_lines({"a.py", ""}).size() == 1);
}

TEST_CASE("a line is followed through an edit") {
  const auto moved = [](const char* after, std::uint32_t line) {
    return line_after_edit({"a.py", "a\nb\nc\nd\ne\n"}, {"a.py", after}, line);
  };
  CHECK(moved("a\nb\nc\nx\nd\ne\n", 2) == 2);
  CHECK(moved("a\nx\ny\nb\nc\nd\ne\n", 3) == 5);
  CHECK(moved("b\nc\nd\ne\n", 3) == 2);
  CHECK(moved("x\na\nb\nc\nd\ne\ny\n", 3) == 4);
  CHECK(moved("x\na\nb\nchanged\nd\ne\ny\n", 3) == 4);
  CHECK(moved("a\nb\n    c\nd\ne\n", 3) == 3);
  CHECK(moved("a\ne\n", 3) == 2);
  CHECK(moved("", 4) == 1);
}

TEST_CASE("a transcript has what a terminal would show, however the output is cut") {
  const std::string printed = "\x1B[1;31mr\xC3\xA9\x64\x1B[0m\tx\r\n10%\r20%\nGoal? ";
  for (std::size_t cut = 0; cut < printed.size(); ++cut) {
    Transcript transcript;
    transcript.add(printed.substr(0, cut));
    transcript.add(printed.substr(cut));
    CHECK(transcript.lines() == std::deque<std::string>{"réd     x", "20%", "Goal? "});
  }
  Transcript flood;
  flood.add(std::string(2 * Transcript::kMostLines, '\n') + "end");
  CHECK(flood.lines().size() == Transcript::kMostLines);
  CHECK(flood.lines().back() == "end");
}
