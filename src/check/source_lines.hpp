// Gives the findings of a check their lines in the program's source.
#pragma once

#include <cstddef>
#include <vector>

#include "check/check.hpp"

namespace starstep {

/// Sets `where` and `at_line` of each finding, also in the answers of an unsure report. They come from the
/// program's note on that finding. Without one, `where` is the line that the log gives for the finding's
/// event.
void add_source_lines(Report& report);

/// The log as the rules heard it, and the place in it of each step's pop, from step 1 on. Pops of stale
/// entries are no steps.
struct SteppedLog {
  Log log;
  std::vector<std::size_t> pops{};
};
/// The report must be of a log.
SteppedLog stepped_log_of(const Report& report);

}  // namespace starstep
