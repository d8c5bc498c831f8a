// Shares the points of an assignment among the kinds of map, and says how many of them a program has earned.
#pragma once

#include "harness/harness.hpp"

namespace starstep {

struct Mark {
  GroupScore maps{};
  double most = 0;
  double earned = 0;
  /// It passed maps that need no search, but they earn nothing, since it seldom finds a path elsewhere.
  bool is_withheld = false;
};

/// A mark for each of the result's groups. Their `most` add up to exactly `points`,
/// and so do their `earned` if, and only if, there is no fault.
std::vector<Mark> marks_for(const TestResult& result, double points);

}  // namespace starstep
