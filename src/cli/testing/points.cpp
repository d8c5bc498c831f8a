#include "cli/testing/points.hpp"

#include <algorithm>
#include <cmath>

namespace starstep {
namespace {

/// Without the user's own maps, these add up to 100.
int weight_of(MapGroup group) {
  using enum MapGroup;
  switch (group) {
    case Example:
    case StartIsGoal:
    case SecondCall:
      return 5;
    case Large:
    case NoPath:
      return 10;
    case EdgeCases:
      return 15;
    case Own:
      return 20;
    case Traps:
    case Random:
      break;
  }
  return 25;
}

/// A program can pass the other groups with a fixed answer, or by being too slow to be judged.
bool needs_search(MapGroup group) {
  using enum MapGroup;
  return group == Own || group == EdgeCases || group == Traps || group == Random;
}

/// Whether it passes some map that needs a search, and misses the path on at most half of those.
bool finds_paths(const TestResult& result) {
  int maps = 0, passed = 0, missed = 0;
  for (const GroupScore& group : result.groups) {
    if (!needs_search(group.group)) continue;
    maps += group.maps;
    passed += group.passed;
  }
  for (const FaultKind& kind : result.faults) missed += kind.code == Code::MissedPath ? kind.maps : 0;
  return passed > 0 && 2 * missed <= maps;
}

bool is_only_slow_on(const GroupScore& group, const TestResult& result) {
  return group.group == MapGroup::Large && group.faults.empty() &&
         std::ranges::count(result.advice, Code::TimedOut, &AdviceKind::code) > 0;
}

/// Points are multiples of this. It is a power of two, since sums of such numbers have no rounding error, and
/// it is so small that the lightest group gets at least one.
double unit_for(double points) { return std::min(1.0, std::exp2(std::floor(std::log2(points / 32)))); }

}  // namespace

std::vector<Mark> marks_for(const TestResult& result, double points) {
  const double unit = unit_for(points);
  // A program that fails before it is given any map has no groups.
  const std::vector<GroupScore> groups =
      result.groups.empty() ? std::vector<GroupScore>{{MapGroup::Random, 1}} : result.groups;
  int all_weights = 0;
  for (const GroupScore& group : groups) all_weights += weight_of(group.group);
  std::vector<Mark> marks;
  double shared = 0;
  for (const GroupScore& group : groups) {
    marks.push_back({group, unit * std::round(points / unit * weight_of(group.group) / all_weights)});
    shared += marks.back().most;
  }
  // The last of the heaviest groups takes what rounding has left over.
  Mark& heaviest = *std::ranges::max_element(marks.rbegin(), marks.rend(), {}, &Mark::most);
  heaviest.most = points - (shared - heaviest.most);

  // It also takes the faults that showed on no group's maps, but while the program's rules were worked out.
  for (const FaultKind& kind : result.faults) {
    const auto shows = [&](const Mark& mark) { return std::ranges::count(mark.maps.faults, kind.code) > 0; };
    if (std::ranges::none_of(marks, shows)) heaviest.maps.faults.push_back(kind.code);
  }

  const bool searches = result.faults.empty() || finds_paths(result);
  for (Mark& mark : marks) {
    const GroupScore& group = mark.maps;
    const bool is_clean = result.faults.empty() || is_only_slow_on(group, result) ||
                          (group.faults.empty() && group.passed == group.maps);
    // A fault costs half, so that a bug which shows on few maps is still worth mending.
    mark.earned = is_clean ? mark.most : unit / 2 * std::floor(mark.most / unit * group.passed / group.maps);
    mark.is_withheld =
        mark.earned > 0 && (!result.probed.trouble.empty() || (!searches && !needs_search(group.group)));
    if (mark.is_withheld) mark.earned = 0;
  }
  return marks;
}

}  // namespace starstep
