// Reads the text of a Python expression as far as a sentence about it needs: its names, its call, and the
// part of a condition that decides it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starstep::lines {

/// Whether the text is one identifier, and no keyword such as `True`.
bool is_name(std::string_view text);
/// The identifiers that may be variables, each once and in order. Attributes and called names are left out.
std::vector<std::string_view> names_in(std::string_view text);
/// A field of an object, or an item of a table, whose owner and key are plain variables.
struct Lookup {
  std::string_view text;  ///< Such as `node.g`, `cost[r, c]` or `self.cost.get(n, 0)`.
  std::string shape;      ///< As `Site::name` has it for a Store: ".g", "cost[]" or "self.cost[]".
  std::vector<std::string_view> keys;  ///< The object, or the parts of the key.
};
std::vector<Lookup> lookups_in(std::string_view text);
/// Whether `part` stands in the text outside its strings, and is no piece of a longer name.
bool mentions(std::string_view text, std::string_view part);
/// The trimmed pieces between the separators that are outside all brackets and strings.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator);
/// The text without spaces or round brackets around the whole of it.
std::string_view bare(std::string_view text);
/// If the whole expression is a call, the last name before its brackets: "h" for `self.h(a, b)`. Else empty.
std::string_view called_in(std::string_view text);

/// A part of a condition that has no `and`, `or` or `not` at its top, and whether it holds.
struct Clause {
  std::string_view text;
  bool holds = false;
};
/// Gives the clause as it is known, or a piece of it that decides it. Nothing if it is not known.
using ClauseValues = std::function<std::optional<Clause>(std::string_view clause)>;

/// The known clause that makes the condition come out as `outcome`, whatever the unknown ones are.
std::optional<Clause> deciding_clause(std::string_view condition, bool outcome, const ClauseValues& values);

/// Gives the number that an operand such as `r` or `len(grid)` has, if that is known.
using OperandValues = std::function<std::optional<double>(std::string_view operand)>;

/// Works out a chain of comparisons such as `0 < r < ROWS - 1`. If it fails, the clause is the link that
/// does.
std::optional<Clause> compared(std::string_view chain, const OperandValues& values);

}  // namespace starstep::lines
