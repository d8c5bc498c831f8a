// An h far below what it safely could be.
#include "base/text.hpp"
#include "check/rules/rule.hpp"

namespace starstep {

void judge_strength_of_h(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (truth.ordering() != Ordering::Sum || truth.settings().heuristic == Heuristic::Zero) return;
  const Record& record = recording.record;
  const Units& units = recording.dialect.units;
  const Estimator safe(truth.grid_space(), {}, truth.problem.endpoints().goal, truth.progress);
  double logged = 0;
  double possible = 0;
  PushId example = kNoPush;  // Where h is furthest below what it could be.
  double widest_gap = 0;
  bool is_negative = false;
  for (PushId id = 0; id < record.pushes(); ++id) {
    if (!recording.has_h(id)) continue;
    const double could_be = units.of(safe(cell_of(record.node(id))));
    logged += recording[id].h;
    possible += could_be;
    is_negative = is_negative || recording[id].h < 0;
    if (could_be - recording[id].h > widest_gap)
      std::tie(example, widest_gap) = std::pair(id, could_be - recording[id].h);
  }
  if (example == kNoPush || logged >= 0.45 * possible) return;
  const Cell cell = cell_of(record.node(example));
  const Fact right = safe_formula(truth);
  const double share = logged / possible;
  // An h of about one for each cell, while a move costs more, as with costs of 10 and 14, was never scaled.
  const bool counts_cells =
      units.straight() > 2 && share * units.straight() > 0.7 && share * units.straight() < 2.1;
  const Fact why = is_negative             ? cause::kHBelowZero(right)
                   : constant_h(recording) ? cause::kHConstant(right)
                   : counts_cells          ? cause::kHCountsCells(right)
                                           : cause::kHCouldBe(right);
  const Fact how_weak =
      is_negative ? cause::kHIsNegative() : cause::kHIsAShare(format_number(100 * share, 0));
  found.report(record.born(example), cell,
               cause::kWeakHeuristic(how_weak, cell, units.text(recording[example].h),
                                     units.text(units.of(safe(cell))), why));
}

}  // namespace starstep
