// The result of testing one program, for people to read.
#pragma once

#include "cli/console.hpp"
#include "cli/testing/grades.hpp"

namespace starstep {

/// What was called, under which rules, how it went, and the caveats.
void print_overview(const Console& console, const TestResult& result);
/// The advice, and the checks that were skipped.
void print_advice(const Console& console, const TestResult& result);
/// On how many maps it shows, the smallest of them, and the findings there.
void print_fault(const Console& console, const TestResult& result, const FaultKind& kind);
/// The overview, and then each kind of fault or else the advice.
void print_grade(const Console& console, const Grade& grade);

}  // namespace starstep
