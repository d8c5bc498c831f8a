// What a test came to, in words.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "check/rules/table.hpp"
#include "harness/harness.hpp"
#include "search/setting_table.hpp"
#include "words/testing.hpp"

namespace starstep {
namespace {

/// A report names the conventions that were stated or are unusual, and always the order of x and y and the
/// rule for diagonals.
Conventions rules_worth_telling(const TestResult& result, const Request& request) {
  Conventions rules;
  for (const Convention convention : all_conventions()) {
    // A function is given its cells, and prints none.
    if (!result.call.empty() && (is_printing(convention) || !result.probed.has_cells)) continue;
    if (result.probed.is_of_graphs && convention != Convention::EndsLeftOut) continue;
    if (convention == Convention::Diagonals && request.settings.cells().is_hex()) continue;
    const bool is_told = convention == Convention::Costs
                             ? result.probed.reading.knows(Convention::Costs)
                             : convention == Convention::Coords || convention == Convention::Diagonals ||
                                   value_of(convention, request) != default_of(convention);
    if (convention != Convention::Wall && (is_told || request.states(convention)))
      rules.push_back(convention);
  }
  return rules;
}

bool has_open_costs(const ProgramReading& reading) {
  return reading.costs.size() > 1 && !reading.knows(Convention::Costs);
}

}  // namespace

MapNames TestResult::names() const {
  return {{}, probed.is_of_graphs ? std::make_shared<Graph>(GraphParts()) : nullptr};
}

std::vector<std::string> TestResult::flags() const {
  const Request request = request_for({{}, setup}, nullptr);
  return Reading{request, rules_worth_telling(*this, request)}.flags();
}

Facts TestResult::summary() const {
  if (!faults.empty() && !probed.trouble.empty()) return {probed.trouble};
  Facts facts;
  if (verdict() == Ruling::Unsure) return {};
  if (probed.has_cells && !flags().empty()) {
    const Request request = request_for({{}, setup}, nullptr);
    facts.push_back(cause::kItsRules(words_for(rules_worth_telling(*this, request), request)));
    std::vector<std::string> words = flags();
    std::ranges::transform(words, words.begin(), shell_word);
    if (!probed.reading.known.empty()) facts.push_back(cause::kStateRules(words));
  }
  std::vector<std::string_view> codes;
  codes.reserve(faults.size());
  for (const FaultKind& kind : faults) codes.push_back(name_of(kind.code));
  facts.push_back(faults.empty() ? cause::kPassedAll(passed) : cause::kFailed(passed, maps, codes));
  return facts;
}

Fact TestResult::describe(const FaultKind& kind) const {
  const Cell size = kind.smallest.puzzle.size();
  const auto in_words = [&](Cell of) {
    return (probed.is_of_graphs ? cause::kGraphSize : cause::kGridSize)(of.x, of.y);
  };
  const Fact origin = kind.is_shrunk_in_part    ? cause::kShrunkInPart(in_words(kind.first_size))
                      : size == kind.first_size ? Fact()
                                                : cause::kShrunkFrom(in_words(kind.first_size));
  if (kind.is_of_example) return cause::kFaultOfExample(name_of(kind.code));
  if (probed.is_of_graphs)
    return cause::kFaultKindOnGraphs(name_of(kind.code), kind.maps, kind.pattern, in_words(size), origin);
  return cause::kFaultKind(
      name_of(kind.code), kind.maps, kind.pattern,
      kind.code == Code::Suboptimal && has_open_costs(probed.reading) ? cause::kAtAnyCost : Cause(),
      in_words(size), origin);
}

Facts TestResult::caveats() const {
  const bool passes = faults.empty();
  if (!passes && !probed.trouble.empty()) return {};
  Facts facts = remarks;
  if (!why_untested.empty()) return passes ? Facts() : Facts{cause::kOnlyExample(why_untested)};
  if (!passes && !probed.caveat.empty()) facts.push_back(probed.caveat);
  if (probed.is_of_graphs && setup.settings().repeats != Revisits::Keep &&
      std::ranges::count(faults, Code::TimedOut, &FaultKind::code) > 0)
    facts.emplace_back(cause::kMayBeTreeSearch);
  const PrintHabits& habits = probed.reading.habits;
  if (habits.form() != PrintedPath::Form::Drawn && habits.form() != PrintedPath::Form::Moves) {
    if (habits.is_reversed) facts.emplace_back(cause::kGoalFirst);
    if (habits.leaves_out_start && !setup.checking.ends_left_out) facts.emplace_back(cause::kNoStart);
  }
  if (!passes) return facts;
  if (has_open_costs(probed.reading))
    facts.emplace_back(has_one_cost ? cause::kCostsUnknown : cause::kNoOneCost);
  if (!is_optimal(request_for({{}, setup}, nullptr))) facts.emplace_back(cause::kLengthNotJudged);
  if (!habits.prints_log && setup.checking.max_expansions) facts.emplace_back(cause::kNoLogToCount);
  return facts;
}

std::string TestResult::rules_in_brief() const {
  if (passed == 0 || probed.is_of_graphs) return "";
  const Settings& settings = setup.settings();
  const bool has_costs =
      probed.reading.knows(Convention::Costs) || is_stated(Convention::Costs, setup.checking);
  const std::string moves = settings.cells().is_hex() ? "six-way"
                            : settings.diagonals == Diagonals::Never
                                ? "four-way"
                                : find_setting("diagonals")->get(settings);
  std::vector words{moves};
  if (has_costs) words.push_back(find_setting("costs")->get(settings));
  if (settings.wrap != Wrap::None)
    words.push_back(fmt::format("wrap {}", find_setting("wrap")->get(settings)));
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace starstep
