// Reads the terms of a program as values: atoms, and brackets with their members.
#pragma once

#include <map>
#include <string>

#include "io/graphs/code_terms.hpp"
#include "io/graphs/graph_fields.hpp"

namespace starstep {

struct CodeAtom {
  enum Kind {
    Nothing,  ///< None, null or an empty string.
    Text,     ///< A string, a key, or a variable that holds a node.
    Number,
    Truth,
    Unknown,  ///< Only running the program would show it.
  };

  Kind kind = Nothing;
  std::string_view text{};  ///< As it is written where it is defined.
  std::string_view at{};
  GraphField field = GraphField::None;  ///< What its key or its parameter says that it is.
  bool is_aside = false;                ///< It has a key that means nothing in a graph, such as a color.
  bool is_literal = false;              ///< It is no bare word, which could be a variable.

  /// The node that this names: a string without its escapes, or a number as it is written.
  std::string name() const;
};

/// What the rest of a program says about its words.
struct CodeSymbols {
  std::map<std::string_view, CodeAtom> values;  ///< Constants, and variables that hold a node.
  std::map<std::string_view, std::vector<std::string_view>> parameters;  ///< Of functions and constructors.
};

/// An atom, or brackets with the name before them.
struct CodeValue {
  CodeAtom atom{};
  const CodeTerm* group = nullptr;
  std::string_view callee{};
};

struct CodeMember {
  std::optional<CodeValue> key;
  CodeValue value;
  CodeTerms terms;  ///< Those of the value.
};

CodeValue code_value(CodeTerms terms, const CodeSymbols& symbols);
std::vector<CodeMember> code_members(const CodeTerm& group, const CodeSymbols& symbols);

/// The text by which CodeSymbols knows a variable such as nodes[3], which ends before its last bracket.
std::string_view subscripted(const CodeTerm& name, const CodeTerm& subscript);

bool names_list(std::string_view callee);
/// Whether the name is that of a class of nodes, or of a function that adds a node.
bool names_node(std::string_view name);
/// Whether the name is that of a function that adds edges.
bool adds_edges(std::string_view name);

}  // namespace starstep
