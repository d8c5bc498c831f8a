#include "harness/test_graphs.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "space/distances.hpp"

namespace starstep {
namespace {

// In these, SA1 is an edge from S to A that costs 1, and A=3 is the h of A. A graph without G has its goal on
// its start.
constexpr std::array kSpecialGraphs{
    "SG3",
    "SA1 AS1",              // The start is the goal,
    "S=0",                  // also with no edge at all.
    "SA1 GA1",              // There is no path,
    "S=0 G=0",              // also with no edge at all,
    "SA1 AB1 BS1 BA2 GS1",  // and with a cycle that never ends a careless search.
    "SA4 AG4 GS1",          // An edge that is taken backwards would be a short cut.
    "SA1 BA1 BG1 SC5 CG5",
    "SA0 AB0 BG0 SG1",          // Edges cost nothing,
    "SA0 AS0 AB0 BA0 BG2 SG3",  // also in a cycle.
    "SG9 SG1 SA2 AG2",          // Parallel edges.
    "SA7 SA1 AG1 SB2 BG3",
    "SS1 SA1 AA1 AG2 GG1 SG5",      // Loops.
    "SA1 SB4 AB1 BG3 SC3 CG3",      // An open node must be improved,
    "SA1 SB9 AB1 BG1 SG5",          // and must then move up in the queue,
    "SA1 SB2 AC3 BC7 CG2 SD3 DG5",  // but must not take a dearer route.
    "SG10 SA1 AG2",                 // The goal is first pushed by a dear edge.
    "SA1 AG9 SB2 BC2 CG2 A=1 B=1 C=1",
    "SA1 SB1 SC1 AG1 BG1 CG1 A=1 B=1 C=1",  // All routes tie.
    "SA1 AG9 SB3 BG3 A=1 B=3",              // The lowest h is on the dearer route,
    "SA5 AG5 SB1 BG10 A=5 B=1",             // which an h that counts twice then takes.
    "SA1 AB1 BC1 CG1 SG5 A=3 B=2 C=1",      // The cheapest route has the most edges and the most h,
    "SA2 AB2 BC2 CG2 SD3 DG3",              // and the one with the cheapest edges is too long.
};

constexpr int kMostNodesAtRandom = 30;

GraphPuzzle written(std::string_view text) {
  GraphPuzzle puzzle;
  GraphParts& parts = puzzle.parts;
  for (const std::string_view item : split(text, ' ')) {
    const Decimal number = Decimal::whole(*parse_int(item.substr(2)));
    item[1] == '=' ? parts.set_h(parts.names.add(item.substr(0, 1)), number)
                   : parts.join(item.substr(0, 1), item.substr(1, 1), number);
  }
  const NodeIndex start = *parts.names.find("S");
  puzzle.ends = {Node{start}, {Node{parts.names.find("G").value_or(start)}}};
  return puzzle;
}

GraphPuzzle with_nodes(NodeIndex count) {
  GraphPuzzle puzzle;
  for (NodeIndex node = 0; node < count; ++node) puzzle.parts.names.add(std::to_string(node));
  return puzzle;
}

/// The puzzle among `count` nodes, where each of its own has the place that `number` gives.
GraphPuzzle renumbered(const GraphPuzzle& puzzle, const std::vector<NodeIndex>& number, NodeIndex count) {
  GraphPuzzle moved = with_nodes(count);
  for (NodeIndex node = 0; node < number.size(); ++node)
    moved.parts.set_h(number[node], puzzle.parts.h_of(node));
  for (const Arc& arc : puzzle.parts.arcs)
    moved.parts.arcs.push_back({number[arc.from], number[arc.to], arc.cost, arc.both_ways});
  moved.ends = {Node{number[static_cast<NodeIndex>(puzzle.ends.start->id)]},
                {Node{number[static_cast<NodeIndex>(puzzle.ends.goals.front().id)]}}};
  return moved;
}

/// std::shuffle differs between libraries.
void mix(auto& items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i)
    std::swap(items[i - 1], items[random.below(static_cast<int>(i))]);
}

/// No number may be special: a program may take node 0 for the start, or for "no parent".
GraphPuzzle with_any_numbers(const GraphPuzzle& puzzle, Random& random) {
  std::vector<NodeIndex> number(puzzle.parts.names.size());
  std::iota(number.begin(), number.end(), 0);
  mix(number, random);
  return renumbered(puzzle, number, puzzle.parts.names.size());
}

/// Gives each node a whole h, of a share of its true cost between these percentages. Returns whether there is
/// a path.
bool add_estimates(GraphPuzzle& puzzle, int least, int most, Random& random) {
  const Graph graph(puzzle.parts);
  const Distances truth = distances_to(graph, puzzle.ends.goals);
  for (NodeIndex node = 0; node < graph.size(); ++node) {
    const Cost cost = truth[node] != kUnreachable ? truth[node] : highest_of(truth);
    puzzle.parts.set_h(node, Decimal::whole(cost / Decimal::kOne * random.between(least, most) / 100));
  }
  return truth[graph.index(*puzzle.ends.start)] != kUnreachable;
}

/// The nodes stand in a row from the start to the goal, and most edges join near ones, so that the path has
/// several edges and many rivals.
GraphPuzzle random_graph(int nodes, int kind, Random& random) {
  const bool has_ties = kind % 5 == 0;
  const int percent_free = kind == 3 ? 15 : 0;
  const int percent_both_ways = kind % 3 == 0 ? 100 : kind % 3 == 1 ? 0 : 30;
  GraphPuzzle puzzle = with_nodes(static_cast<NodeIndex>(nodes));
  puzzle.ends = {Node{0}, {Node{static_cast<NodeIndex>(nodes - 1)}}};
  const int reach = nodes / 5 + 2;
  for (int left = random.between(3 * nodes / 2, 3 * nodes); left > 0; --left) {
    const int from = random.below(nodes);
    const int to = std::clamp(from + (random.percent(80) ? 1 : -1) * random.between(1, reach), 0, nodes - 1);
    const int cost = random.percent(percent_free) ? 0
                     : has_ties                   ? random.between(1, 2)
                                                  : random.between(2, 20);
    if (from != to)
      puzzle.parts.arcs.push_back({static_cast<NodeIndex>(from), static_cast<NodeIndex>(to),
                                   Decimal::whole(cost), random.percent(percent_both_ways)});
  }
  return puzzle;
}

/// Drops each edge that leads back to a node on the way to it, in a depth-first search from the start.
void cut_cycles(GraphPuzzle& puzzle) {
  const Graph graph(puzzle.parts);
  enum class Mark : std::uint8_t { Unseen, OnTheWay, Done };
  std::vector<Mark> marks(graph.size());
  std::vector<bool> leads_back(2 * puzzle.parts.arcs.size());
  std::vector<std::pair<NodeIndex, std::size_t>> way{{graph.index(*puzzle.ends.start), 0}};
  while (!way.empty()) {
    const auto [node, tried] = way.back();
    const Edges edges = graph.edges(node, Along::Out);
    marks[node] = tried < edges.size() ? Mark::OnTheWay : Mark::Done;
    if (tried == edges.size()) {
      way.pop_back();
      continue;
    }
    ++way.back().second;
    const Edge& edge = edges.begin()[tried];
    leads_back[edge.slot] = marks[edge.end] == Mark::OnTheWay;
    if (marks[edge.end] == Mark::Unseen) way.emplace_back(edge.end, 0);
  }
  puzzle.parts.arcs.clear();
  for (std::size_t index = 0; const Arc& arc : graph.parts().arcs) {
    if (!leads_back[2 * index]) puzzle.parts.arcs.push_back({arc.from, arc.to, arc.cost});
    if (arc.both_ways && !leads_back[2 * index + 1])
      puzzle.parts.arcs.push_back({arc.to, arc.from, arc.cost});
    ++index;
  }
}

}  // namespace

GraphProbes graph_probes() {
  const auto probe = [](std::string_view text) {
    const GraphPuzzle puzzle = written(text);
    std::vector<NodeIndex> number{17, 12, 19, 14, 11, 18, 13, 15};
    number.resize(puzzle.parts.names.size());
    return TestMap(renumbered(puzzle, number, 20));
  };
  return {probe("SA100 AB120 BG140"), probe("SA100 SB110 SC120 AD150 BE200 EG100 CF400")};
}

GraphPuzzle test_graph(int index, int seed, int most_nodes) {
  Random random(static_cast<std::uint64_t>(seed) << 32 | static_cast<std::uint64_t>(index));
  constexpr int kSpecial = static_cast<int>(kSpecialGraphs.size());
  if (index < 2 * kSpecial) {
    GraphPuzzle puzzle = written(kSpecialGraphs[index % kSpecial]);
    if (index >= kSpecial) std::ranges::reverse(puzzle.parts.arcs);
    if (puzzle.parts.names.size() <= static_cast<NodeIndex>(most_nodes))
      return with_any_numbers(puzzle, random);
  }
  // Where there is no path a tree search tries every route, so those graphs are small.
  const bool has_path = index % 16 != 0;
  while (true) {
    const int nodes = random.between(4, std::min(most_nodes, has_path ? kMostNodesAtRandom : 7));
    GraphPuzzle puzzle = random_graph(nodes, index % 15, random);
    if (!has_path) {
      const NodeIndex goal = puzzle.parts.names.size() - 1;
      std::erase_if(puzzle.parts.arcs,
                    [&](const Arc& arc) { return arc.to == goal || (arc.both_ways && arc.from == goal); });
    }
    const int least = random.pick(std::array{0, 50, 70, 100});
    if (add_estimates(puzzle, least, 100, random) == has_path) return with_any_numbers(puzzle, random);
  }
}

MapGroup group_of_graph(int index) {
  constexpr int kFirstTrap = 13;
  constexpr int kSpecial = static_cast<int>(kSpecialGraphs.size());
  static_assert(std::string_view(kSpecialGraphs[kFirstTrap]).starts_with("SA1 SB4 AB1"));
  if (index >= 2 * kSpecial) return MapGroup::Random;
  return index % kSpecial < kFirstTrap ? MapGroup::EdgeCases : MapGroup::Traps;
}

GraphPuzzle large_graph(int nodes, int seed) {
  Random random(static_cast<std::uint64_t>(seed));
  GraphPuzzle puzzle = with_nodes(static_cast<NodeIndex>(nodes));
  puzzle.ends = {Node{0}, {Node{static_cast<NodeIndex>(nodes - 1)}}};
  const auto join_to_earlier = [&](int node) {
    const int earlier = std::max(node - random.between(1, nodes / 200 + 2), 0);
    puzzle.parts.arcs.push_back({static_cast<NodeIndex>(earlier), static_cast<NodeIndex>(node),
                                 Decimal::whole(random.between(1, 9)), true});
  };
  for (int node = 1; node < nodes; ++node) join_to_earlier(node);
  for (int cycles = 0; cycles < 4; ++cycles) join_to_earlier(random.between(1, nodes - 1));
  add_estimates(puzzle, 25, 25, random);
  mix(puzzle.parts.arcs, random);
  return with_any_numbers(puzzle, random);
}

TestMap suited(GraphPuzzle puzzle, const Settings& settings) {
  if (settings.repeats == Revisits::Keep) cut_cycles(puzzle);
  make_consistent(puzzle);
  return TestMap(puzzle);
}

}  // namespace starstep
