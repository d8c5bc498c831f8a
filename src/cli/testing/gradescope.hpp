// The result of testing one submission, as the results.json that Gradescope's autograder reads.
#pragma once

#include "harness/harness.hpp"
#include "io/json.hpp"

namespace starstep {

/// A test for each kind of map. `command` is the one with which the student can repeat the test.
Json as_gradescope(const TestResult& result, double points, const std::string& command);

/// No points, and the reason why the submission was not tested.
Json untested_for_gradescope(const std::string& reason, double points);

}  // namespace starstep
