// Tests the search of a Python program as it is: learns how it is called, and calls it on other maps.
#pragma once

#include "calls/call_options.hpp"
#include "harness/harness.hpp"

namespace starstep {

/// The program's own example counts as the first map. If no other map can be given, the result says why.
/// Throws an Error if the file or Python is missing, or if the plan does not suit the kind of map that the
/// program searches.
TestResult test_function(const CallOptions& options, const TestPlan& plan, Progress& progress = unwatched());

/// Holds all programs to the same rules, as test_class() does. Whatever is wrong with one of them is told in
/// its own result.
std::vector<TestResult> test_functions(std::span<const CallOptions> programs, const TestPlan& plan,
                                       Progress& progress = unwatched());

/// Calls the search on one map with its ends, and watches it. The document is like one that `debug` saves.
/// Throws an Error that says why, if the program cannot be given this map.
using CallOnMap = std::function<Document(const Document& map, Progress& progress)>;

/// Learns the call once, for a window that asks again after each edit. Any thread may use the result, and
/// Python lives as long as its last copy. Throws an Error that says why, if no other map can be given.
CallOnMap caller_of(const CallOptions& options, const Setup& stated, Progress& progress = unwatched());

}  // namespace starstep
