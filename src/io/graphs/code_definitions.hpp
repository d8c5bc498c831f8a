// Finds a program's functions and constants before its statements are read, since either may be defined after
// it is used.
#pragma once

#include "io/graphs/code_values.hpp"

namespace starstep {

struct CodeFunction {
  std::string_view name;
  std::vector<std::string_view> parameters;
};

struct CodeDefinitions {
  CodeSymbols symbols;
  std::vector<CodeFunction> functions;
};

CodeDefinitions code_definitions(const std::vector<CodeEntry>& statements);

/// Whether the statement is a loop, a condition or a class, which holds other statements.
bool is_compound(CodeTerms terms);
/// Whether the term goes on from the one before it, as .add and ->add do.
bool is_member_word(const CodeTerm& term);
/// Where the statement defines a function: the index of its name.
std::optional<std::size_t> defined_at(CodeTerms terms);

}  // namespace starstep
