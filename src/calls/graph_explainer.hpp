// Tells how a value holds the example's graph. It is explained from its parts up: each part is a node, a
// cost, an h or a constant, or has one item for each node or each edge.
#pragma once

#include "calls/forms.hpp"

namespace starstep {

/// What the parts of one value have turned out to be.
struct Uses {
  bool edges = false;
  bool costs = false;
  bool h = false;
  bool places = false;
  bool matrix = false;
  bool once = false;  ///< Each edge is written in only one of its directions.
};

struct ExplainedGraph {
  bool has_cells = false;     ///< The nodes are pairs of numbers.
  bool is_symmetric = false;  ///< Each edge has a twin that goes back at the same cost.
  std::map<Datum, double> seen_h{};
  std::optional<int> first_number{};
  std::vector<Datum> order{};  ///< The nodes by their places in the program's lists.
  /// The writer of a whole value that has something for each node or each edge.
  std::function<std::optional<Writer>(Datum value, Uses& uses)> whole{};
};

/// The result refers to both arguments. Throws an Error if the nodes are of a kind that cannot be made.
ExplainedGraph explained_graph(const Example& example, const Slots& slots);

}  // namespace starstep
