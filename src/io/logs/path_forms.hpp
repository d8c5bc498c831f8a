// The readers for paths that are not printed as lists of cells: directions, runs of numbers, nodes, and "no
// path".
#pragma once

#include "document/evidence.hpp"
#include "io/source_text.hpp"

namespace starstep {

struct FoundPath {
  PrintedPath path;
  std::string_view text;  ///< Where the path stands in the source.
};

/// Reads directions such as "up, up, left", RRDL or →→↓. Returns nothing if the text has none, and throws if
/// it has some that do not clearly form one walk.
std::optional<FoundPath> read_moves(const SourceText& source, std::string_view text);

/// The step that a word in lower case names, as north and downleft do.
std::optional<Cell> step_named(std::string_view word);
/// The step that an arrow shows, which may be one of Unicode's arrows or one of ^ v < >.
std::optional<Cell> step_shown(char32_t arrow);

/// Reads runs of whole numbers with the same separator throughout. A run may be flat indices, as in 0 1 2 5
/// 8, or the x and the y of each cell in turn, and gives a candidate for each reading that fits.
std::vector<FoundPath> read_number_runs(const SourceText& source, std::string_view text);

/// Reads the lists of a graph's nodes, each with its label and its claim. A list with a name that the graph
/// lacks has a refusal.
std::vector<FoundPath> read_node_lists(const SourceText& source, const Graph& graph);

/// The last line that says in words that there is no path.
std::optional<std::string_view> find_denial(std::string_view text);

/// Values such as None, [] and -1, where they may stand in the place of a path.
std::vector<FoundPath> read_empty_values(std::string_view text);
/// Whether a word in lower case means "nothing" in some programming language, as none, null and false do.
bool is_empty_value(std::string_view word);

}  // namespace starstep
