// Cuts a line of a graph's text form, or of the looser lists that people type, into names and numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/graphs/graph_draft.hpp"

namespace starstep {

/// A name with the number after it, as in "B 3", "B: 3", "B (3)" or "(B, 3)". The number may be missing.
struct NamedNumber {
  std::string_view name;
  std::string_view number{};
};

/// What stands between an edge's two nodes. The comma is that of "c(A, B) = 3" and of "edge(a, b, 3).".
enum class EdgeSign { Arrow, Dash, Colon, Comma };

struct TypedEdge {
  std::string_view from;
  NamedNumber to;
  Ways ways;
};

/// The trimmed line, without a comment, a list's bullet, a table's frame or a final semicolon.
std::string_view without_trimmings(std::string_view line);
/// What stands between the bytes of `gaps`.
std::vector<std::string_view> pieces_between(std::string_view line, std::string_view gaps = " \t,;|");
/// A name without its quotes, if it has any.
std::string typed_name(std::string_view text);

/// Cuts a list such as "A 3, B 4" into its items. If `at_spaces` is set, a space after a number ends an item
/// too, and no name can hold a number as a word of its own.
std::vector<NamedNumber> named_numbers(std::string_view text, bool at_spaces = false);
/// The node of "h(A)", or nothing.
std::optional<std::string_view> node_under_h(std::string_view name);

/// The node and its h in "A (h=3)" or "A: h = 3". Any other text is a name alone.
NamedNumber node_with_h(std::string_view text);
/// Cuts "A -> B 3   h(A) = 5" before its first h, and returns the second part, which may be empty.
std::string_view take_h_column(std::string_view& line);
/// The name and then the arguments of a fact of Prolog, such as "edge(a, b, 3).". Any other line has none.
std::vector<std::string_view> fact_in(std::string_view line);

bool has_arrow(std::string_view line);
/// The node of a line such as "G ->" or "G: []", which says that no edge leaves it.
std::optional<std::string_view> dead_end_in(std::string_view line, EdgeSign kind);
/// Replaces `edges` by those of the line. Returns false if the line is anything else.
bool read_typed_edges(std::string_view line, EdgeSign kind, std::vector<TypedEdge>& edges);

/// Whether the text form can hold this name without quotes.
bool is_bare_name(std::string_view name);

}  // namespace starstep
