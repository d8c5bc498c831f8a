// Scores the costs of an answer: whether a path is a cheapest one, and whether a log's g adds up.
#include <utility>

#include "check/reading/scorer.hpp"
#include "check/rules/table.hpp"
#include "search/search.hpp"

namespace starstep {
namespace {

/// The beginning of a log. The sample goes on past the first diagonal move, since only diagonals tell one
/// pair of costs from another.
Log sample_of(const Log& log) {
  constexpr std::ptrdiff_t kEnough = 1500;
  Cell current = log.events.front().cell();
  auto end = std::ranges::find_if(log.events, [&](const LogEvent& event) {
    const Cell from = is_pop(event) ? std::exchange(current, event.cell()) : current;
    return event.cell().x != from.x && event.cell().y != from.y && (!is_pop(event) || is_pop((&event)[-1]));
  });
  if (end == log.events.end()) end = log.events.begin();
  end += std::min(kEnough, log.events.end() - end);
  constexpr Cell kNowhere{-kMaxSide, -kMaxSide};
  return {.events = LogEvents({log.events.begin(), end}),
          .names_rows = log.names_rows,
          .start = log.start,
          .goal = log.goal ? *log.goal : cell_of(apparent_goal(log)).value_or(kNowhere),
          .g_digits = log.g_digits,
          .h_digits = log.h_digits,
          .f_digits = log.f_digits};
}

Route cheapest_path(const std::shared_ptr<const GridSpace>& space, const Movement& movement, Endpoints ends,
                    Progress& progress) {
  Search search;
  const Problem problem(space, Settings{movement}, ends);
  search.solve(problem, progress);
  return search.path();
}

struct WrongCosts {
  double count;
  bool has_wrong_g;
};

/// Counts what speaks against the request's costs in a log. A wrong g counts 2, or only 1 if the program
/// merely added an h into it, since such a g still shows the right costs. A guessed parent that makes an
/// illegal move counts 3, a pop with too high a g in a log without pushes 1, and the need to assume rounding
/// 0.5.
WrongCosts count_wrong_costs(const Request& request, Progress& progress) {
  Facts untold;
  const Log log = normalized(*request.log(), request, untold);
  const GroundTruth truth(request, ends_of(log, request), progress, false);
  const Dialect dialect = dialect_of(log, truth, untold);
  const Units& units = dialect.units;
  Occurrences mismatches;
  std::size_t others = 0;
  // A log of whole numbers may be rounding √2, but more likely its costs are whole, such as 10 and 14.
  bool needs_rounding = false;
  const auto hear = [&](const Recording& recording, const RecordedEvent& event) {
    if (const auto* const pop = std::get_if<event::Pop>(&event)) {
      // For a log without pushes, the open list is that of a correct search under this reading. A pop with a
      // higher g than that list has for the cell speaks against the reading.
      others += !dialect.has.pushes && units.is_below(pop->before.g, recording[pop->push].g) ? 1 : 0;
    } else if (const auto* const route = std::get_if<event::Claim>(&event)) {
      judge_g(recording, *route, mismatches);
      const Move& move = route->move;
      others += move.guessed && breach_of(move, truth.grid(), truth.geometry(), dialect.leaps) ? 3 : 0;
      if (route->offer.parent == kNoPush || move.from == move.to) return;
      const Numbers& parent = recording[route->offer.parent];
      const double off = std::abs(route->offer.g - parent.g - units.of_move(move.from, move.to));
      needs_rounding = needs_rounding || (log.g_digits.decimals == 0 && off > 0.01);
      if (!mismatches.finding) return;
      const auto explains = [&](double added) {
        return units.is_sum(route->offer.g, parent.g + added, move.from, move.to);
      };
      others += std::ranges::none_of(std::array{0.0, parent.h, route->offer.h}, explains) ? 1 : 0;
    }
  };
  recording_of(log, truth, dialect, hear);

  const std::uint64_t wrong_g = mismatches.finding ? mismatches.finding->count : 0;
  return {static_cast<double>(others + wrong_g) + (needs_rounding ? 0.5 : 0), wrong_g > 0};
}

}  // namespace

double Scorer::cost_errors(const Request& request) {
  if (request.is_bare()) return 0;
  if (request.log() != nullptr) return wrong_costs(request);
  if (is_legal(request) && !is_too_long(request)) return 0;
  return score(request).only_straight && request.settings.diagonals != Diagonals::Never ? 2 : 1;
}

/// Computes a value once for all readings that must give the same result. `by_place` says that the result
/// depends on where the printed cells lie, and `by_rule` that it depends on the rule for diagonals.
double Scorer::remembered(const Request& request, bool by_place, bool by_rule,
                          const std::function<double()>& compute) {
  const auto matters = [&](Convention convention) {
    if (convention == Convention::Diagonals) return by_rule;
    if (convention == Convention::Costs) return !by_rule || request.settings.diagonals != Diagonals::Never;
    return by_place || convention == Convention::Scale || !is_printing(convention);
  };
  std::string key;
  for (const Convention convention : all_conventions())
    key += (matters(convention) ? value_of(convention, request) : "") + ' ';
  if (const auto known = costs_.find(key); known != costs_.end()) return known->second;
  cells_searched_ += request.grid->size();
  return costs_[key] = compute();
}

double Scorer::excess(const Request& request) {
  return remembered(request, true, true, [&] {
    Facts untold;
    const Walk walk = normalized(*request.path(), request, untold);
    const Path& path = walk.cells;
    const auto space = std::make_shared<GridSpace>(*request.grid, request.settings.movement());
    const Cost optimum =
        space->route_cost(cheapest_path(space, request.settings, {path.front(), path.back()}, progress_));
    if (!is_dearer(*space, nodes_of(path), optimum, walk.leaps)) return 0.0;
    return optimum == 0 ? 1 : std::max(1e-9, cost_of(*space, path) / space->value(optimum) - 1);
  });
}

/// A path that is too long under a stricter rule is too long under a looser one as well. The stricter rules
/// are tried first, so that one search answers for several readings.
bool Scorer::is_too_long(const Request& request) {
  Request stricter = request;
  for (const Diagonals rule : kRulesByFreedom) {
    if (rule == request.settings.diagonals) break;
    stricter.settings.diagonals = rule;
    if (is_legal(stricter) && excess(stricter) > 0) return true;
  }
  return excess(request) > 0;
}

double Scorer::wrong_costs(const Request& request) {
  // On a map of one weight, a push costs the same wherever the numbering puts it.
  const bool by_place = !has_pushes_ || request.grid->weights().size() > 1;
  return remembered(request, by_place, !has_pushes_,
                    [&] { return count_wrong_costs(on_sample(request), progress_).count; });
}

Request Scorer::on_sample(const Request& request) {
  if (!sample_) sample_ = std::make_shared<Evidence>(Evidence{"", sample_of(*log_)});
  Request sample = request.pinned();
  sample.evidence = sample_;
  sample.settings.heuristic = Heuristic::Auto;
  return sample;
}

bool Scorer::rules_out_costs(const Request& request) {
  if (log_) return count_wrong_costs(on_sample(request), progress_).has_wrong_g;
  return !request.is_bare() && !request.path()->cut_line && is_legal(request) && excess(request) > 0;
}

bool Scorer::has_path(const Request& request) {
  const auto [start, goal] = request.ends();
  const auto grid = request.walkable();
  if (!start || !goal || !grid->is_floor(*start) || !grid->is_floor(*goal)) return false;
  return remembered(request, true, true, [&] {
           const auto space = std::make_shared<GridSpace>(*request.grid, request.settings.movement());
           return cheapest_path(space, request.settings, {*start, *goal}, progress_).empty() ? 0.0 : 1.0;
         }) > 0;
}

}  // namespace starstep
