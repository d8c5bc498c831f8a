// Gives the findings of a check their lines in the program's source.
#pragma once

#include <cstdint>
#include <vector>

#include "check/check.hpp"

namespace starstep {

/// Sets `where` and `at_line` of each finding, also in the answers of an unsure report. They come from the
/// program's note on that finding. Without one, `where` is the line that the log gives for the finding's
/// event.
void add_source_lines(Report& report);

/// For each step of a checked log, from step 1 on, the line of the log that has its pop. Pops of stale
/// entries are no steps.
std::vector<std::uint32_t> log_lines_of_steps(const Report& report);

}  // namespace starstep
