// Finds the line of a watched program that is behind each finding, and says what that line did.
#pragma once

#include <vector>

#include "check/check.hpp"
#include "document/program.hpp"
#include "watch/followed.hpp"

namespace starstep {

struct Placed;

/// One note for each finding that has a line. An unsure report has those of its answers. It adds values to
/// the tape's data, and changes nothing else of it.
std::vector<LineNote> line_notes(Tape& tape, const Followed& search, const Placed& placed,
                                 const Report& report);

}  // namespace starstep
