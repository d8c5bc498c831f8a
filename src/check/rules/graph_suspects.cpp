#include "check/rules/graph_suspects.hpp"

#include <algorithm>
#include <set>

#include "search/search.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

/// Whether our own search returns a path that `fits`, under some rule for ties.
bool can_return(const GroundTruth& truth, Settings settings, const std::function<bool(Cost)>& fits) {
  // A tree search returns what a search that reopens does, and need not end.
  if (std::exchange(settings.repeats, Revisits::Prune) != Revisits::Prune)
    settings.on_better = OnBetter::Reopen;
  return std::ranges::any_of(
      std::array{Ties::Newest, Ties::Oldest, Ties::Name, Ties::LowerH}, [&](Ties ties) {
        settings.ties = ties;
        bool does = false;
        failure_of([&] {
          Search search;
          const Problem problem(truth.request.graph, settings, truth.problem.node_ends(), truth.progress);
          does = search.solve(problem, truth.progress) && fits(truth.space().route_cost(search.path()));
        });
        return does;
      });
}

/// A mistake in building the graph, as a change to its edges.
struct Misbuilt {
  Cause<> description;
  void (*change)(std::vector<Arc>&);
};

/// Of the edges from one node to another, keeps only the first.
void drop_parallel_arcs(std::vector<Arc>& arcs) {
  std::set<std::pair<NodeIndex, NodeIndex>> seen;
  std::erase_if(arcs, [&](const Arc& arc) { return !seen.emplace(arc.from, arc.to).second; });
}

constexpr auto kMisbuilt = std::to_array<Misbuilt>({
    {cause::kWithEdgesOneWay,
     [](std::vector<Arc>& arcs) {
       for (Arc& arc : arcs) arc.both_ways = false;
     }},
    {cause::kWithFirstParallel, drop_parallel_arcs},
    {cause::kWithLastParallel,
     [](std::vector<Arc>& arcs) {
       std::ranges::reverse(arcs);
       drop_parallel_arcs(arcs);
       std::ranges::reverse(arcs);
     }},
    {cause::kWithoutFreeEdges,
     [](std::vector<Arc>& arcs) {
       std::erase_if(arcs, [](const Arc& arc) { return arc.cost == Decimal(); });
     }},
    {cause::kWithEdgesCounted,
     [](std::vector<Arc>& arcs) {
       for (Arc& arc : arcs) arc.cost = Decimal::whole(1);
     }},
});

bool is_right_if(const Misbuilt& mistake, const GroundTruth& truth, const Route& path) {
  const GraphParts& given = truth.request.graph->parts();
  GraphParts parts{given.names, given.arcs};
  mistake.change(parts.arcs);
  if (parts.arcs == given.arcs) return false;
  const Graph built(std::move(parts));
  const Cost optimum =
      distances_to(built, truth.problem.goals(), truth.progress)[built.index(truth.ends.start)];
  const auto is_no_edge = [&](Node from, Node to) { return !built.has_edge(from, to); };
  return path.empty() ? optimum == kUnreachable
                      : std::ranges::adjacent_find(path, is_no_edge) == path.end() &&
                            built.route_cost(path) == optimum;
}

struct WrongSearch {
  Cause<> description;
  void (*change)(Settings&);
};

constexpr auto kWrongSearches = std::to_array<WrongSearch>({
    {cause::kSuspectDropping, [](Settings& s) { s.on_better = OnBetter::Ignore; }},
    {cause::kSuspectStopping, [](Settings& s) { s.stop_at = StopAt::Push; }},
    {cause::kSuspectOnlyH, [](Settings& s) { s.algorithm = Algorithm::Greedy; }},
});

}  // namespace

bool is_misled_by_h(const GroundTruth& truth, OnBetter on_better) {
  Settings settings = truth.settings();
  settings.on_better = on_better;
  return can_return(truth, settings, [&](Cost cost) { return cost > truth.optimum(); });
}

Fact suspects_on_graph(const GroundTruth& truth, const Route& path) {
  if (!truth.request.graph) return {};
  Facts misbuilt;
  for (const Misbuilt& mistake : kMisbuilt) {
    if (is_right_if(mistake, truth, path)) misbuilt.emplace_back(mistake.description);
  }
  if (path.empty()) return misbuilt.empty() ? Fact() : cause::kWouldBeNone(misbuilt);

  Fact of_edges = misbuilt.empty() ? Fact() : cause::kWouldBeCheapest(misbuilt);
  const auto is_as_long = [cost = truth.space().route_cost(path)](Cost other) { return other == cost; };
  Facts searches;
  for (const WrongSearch& mistake : kWrongSearches) {
    Settings settings = truth.settings();
    mistake.change(settings);
    if (can_return(truth, settings, is_as_long)) searches.emplace_back(mistake.description);
  }
  if (searches.empty()) return of_edges;
  return cause::kWithHint(of_edges,
                          (searches.size() == 1 ? cause::kPossibleCause : cause::kPossibleCauses)(searches));
}

}  // namespace starstep
