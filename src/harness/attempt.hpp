// One run of a program on one map, and what a check makes of its answer.
#pragma once

#include <bitset>

#include "harness/probing.hpp"

namespace starstep {

using Directions = std::bitset<kMostDirections>;

/// A fault that shows in only one situation other than Ordinary is reported as the fault of a special case.
enum class Situation { Ordinary, NoPath, StartIsGoal, LargeMap };

struct Attempt {
  TestMap puzzle;
  Answer answer;
  Report report;
  /// The possible costs under which this answer was found wrong. Not all of them may have been tried.
  std::vector<StepCosts> refuted_costs{};
  /// The grid as it was before it was padded for a function. Shrinking goes on from this one.
  std::optional<Puzzle> unpadded{};

  /// The search of a function may go over other states than the cells of its grid.
  bool is_on_grid() const { return report.run->problem().is_on_grid(); }
  /// Whether it is of a function whose search could not be followed on this map.
  bool lacks_log() const { return answer.document && answer.file.expected != Expected::Events; }
  /// Whether its result is wrong, and not just some step on the way.
  bool has_wrong_result() const;
  /// The puzzle that gives this attempt when it is tried again.
  TestMap asked() const { return unpadded ? TestMap(*unpadded) : puzzle; }
  std::pair<CellIndex, int> complexity() const {
    return unpadded ? starstep::complexity(unpadded->grid) : puzzle.complexity();
  }

  /// The first finding. The report must be faulty.
  Code fault() const { return report.findings.front().code; }
  /// This is never LargeMap, since an attempt does not know its place in the list of maps.
  Situation situation() const;
  /// The directions in which the program's path moves.
  Directions directions_taken() const;
  /// The directions in which the cheapest path moves, if the first fault is a path that is too long or
  /// missing.
  Directions directions_needed() const;
  /// A document with the map, the answer and the conventions, but not the command. A convention that `stated`
  /// does not state is saved as an assumption.
  Document document(Setup stated) const;
};

/// Judges a program's answers under the reading that the probes found. Several threads may share one
/// examiner.
class Examiner {
 public:
  Examiner(const ProbeResult& probed, const Setup& setup, const Progress& progress)
      : probed_(probed), setup_(setup), progress_(progress) {}

  const Settings& settings() const { return setup_.settings(); }
  const Movement& movement() const { return settings(); }
  Attempt tried(const UserProgram& program, const TestMap& puzzle) const;
  /// An answer passes if it is right under any of the possible costs. Otherwise it is reported under the
  /// first of the costs that give the fewest faults.
  Attempt judged(TestMap puzzle, Answer answer) const;

 private:
  void judge(Request request, Attempt& attempt, Progress& progress) const;

  const ProbeResult& probed_;
  const Setup& setup_;
  const Progress& progress_;
};

}  // namespace starstep
