// The node of a plain line in the log of a graph, as in: push Rimnicu Vilcea g=220 h=193 parent=Sibiu
#pragma once

#include "io/logs/node_finder.hpp"
#include "io/logs/printed.hpp"

namespace starstep {

struct NodeLine {
  /// Each is as it was printed, and need not be a name that the graph has. No node means that the line is
  /// other output.
  std::string_view node{};
  std::string_view parent{};
  std::vector<Printed> rest{};  ///< The other tokens, among which are g, h and f.
  /// The node is a number with no costs, after a word such as "expanded", and so may be a count.
  bool may_be_count = false;
};

/// Reads what follows the `keyword`, which is a view into the line.
NodeLine read_node_line(std::string_view line, std::string_view keyword, const NodeFinder& finder);

}  // namespace starstep
