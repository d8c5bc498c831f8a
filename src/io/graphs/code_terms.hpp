// Nests the tokens of a program by their brackets, and splits each bracket's contents into entries.
#pragma once

#include <span>
#include <vector>

#include "base/progress.hpp"
#include "io/maps/code_tokens.hpp"

namespace starstep {

struct CodeTerm;
/// A statement, an argument or an item of a list. It is never empty.
using CodeEntry = std::vector<CodeTerm>;
using CodeTerms = std::span<const CodeTerm>;

struct CodeTerm {
  CodeToken::Kind kind;   ///< Word, String, Binding, or Open for a pair of brackets with their contents.
  std::string_view text;  ///< A binding is "=" or begins with ":" or "=>". Of brackets, this is the first.
  std::vector<CodeEntry> entries{};
  bool has_statements = false;  ///< A semicolon stands directly within the brackets.
  bool is_closed = false;

  bool is_word() const { return kind == CodeToken::Word; }
  bool is_word(std::string_view word) const { return is_word() && text == word; }
  bool is_group() const { return kind == CodeToken::Open; }
  bool is_group(char bracket) const { return is_group() && text[0] == bracket; }
  bool is_binding() const { return kind == CodeToken::Binding; }
  bool is_assignment() const { return is_binding() && text.ends_with('='); }
};

/// The statements of the text. Brackets that do not match are put up with, since a comment is not always
/// told from an operator.
std::vector<CodeEntry> code_statements(std::string_view text, Progress& progress);

/// The last part of a name such as self.graph or std::map<int, int>, without the arguments of a template.
std::string_view last_name(std::string_view word);

}  // namespace starstep
