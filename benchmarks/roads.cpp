// The search on road networks beside Dijkstra's by Boost.Graph and by LEMON, on the same queries in one run.
#include "graph/roads.hpp"

#include <CLI/CLI.hpp>

#include "analysis/bench.hpp"
#include "base/random.hpp"
#include "base/table.hpp"
#include "io/graphs/queries.hpp"
#include "io/maps/import.hpp"
#include "library_dijkstra.hpp"
#include "timing.hpp"

using namespace starstep;

namespace {

struct Network {
  std::string name;
  std::shared_ptr<const Graph> graph;
  std::vector<Ends> queries{};
};

Network given_network(const std::string& queries) {
  const std::string path = find_graph(queries, "");
  Notes notes;
  const std::shared_ptr<const Graph> graph = load_document(path, notes).graph;
  if (!graph) throw Error("{} is not a graph", path);
  return {file_name(path), graph, read_queries(queries, *graph)};
}

Network generated_network() {
  constexpr int kNodes = 1'000'000;
  Network network{"generated", std::make_shared<Graph>(generate_roads(kNodes, 1).parts)};
  Random random(1);
  const auto any = [&] { return Node{random.below_large(kNodes)}; };
  for (int i = 0; i < 10; ++i) network.queries.push_back({any(), any()});
  return network;
}

PlainRoads plain_roads(const Network& network) {
  const Graph& graph = *network.graph;
  PlainRoads roads;
  roads.nodes = static_cast<int>(graph.size());
  for (NodeIndex node = 0; node < graph.size(); ++node) {
    for (const Edge& edge : graph.edges(node, Along::Out)) {
      roads.edges.emplace_back(node, edge.end);
      roads.costs.push_back(edge.cost);
    }
  }
  for (const Ends& ends : network.queries)
    roads.queries.emplace_back(graph.index(ends.start), graph.index(ends.goal));
  return roads;
}

void add_rows(Table& table, const Network& network, int rounds) {
  const PlainRoads roads = plain_roads(network);
  const LibraryResult boost = best_of(rounds, [&] { return boost_dijkstra(roads); });
  const LibraryResult lemon = best_of(rounds, [&] { return lemon_dijkstra(roads); });
  if (boost.costs != lemon.costs) throw Error("{}: Boost and LEMON differ", network.name);
  const auto add = [&](const char* search, const auto& result) {
    table.push_back({network.name, search, fmt::format("{:.3f}", result.seconds),
                     fmt::format("{:.1f}", nanoseconds_each(result)),
                     fmt::format("{:.1f}×", std::min(boost.seconds, lemon.seconds) / result.seconds)});
  };
  add("Boost.Graph", boost);
  add("LEMON", lemon);

  const auto ours = [&](const char* search, const Settings& settings, bool record = false) {
    const BenchResult result =
        best_of(rounds, [&] { return bench(network.graph, settings, network.queries, {record}); });
    for (std::size_t i = 0; i < result.costs.size(); ++i) {
      if (result.costs[i].value_or(-1) != (boost.costs[i] < 0 ? -1 : network.graph->value(boost.costs[i])))
        throw Error("{}: query {} differs from Boost under {}", network.name, i, search);
    }
    add(search, result);
  };
  const auto with = [](Algorithm algorithm, Heuristic heuristic, Ties ties = Ties::Newest) {
    Settings settings;
    settings.algorithm = algorithm;
    settings.heuristic = heuristic;
    settings.ties = ties;
    return settings;
  };
  ours("dijkstra", with(Algorithm::Dijkstra, Heuristic::Auto));
  ours("dijkstra, recording", with(Algorithm::Dijkstra, Heuristic::Auto), true);
  ours("dijkstra, ties oldest", with(Algorithm::Dijkstra, Heuristic::Auto, Ties::Oldest));
  if (network.graph->has_places()) {
    ours("astar", {});
    ours("astar, recording", {}, true);
  }
  ours("astar, landmarks", with(Algorithm::AStar, Heuristic::Landmarks));
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> files;
  int rounds = 3;
  CLI::App app(
      "Runs starstep's search beside Boost.Graph's and LEMON's, on a generated network and on any that are "
      "given.");
  app.add_option("QUERIES", files, "Files of DIMACS queries, each with its .gr beside it.");
  app.add_option("--rounds", rounds, "Each time is the best of this many.");
  CLI11_PARSE(app, argc, argv);

  Table table{{"network", "search", "seconds", "ns each", "against the faster library"}};
  for (const std::string& file : files) add_rows(table, given_network(file), rounds);
  add_rows(table, generated_network(), rounds);
  fmt::print("{}", as_columns(table, 2));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
