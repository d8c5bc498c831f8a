// Reads the lines that stand beside a list of edges: the ends, the values of h, headings and remarks.
#pragma once

#include "io/graphs/graph_draft.hpp"
#include "io/graphs/typed_lines.hpp"

namespace starstep {

class SideLines {
 public:
  SideLines(const SourceText& source, GraphDraft& draft) : source_(&source), draft_(&draft) {}

  /// Whether the line says what it is, as "start: A", "node: A" and "h(A) = 3" do.
  static bool is_labeled(std::string_view line);
  /// Takes a line that is no edge.
  void take(std::string_view line);
  /// Takes a name and a number, which is its h if the name turns out to be a node's.
  void take_pair(std::string name, std::string_view number, std::string_view line);
  /// Call this after the last edge. A line that was not read but seems to be about the graph leaves a guess.
  void finish();

 private:
  struct Pair {
    std::string name;
    std::string_view number;
    std::string_view line;
    bool is_on_top;  ///< No edge came before it, so it may be a title such as "Question 2".
  };

  bool take_estimates(std::string_view text, std::string_view line);
  bool take_row_of_h(std::string_view line, std::string_view above);
  bool take_bare_end(std::string_view line);
  std::vector<std::string> nodes_in(std::string_view list) const;
  bool is_about_graph(std::string_view line) const;

  const SourceText* source_;
  GraphDraft* draft_;
  std::vector<Pair> pairs_;
  std::vector<std::string_view> goals_;  ///< Each may be one name or a list, which only the nodes can show.
  std::vector<std::string_view> node_lists_;
  std::vector<std::string_view> unread_;
  std::string_view last_line_;
};

}  // namespace starstep
