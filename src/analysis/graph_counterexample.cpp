#include "analysis/graph_counterexample.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/audit.hpp"
#include "analysis/shrink_graph.hpp"
#include "base/random.hpp"
#include "search/search.hpp"
#include "words/results.hpp"

namespace starstep {
namespace {

/// From the best to the worst.
enum class KindOfH { Consistent, Admissible, TooHigh };

/// How much too long a path is.
struct Detour {
  Cost cost;
  Cost optimum;
};

/// Names the start S, the goal G, and the others A, B, C and so on.
void name_by_letters(GraphPuzzle& puzzle) {
  NodeNames names;
  char letter = 'A';
  for (Node node; node.id < puzzle.parts.names.size(); ++node.id) {
    const bool is_goal = node == puzzle.ends.goals.front();
    names.add(std::string(1, node == puzzle.ends.start ? 'S' : is_goal ? 'G' : letter++));
  }
  puzzle.parts.names = std::move(names);
}

bool has_parallel_edges(const GraphParts& parts) {
  std::set<std::pair<NodeIndex, NodeIndex>> seen;
  return std::ranges::any_of(parts.arcs, [&](const Arc& arc) {
    return !seen.emplace(arc.from, arc.to).second ||
           (arc.both_ways && !seen.emplace(arc.to, arc.from).second);
  });
}

class GraphFinder {
 public:
  GraphFinder(Settings settings, Progress& progress) : settings_(std::move(settings)), progress_(&progress) {}

  /// Of h before its weight, which is a setting and no fault of h.
  KindOfH kind_of(const std::shared_ptr<const Graph>& graph, const NodeEnds& ends) {
    if (!uses_heuristic(settings_)) return KindOfH::Consistent;
    Settings plain = settings_;
    plain.weight = Decimal::whole(1);
    const Audit found = audit(Problem(graph, plain, ends, progress_), progress_);
    return !found.admissible()  ? KindOfH::TooHigh
           : found.consistent() ? KindOfH::Consistent
                                : KindOfH::Admissible;
  }

  /// Throws when the settings cannot be used on this graph.
  std::optional<Detour> detour(const std::shared_ptr<const Graph>& graph, const NodeEnds& ends,
                               Search& search) {
    const Problem problem(graph, settings_, ends, progress_);
    const Cost optimum = distances_to(*graph, ends.goals, progress_)[graph->index(*ends.start)];
    if (optimum == kUnreachable || !search.solve(problem, progress_)) return std::nullopt;
    const Cost cost = search.cost();
    return cost > optimum ? std::optional(Detour{cost, optimum}) : std::nullopt;
  }

  /// Tries the graph's own start, and then as many others as its size allows.
  std::optional<GraphPuzzle> from_given(const std::shared_ptr<const Graph>& graph, NodeEnds ends) {
    constexpr std::size_t kMostWork = 2'000'000;
    const std::size_t size = graph->size() + graph->parts().arcs.size();
    search_ = Search(static_cast<PushId>(std::min<std::size_t>(kMostSmallPushes + 4 * size, kMostPushes)));
    if (Search unlimited; detour(graph, ends, unlimited)) return GraphPuzzle{graph->parts(), ends};
    const auto others = static_cast<NodeIndex>(std::min<std::size_t>(graph->size(), kMostWork / size));
    for (NodeIndex other = 0; other < others; ++other) {
      ends.start = graph->node(other * (graph->size() / others));
      if (is_too_long(graph, ends)) return GraphPuzzle{graph->parts(), ends};
    }
    return std::nullopt;
  }

  /// The simplest of some that are shrunk from random graphs with this kind of h.
  std::optional<GraphPuzzle> from_random(KindOfH kind) {
    constexpr int kGraphs = 6000;
    constexpr int kEnough = 12;
    search_ = Search(kMostSmallPushes);
    std::optional<GraphPuzzle> best;
    for (int round = 0, found = 0; round < kGraphs && found < kEnough; ++round) {
      GraphPuzzle puzzle = random_graph(kind);
      if (!fails(puzzle, kind)) continue;
      ++found;
      shrink(puzzle, kind);
      if (!best || complexity(puzzle) < complexity(*best)) best = std::move(puzzle);
    }
    if (best) name_by_letters(*best);
    // Other names can break ties in another way.
    return best && fails(*best, kind) ? best : std::nullopt;
  }

  /// The path that is too long and a cheapest one usually show the fault by themselves. Trying that first
  /// spares a large graph thousands of searches.
  void narrow_to_paths(GraphPuzzle& puzzle, KindOfH kind) {
    const auto graph = std::make_shared<const Graph>(puzzle.parts);
    const Problem problem(graph, settings_, puzzle.ends, progress_);
    Search unlimited;
    unlimited.solve(problem, progress_);
    const Distances truth = distances_to(*graph, problem.goals(), progress_);
    std::set<Node> kept;
    for (const Route& route :
         {unlimited.path(), cheapest_route(*graph, truth, problem.start(), problem.goals())})
      kept.insert(route.begin(), route.end());
    GraphPuzzle narrow = without_nodes(puzzle, [&](Node node) { return !kept.contains(node); });
    if (fails(narrow, kind)) puzzle = std::move(narrow);
  }

  void shrink(GraphPuzzle& puzzle, KindOfH kind) {
    // Contracting makes parallel edges, and a fault that rests on those is not the one that was asked about.
    starstep::shrink(puzzle, [&](const GraphPuzzle& smaller) {
      return fails(smaller, kind) && (!has_parallel_edges(smaller.parts) || has_parallel_edges(puzzle.parts));
    });
  }

  GraphCounterexample result(const GraphPuzzle& puzzle, KindOfH kind, bool is_from_given) {
    Document document = graph_document(puzzle.parts, puzzle.ends);
    const Graph& graph = *document.graph;
    Search unlimited;
    const auto [cost, optimum] = *detour(document.graph, puzzle.ends, unlimited);
    const Fact of_h = !uses_heuristic(settings_)    ? Fact()
                      : kind == KindOfH::TooHigh    ? cause::kItsHIsTooHigh()
                      : kind == KindOfH::Admissible ? cause::kItsHIsInconsistent()
                                                    : cause::kItsHIsConsistent();
    document.setup.runs = {settings_};
    document.setup.title = plain_text(cause::kCounterexampleTitle);
    document.setup.notes = plain_text(
        cause::kGraphCounterexample(graph.size(), graph.value(cost), graph.value(optimum), of_h), graph);
    return {document,
            graph.value(cost),
            graph.value(optimum),
            kind != KindOfH::TooHigh,
            kind == KindOfH::Consistent,
            is_from_given};
  }

 private:
  /// A small graph on which a tree search or IDA* needs more is passed over.
  static constexpr PushId kMostSmallPushes = 3000;

  bool is_too_long(const std::shared_ptr<const Graph>& graph, const NodeEnds& ends) {
    progress_.check();
    try {
      return detour(graph, ends, search_).has_value();
    } catch (const Error&) {
      return false;
    }
  }

  bool fails(const GraphPuzzle& puzzle, KindOfH kind) {
    const auto graph = std::make_shared<const Graph>(puzzle.parts);
    return is_too_long(graph, puzzle.ends) && kind_of(graph, puzzle.ends) == kind;
  }

  /// It has a table or places only if the heuristic reads them. Its h is often, not always, of this kind.
  GraphPuzzle random_graph(KindOfH kind) {
    const int size = random_.between(3, 8);
    GraphPuzzle puzzle{{}, {Node{0}, {Node{static_cast<NodeIndex>(size - 1)}}}};
    GraphParts& parts = puzzle.parts;
    const Heuristic heuristic = settings_.heuristic;
    if (heuristic == Heuristic::StraightLine || heuristic == Heuristic::Auto) parts.placing = Placing::Plane;
    for (int node = 0; node < size; ++node) {
      parts.names.add(std::to_string(node));
      if (parts.placing == Placing::Plane)
        parts.places.push_back({1.0 * random_.below(9), 1.0 * random_.below(9)});
    }
    name_by_letters(puzzle);
    // Mostly cheap edges and a few dear ones make the detours that mislead a search.
    // A slight fault, as of a weight just above 1, shows only between routes of nearly the same cost.
    const int scale = random_.percent(70) ? 1 : 20;
    const auto draw_cost = [&] { return random_.between(1, scale * (random_.percent(60) ? 3 : 12)); };
    for (int arcs = random_.between(size, 2 * size); arcs > 0; --arcs) {
      Arc arc{static_cast<NodeIndex>(random_.below(size)), static_cast<NodeIndex>(random_.below(size)),
              Decimal::whole(draw_cost()), random_.percent(50)};
      if (arc.from == arc.to) continue;
      if (parts.placing == Placing::Plane && kind != KindOfH::TooHigh) {
        const auto [a, b] = std::pair(parts.places[arc.from], parts.places[arc.to]);
        const double length = std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
        arc.cost.millionths += Decimal::kOne * static_cast<std::int64_t>(length);
      }
      parts.arcs.push_back(arc);
      if (has_parallel_edges(parts)) parts.arcs.pop_back();
    }
    if (heuristic == Heuristic::FromTable && uses_heuristic(settings_)) draw_table(puzzle, kind);
    return puzzle;
  }

  /// The true costs of a graph with cheaper edges are consistent, and any lower values are admissible.
  void draw_table(GraphPuzzle& puzzle, KindOfH kind) {
    GraphParts cheaper = puzzle.parts;
    for (Arc& arc : cheaper.arcs) {
      if (random_.percent(30)) arc.cost = Decimal::whole(arc.cost.numerator() / 2);
    }
    const Distances truth = distances_to(Graph(std::move(cheaper)), puzzle.ends.goals);
    for (NodeIndex node = 0; node < truth.size(); ++node) {
      int h = truth[node] == kUnreachable ? 0 : static_cast<int>(truth[node] / Decimal::kOne);
      if (kind != KindOfH::Consistent && random_.percent(50))
        h = random_.between(0, kind == KindOfH::TooHigh ? 3 * h : h / 2);
      puzzle.parts.set_h(node, Decimal::whole(h));
    }
  }

  Settings settings_;
  Progress progress_;
  Search search_;
  Random random_{1};
};

}  // namespace

std::optional<GraphCounterexample> find_counterexample(const Settings& settings,
                                                       const std::shared_ptr<const Graph>& given,
                                                       const NodeEnds& ends, Progress& progress) {
  GraphFinder finder(settings, progress);
  // Judging some graph first brings out settings that cannot be used at all.
  GraphParts one_node{.placing = Placing::Plane, .places = {{}}};
  one_node.names.add("S");
  Search unlimited;
  finder.detour(std::make_shared<Graph>(one_node), {Node{0}, {Node{0}}}, unlimited);

  const KindOfH worst = given ? finder.kind_of(given, ends) : KindOfH::Admissible;
  if (std::optional<GraphPuzzle> own = given ? finder.from_given(given, ends) : std::nullopt) {
    finder.narrow_to_paths(*own, worst);
    finder.shrink(*own, worst);
    return finder.result(*own, worst, true);
  }
  // The better h is, the more a counterexample says of the settings.
  for (const KindOfH kind : {KindOfH::Consistent, KindOfH::Admissible, KindOfH::TooHigh}) {
    if (kind > worst) break;
    if (const std::optional<GraphPuzzle> found = finder.from_random(kind))
      return finder.result(*found, kind, false);
  }
  return std::nullopt;
}

}  // namespace starstep
