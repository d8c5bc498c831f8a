// Finds the names of a graph's nodes in what a program printed. A name is any text, so only the graph can
// tell where one ends.
#pragma once

#include <bitset>

#include "graph/graph.hpp"

namespace starstep {

struct Mention {
  Node node;
  std::string_view text;
};

class NodeFinder {
 public:
  /// The graph must outlive it.
  explicit NodeFinder(const Graph& graph);

  const Graph& graph() const { return graph_; }
  /// The longest name that `text` begins with, of those that do not end inside a word or a number.
  std::optional<Mention> at_start_of(std::string_view text) const;
  /// The nodes of a word such as SAG. Empty unless it has several characters, and each of them is a name.
  Route spelled_by(std::string_view word) const;
  /// Says that the graph has no node of this name, and which ones it has.
  std::string why_unknown(std::string_view name) const;

 private:
  const Graph& graph_;
  std::size_t longest_ = 0;
  std::bitset<256> first_bytes_;
};

/// How many bytes at the start of `text` are one word or number, in any script.
std::size_t word_length(std::string_view text);

/// Turns the escapes in which JSON writes letters beyond ASCII, such as \u00e9, back into those letters.
std::string without_unicode_escapes(std::string_view text);

}  // namespace starstep
