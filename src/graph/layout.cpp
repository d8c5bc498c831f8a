#include "graph/layout.hpp"

namespace starstep {

std::vector<NodePlace> lay_out_graph(const GraphParts& parts, const NodeEnds& /*ends*/, Progress& progress) {
  std::vector<NodePlace> places;
  NodeIndex rows = 1;
  while (rows * rows * 3 < parts.names.size() * 2) ++rows;
  for (NodeIndex node = 0; node < parts.names.size(); ++node) {
    const NodeIndex column = node / rows;
    places.push_back({5.0 * column, 4.0 * (node % rows) + column % 2});
  }
  progress.check();
  return places;
}

}  // namespace starstep
