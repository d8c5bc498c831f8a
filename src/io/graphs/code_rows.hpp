// Flattens a literal of any language into rows. {'S': [('A', 1)]}, {('S', 'A'): 1} and Edge("S", "A", 1) all
// give the row S, A, 1, so that one reader serves them all.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "io/graphs/code_values.hpp"

namespace starstep {

struct CodeRow {
  std::vector<CodeAtom> atoms{};
  std::string_view at{};
  bool is_listed = false;      ///< The first atom is a key, under which the others are listed.
  bool is_scalar = false;      ///< The last atom stands alone under its key, and not in a list.
  bool is_list = false;        ///< All atoms after the key are one list of numbers.
  bool is_about_node = false;  ///< The node's edges are in rows of their own.
  std::size_t position = 0;    ///< Which item of the outermost list it comes from.
  /// It begins an assignment to this many keys, which replaces what they had.
  std::size_t replaced_keys = 0;
  int depth = 0;  ///< How many lists it stands in.
};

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
