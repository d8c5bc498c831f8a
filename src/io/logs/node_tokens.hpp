// Cuts a program's output into the nodes of a graph, other words and numbers, and the punctuation between
// them.
#pragma once

#include "io/logs/node_finder.hpp"
#include "io/source_text.hpp"

namespace starstep {

/// The punctuation between two tokens, without blanks and quotes.
struct Joint {
  std::string marks;    ///< A line's end counts as a mark, except inside square brackets.
  int opens = 0;        ///< How many more brackets it opens than it closes.
  bool labels = false;  ///< It makes the token before it the name of the one after it, as a colon does.

  bool ends_line() const { return marks.find('\n') != marks.npos; }
  bool is_arrow() const;
};

struct NodeToken {
  /// A Label is a word that calls what follows a cost or a path. Nothing is a word such as None.
  enum class Kind : std::uint8_t { Name, Number, Word, Label, Nothing };

  std::string_view text;
  Kind kind = Kind::Word;
  bool is_numeric = false;
  bool is_in_brackets = false;  ///< It stands somewhere inside square brackets.
  NodeIndex node = kNoIndex;
  std::uint32_t joint = 0;  ///< The one before it. Equal joints have the same number.

  bool is_node() const { return kind == Kind::Name; }
};

/// Words that follow each other are one token, since they may be one name that the graph lacks. A number that
/// is called a cost, as in "g=3", is never a node.
class NodeTokens {
 public:
  NodeTokens(const SourceText& source, const NodeFinder& finder);

  std::size_t size() const { return tokens_.size() - 1; }
  const NodeToken& operator[](std::size_t i) const { return tokens_[i]; }
  const Joint& before(std::size_t i) const { return joints_[tokens_[i].joint]; }
  const Joint& after(std::size_t i) const { return before(i + 1); }

 private:
  /// Makes one word of a name and a word that are one item of a list, as in "S -> New Yrok -> G" with a node
  /// New.
  void join_misspelled_names();

  std::vector<NodeToken> tokens_;  ///< With an empty one at the end, which holds the last joint.
  std::vector<Joint> joints_;
};

/// Whether one of these words, which are in lower case and parted by spaces, calls a number a cost or a
/// count.
bool mentions_amount(std::string_view words);

}  // namespace starstep
