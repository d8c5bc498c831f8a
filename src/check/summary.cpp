// A report in a few sentences.
#include <map>

#include "check/check.hpp"
#include "check/watched.hpp"
#include "words/findings.hpp"
#include "words/reading.hpp"
#include "words/watching.hpp"

namespace starstep {
namespace {

Fact costs_of(const Report& report) {
  const auto in_users_unit = [&](std::optional<double> value) {
    return value ? std::optional(*value * report.unit) : std::nullopt;
  };
  const std::optional<double> cost = in_users_unit(report.evaluation->cost);
  const std::optional<double> optimum = in_users_unit(report.evaluation->optimal_cost);
  if (report.failure() != nullptr) return {};
  if (const std::optional<Fact>& cut = report.run->cut_short()) return cause::kOnlyAPart(*cut);
  // Without a g, the moves of a map that was only seen have no known costs.
  const auto lacks_g = [](const auto& skipped) { return skipped.second.cause() == cause::kLacksG; };
  if (cost && !optimum)
    return std::ranges::any_of(report.skipped, lacks_g) ? Fact() : cause::kCostOnSeenMap(*cost);
  if (!cost) return optimum ? cause::kLowestCost(*optimum) : Fact();
  if (report.is_smoothed) return cause::kSmoothedCost(*cost, *optimum);
  if (is_watched(report.reading.request) &&
      std::ranges::count(report.findings, Code::GMismatch, &Finding::code) > 0)
    return report.evaluation->optimal() ? cause::kReallyCostsLowest(*cost)
                                        : cause::kReallyCosts(*cost, *optimum);
  return report.evaluation->optimal() ? cause::kCostIsLowest(*cost)
                                      : cause::kCostAgainstLowest(*cost, *optimum);
}

/// The conventions that nobody stated and that the verdict depends on, in the order of their enum.
Conventions conditions_of(const Report& report) {
  Conventions conditions = report.reading.assumed;
  conditions.insert(conditions.end(), report.reading.rests_on.begin(), report.reading.rests_on.end());
  std::ranges::sort(conditions);
  return conditions;
}

/// Only a finished search with a cheapest path is called correct.
Fact verdict_of(const Report& report) {
  const bool of_path = !report.is_log && report.run->found();
  const Cause subject = report.failure() != nullptr ? cause::kYourProgram
                        : of_path                   ? cause::kYourPath
                                                    : cause::kYourSearch;
  if (const auto faults = report.faults(); faults > 0)
    return faults == 1 ? cause::kHasAFault(subject) : cause::kHasFaults(subject, faults);
  if (report.run->cut_short() || (!report.is_log && gives_only_cost(report.reading.request)) ||
      (report.is_log && !report.skipped.empty()))
    return is_watched(report.reading.request) ? cause::kNoFaultSeen()
                                              : cause::kNoFaultShows(report.is_log ? "log" : "print");
  if (!report.run->found()) return cause::kIsRightlyNone;
  if (report.is_smoothed || !report.evaluation->optimal()) return cause::kIsLegal;
  if (is_watched(report.reading.request)) return cause::kIsCorrectHere;
  return of_path && !conditions_of(report).empty() ? cause::kIsShortest : cause::kIsCorrect(subject);
}

}  // namespace

std::string_view name_of(Ruling verdict) {
  return verdict == Ruling::Ok ? "ok" : verdict == Ruling::Faulty ? "faulty" : "unsure";
}

std::string Report::text_of(const Fact& fact) const {
  return reading.request.grid ? plain_text(fact, reading.request.numbering())
                              : plain_text(fact, run->problem().space());
}

Fact Report::summary() const {
  if (verdict() == Ruling::Unsure) return cause::kUnsure(question);
  const Facts assumptions = words_for(conditions_of(*this), reading.request);
  const Request& request = reading.request;
  Fact condition = assumptions.empty() || failure() != nullptr
                       ? Fact()
                       : (faulty() ? cause::kAssuming : cause::kIf)(assumptions);
  if (is_watched(request) && request.settings.algorithm != Algorithm::AStar) {
    const bool is_sure = faulty() || !skipped.empty() || request.options.states("algorithm");
    condition =
        (is_sure ? cause::kJudgedAs : cause::kIfMeantAs)(name_in_sentence(request.settings.algorithm));
  }
  return cause::kVerdict(verdict_of(*this), condition, costs_of(*this));
}

Fact Report::how_to_state() const {
  std::vector<std::string> words = Reading{reading.request, conditions_of(*this)}.flags();
  std::ranges::transform(words, words.begin(), shell_word);
  return words.empty() ? Fact() : cause::kToState(words);
}

Notes Report::skipped_in_words() const {
  return failure() != nullptr ? Notes() : in_words(skipped, reading.request.names());
}

Notes in_words(const SkippedChecks& skipped, const Names& names) {
  std::map<std::string, std::vector<Value>> by_reason;
  for (const auto& [code, why] : skipped) {
    std::vector<Value>& checks = by_reason[plain_text(why, names)];
    checks.emplace_back(name_of(code));
    if (why.cause() == cause::kNeedsLog) checks = {cause::kAllChecksOfLogs};
  }
  Notes sentences;
  for (const auto& [why, checks] : by_reason)
    sentences.push_back(plain_text(cause::kNotChecked(why, checks), names));
  return sentences;
}

}  // namespace starstep
