// Finds a node at which weight × h is above the true cost to the goal.
#include <set>

#include "base/text.hpp"
#include "check/rules/rule.hpp"
#include "words/results.hpp"
#include "words/watching.hpp"

namespace starstep {
namespace {

Fact why_too_high(const Recording& recording) {
  if (!recording.truth.is_on_grid()) return cause::kLookAtEstimates;
  const HFit& fit = recording.dialect.fit;
  const GridSpace& space = recording.truth.grid_space();
  const Fact right = safe_formula(recording.truth);
  const bool has_diagonals = space.geometry().has_diagonals();
  if (fit.ignores_wrap) return cause::kHIgnoresWrap;
  if (fit.is_of_other_grid) return cause::kHOfOtherGrid(fit.description, right);
  if (fit.name == "squared") return cause::kSquareTooHigh(right);
  if (fit.factor > 1.001 * recording.dialect.units.straight()) return cause::kScaledTooHigh;
  if (fit.name == "manhattan" && has_diagonals) return cause::kManhattanTooHigh(right);
  if (space.lightest() < kFloor) return cause::kScaleByLightest;
  if (has_diagonals && (fit.name == "euclidean" || fit.name == "octile"))
    return cause::kDiagonalTooHigh(right);
  return cause::kLookAtFormula(right);
}

/// Whether no h would be too high if it were lowered by `excess`, and then divided by `factor`.
bool is_safe_without(double excess, double factor, const Recording& recording) {
  const Units& units = recording.dialect.units;
  for (PushId id = 0; id < recording.record.pushes(); ++id) {
    const Cost cost = recording.truth.true_cost(recording.record.node(id));
    if (recording.has_h(id) && cost != kUnreachable &&
        recording.dialect.weight * (recording[id].h - excess) / factor >
            units.of(cost) + 2 * recording.h_slack(id) + units.drift(units.of(cost)))
      return false;
  }
  return true;
}

/// Says what shows that h is not the pushed node's own. Empty if nothing does.
Fact why_h_is_not_own(const Recording& recording) {
  constexpr std::size_t kFewestSiblings = 2;
  const Record& record = recording.record;
  const auto differ = [&](PushId a, PushId b) {
    return std::abs(recording[a].h - recording[b].h) >
           recording.h_slack(a) + recording.h_slack(b) + 2 * recording.dialect.units.drift(recording[a].f);
  };
  std::size_t siblings = 0;
  bool do_siblings_differ = false;
  for (PushId id = 1; id < record.pushes(); ++id) {
    if (!recording.has_h(id)) continue;
    const PushId older = record.previous(id);
    if (older != kNoPush && recording.has_h(older) && differ(id, older))
      return cause::kHVaries(record.node(id));
    if (!recording.has_h(id - 1) || record.born(id - 1) != record.born(id)) continue;
    ++siblings;
    do_siblings_differ = do_siblings_differ || differ(id, id - 1);
  }
  return siblings >= kFewestSiblings && !do_siblings_differ && !constant_h(recording)
             ? Fact(cause::kHOfParent)
             : Fact();
}

/// Whether every h has this much in it, as it must if that was added to an estimate.
bool is_in_every_h(double excess, const Recording& recording) {
  for (PushId id = 0; id < recording.record.pushes(); ++id) {
    if (recording.has_h(id) &&
        recording[id].h <
            excess - 2 * (recording.h_slack(id) + recording.dialect.units.drift(recording[id].f)))
      return false;
  }
  return true;
}

/// If the log's h is a safe estimate plus a constant, returns that constant. Adding the same amount to every
/// f changes no order, so such an h loses no path.
std::optional<double> harmless_excess(const Recording& recording) {
  const PushId goal = recording.push_of(recording.truth.ends.goal);
  const std::optional<double> excess =
      goal != kNoPush && recording.has_h(goal) ? recording[goal].h : constant_h(recording);
  return excess > 0 && is_in_every_h(*excess, recording) && is_safe_without(*excess, 1, recording)
             ? excess
             : std::nullopt;
}

/// Whether the search moves diagonally, by the user's word or in the log. In a maze of narrow corridors, a
/// four-way search is read under the default rule, which allows diagonals.
bool is_known_to_take_diagonals(const Recording& recording) {
  const auto is_diagonal = [](const Move& move) {
    return cell_of(move.from).x != cell_of(move.to).x && cell_of(move.from).y != cell_of(move.to).y;
  };
  return recording.truth.request.is_settled(Convention::Diagonals) ||
         std::ranges::any_of(recording.moves, is_diagonal);
}

}  // namespace

std::optional<double> constant_h(const Recording& recording) {
  constexpr std::size_t kFewestCells = 3;
  std::optional<double> h;
  std::set<Node> cells;
  for (PushId id = 0; id < recording.record.pushes(); ++id) {
    if (!recording.has_h(id)) continue;
    if (std::abs(recording[id].h - h.value_or(recording[id].h)) >
        2 * recording.dialect.units.drift(recording[id].f))
      return std::nullopt;
    h = recording[id].h;
    if (cells.size() < kFewestCells) cells.insert(recording.record.node(id));
  }
  return cells.size() == kFewestCells ? h : std::nullopt;
}

Fact safe_formula(const GroundTruth& truth) {
  if (!truth.is_on_grid()) return cause::kUseLowerBound;
  const GridSpace& space = truth.grid_space();
  if (truth.geometry().is_hex()) return cause::kUseHex;
  if (truth.geometry().diagonals == Diagonals::Never || space.diagonal() >= 2 * space.straight())
    return cause::kUseManhattan;
  if (space.diagonal() == space.straight()) return cause::kUseChebyshev;
  return cause::kUseOctile(
      format_number(space.value(space.diagonal()) / space.value(space.straight()) - 1, 3));
}

/// Rewords the finding if h is only too high by a constant. If no h of this log was too high, it still gives
/// advice when the fitted formula could overestimate elsewhere.
void judge_formula(const Recording& recording, const Result& result, Occurrences& found) {
  constexpr double kRootOverItsRounding = 1.0102;
  // The user of a watched program has stated nothing, so an h that cannot do harm is only worth advice.
  const bool forgives = found.finding && is_watched(recording.truth.request) && !result.is_too_long;
  const HFit& fit = recording.dialect.fit;
  if (const std::optional<double> excess = found.finding ? harmless_excess(recording) : std::nullopt) {
    if (const Fact why = why_h_is_not_own(recording); !why.empty()) {
      found.finding->message = cause::kWithHint(found.finding->message, why);
      return;
    }
    const std::string amount = recording.dialect.units.text(*excess);
    found.finding->message = constant_h(recording)
                                 ? cause::kHConstantTooHigh(amount, safe_formula(recording.truth))
                                 : cause::kHRaised(amount);
    found.finding->is_fault = !forgives;
  } else if (forgives && is_safe_without(0, kRootOverItsRounding, recording)) {
    found.finding->message = cause::kWithHint(found.finding->message, cause::kExcessIsSlight);
    found.finding->is_fault = false;
  }
  if (found.finding || !fit.can_overestimate || !uses_heuristic(recording.truth.settings())) return;
  const Fact why = fit.is_of_other_grid && !fit.ignores_wrap
                       ? cause::kUseInstead(safe_formula(recording.truth))
                       : why_too_high(recording);
  if (why.cause() == cause::kManhattanTooHigh && !is_known_to_take_diagonals(recording)) return;
  found.report(std::nullopt, std::nullopt, cause::kHMayOverestimate(fit.description, why));
  found.finding->is_fault = false;
}

void judge_estimate(const Recording& recording, const event::FirstH& first, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  const Node node = recording.record.node(first.push);
  if (!recording.has_h(first.push) || !uses_heuristic(truth.settings()) ||
      truth.true_cost(node) == kUnreachable)
    return;
  const Units& units = recording.dialect.units;
  const double weight = recording.dialect.weight;
  const double h = recording[first.push].h;
  const double cost = units.of(truth.true_cost(node));
  if (weight * h <= cost + recording.h_slack(first.push) + units.drift(cost) || found.count_again()) return;
  found.report(
      first.step, node,
      (has_partial_map(truth.request) ? cause::kHAboveSeenRoute : cause::kHOverestimates)(
          first.step, node, weight == 1 ? cause::kPlainH : cause::kWeightedH(format_number(weight, 6)),
          units.text(weight * h), units.text(cost),
          weight > 1 && h <= cost ? cause::kWeightDoesThat
          : truth.settings().heuristic == Heuristic::FromTable && !is_watched(truth.request) &&
                  recording.has_stated_h(first.push)
              ? cause::kMendTheTable
              : why_too_high(recording)));
}

}  // namespace starstep
