#include "analysis/audit.hpp"

#include "words/results.hpp"

namespace starstep {
namespace {

/// On hexagons, a formula for squares counts a move that changes both x and y for more than one move. Adds
/// such a move on the way from a cell to the goal, if that is the reason for its overestimate.
Fact with_slanting_move(const Fact& overestimate, const Problem& problem, const Distances& truth, Node from) {
  const Heuristic heuristic = problem.settings().heuristic;
  const bool counts_both_axes = heuristic == Heuristic::Manhattan || heuristic == Heuristic::Octile ||
                                heuristic == Heuristic::Euclidean;
  if (!problem.is_on_grid() || !problem.grid_space().geometry().is_hex() || !counts_both_axes)
    return overestimate;
  const Path way = cells_of(cheapest_route(problem.space(), truth, {from, problem.goal()}));
  const auto slant = std::ranges::adjacent_find(way, [](Cell a, Cell b) { return a.x != b.x && a.y != b.y; });
  return slant != way.end() ? cause::kTwoForOne(overestimate, slant[0], slant[1]) : overestimate;
}

}  // namespace

Fact Audit::overestimates() const { return cause::kOverestimates(overestimated_nodes); }

Fact Audit::inconsistencies() const {
  return (admissible() ? cause::kOnlyInconsistent : cause::kInconsistent)(inconsistent_edges);
}

Fact name_of_weighted_h(const Problem& problem) {
  const Decimal weight = problem.settings().weight;
  return weight == Decimal::whole(1) ? say("h") : cause::kWeightedH(to_text(weight));
}

Audit audit(const Problem& problem, Progress& progress) {
  const Space& space = problem.space();
  checked_product(problem.highest_h(), problem.settings().weight.numerator());
  Audit result{distances_to(space, problem.goals(), progress), 0, 0, 0, {}, {}};
  const Distances& truth = result.truth;
  result.farthest = highest_of(truth);

  struct Worst {
    Cost excess = 0;
    Node node{};
    Edge edge{};
  } over, drop;
  for (NodeIndex index = 0; index < truth.size(); ++index) {
    if (index % 4096 == 0) progress.check();
    if (truth[index] == kUnreachable) continue;
    const Node node = problem.node(index);
    const Cost h = problem.h(node);
    if (const Cost excess = problem.weigh(h) - truth[index]; excess > 0) {
      ++result.overestimated_nodes;
      if (excess > over.excess) over = {excess, node};
    }
    for (const Edge& edge : space.edges(index, Along::Out)) {
      const Cost excess = excess_fall(problem, h, edge);
      if (excess <= 0 || truth[edge.end] == kUnreachable) continue;
      if (result.inconsistent_edges++ == 0) result.inconsistent_from.resize(truth.size());
      result.inconsistent_from[index] = 1;
      if (excess > drop.excess) drop = {excess, node, edge};
    }
  }

  const Fact h = name_of_weighted_h(problem);
  if (!result.admissible()) {
    const Fact worst = cause::kWorstEstimate(over.node, h, problem.weighted_h(over.node),
                                             space.value(truth[space.index(over.node)]));
    result.overestimate = with_slanting_move(worst, problem, truth, over.node);
  }
  if (!result.consistent()) {
    const Node to = space.node(drop.edge.end);
    result.worst_edge = {drop.node, to};
    result.inconsistency =
        cause::kWorstFall(drop.node, to, h, problem.weighted_h(drop.node) - problem.weighted_h(to),
                          space.value(drop.edge.cost));
  }
  return result;
}

}  // namespace starstep
