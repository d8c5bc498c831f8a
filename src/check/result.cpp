#include "check/result.hpp"

#include "analysis/evaluation.hpp"
#include "search/search.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

std::vector<Breach> breaches_of(const Recording& recording) {
  const GroundTruth& truth = recording.truth;
  const Dialect& dialect = recording.dialect;
  std::vector<Breach> breaches;
  for (const Move& move : recording.moves) {
    if (const auto breach = truth.breach_of(move, dialect.leaps)) {
      breaches.push_back(*breach);
    } else if (move.parent == Move::Parent::Unreached) {
      breaches.push_back({Flaw::UnreachedParent, move.from, move.to, move.step});
    } else if (move.parent == Move::Parent::Reached && move.from == move.to &&
               !truth.space().has_edge(move.from, move.to)) {
      breaches.push_back({Flaw::OwnParent, move.from, move.to, move.step});
    }
  }
  if (recording.loop)
    breaches.push_back({Flaw::Loop, *recording.loop, *recording.loop, recording.record.steps()});
  if (dialect.ends.start != truth.ends.start) {
    breaches.push_back({Flaw::WrongStart, truth.ends.start, dialect.ends.start, dialect.is_log ? 0 : 1});
  } else if (dialect.ends.goal != truth.ends.goal) {
    breaches.push_back({Flaw::WrongGoal, truth.ends.goal, dialect.ends.goal,
                        dialect.is_log ? std::nullopt : std::optional(recording.moves.back().step)});
  }
  return breaches;
}

bool is_sound(const Route& path, const GroundTruth& truth, Leaps leaps) {
  const auto is_illegal = [&](Node from, Node to) { return truth.breach_of({from, to}, leaps).has_value(); };
  return !path.empty() && Ends{path.front(), path.back()} == truth.ends && truth.is_free(path.front()) &&
         std::ranges::adjacent_find(path, is_illegal) == path.end();
}

/// Whether `one` is the cheaper at every cost of a diagonal from one straight move to two.
bool is_always_shorter(const Route& one, const Route& other, const GroundTruth& truth) {
  const auto cost = [&](const Route& route, int diagonal) {
    const Path path = cells_of(route);
    std::int64_t sum = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const bool is_diagonal = truth.geometry().is_diagonal(truth.geometry().towards(path[i - 1], path[i]));
      sum += static_cast<std::int64_t>(truth.grid().weight(path[i])) * (is_diagonal ? diagonal : 1);
    }
    return sum;
  };
  return cost(one, 1) < cost(other, 1) && cost(one, 2) <= cost(other, 2);
}

/// The user has not stated what a diagonal costs, so the cheapest path at our costs may be no shorter than
/// `path` at theirs. This looks for a path that is shorter whatever a diagonal costs. The result is empty if
/// our cheapest path already is, or if none is found.
Route shorter_at_any_cost(const Route& path, const GroundTruth& truth) {
  if (is_always_shorter(truth.cheapest_route_from(truth.ends.start), path, truth)) return {};
  for (const Decimal diagonal : {Decimal{1'010'000}, Decimal{1'200'000}, Decimal{1'990'000}}) {
    Settings settings{truth.settings().movement()};
    settings.costs = {Decimal::whole(1), diagonal};
    Search search;
    const Problem problem(make_grid_space(truth.grid_space().map(), settings), settings, truth.endpoints());
    search.solve(problem, truth.progress);
    if (is_always_shorter(search.path(), path, truth)) return search.path();
  }
  return {};
}

}  // namespace

const Breach* Result::symptom() const {
  const auto first =
      std::ranges::find_if(breaches, [](const Breach& one) { return one.flaw != Flaw::Corner; });
  return first == breaches.end() ? nullptr : &*first;
}

Fact Result::hint_for(const Breach& breach) const {
  const bool applies = legal_if && !legal_if->fault && &breach == symptom();
  return applies ? cause::kAlso(legal_if->words) : Fact();
}

Result result_of(const Recording& recording) {
  const GroundTruth& truth = recording.truth;
  const Dialect& dialect = recording.dialect;
  Result result;
  result.breaches = breaches_of(recording);
  if (truth.is_on_grid() && result.symptom() != nullptr && !is_watched(truth.request))
    result.legal_if = find_legal_if(truth.request, Scorer(truth.request, truth.progress));
  result.of_other_query = dialect.is_log && (result.legal_if || dialect.ends != truth.ends);
  if (result.of_other_query) return result;

  result.cut_short = recording.cut_short;
  if (truth.request.evidence->failure && !dialect.is_log) result.cut_short = cause::kNoAnswer;
  // The leaps in a log's path have already been filled in, cell by cell.
  const Leaps leaps = dialect.is_log ? Leaps::None : dialect.leaps;
  result.path_is_sound = dialect.shows_path() && !result.cut_short && !recording.stands_still &&
                         is_sound(recording.path, truth, leaps);
  for (std::size_t place = 1; result.path_is_sound && place < recording.path.size(); ++place)
    result.cost = std::min(kMaxCost, result.cost + recording.cost_into(place));
  result.is_too_long = result.path_is_sound &&
                       (truth.is_on_grid() ? is_dearer(truth.space(), recording.path, truth.optimum(), leaps)
                                           : result.cost > truth.optimum());
  // The costs of a watched program's map are rounded, so two routes that tie may differ in the last decimal.
  const Units& units = dialect.units;
  if (result.is_too_long && is_watched(truth.request) && leaps == Leaps::None)
    result.is_too_long =
        units.of(result.cost - truth.optimum()) > 2e-6 * static_cast<double>(recording.path.size());
  if (!truth.is_on_grid() || !truth.has_goal() || has_partial_map(truth.request)) return result;
  if (result.is_too_long && !dialect.is_log && leaps == Leaps::None &&
      !truth.request.states(Convention::Costs) && !is_watched(truth.request))
    result.shorter_path = shorter_at_any_cost(recording.path, truth);
  if (recording.path.empty() && !result.cut_short && truth.optimum() == kUnreachable) {
    std::vector<Cell>& walls = result.walls_to_remove = walls_to_remove(truth.problem, truth.progress);
    if (!truth.is_free(truth.ends.start)) walls.insert(walls.begin(), truth.problem.endpoints().start);
  }
  return result;
}

}  // namespace starstep
