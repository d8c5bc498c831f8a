// How a program prints its path. A program prints in the same way on every map, so a clear answer on one map
// settles which print is the path in an unclear answer on another.
#pragma once

#include <set>

#include "check/request.hpp"

namespace starstep {

struct PrintHabits {
  using Look = std::pair<std::string, PrintedPath::Form>;

  std::optional<Look> path{};  ///< Empty until an answer has joined its ends.
  std::set<Look> others{};     ///< The other prints, such as a list of visited cells.
  bool leaves_out_start = false;
  bool is_reversed = false;       ///< The path begins with the goal.
  bool joins_directions = false;  ///< Directions run together, as in "EENE" and "up-up-left".
  bool prints_log = false;
  /// On a graph, how many other lists of the path's own look are printed after it.
  std::ptrdiff_t lists_after_path = 0;

  PrintedPath::Form form() const { return path ? path->second : PrintedPath::Form::None; }
  /// Learns the habits from an answer whose path joins these ends under the request's conventions.
  void learn(const Request& read, Endpoints ends);
  /// Removes the prints that are known not to be the path, and marks the print that is known to be the path.
  Evidence as_meant(Evidence evidence, Endpoints ends) const;

  // The same two on a graph.
  void learn_nodes(const Request& read);
  Evidence as_meant(Evidence evidence, const NodeEnds& ends) const;
};

}  // namespace starstep
