#include "boost_astar.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <ctime>

namespace starstep {
namespace {

// With 32 fractional bits, sums are exact in a double, and Boost does not reopen cells for rounding noise.
constexpr double kDiagonal = 6074001000.0 / 4294967296.0;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct BoostArc {
  double cost;
};
using Vertex = std::uint32_t;
using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, BoostArc,
                                               boost::no_property, Vertex, std::uint32_t>;

struct Octile : boost::astar_heuristic<Csr, double> {
  const Cell* cells = nullptr;
  Cell goal;

  double operator()(Vertex vertex) const {
    const int dx = std::abs(cells[vertex].x - goal.x);
    const int dy = std::abs(cells[vertex].y - goal.y);
    return std::max(dx, dy) + (kDiagonal - 1) * std::min(dx, dy);
  }
};

/// Throwing from the visitor is Boost's way to stop a search.
struct GoalTaken : std::exception {};

struct Visitor : boost::default_astar_visitor {
  Vertex goal = 0;
  std::vector<Vertex>* touched = nullptr;
  std::uint64_t* expansions = nullptr;

  void discover_vertex(Vertex vertex, const Csr& /*graph*/) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Csr& /*graph*/) const {
    ++*expansions;
    if (vertex == goal) throw GoalTaken();
  }
};

}  // namespace

BenchResult boost_bench(const Grid& grid, std::span<const Endpoints> queries) {
  std::vector<Vertex> vertex_of(grid.size());
  std::vector<Cell> cells;
  for (CellIndex i = 0; i < grid.size(); ++i) {
    vertex_of[i] = static_cast<Vertex>(cells.size());
    if (grid.weight(i) != kWall) cells.push_back(grid.cell(i));
  }
  const auto count = static_cast<Vertex>(cells.size());
  std::vector<std::pair<Vertex, Vertex>> edges;
  std::vector<BoostArc> costs;
  for (Vertex from = 0; from < count; ++from) {
    for (int around = 0; around < 9; ++around) {
      const Cell at = cells[from];
      const Cell to = at + Cell{around % 3 - 1, around / 3 - 1};
      if (to == at || !grid.is_floor(to) || !grid.is_floor({to.x, at.y}) || !grid.is_floor({at.x, to.y}))
        continue;
      edges.emplace_back(from, vertex_of[grid.index(to)]);
      costs.push_back({(to.x != at.x && to.y != at.y ? kDiagonal : 1.0) * weight_value(grid.weight(to))});
    }
  }
  const Csr graph(boost::edges_are_sorted, edges.begin(), edges.end(), costs.begin(), count);

  BenchResult result;
  std::vector<double> g(count, kInfinity);
  std::vector<double> f(count, kInfinity);
  std::vector<Vertex> parent(count);
  std::vector<Vertex> touched;
  std::vector<Vertex> path;
  std::vector<boost::default_color_type> color(count, boost::white_color);
  const auto solve = [&](const Endpoints& query) {
    const Vertex start = vertex_of[grid.index(query.start)];
    const Vertex goal = vertex_of[grid.index(query.goal)];
    const Octile octile{{}, cells.data(), query.goal};
    g[start] = 0;
    f[start] = octile(start);
    path.clear();
    std::optional<double> cost;
    try {
      boost::astar_search_no_init(graph, start, octile, Visitor{{}, goal, &touched, &result.expansions},
                                  parent.data(), f.data(), g.data(), get(&BoostArc::cost, graph),
                                  color.data(), get(boost::vertex_index, graph), std::less<>(), std::plus<>(),
                                  kInfinity, 0.0);
    } catch (const GoalTaken&) {
      for (Vertex vertex = goal; vertex != start; vertex = parent[vertex]) path.push_back(vertex);
      cost = g[goal];
    }
    for (const Vertex vertex : touched) {
      g[vertex] = f[vertex] = kInfinity;
      color[vertex] = boost::white_color;
    }
    touched.clear();
    return cost;
  };

  for (const Endpoints& query : queries.last(std::min<std::size_t>(queries.size(), 3))) solve(query);
  result.expansions = 0;
  const std::clock_t begin = std::clock();
  for (const Endpoints& query : queries) result.costs.push_back(solve(query));
  result.seconds = static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC;
  return result;
}

}  // namespace starstep
