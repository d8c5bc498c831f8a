#include "analysis/stated_rules.hpp"

#include <algorithm>

#include "analysis/explanation.hpp"
#include "base/text.hpp"
#include "grid/coordinates.hpp"
#include "search/algorithms.hpp"
#include "search/setting_table.hpp"
#include "words/rules.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

const Choice& choice_in(const Settings& settings, std::string_view setting) {
  return *find_setting(setting)->chosen(settings);
}

/// The end that a side's h leads to.
const char* aim_of(Role side) { return side == Role::OpenFromGoal ? "start" : "goal"; }

/// At any angle, a diagonal costs its length, whatever is set.
std::string diagonal_of(const Settings& settings) {
  if (!settings.traits().any_angle) return settings.costs.diagonal_text();
  return settings.costs.straight == Decimal::whole(1) ? "√2" : to_text(settings.costs.straight) + " × √2";
}

Fact sum_of(const Settings& settings, Role side) {
  const std::string straight = to_text(settings.costs.straight);
  switch (named_heuristic(settings)) {
    case Heuristic::Manhattan:
      return cause::kManhattanSum(straight);
    case Heuristic::Octile:
      return cause::kOctileSum(diagonal_of(settings), straight);
    case Heuristic::Euclidean:
      return cause::kEuclideanSum(straight);
    case Heuristic::Chebyshev:
      return cause::kChebyshevSum(straight);
    case Heuristic::Hex:
      return cause::kHexSum(straight, aim_of(side));
    case Heuristic::Perfect:
      return side == Role::OpenFromGoal ? cause::kPerfectFromStart : cause::kPerfectSum;
    case Heuristic::Landmarks:
      return cause::kLandmarksSum(settings.landmarks);
    case Heuristic::Formula:
      return say("{}", settings.formula);
    case Heuristic::FromTable:
    case Heuristic::StraightLine:
    case Heuristic::Auto:
    case Heuristic::Zero:
      break;
  }
  return say("0");
}

Fact rule_of_cells(const Problem& problem, bool row_first) {
  return cause::kCellNames(row_first ? "row" : "column", row_first ? "column" : "row", problem.start(),
                           problem.goal());
}

Fact rule_of_moves(const Problem& problem) {
  const Settings& settings = problem.settings();
  Facts parts{settings.cells().is_hex()          ? cause::kSixMoves
              : settings.cells().has_diagonals() ? cause::kEightMoves(choice_in(settings, "diagonals").help)
                                                 : cause::kFourMoves};
  if (settings.wrap != Wrap::None)
    parts.push_back(cause::kJoinedEdges(lowercase(choice_in(settings, "wrap").label)));
  if (problem.grid_space().has_margin()) {
    parts.push_back(cause::kRadiusCloses(to_text(settings.radius),
                                         settings.wrap != Wrap::None ? cause::kNotAcrossEdges : Fact()));
  }
  return say("{}", parts);
}

Fact sum_of_f(const Settings& settings) {
  const Ordering by = settings.ordering();
  return by == Ordering::G                      ? say("g")
         : by == Ordering::H                    ? say("h")
         : by == Ordering::Moves                ? say("the number of moves")
         : by == Ordering::Depth                ? say("minus the number of moves")
         : settings.weight == Decimal::whole(1) ? say("g + h")
                                                : say("g + {} × h", to_text(settings.weight));
}

Fact rule_of_repeats(const Settings& settings) {
  return say("{} {}", cause::kEachRouteAnEntry,
             settings.repeats == Revisits::NoCycles ? cause::kNoCycles : cause::kCyclesToo);
}

Fact rule_of_steps(const Problem& problem) {
  const Settings& settings = problem.settings();
  const AlgorithmRow& algorithm = row_of(kAlgorithms, settings.algorithm);
  if (settings.traits().has_two_sides()) {
    return cause::kByListing(
        algorithm.label,
        cause::kWhereSidesMeet(problem.is_on_grid() ? algorithm.terms : cause::kBothEndsOfGraph));
  }
  if (needs_listing(settings)) return cause::kByListing(algorithm.label, algorithm.terms);
  return (settings.traits().tree ? cause::kEachStepOfTree : cause::kEachStep)(algorithm.label,
                                                                              sum_of_f(settings));
}

Fact rule_of_ties(const Settings& settings) {
  const Ties ties = settings.tie_rule();
  Facts parts{cause::kTieRule(tie_rule(ties))};
  if (ties == Ties::StraightLine) parts.emplace_back(cause::kWhichLine);
  // Unless a node can be open twice, its name settles every tie.
  if (ties == Ties::Name && !settings.traits().tree) return parts.front();
  if (ties != Ties::Newest && ties != Ties::Oldest) parts.emplace_back(cause::kThenNewest);
  if (!settings.traits().tree) parts.emplace_back(cause::kImprovedIsNew);
  return say("{}", parts);
}

bool has_many_decimals(const Problem& problem) {
  return problem.is_on_grid() && problem.grid_space().unit() > 100;
}

/// A root is rounded one way in g and another in h, so sums of the same roots can differ.
Fact rule_of_rounding(const Problem& problem) {
  const Settings& settings = problem.settings();
  const bool moves_by_root = settings.cells().has_diagonals() && !settings.costs.diagonal;
  return settings.traits().any_angle || (moves_by_root && rounds_h(settings))
             ? cause::kComparesRounded(grouped(problem.grid_space().unit()))
             : cause::kComparesExactly;
}

Fact scaled_sum_of(const Settings& settings, Weight lightest, Role side) {
  const Fact sum = sum_of(settings, side);
  const bool is_scaled = settings.heuristic == Heuristic::Auto && lightest != kFloor;
  return is_scaled ? cause::kTimesLightest(weight_text(lightest), sum) : sum;
}

Fact rule_of_costs(const Problem& problem, Role side) {
  if (!problem.is_on_grid()) return cause::kCostOnEdge;
  const Settings& settings = problem.settings();
  const std::string straight = to_text(settings.costs.straight);
  Facts parts{settings.traits().any_angle        ? cause::kLegCost(straight)
              : settings.cells().has_diagonals() ? cause::kTwoCosts(straight, settings.costs.diagonal_text())
                                                 : cause::kOneCost(straight)};
  if (problem.grid_space().lightest() != kFloor || problem.grid_space().heaviest() != kFloor)
    parts.emplace_back(side == Role::OpenFromGoal ? cause::kWeightsMultiplyBack : cause::kWeightsMultiply);
  if (has_many_decimals(problem)) parts.emplace_back(cause::kTwoDecimals);
  return say("{}", parts);
}

Fact sum_on(const Graph& graph, const Settings& settings, Role side) {
  using enum Heuristic;
  const Heuristic heuristic = settings.heuristic;
  if (heuristic == FromTable) return cause::kTableSum;
  if (heuristic == StraightLine) return cause::kStraightLineSum(aim_of(side));
  if (heuristic == Auto && graph.has_places()) return cause::kScaledLineSum(aim_of(side));
  if (heuristic == Landmarks) return cause::kGraphLandmarksSum(settings.landmarks);
  return heuristic == Perfect ? sum_of(settings, side) : say("0");
}

Fact rule_of_ends(const Problem& problem) {
  const Route goals = problem.node_ends().goals;
  return goals.size() == 1 ? cause::kStartAndGoal(problem.start(), problem.goal())
                           : cause::kStartAndGoals(problem.start(), goals);
}

Fact rule_of_edges(const Graph& graph) {
  const std::vector<Arc>& arcs = graph.parts().arcs;
  return std::ranges::all_of(arcs, &Arc::both_ways)    ? cause::kAllTwoWay
         : std::ranges::none_of(arcs, &Arc::both_ways) ? cause::kAllOneWay
                                                       : cause::kSomeOneWay;
}

/// A drawing does not show the order of a node's edges, so it is spelled out unless it is alphabetical.
Fact rule_of_order(const Problem& problem, Along along) {
  constexpr NodeIndex kMostSpelledOut = 60;
  const Space& space = problem.space();
  if (space.size() > kMostSpelledOut) return cause::kOrderOfFile;
  Facts lists;
  bool rises = true;
  bool falls = true;
  for (NodeIndex index = 0; index < space.size(); ++index) {
    Route ends;
    std::vector<std::string> names;
    for (const Exit& exit : tried_exits(space, problem.settings(), space.node(index), along)) {
      ends.push_back(exit.end);
      names.push_back(lowercase(space.name(exit.end)));
    }
    if (ends.size() < 2) continue;
    lists.push_back(cause::kEdgesOf(space.node(index), ends));
    const bool are_words = std::ranges::all_of(names, [](const std::string& name) {
      return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz ") == std::string::npos;
    });
    rises = rises && are_words && std::ranges::is_sorted(names);
    falls = falls && are_words && std::ranges::is_sorted(names, std::greater());
  }
  if (rises || falls) return cause::kOrderOfNames(rises ? "" : "reverse ");
  return (along == Along::Out ? cause::kOrderOfEdges : cause::kOrderOfEdgesIn)(lists);
}

Fact rule_of_neighbors(const Problem& problem) {
  if (problem.is_on_grid()) return cause::kNeighborOrder(neighbor_names(problem.settings()));
  Fact out = rule_of_order(problem, Along::Out);
  if (!problem.settings().traits().has_two_sides()) return out;
  const Fact in = rule_of_order(problem, Along::In);
  return in.cause() == cause::kOrderOfEdgesIn ? say("{} {}", out, in)
         : in.cause() == out.cause()          ? out
                                              : say("{} On the goal's side: {}", out, in);
}

Fact rule_of_h(const Problem& problem, Role side) {
  const Settings& settings = problem.settings();
  if (const Graph* const graph = problem.graph()) {
    const bool falls = problem.side(side).node_estimator().is_a_fall();
    return say("{}.", (falls ? cause::kFallOfFormula
                             : cause::kHIs)(sum_on(*graph, settings, falls ? Role::Open : side)));
  }
  const bool falls = problem.side(side).estimator().is_a_fall();
  if (falls) side = Role::Open;
  const Fact formula = (falls ? cause::kFallOfFormula
                              : cause::kHIs)(scaled_sum_of(settings, problem.grid_space().lightest(), side));
  const Heuristic kind = named_heuristic(settings);
  const bool has_distances = kind != Heuristic::Zero && kind != Heuristic::Hex &&
                             kind != Heuristic::Landmarks && kind != Heuristic::Perfect;
  Facts parts{!has_distances
                  ? say("{}.", formula)
                  : cause::kWhereDxDy(formula, aim_of(side),
                                      settings.wrap != Wrap::None ? cause::kShorterWayRound : Fact())};
  if (settings.heuristic == Heuristic::Formula)
    parts.push_back(cause::kFormulaNames(to_text(settings.costs.straight), diagonal_of(settings)));
  return say("{}", parts);
}

}  // namespace

Fact formula_of_h(const Settings& settings, Weight lightest) {
  return cause::kHIs(scaled_sum_of(settings, lightest, Role::Open));
}

Fact formula_of_h(const Settings& settings, const Graph& graph) {
  return cause::kHIs(sum_on(graph, settings, Role::Open));
}

Fact rule_of_numbers(const Problem& problem, Role side) {
  const Settings& settings = problem.settings();
  Facts parts;
  if (side == Role::OpenFromGoal) parts.emplace_back(cause::kGIsToGoal);
  parts.push_back(rule_of_costs(problem, side));
  if (settings.traits().any_angle) parts.emplace_back(cause::kTakesParentInSight);
  if (settings.traits().tree) {
    parts.push_back(rule_of_repeats(settings));
  } else if (settings.on_better == OnBetter::Ignore) {
    parts.emplace_back(settings.traits().stack ? cause::kTakesLastRoute : cause::kKeepsFirstRoute);
  } else if (settings.on_better == OnBetter::Reopen) {
    parts.emplace_back(cause::kClosedTakesToo);
  }
  if (uses_heuristic(settings)) parts.push_back(rule_of_h(problem, side));
  parts.push_back(cause::kFIs(sum_of_f(settings)));
  return say("{}", parts);
}

bool needs_h(const Settings& settings) {
  return uses_heuristic(settings) || settings.ties == Ties::LowerH || settings.ties == Ties::HigherH;
}

bool needs_listing(const Settings& settings) {
  return row_of(kAlgorithms, settings.algorithm).terms != Cause();
}

std::vector<StatedRule> stated_rules(const Problem& problem, const Coordinates& shown) {
  const Settings& settings = problem.settings();
  std::vector<StatedRule> rules;
  if (const Graph* const graph = problem.graph()) {
    rules = {{"Nodes", rule_of_ends(problem)}, {"Edges", rule_of_edges(*graph)}};
  } else {
    rules = {{"Cells", rule_of_cells(problem, shown.row_first)}, {"Moves", rule_of_moves(problem)}};
  }
  rules.push_back({"Costs", say("{} {}", rule_of_costs(problem, Role::Open), cause::kGIs)});
  if (needs_h(settings)) rules.push_back({"Estimate", rule_of_h(problem, Role::Open)});
  if (settings.traits().has_two_sides()) rules.push_back({"From G", rule_of_h(problem, Role::OpenFromGoal)});
  rules.push_back({"Search", rule_of_steps(problem)});
  if (!settings.traits().stack) rules.push_back({"Ties", rule_of_ties(settings)});
  if (has_many_decimals(problem)) rules.push_back({"Rounding", rule_of_rounding(problem)});
  rules.push_back({"Neighbors", rule_of_neighbors(problem)});
  if (settings.traits().tree) rules.push_back({"Repeats", rule_of_repeats(settings)});
  if (needs_listing(settings)) return rules;
  if (!settings.traits().tree)
    rules.push_back({"Updates", cause::kOnCheaperRoute(
                                    in_terms(choice_in(settings, "on-better").help, problem.space()))});
  rules.push_back({"End", settings.stop_at == StopAt::Pop ? cause::kStopsAtPop : cause::kStopsAtPush});
  return rules;
}

}  // namespace starstep
