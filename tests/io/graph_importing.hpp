// Reads a graph from bytes, and gives it as one line of text.
#pragma once

#include "io/importing.hpp"

namespace starstep {

inline const ImportOptions kOneWay{.two_way = false};
inline const ImportOptions kTwoWay{.two_way = true};
inline const ImportOptions kAsGraph{.as_graph = true};

/// Each text is read as this graph, which is in the text form with a / after each line.
inline void check_graphs(std::initializer_list<std::string> texts, std::string_view expected,
                         const ImportOptions& options = {}) {
  for (const std::string& text : texts) CHECK_MESSAGE(rows_of(text, options) == expected, text);
}

/// The error, or else the notes, hold these words.
inline void check_told(const std::string& text, const std::string& words, const ImportOptions& options = {}) {
  std::string told;
  if (const auto failure = failure_of([&] { told = told_of(text, options); })) told = "error: " + *failure;
  CHECK_MESSAGE(told.find(words) != std::string::npos, (text + "\ngave: " + told));
}

// The graph that most tests write in one way or another.
inline const std::string kSmallGraph = "start: S/goal: G/S -> A 1/S -> G 9/A -> G 2.5/";
inline const std::string kSmallTwoWay = "start: S/goal: G/S -- A 1/S -- G 9/A -- G 2.5/";
inline const std::string kSmallH = "h(S) = 3/h(A) = 2/h(G) = 0/";
inline const std::string kNumberedGraph = "0 -> 1 4/0 -> 2 9/1 -> 2 3/2 -> 3 1/";

}  // namespace starstep
