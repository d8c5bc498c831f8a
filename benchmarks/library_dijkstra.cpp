#include "library_dijkstra.hpp"

#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <ctime>
#include <limits>

namespace starstep {
namespace {

struct RoadCost {
  std::int64_t cost;
};
using BoostRoads = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, RoadCost,
                                                      boost::no_property, std::uint32_t, std::uint32_t>;

/// Boost's documented way to stop a search is to throw.
struct ReachedGoal {};

struct RoadVisitor : boost::default_dijkstra_visitor {
  std::uint32_t goal;
  std::vector<std::uint32_t>* touched;
  std::uint64_t* expansions;

  void discover_vertex(std::uint32_t node, const BoostRoads& /*graph*/) const { touched->push_back(node); }
  void examine_vertex(std::uint32_t node, const BoostRoads& /*graph*/) const {
    ++*expansions;
    if (node == goal) throw ReachedGoal();
  }
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

LibraryResult boost_dijkstra(const PlainRoads& roads) {
  constexpr std::int64_t kUnseen = std::numeric_limits<std::int64_t>::max();
  std::vector<RoadCost> costs;
  costs.reserve(roads.costs.size());
  for (const std::int64_t cost : roads.costs) costs.push_back({cost});
  const BoostRoads graph(boost::edges_are_sorted, roads.edges.begin(), roads.edges.end(), costs.begin(),
                         roads.nodes);
  std::vector<std::int64_t> g(roads.nodes, kUnseen);
  std::vector<std::uint32_t> parents(roads.nodes);
  std::vector<boost::default_color_type> colors(roads.nodes, boost::white_color);
  std::vector<std::uint32_t> touched;
  const auto index = get(boost::vertex_index, graph);
  const auto by_node = [&](auto& values) { return boost::make_iterator_property_map(values.begin(), index); };

  LibraryResult result;
  const double begin = cpu_seconds();
  for (const auto& [start, goal] : roads.queries) {
    g[start] = 0;
    try {
      const RoadVisitor visitor{{}, static_cast<std::uint32_t>(goal), &touched, &result.expansions};
      boost::dijkstra_shortest_paths_no_init(graph, start, by_node(parents), by_node(g),
                                             get(&RoadCost::cost, graph), index, std::less<>(), std::plus<>(),
                                             std::int64_t{0}, visitor, by_node(colors));
      result.costs.push_back(-1);
    } catch (const ReachedGoal&) {
      result.costs.push_back(g[goal]);
    }
    for (const std::uint32_t node : touched) {
      g[node] = kUnseen;
      colors[node] = boost::white_color;
    }
    touched.clear();
  }
  result.seconds = cpu_seconds() - begin;
  return result;
}

LibraryResult lemon_dijkstra(const PlainRoads& roads) {
  using Digraph = lemon::StaticDigraph;
  using Heap = lemon::BinHeap<std::int64_t, Digraph::NodeMap<int>>;
  Digraph graph;
  graph.build(roads.nodes, roads.edges.begin(), roads.edges.end());
  Digraph::ArcMap<std::int64_t> costs(graph);
  for (std::size_t i = 0; i < roads.costs.size(); ++i)
    costs[Digraph::arc(static_cast<int>(i))] = roads.costs[i];
  Digraph::NodeMap<int> places(graph, -1);
  Heap heap(places);
  lemon::Dijkstra<Digraph, Digraph::ArcMap<std::int64_t>>::SetHeap<Heap>::Create search(graph, costs);
  search.heap(heap, places).init();
  std::vector<Digraph::Node> touched;

  LibraryResult result;
  const double begin = cpu_seconds();
  for (const auto& [start, end] : roads.queries) {
    const Digraph::Node goal = Digraph::node(end);
    search.addSource(Digraph::node(start));
    while (!search.emptyQueue() && !search.processed(goal)) touched.push_back(search.processNextNode());
    result.expansions += touched.size();
    result.costs.push_back(search.processed(goal) ? search.dist(goal) : -1);
    for (; !heap.empty(); heap.pop()) touched.push_back(heap.top());
    for (const Digraph::Node node : touched) places[node] = -1;
    touched.clear();
  }
  result.seconds = cpu_seconds() - begin;
  return result;
}

}  // namespace starstep
