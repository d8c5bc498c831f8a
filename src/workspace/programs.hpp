// Runs the user's own program from the window. Its command is only ever typed, and is never saved.
#pragma once

#include "harness/harness.hpp"
#include "workspace/session.hpp"

namespace starstep {

/// Finds its rules, checks its answer on the open map, and from then on runs it after each edit.
void check_program(Session& session, const UserProgram& program);

/// Tests it, and opens the smallest map on which it fails.
void find_failing_map(Session& session, const UserProgram& program);

// The test of a watched program's function shares these.

inline constexpr const char* kNotTested = "Your program was not tested";
/// Does `test` in the background, with a bar and a link that cancels.
void test_in_window(Session& session, bool is_on_graphs, Job<Action>::Work test);
/// Says that no fault has shown, with all that limits this verdict, and then what the user can do `next`.
Action telling_pass(Session& session, const TestResult& result, std::string_view next);
/// Does `open` once unsaved work has been saved or given up.
Action opening_failure(Session& session, const TestResult& result, Action open);
/// How many maps passed, and what those with the first kind of fault have in common.
std::string failure_in_brief(const TestResult& result);

}  // namespace starstep
