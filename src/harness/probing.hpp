// Runs a program on a few small maps before it is tested, to learn its conventions and to see whether it is
// hooked up properly. What the answers show is worked out in check/reading.
#pragma once

#include "check/check.hpp"
#include "check/reading/program_reading.hpp"
#include "harness/user_program.hpp"

namespace starstep {

struct ProbeResult {
  ProgramReading reading{};
  bool is_of_graphs = false;
  bool has_cells = false;   ///< At least one answer had a path or a log.
  bool needs_room = false;  ///< The program also prints the map, or a table of the map's size.
  /// What is wrong with the program's input or output, as opposed to its search.
  Fact trouble{};
  /// A warning to show with any fault, if the program may have a grid that the probes cannot recognize.
  Fact caveat{};
  /// The first map on which the program crashed or timed out.
  std::optional<std::pair<TestMap, Answer>> failure{};
};

/// The request that checks an answer under the reading so far.
Request request_about(const TestMap& map, const Answer& answer, const ProgramReading& reading,
                      const Setup& setup, Progress& progress);

/// Conventions that `stated` states are taken as they are.
ProbeResult probe_program(const UserProgram& program, const Setup& stated, Progress& progress);

/// Pads a map with walls until its edges can be joined. If the program prints the map, a tiny map is padded
/// too, so that its rows cannot be mistaken for a list of cells.
TestMap with_room(const TestMap& puzzle, const ProbeResult& probed, const Movement& movement);

}  // namespace starstep
