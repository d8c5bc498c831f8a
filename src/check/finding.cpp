#include "check/finding.hpp"

#include <algorithm>

namespace starstep {
namespace {

struct Kind {
  std::string_view name;
  int depth;  ///< A finding can be the cause of those that are deeper. Among equals the earlier one is.
};

// In the order of Code.
constexpr auto kKinds = std::to_array<Kind>({
    {"walls-inverted", 0},   {"axes-swapped", 0},        {"wrong-endpoints", 1},
    {"illegal-move", 2},     {"corner-cut", 2},          {"g-mismatch", 2},
    {"neighbor-skipped", 3}, {"improvement-ignored", 4}, {"pop-not-minimum", 4},
    {"h-overestimates", 5},  {"h-inconsistent", 6},      {"stopped-early", 7},
    {"missed-path", 8},      {"suboptimal", 8},          {"unreachable", 9},
    {"weak-heuristic", 10},  {"tie-flood", 11},          {"needless-reexpansion", 11},
    {"ran-past-goal", 11},   {"extra-turns", 12},
});

}  // namespace

std::string_view name_of(Code code) { return kKinds[static_cast<std::size_t>(code)].name; }

Finding* Findings::find(Code code) {
  const auto known = found_.find(code);
  return known == found_.end() ? nullptr : &known->second;
}

void Findings::skip(std::initializer_list<Code> codes, const std::string& why) {
  for (const Code code : codes) {
    found_.erase(code);
    skipped_.try_emplace(code, why);
  }
}

bool Findings::is_fault(Code code) const {
  const bool heeds_cost =
      settings_.algorithm == Algorithm::AStar || settings_.algorithm == Algorithm::Dijkstra;
  const bool waits = heeds_cost && settings_.stop_at == StopAt::Pop;
  const bool exact = waits && !(uses_heuristic(settings_) && settings_.weight > Decimal::whole(1));
  switch (code) {
    case Code::Suboptimal:
    case Code::HOverestimates:
      return exact;
    case Code::HInconsistent:
      return exact && settings_.on_better != OnBetter::Reopen;
    case Code::StoppedEarly:
      return waits;
    case Code::ImprovementIgnored:
      return settings_.on_better != OnBetter::Ignore && heeds_cost;
    default:
      return code < Code::Unreachable;
  }
}

std::vector<Finding> Findings::sorted() const {
  std::vector<Finding> all;
  all.reserve(found_.size());
  for (const auto& [code, finding] : found_) all.push_back(finding);
  std::ranges::sort(all, {}, [](const Finding& finding) {
    return std::tuple(!finding.is_fault, kKinds[static_cast<std::size_t>(finding.code)].depth, finding.step,
                      finding.code);
  });
  return all;
}

}  // namespace starstep
