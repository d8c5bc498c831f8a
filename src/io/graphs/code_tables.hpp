// Goes through a program's statements, and collects the rows that are put into each of its variables.
#pragma once

#include <deque>

#include "io/graphs/code_definitions.hpp"
#include "io/graphs/code_rows.hpp"

namespace starstep {

/// The rows that one variable is given in one way: by assignments, or by the calls of one method.
struct CodeTable {
  std::string owner;        ///< The variable. One that is assigned anew has a number after its name.
  std::string_view method;  ///< The method or the member, if there is one.
  bool is_called = false;
  std::vector<CodeRow> rows{};
  std::string_view unclosed{};
  std::string_view repeated_key{};

  /// The words that say what the table holds.
  std::string label() const { return owner + " " + std::string(method); }
};

struct CodeContents {
  std::deque<CodeTable> tables;
  std::vector<CodeFunction> functions;
  /// Whether a variable's class, or a call on it, says that its edges go both ways.
  std::map<std::string, bool> two_way;
  /// The statements that take something out of a variable, or compute with what it holds.
  std::vector<std::pair<std::string, std::string_view>> changes;
  /// The literal arguments of each call of a search, which may be its ends.
  std::vector<std::vector<CodeAtom>> searches;
};

CodeContents code_contents(std::string_view text, Progress& progress);

}  // namespace starstep
