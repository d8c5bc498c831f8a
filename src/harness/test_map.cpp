#include "harness/test_map.hpp"

#include <algorithm>
#include <numeric>

#include "search/problem.hpp"
#include "space/distances.hpp"

namespace starstep {

TestMap::TestMap(const GraphPuzzle& puzzle) : Puzzle(), nodes(puzzle.ends) {
  assert(nodes.start && nodes.goals.size() == 1);
  GraphParts parts;
  for (NodeIndex node = 0; node < puzzle.parts.names.size(); ++node)
    parts.set_h(parts.names.add(std::to_string(node)), puzzle.parts.h_of(node).value_or(Decimal()));
  for (const Arc& arc : puzzle.parts.arcs) {
    parts.arcs.push_back({arc.from, arc.to, arc.cost});
    if (arc.both_ways) parts.arcs.push_back({arc.to, arc.from, arc.cost});
  }
  graph = std::make_shared<Graph>(std::move(parts));
}

Cell TestMap::size() const {
  return graph ? Cell{static_cast<int>(graph->size()), static_cast<int>(graph->parts().arcs.size())}
               : Cell{grid.width(), grid.height()};
}

std::pair<CellIndex, int> TestMap::complexity() const {
  return graph ? std::pair(graph->size(), size().y) : starstep::complexity(grid);
}

Document TestMap::document(Setup setup) const {
  if (!graph) std::tie(setup.start, setup.goal) = std::pair(endpoints.start, endpoints.goal);
  setup.nodes = nodes;
  return {.grid = grid, .setup = std::move(setup), .graph = graph};
}

GraphPuzzle puzzle_to_tell(const std::shared_ptr<const Graph>& graph, const Settings& settings,
                           const NodeEnds& ends, Progress& progress) {
  const Problem problem(graph, settings, ends, progress);
  if (ends.goals.size() > 1)
    throw Error("the graph has {} goals, and a program is told of one", ends.goals.size());
  std::vector<NodeIndex> order;
  while (const std::optional<NodeIndex> node = graph->parts().names.find(std::to_string(order.size())))
    order.push_back(*node);
  if (order.size() < graph->size()) {
    order.resize(graph->size());
    std::iota(order.begin(), order.end(), 0);
  }
  // Rounding h down keeps it consistent where all costs are whole, and spares the program its decimals.
  const bool is_whole =
      std::ranges::all_of(graph->parts().arcs, [](const Arc& arc) { return arc.cost.denominator() == 1; });
  const Cost grain = is_whole && settings.heuristic != Heuristic::FromTable ? Decimal::kOne : 1;

  GraphPuzzle puzzle;
  std::vector<NodeIndex> number(graph->size());
  for (const NodeIndex node : order) {
    number[node] = puzzle.parts.names.add(graph->parts().names[node]);
    puzzle.parts.set_h(number[node], Decimal{problem.h(graph->node(node)) / grain * grain});
  }
  for (const Arc& arc : graph->parts().arcs)
    puzzle.parts.arcs.push_back({number[arc.from], number[arc.to], arc.cost, arc.both_ways});
  puzzle.ends = {Node{number[graph->index(problem.start())]}, {Node{number[graph->index(problem.goal())]}}};
  return puzzle;
}

bool make_consistent(GraphPuzzle& puzzle) {
  // Give each node an edge that costs its h, to one further node. The true cost to that node is then the
  // highest consistent value that is not above h.
  GraphParts& parts = puzzle.parts;
  const NodeIndex count = parts.names.size();
  GraphParts extended{.arcs = parts.arcs};
  for (NodeIndex node = 0; node <= count; ++node) extended.names.add(std::to_string(node));
  for (NodeIndex node = 0; node < count; ++node) {
    const bool is_goal = puzzle.ends.is_goal({node});
    extended.arcs.push_back({node, count, is_goal ? Decimal() : parts.h_of(node).value_or(Decimal())});
  }
  const Distances lowered = distances_to(Graph(std::move(extended)), Node{count});
  bool changes = false;
  for (NodeIndex node = 0; node < count; ++node) {
    changes = changes || lowered[node] != parts.h_of(node).value_or(Decimal()).millionths;
    parts.set_h(node, Decimal{lowered[node]});
  }
  return changes;
}

}  // namespace starstep
