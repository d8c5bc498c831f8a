// Builds a document's graph out of a program's states.
#pragma once

#include "watch/spaces/found_map.hpp"
#include "watch/spaces/seen.hpp"

namespace starstep {

/// A name or a number is written as it is. Any other state is written as compact JSON.
std::string name_of_state(const Data& data, Datum state);

class StateGraph {
 public:
  explicit StateGraph(const Data& data) : data_(data) {}

  NodeIndex add(Datum state);
  void join(Datum from, Datum to, double cost, bool both_ways = false);
  /// An h that a table cannot hold, such as one below 0, is left out.
  void set_h(Datum state, double h);
  /// Also adds the search's states that have no edge, and each h that it was seen to use.
  FoundMap finish(const Followed& search) &&;

 private:
  const Data& data_;
  GraphParts parts_;
  Placement placement_;
};

/// The graph of the moves that were seen. If the costs do not belong to the moves alone, as when turning
/// costs extra, the graph cannot hold them, and `has_costs` is set to false.
FoundMap graph_of_seen_moves(const Data& data, const Followed& search, Seen& seen);

}  // namespace starstep
