// Finds a legal path that is too long, and the usual mistakes that would return it.
#include "analysis/audit.hpp"
#include "base/text.hpp"
#include "check/rules/graph_suspects.hpp"
#include "check/rules/rule.hpp"
#include "search/algorithms.hpp"
#include "search/search.hpp"

namespace starstep {
namespace {

/// A mistake that the user's program may have, as a change to the settings of our own search.
struct Suspect {
  Cause<> description;
  void (*change)(Settings&);
  bool ignores_weights = false;
};

/// Mistakes in the rules of movement or in the costs, under which the user's path may be the cheapest.
constexpr auto kModels = std::to_array<Suspect>({
    {cause::kWithoutWrap, [](Settings& s) { s.wrap = Wrap::None; }},
    {cause::kWithoutDiagonals, [](Settings& s) { s.diagonals = Diagonals::Never; }},
    {cause::kWithoutCutting,
     [](Settings& s) {
       s.diagonals = s.diagonals == Diagonals::Never ? s.diagonals : Diagonals::NoCornerCutting;
     }},
    {cause::kWithoutWeights, [](Settings& /*s*/) {}, true},
    {cause::kWithCheapDiagonals, [](Settings& s) { s.costs.diagonal = s.costs.straight; }},
    {cause::kWithWholeCosts, [](Settings& s) { s.costs = {}; }},
    {cause::kWithExactCosts, [](Settings& s) { s.costs = {Decimal::whole(1), std::nullopt}; }},
    {cause::kWithMovesCounted, [](Settings& s) { s.costs.diagonal = s.costs.straight; }, true},
});

/// Mistakes in the search itself, which may return a path of the same cost as the user's.
constexpr auto kSearches = std::to_array<Suspect>({
    {cause::kSuspectManhattan, [](Settings& s) { s.heuristic = Heuristic::Manhattan; }},
    {cause::kSuspectDropping, [](Settings& s) { s.on_better = OnBetter::Ignore; }},
    {cause::kSuspectStopping, [](Settings& s) { s.stop_at = StopAt::Push; }},
    {cause::kSuspectSquare,
     [](Settings& s) {
       s.heuristic = Heuristic::Formula;
       s.formula = "S*(dx^2+dy^2)";
     }},
    {cause::kSuspectDoubleH, [](Settings& s) { s.weight = Decimal::whole(2); }},
    {cause::kSuspectGreedy, [](Settings& s) { s.algorithm = Algorithm::Greedy; }},
});

Grid without_weights(Grid grid) {
  grid.drop_weights();
  return grid;
}

bool is_cheapest_under(const GroundTruth& truth, const Suspect& model, const Route& path) {
  Settings settings{truth.settings().movement()};
  model.change(settings);
  const auto grid_space = make_grid_space(
      model.ignores_weights ? without_weights(truth.grid_space().map()) : truth.grid_space().map(), settings);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = cell_of(path[i - 1]);
    if (!grid_space->can_move(from, truth.geometry().towards(from, cell_of(path[i])))) return false;
  }
  Search search;
  const Problem problem(grid_space, settings, truth.endpoints());
  search.solve(problem, truth.progress);
  return grid_space->route_cost(search.path()) == grid_space->route_cost(path);
}

/// The path that a faulty search returns often depends on how it breaks ties, so several ways are tried, and
/// more of them on a small map.
std::vector<Settings> ways_to_break_ties(const GroundTruth& truth) {
  constexpr CellIndex kSmallMap = 10'000;
  std::vector<Settings> ways;
  for (const Ties ties : {Ties::Newest, Ties::Oldest, Ties::LowerH, Ties::HigherH}) {
    ways.emplace_back(Settings{truth.settings().movement()}).ties = ties;
    if (truth.grid().size() > kSmallMap && ways.size() == 2) return ways;
  }
  for (std::size_t i = 0, usual = ways.size(); i < usual; ++i) {
    Settings backwards = ways[i];
    std::ranges::reverse(backwards.neighbors);
    ways.push_back(std::move(backwards));
  }
  return ways;
}

bool returns_its_cost(const GroundTruth& truth, const Suspect& suspect, const Route& path) {
  for (Settings settings : ways_to_break_ties(truth)) {
    suspect.change(settings);
    Search search;
    const Problem problem(make_grid_space(truth.grid_space().map(), settings), settings, truth.endpoints(),
                          truth.progress);
    search.solve(problem, truth.progress);
    if (problem.grid_space().route_cost(search.path()) == problem.grid_space().route_cost(path)) return true;
  }
  return false;
}

template <class Fits>
Facts those_that_fit(std::span<const Suspect> suspects, std::size_t most, Fits fits) {
  Facts fitting;
  for (const Suspect& suspect : suspects) {
    try {
      if (fitting.size() < most && fits(suspect)) fitting.emplace_back(suspect.description);
    } catch (const Error&) {
      continue;  // Its costs are too large for this map, so it was not the user's search.
    }
  }
  return fitting;
}

/// Other rules, costs or heuristics that would give this path, or its cost.
Fact suspects_for(const GroundTruth& truth, const Route& path) {
  const AlgorithmRow& algorithm = row_of(kAlgorithms, truth.settings().algorithm);
  if (algorithm.ordering == Ordering::Depth) return cause::kAlso(algorithm.flaw);
  if (!truth.is_on_grid()) {
    // If these settings and the graph's h are enough to lose the path, no mistake need be looked for.
    if (truth.request.graph && is_misled_by_h(truth, truth.settings().on_better)) return {};
    const Fact suspects = suspects_on_graph(truth, path);
    return suspects.empty() ? cause::kLogWouldShow : suspects;
  }
  const Facts models =
      those_that_fit(kModels, 2, [&](const Suspect& model) { return is_cheapest_under(truth, model, path); });
  const Fact of_models = models.empty() ? Fact() : cause::kWouldBeCheapest(models);
  if (algorithm.usual_bug != Cause()) return cause::kWithHint(of_models, algorithm.usual_bug);
  // All the mistakes that fit are named, since a shorter list might leave out the real one.
  const Facts searches = those_that_fit(kSearches, kSearches.size(), [&](const Suspect& suspect) {
    return returns_its_cost(truth, suspect, path);
  });
  if (!searches.empty())
    return cause::kWithHint(
        of_models, (searches.size() == 1 ? cause::kPossibleCause : cause::kPossibleCauses)(searches));
  return models.empty() ? cause::kLogWouldShow : of_models;
}

/// The step that put this node of the path in its place. A cell that a jump passed over has the step of that
/// jump.
Step step_of(const Recording& recording, std::size_t place) {
  if (!recording.dialect.is_log) return recording.moves[place].step;
  while (recording.push_of(recording.path[place]) == kNoPush) ++place;
  return recording.record.born(recording.push_of(recording.path[place]));
}

}  // namespace

void judge_cost(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  const Route& path = recording.path;
  const Units& units = recording.dialect.units;
  if (!result.is_too_long) return;
  if (recording.dialect.leaps == Leaps::InSight) {
    return found.report(recording.record.steps(), path.back(),
                        cause::kSmoothedTooLong(units.unit * cost_of(truth.grid_space(), cells_of(path)),
                                                units.of(truth.optimum())));
  }
  const Cost cost = result.cost;

  // Find the first move that leaves every cheapest path.
  std::size_t place = 1;
  while (recording.cost_into(place) + truth.true_cost(path[place]) == truth.true_cost(path[place - 1]))
    ++place;
  const Node fork = path[place - 1];
  const Route better = truth.cheapest_route_from(fork);
  const int decimals = units.of(cost - truth.optimum()) < 0.02 ? 6 : 2;
  const Step step = step_of(recording, place);
  found.report(step, path[place],
               cause::kSuboptimal(format_number(units.of(cost), decimals),
                                  format_number(units.of(truth.optimum()), decimals),
                                  cause::kGoesFrom(step, fork, path[place]),
                                  better.size() < 2          ? cause::kWasAtGoal
                                  : better[1] == path[place] ? cause::kCheaperParallel
                                                             : cause::kCheapestGoesTo(better[1]),
                                  recording.dialect.is_log
                                      ? Fact(row_of(kAlgorithms, truth.settings().algorithm).usual_bug)
                                      : suspects_for(truth, path)));
}

}  // namespace starstep
