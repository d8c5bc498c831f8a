// Flattens a literal of any language into rows. {'S': [('A', 1)]}, {('S', 'A'): 1} and Edge("S", "A", 1) all
// give the row S, A, 1, so that one reader serves them all.
#pragma once

#include <map>
#include <set>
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

struct CodeRow {
  std::vector<CodeAtom> atoms{};
  std::string_view at{};
  bool is_listed = false;      ///< The first atom is a key, under which the others are listed.
  bool is_scalar = false;      ///< The last atom stands alone under its key, and not in a list.
  bool is_list = false;        ///< All atoms after the key are one list of numbers.
  bool is_about_node = false;  ///< The node's edges are in rows of their own.
  std::size_t position = 0;    ///< Which item of the outermost list it comes from.
  std::size_t replaced_keys =
      0;          ///< It begins an assignment to this many keys, which replaces what they had.
  int depth = 0;  ///< How many lists it stands in.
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

class RowFlattener {
 public:
  RowFlattener(const CodeSymbols& symbols, std::vector<CodeRow>& rows) : symbols_(symbols), rows_(rows) {}

  /// Adds the rows of a value that is assigned. Each begins with the atoms of `row`.
  void assign(const CodeValue& value, const CodeRow& row, GraphField field = GraphField::None);
  /// The same for the arguments of a call.
  void pass(const CodeValue& call, const CodeRow& row);

  std::string_view unclosed;      ///< A bracket that is never closed.
  std::string_view repeated_key;  ///< A key that a later one replaces.

 private:
  enum class Shape { Mapping, Pairs, Sequence, Record };

  Shape shape_of(const CodeValue& value, const std::vector<CodeMember>& members, const CodeRow& row) const;
  bool are_fields(const std::vector<CodeMember>& members) const;
  void flatten(const CodeValue& value, CodeRow row, bool is_under_key);
  void add_under_key(const CodeValue& key, const CodeValue& value, CodeRow row);
  void add_record(const CodeValue& value, const std::vector<CodeMember>& members, CodeRow row,
                  bool is_under_key);
  void gather(const CodeValue& value, const std::vector<CodeMember>& members, CodeRow& row,
              std::vector<CodeValue>& lists);

  const CodeSymbols& symbols_;
  std::vector<CodeRow>& rows_;
  std::set<std::string_view> outer_keys_;  ///< These name nodes, even if one is "start" or "x".
  bool are_letters_nodes_ = false;
};

}  // namespace starstep
