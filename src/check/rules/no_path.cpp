// A search that found no path: wrongly, or rightly.
#include "analysis/walls.hpp"
#include "check/rules/graph_suspects.hpp"
#include "check/rules/rule.hpp"
#include "words/results.hpp"

namespace starstep {
namespace {

std::optional<Step> last_step(const Recording& recording) {
  return recording.dialect.is_log ? std::optional(recording.record.steps()) : std::nullopt;
}

Fact why_missed(const GroundTruth& truth) {
  if (truth.ends.start == truth.ends.goal) return cause::kStartIsGoal;
  if (!truth.is_on_grid()) return cause::kWithHint(cause::kLookAtEdgesAndGoal, suspects_on_graph(truth, {}));
  const Grid& grid = truth.grid();
  const auto [start, goal] = truth.endpoints();
  if (truth.geometry().has_diagonals() &&
      std::ranges::count(region_of(GridSpace(truth.grid_space().map(), truth.settings().by_sides()), start),
                         grid.index(goal)) == 0)
    return cause::kEveryPathSqueezes;
  if (Movement flat = truth.settings().movement();
      std::exchange(flat.wrap, Wrap::None) != Wrap::None &&
      std::ranges::count(region_of(GridSpace(truth.grid_space().map(), flat), start), grid.index(goal)) == 0)
    return cause::kEveryPathWraps;
  if (truth.settings().traits().scans) return cause::kMissesForced;
  const bool lost_if_swapped = !grid.is_floor(transposed(start)) || !grid.is_floor(transposed(goal));
  return cause::kLookAtMarksAndGoal(lost_if_swapped ? cause::kEndLostIfSwapped : Cause());
}

}  // namespace

void judge_missed_path(const Recording& recording, const Result& /*result*/, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (recording.path.empty() && truth.optimum() != kUnreachable)
    found.report(last_step(recording), truth.ends.goal,
                 cause::kMissedPath(recording.dialect.units.of(truth.optimum()), why_missed(truth)));
}

void judge_unreachable(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (!recording.path.empty() || truth.optimum() != kUnreachable) return;
  if (!truth.is_on_grid())
    return found.report(last_step(recording), truth.ends.goal, cause::kReallyNoPath(cause::kNoEdgesLead));
  const auto [start, goal] = truth.endpoints();
  const std::vector<Cell>& walls = result.walls_to_remove;
  const auto closed = [&](Cause<> name, Cell end) {
    return (truth.grid_space().is_margin(end) ? cause::kEndInMargin : cause::kEndOnWall)(name, end);
  };
  const Fact why = !truth.grid().is_floor(start)  ? closed(cause::kTheStart, start)
                   : !truth.grid().is_floor(goal) ? closed(cause::kTheGoal, goal)
                                                  : describe_breach(truth.grid_space(), walls);
  found.report(last_step(recording), walls.empty() ? goal : walls.front(), cause::kReallyNoPath(why));
}

}  // namespace starstep
