// A function that returns a cost which is not that of its path.
#include "base/text.hpp"
#include "check/rules/rule.hpp"
#include "check/watched.hpp"
#include "words/watching.hpp"

namespace starstep {

void judge_given_cost(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  const Request& request = truth.request;
  const std::optional<double> given =
      request.evidence->program ? request.evidence->program->cost : std::nullopt;
  // A path that follows a log is checked on its own, and the cost with it.
  if (!given || (recording.dialect.is_log && request.answer && request.answer->size() > 0)) return;
  const Units& units = recording.dialect.units;
  const auto report = [&](Fact message) { found.report(std::nullopt, std::nullopt, std::move(message)); };
  const std::string shown = format_number(*given, 6);
  if (result.path_is_sound) {
    if (recording.dialect.leaps != Leaps::InSight && !is_cost_of(*given, units.of(result.cost)))
      report(cause::kCostNotOfPath(shown, format_number(units.of(result.cost), 6)));
  } else if (!gives_only_cost(request) || has_partial_map(request)) {
    return;
  } else if (truth.optimum() == kUnreachable) {
    report(cause::kCostWithoutPath(shown));
  } else if (!is_cost_of(*given, units.of(truth.optimum()))) {
    report(cause::kCostNotLowest(shown, format_number(units.of(truth.optimum()), 6)));
  }
}

}  // namespace starstep
