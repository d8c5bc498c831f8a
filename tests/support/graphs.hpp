// Small graphs for the tests of searches: typed in brief, or made at random.
#pragma once

#include <sstream>

#include "support/support.hpp"

namespace starstep {

/// `edges` is as in "S>A 1, A-G 2.5", where - goes both ways, and `h` as in "S 3, A 2".
inline std::shared_ptr<const Graph> brief_graph(const std::string& edges, const std::string& h = "") {
  GraphParts parts;
  const auto for_each_item = [](const std::string& list, const auto& take) {
    std::istringstream words(list);
    Notes notes;
    for (std::string what, number; words >> what >> number;)
      take(what, parse_decimal(number.substr(0, number.find(',')), notes));
  };
  for_each_item(edges, [&](const std::string& pair, Decimal cost) {
    const std::size_t arrow = pair.find_first_of(">-");
    parts.join(pair.substr(0, arrow), pair.substr(arrow + 1), cost, pair[arrow] == '-');
  });
  for_each_item(h,
                [&](const std::string& name, Decimal value) { parts.set_h(parts.names.add(name), value); });
  return std::make_shared<Graph>(std::move(parts));
}

/// `ends` has the start and then the goals, as in "S G H". The heuristic is the table, unless `flags` says.
inline Problem brief_problem(const std::shared_ptr<const Graph>& graph, const std::string& ends,
                             std::string_view flags = "") {
  Settings settings;
  settings.heuristic = Heuristic::FromTable;
  set_flags(settings, flags);
  NodeEnds nodes;
  std::istringstream words(ends);
  for (std::string name; words >> name;) nodes.goals.push_back(graph->named(name));
  nodes.start = nodes.goals.front();
  nodes.goals.erase(nodes.goals.begin());
  return {graph, settings, nodes};
}

/// Nodes named from 0 with a table of h, one-way and two-way edges, parallel ones and loops. Costs and h are
/// whole multiples of `step`, from 0 up to `most` of them. The nodes lie on a small lattice.
inline std::shared_ptr<const Graph> seeded_graph(Random& random, int nodes, int most,
                                                 std::int64_t step = Decimal::kOne) {
  GraphParts parts;
  parts.placing = Placing::Plane;
  for (int node = 0; node < nodes; ++node) {
    // The names are in another order than the nodes.
    parts.set_h(parts.names.add(std::to_string((node + nodes / 2) % nodes)),
                Decimal{step * random.between(0, most)});
    parts.places.push_back({random.below(5) * 0.3, random.below(5) * 0.4});
  }
  for (int left = random.between(nodes, 3 * nodes); left > 0; --left) {
    parts.arcs.push_back({static_cast<NodeIndex>(random.below(nodes)),
                          static_cast<NodeIndex>(random.below(nodes)),
                          Decimal{step * random.between(0, most)}, random.percent(30)});
  }
  return std::make_shared<Graph>(std::move(parts));
}

/// The true cost from each node to the nearest goal, by Bellman and Ford's method; -1 where there is no
/// route.
inline std::vector<Cost> costs_to_goals(const Graph& graph, std::span<const Node> goals) {
  std::vector<Cost> costs(graph.size(), -1);
  for (const Node goal : goals) costs[graph.index(goal)] = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    const auto relax = [&](NodeIndex from, NodeIndex to, Cost cost) {
      if (costs[to] < 0 || (costs[from] >= 0 && costs[from] <= costs[to] + cost)) return;
      costs[from] = costs[to] + cost;
      changed = true;
    };
    for (const Arc& arc : graph.parts().arcs) {
      relax(arc.from, arc.to, arc.cost.millionths);
      if (arc.both_ways) relax(arc.to, arc.from, arc.cost.millionths);
    }
  }
  return costs;
}

}  // namespace starstep
