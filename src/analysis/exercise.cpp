#include "analysis/exercise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/random.hpp"
#include "record/open_list.hpp"
#include "search/run.hpp"

namespace starstep {
namespace {

/// How many nodes stand in each column, from the start's to the goal's.
std::vector<int> draw_columns(int nodes, Random& random) {
  constexpr int kFewForThreeRows = 14;
  std::vector<int> columns{1};
  for (int left = nodes - 2; left > 0; left -= columns.back()) {
    const bool is_outer = columns.size() == 1 || left <= 4;
    const int height = random.between(2, 3) + (nodes > kFewForThreeRows && !is_outer ? 1 : 0);
    columns.push_back(left <= 3 ? left : std::min(height, left - 2));
  }
  columns.push_back(1);
  return columns;
}

/// The nodes in their columns, and edges without costs.
GraphParts draw_shape(int nodes, Random& random) {
  constexpr std::string_view kLetters = "SABCDEFHIJKLMNOPQRTUVWXYZ";
  constexpr double kColumnGap = 1.25;
  GraphParts parts{.placing = Placing::Sketch};
  std::vector<NodeIndex> firsts{0};
  for (const int height : draw_columns(nodes, random)) {
    for (int row = 0; row < height; ++row) {
      const NodeIndex node = parts.names.size();
      parts.names.add(std::cmp_equal(node + 1, nodes) ? "G" : kLetters.substr(node, 1));
      parts.places.push_back({kColumnGap * static_cast<double>(firsts.size() - 1), (height - 1) / 2.0 - row});
      if (row > 0 && random.percent(55)) parts.arcs.push_back({node - 1, node, {}, true});
    }
    firsts.push_back(parts.names.size());
  }
  // Two columns are laced from the top down, so no edges cross, and each node has one to either side.
  for (std::size_t column = 0; column + 2 < firsts.size(); ++column) {
    NodeIndex left = firsts[column];
    NodeIndex right = firsts[column + 1];
    const auto is_level = [&](NodeIndex a, NodeIndex b) {
      return a < firsts[column + 1] && b < firsts[column + 2] &&
             std::abs(parts.places[a].y - parts.places[b].y) <= 1;
    };
    while (true) {
      parts.arcs.push_back({left, right, {}, true});
      std::vector<std::pair<NodeIndex, NodeIndex>> next;
      for (const auto& pair : {std::pair(left + 1, right), {left, right + 1}, {left + 1, right + 1}}) {
        if (is_level(pair.first, pair.second)) next.push_back(pair);
      }
      if (next.empty()) break;
      std::tie(left, right) = random.pick(next);
    }
  }
  // In this order each node tries its neighbors alphabetically, which a worksheet can say in a few words.
  std::ranges::sort(parts.arcs, {}, [&](const Arc& arc) {
    const std::string_view from = parts.names[arc.from];
    const std::string_view to = parts.names[arc.to];
    return std::pair(std::min(from, to), std::max(from, to));
  });
  return parts;
}

/// h is the true cost on a graph whose edges are cheaper, and so it is consistent.
void draw_numbers(GraphParts& parts, Node goal, Random& random) {
  // More nodes need more different costs to avoid ties.
  const int dearest = std::max(9, 2 * static_cast<int>(parts.names.size()) - 12);
  GraphParts cheaper = parts;
  for (std::size_t arc = 0; arc < parts.arcs.size(); ++arc) {
    const int cost = random.between(1, dearest);
    parts.arcs[arc].cost = Decimal::whole(cost);
    cheaper.arcs[arc].cost = Decimal::whole(random.between((cost + 1) / 2, cost));
  }
  const Distances h = distances_to(Graph(std::move(cheaper)), goal);
  for (NodeIndex node = 0; node < h.size(); ++node) parts.set_h(node, Decimal{h[node]});
}

bool meets_tie(const Record& record) {
  for (Step step = 0; step < record.steps(); ++step) {
    const OpenList open(View(record, step));
    if (open.size() > 1 && record.rank(open[0]).f == record.rank(open[1]).f) return true;
  }
  return false;
}

/// Whether only one edge out of each of its nodes lies on a cheapest path.
bool is_only_cheapest(const Graph& graph, const Route& path) {
  const Distances truth = distances_to(graph, path.back());
  return std::all_of(path.begin(), path.end() - 1, [&](Node node) {
    const NodeIndex at = graph.index(node);
    return std::ranges::count_if(graph.edges(at, Along::Out), [&](const Edge& edge) {
             return edge.cost + truth[edge.end] == truth[at];
           }) == 1;
  });
}

/// `run` is only memory to search in.
bool is_worth_working(const Document& document, std::optional<Run>& run) {
  const auto is_clear_under = [&](Algorithm algorithm) {
    Settings settings = document.setup.settings();
    settings.algorithm = algorithm;
    Problem problem(document.graph, settings, document.setup.nodes);
    if (run) {
      run->restart(std::move(problem));
    } else {
      run.emplace(std::move(problem));
    }
    run->finish();
    return !meets_tie(run->record());
  };
  if (!is_clear_under(Algorithm::AStar)) return false;
  const Record& record = run->record();
  const Step steps = record.steps();
  const Cost cheapest = run->cost();
  const auto pushes = std::views::iota(PushId{0}, record.end_push(steps));
  const bool improves =
      std::ranges::any_of(pushes, [&](PushId id) { return record.kind(id) == PushKind::Improved; });
  return improves && steps > run->path().size() && run->problem().h(run->problem().start()) < cheapest &&
         is_only_cheapest(*document.graph, run->path()) && is_clear_under(Algorithm::Greedy) &&
         run->cost() > cheapest && is_clear_under(Algorithm::Dijkstra) && run->record().steps() > steps;
}

}  // namespace

Document make_exercise(int nodes, int seed, Progress& progress) {
  if (nodes < kFewestExerciseNodes || nodes > kMostExerciseNodes)
    throw Error("an exercise has from {} to {} nodes", kFewestExerciseNodes, kMostExerciseNodes);
  Random random(seed);
  const Node goal{static_cast<NodeIndex>(nodes - 1)};
  std::optional<Run> run;
  while (true) {
    progress.check();
    GraphParts parts = draw_shape(nodes, random);
    draw_numbers(parts, goal, random);
    Document document = graph_document(std::move(parts), {Node{0}, {goal}});
    if (!is_worth_working(document, run)) continue;
    document.setup.title = fmt::format("Exercise {}", seed);
    return document;
  }
}

}  // namespace starstep
