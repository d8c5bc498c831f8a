// A g that is not the parent's g plus the move.
#include "base/text.hpp"
#include "check/rules/rule.hpp"

namespace starstep {
namespace {

/// Whether `sum` is the g that was printed. If g is printed coarsely, almost any sum would be near it, so the
/// match must then be exact.
bool explains(double sum, const event::Claim& route, const Units& units) {
  return units.coarse ? std::abs(sum - route.offer.g) < 0.01 * units.grain()
                      : units.is_near(sum, route.offer.g);
}

/// Names the usual mistake in the price of a move on a grid that explains this g. Empty if none does.
Fact mispriced_move(const Recording& recording, const event::Claim& route) {
  const Units& units = recording.dialect.units;
  const GridSpace& space = recording.truth.grid_space();
  const Grid& grid = space.grid();
  const Cell from = cell_of(route.move.from);
  const Cell to = cell_of(route.move.to);
  const Direction direction = space.geometry().towards(from, to);
  const auto pays = [&](Cost cost) {
    return explains(recording[route.offer.parent].g + units.of(cost), route, units);
  };
  const bool pays_for_floor = pays(space.move_cost(direction, kFloor));
  const bool pays_straight = pays(space.straight(grid.weight(to)));
  if (space.geometry().distance(from, to) > 1 && (pays_for_floor || pays_straight))
    return cause::kJumpAsOneMove;
  if (space.geometry().is_diagonal(direction) && pays_straight) return cause::kDiagonalAsStraight;
  if (pays_for_floor) return cause::kWeightLeftOut(weight_text(grid.weight(to)));
  if (grid.is_floor(from) && pays(space.move_cost(direction, grid.weight(from))))
    return cause::kPaysForLeaving;
  return {};
}

/// Says what the program charges for a diagonal, if this move is one and adds between one and two straight
/// moves to g. Empty for any other move.
Fact other_diagonal(const Recording& recording, const event::Claim& route) {
  const Units& units = recording.dialect.units;
  const GridSpace& space = recording.truth.grid_space();
  const Cell from = cell_of(route.move.from);
  const Cell to = cell_of(route.move.to);
  const double rise = route.offer.g - recording[route.offer.parent].g;
  const double cost = units.of_move(from, to);
  const double ratio = rise / units.of(space.straight(space.grid().weight(to)));
  const bool is_diagonal = space.geometry().is_diagonal(space.geometry().towards(from, to));
  return is_diagonal && ratio > 1 && ratio <= 2.01 && std::abs(rise - cost) > 1e-4 * cost
             ? cause::kOtherDiagonal(format_number(ratio, 4))
             : Fact();
}

Fact why_mismatch(const Recording& recording, const event::Claim& route) {
  const Units& units = recording.dialect.units;
  const bool is_on_grid = recording.truth.is_on_grid();
  const Numbers& parent = recording[route.offer.parent];
  const double g = route.offer.g;
  const double cost = units.of_move(route.move.from, route.move.to);

  // A g such as 9999, far above any sum of moves, is the program's "infinity".
  constexpr double kFarAbove = 1000;
  if (g >= kUnsetG || (g >= 9999 && g > kFarAbove * (parent.g + cost))) return cause::kGNeverSet;
  if (Fact why = is_on_grid ? mispriced_move(recording, route) : Fact(); !why.empty()) return why;
  if (explains(cost, route, units)) return cause::kParentNotAdded;
  if (explains(parent.f + cost, route, units)) return cause::kParentsFAdded;
  if (route.line.h() && explains(parent.g + cost + *route.line.h(), route, units)) return cause::kHAddedIn;
  if (Fact why = is_on_grid ? other_diagonal(recording, route) : Fact(); !why.empty()) return why;
  if (!is_on_grid && explains(parent.g + 1, route, units)) return cause::kEdgeAsOne;
  return cause::kLookAtSum;
}

}  // namespace

void judge_g(const Recording& recording, const event::Claim& route, Occurrences& found) {
  const Move& move = route.move;
  const PushId from = route.offer.parent;
  const Units& units = recording.dialect.units;
  if (move.from == move.to && move.to == recording.dialect.ends.start && route.line.g() >= kUnsetG) {
    if (!found.count_again())
      found.report(move.step, move.to, cause::kStartsGNeverSet(move.to, units.text(*route.line.g())));
    return;
  }
  if (!route.line.g() || from == kNoPush || move.from == move.to) return;
  const double g = *route.line.g();
  const double base = recording[from].g;
  const double cost = units.of_move(move.from, move.to);
  const auto follows_from = [&](double before) { return units.is_sum(g, before, move.from, move.to); };
  // If the parent was improved after it pushed this node, the pop may still have the g from the older route.
  const PushId older = is_pop(route.line) ? recording.record.previous(from) : kNoPush;
  const bool fits = follows_from(base) || (route.other_g && follows_from(*route.other_g)) ||
                    (older != kNoPush && follows_from(recording[older].g));
  // With a coarse g each single move may fit within the rounding, so the sum of the whole route is tested
  // too. A tree search also goes on from dearer routes to a node, whose sums are not kept.
  const double sum = recording[0].g + units.of(route.offer.exact);
  const bool is_sum_known = recording.truth.is_on_grid() ||
                            (!recording.reopens && recording.truth.settings().repeats == Revisits::Prune);
  const bool drifted = fits && units.coarse && is_sum_known && std::abs(g - sum) > units.slack(sum);
  if (fits && !drifted) return;
  // A move that is not legal has no right cost.
  if (recording.truth.breach_of(move, recording.dialect.leaps) || found.count_again()) return;

  const Fact wanted = drifted ? cause::kMovesAddUpTo(units.text(sum))
                              : cause::kParentAndMoveMake(move.from, units.text(base), units.text(cost),
                                                          units.text(base + cost));
  found.report(move.step, move.to,
               cause::kGMismatch(move.step, move.to, units.text(g), wanted, why_mismatch(recording, route)));
}

}  // namespace starstep
