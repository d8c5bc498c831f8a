#include "check/judge.hpp"

#include "check/rules/graph_suspects.hpp"
#include "check/rules/table.hpp"
#include "words/watching.hpp"

namespace starstep {
namespace {

struct PremiseState {
  Premise premise;
  bool holds;
  Cause<> why_not;
};

/// Lists whether each premise holds. If a rule lacks several, the first in this list is given as the reason
/// for skipping it.
std::vector<PremiseState> premises_of(const Recording& recording, const Result& result, bool g_is_wrong) {
  using enum Premise;
  const Dialect& dialect = recording.dialect;
  const LogFields& has = dialect.has;
  return {
      {IsLog, dialect.is_log, cause::kNeedsLog},
      {IsLog, dialect.is_followed, cause::kStepsNotFollowed},
      {IsWhole, dialect.is_followed, cause::kStepsNotFollowed},
      {WholeMap, !dialect.is_log || !has_partial_map(recording.truth.request), cause::kMapIsPartial},
      {TellsPath, dialect.is_log || !gives_only_cost(recording.truth.request), cause::kOnlyACost},
      {HasGoal, recording.truth.has_goal(), cause::kGoalUnknown},
      {HasPushes, has.pushes, cause::kLacksPushes},
      {HasG, has.g, cause::kLacksG},
      {HasPushedG, has.pushed_g, cause::kLacksG},
      {ShowsPath, dialect.shows_path(), cause::kLacksG},
      {HasH, !uses_heuristic(recording.truth.settings()) || (has.h && has.g),
       has.g ? cause::kLacksH : cause::kLacksG},
      {HasOrder, has.order, has.pushed_g ? cause::kLacksH : cause::kLacksG},
      {HasOrder, keeps_closed_list(recording.truth.request) || !counts_moves(recording.truth.ordering()),
       cause::kSeveralDepths},
      {NoJumps, !has.jumps, cause::kSearchJumps},
      {SameQuery, !result.of_other_query, cause::kOtherQuery},
      {RightG, !g_is_wrong, cause::kGIsWrong},
      {SoundH, !(g_is_wrong && has.derived_h), cause::kGIsWrong},
      {HasUpdates, !recording.hides_updates, cause::kLacksUpdates},
      {IsWhole, !result.cut_short, dialect.is_log ? cause::kLogNotWhole : cause::kPathNotWhole},
      {LegalPath, recording.path.empty() || result.path_is_sound, cause::kPathNotLegal},
  };
}

/// The rows of `kRules` that have a hook for this event. They are found only once, since a log has millions
/// of events.
template <class Event>
const std::vector<std::size_t>& rows_that_hear() {
  static const std::vector<std::size_t> rows = [] {
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < kRules.size(); ++row) {
      if (kRules[row].hooks.on<Event>() != nullptr) found.push_back(row);
    }
    return found;
  }();
  return rows;
}

}  // namespace

std::string_view name_of(Code code) { return row_of(kRules, code).name; }

Judge::Judge() : found_(kRules.size()) {}

void Judge::hear(const Recording& recording, const RecordedEvent& event) {
  const auto tell = [&]<class Event>(const Event& told) {
    for (const std::size_t row : rows_that_hear<Event>())
      kRules[row].hooks.template on<Event>()(recording, told, found_[row]);
  };
  std::visit(tell, event);
}

Report Judge::conclude(const Recording& recording, const Result& result) {
  const bool g_is_wrong = found_[&row_of(kRules, Code::GMismatch) - kRules.data()].finding.has_value();
  const std::vector<PremiseState> premises = premises_of(recording, result, g_is_wrong);
  Report report;
  for (std::size_t row = 0; row < kRules.size(); ++row) {
    const Rule& rule = kRules[row];
    if (rule.needs.has(Premise::OnGrid) && !recording.truth.is_on_grid()) continue;
    const auto lacking = std::ranges::find_if(
        premises, [&](const PremiseState& one) { return !one.holds && rule.needs.has(one.premise); });
    if (lacking != premises.end()) {
      report.skipped.emplace_back(rule.id, lacking->why_not);
      continue;
    }
    if (Hook<Result>* const hook = rule.hooks.on<Result>()) hook(recording, result, found_[row]);
    if (std::optional<Finding>& finding = found_[row].finding) {
      finding->code = rule.id;
      finding->is_fault =
          finding->is_fault && rule.is_fault != kAdvice && rule.is_fault(recording.truth.request);
      finding->repeats = rule.is_fault != kAdvice && finding->count > 1;
      report.findings.push_back(std::move(*finding));
    }
  }
  for (Finding& finding : audit_of_graph(recording, result)) {
    if (std::ranges::count(report.findings, finding.code, &Finding::code) > 0) continue;
    report.findings.push_back(std::move(finding));
  }
  // Faults come before advice, and causes before their effects. Within one depth the earliest step comes
  // first.
  std::ranges::stable_sort(report.findings, {}, [](const Finding& finding) {
    const Rule& rule = row_of(kRules, finding.code);
    return std::tuple(!finding.is_fault, rule.depth, finding.step, &rule);
  });
  return report;
}

}  // namespace starstep
