// Where in the user's source a position of their search stands.
#pragma once

#include "workspace/live_run.hpp"

namespace starstep {

struct CurrentLine {
  StepLines step{};
  std::optional<SourceLine> line{};
  /// The deed whose values are those of the position. It may be on another line, which then has none.
  std::optional<Deed> deed{};
};

/// Inside a step it is the line that dealt with the neighbor. For a whole step it is the line of a breakpoint
/// that the step hits, or else that of its pop.
CurrentLine current_line(const LiveRun& live);

/// The finding's step. If its line dealt with one of that step's neighbors, it is that neighbor's turn.
Position position_of(const Finding& finding, const LiveRun& live);

}  // namespace starstep
