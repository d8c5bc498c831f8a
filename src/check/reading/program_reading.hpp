// The reading of a whole program. It is learned from a few answers, and then holds for all the others.
#pragma once

#include "check/reading/print_habits.hpp"
#include "check/reading/reading.hpp"

namespace starstep {

struct ProgramReading {
  KnownConventions known{};  ///< The values of the conventions that the user did not state.
  /// The costs that the program may have, with the likeliest first. An answer is right if it is right under
  /// one of them, since paths alone cannot tell them apart.
  std::vector<StepCosts> costs{};
  PrintHabits habits{};

  bool knows(Convention convention) const { return known.contains(convention); }
  /// Returns the setup with the known values and the first of the costs.
  Setup applied_to(Setup stated) const;
  /// A request to check what the program printed when it was asked for a path between `ends`.
  Request request_on(const Grid& grid, Endpoints ends, const Setup& setup, Evidence printed) const;
  Request request_on(std::shared_ptr<const Graph> graph, const NodeEnds& ends, const Setup& setup,
                     Evidence printed) const;

  /// Keeps a value, unless the user has stated that convention.
  void learn(Convention convention, std::string value, const CheckOptions& stated);
  /// Learns which of the program's prints is its path. Returns false if the answer has no path that joins its
  /// ends.
  bool learn_habits(const Request& answer, Progress& progress);
  /// Learns how the program numbers cells, and whether it prints the ends, from an answer that joins its
  /// ends.
  void learn_numbering(const Request& answer, Progress& progress);
  /// Learns the rule for diagonals from all the answers, and the costs from the first. The answers must have
  /// cells, and there may be none.
  void learn_moves(std::span<const Request> answers, const Setup& stated, Progress& progress);
};

/// The reading before any answer: every convention has the value that the setup gives it.
ProgramReading unlearned_reading(const Setup& stated);

/// Those of `costs` that the answer rules out.
std::vector<StepCosts> costs_ruled_out(Request answer, std::span<const StepCosts> costs, Progress& progress);

/// Whether the answer shows that the search left its start: a log reaches another floor cell, or a path joins
/// the ends. The moves need not be legal.
bool leaves_start(Request answer, Progress& progress);

/// Finds the simplest value of the convention under which a path exists on just those maps where the program
/// left its start. If no value explains every answer, the program has a bug, and the default is returned.
Settings settings_that_explain(std::span<const Request> answers, Convention convention, Progress& progress);

}  // namespace starstep
