#include "harness/shrinking.hpp"
#include "harness/test_graphs.hpp"

#include "grid/margin.hpp"

namespace starstep {
namespace {

/// A map of this many cells, or a graph of this many nodes, is taken in at a glance.
constexpr CellIndex kSmallEnough = 36;
constexpr NodeIndex kFewEnoughNodes = 6;

struct BudgetSpent {};

double seconds_since(Clock::time_point begin) {
  return std::chrono::duration<double>(Clock::now() - begin).count();
}

/// Whether its edges can be joined, and the walker can stand on its ends.
bool is_fair(const Puzzle& puzzle, const Movement& movement) {
  const Grid walked = walkable(puzzle.grid, movement.radius);
  return !movement.why_unfit(puzzle.grid) && walked.is_floor(puzzle.endpoints.start) &&
         walked.is_floor(puzzle.endpoints.goal);
}

/// Returns how many runs that took.
int shrink_kind(const Shrinking& with, const UserProgram& program, FaultKind& kind, ShrinkingBudget budget) {
  const Clock::time_point begin = Clock::now();
  // On a map with no path, or with its start on its goal, the same code may be that of another bug.
  const Situation situation = kind.smallest.situation();
  const bool keeps_line = kind.smallest.answer.is_watched && !kind.smallest.lacks_log();
  int runs = 0;
  std::map<std::string, bool> known;
  const auto still_fails = [&](const TestMap& puzzle) {
    if (!puzzle.graph && !is_fair(puzzle, with.examiner.movement())) return false;
    if (!program.takes(puzzle)) return false;
    UserProgram in_time =
        program.watcher && kind.smallest.answer.is_watched ? program.through(program.watcher) : program;
    in_time.timeout = std::min(program.timeout, budget.seconds - seconds_since(begin));
    if (in_time.timeout <= 0 || runs >= budget.runs) throw BudgetSpent();
    with.progress.report(seconds_since(begin) / budget.seconds);
    // The text of a large map is no key worth keeping.
    const bool is_small = puzzle.complexity().first < 10'000;
    const auto [verdict, is_new] = known.try_emplace(is_small ? input_for(puzzle, program.protocol) : "");
    if (is_small && !is_new) return verdict->second;
    ++runs;
    Attempt attempt = with.examiner.tried(in_time, puzzle);
    if (attempt.answer.timed_out() && in_time.timeout < program.timeout) throw BudgetSpent();
    verdict->second =
        attempt.report.faulty() && with.board.kind_of(attempt) == kind.code &&
        attempt.situation() == situation && (!attempt.lacks_log() || kind.smallest.lacks_log()) &&
        (!keeps_line || attempt.report.findings.front().where == kind.smallest.report.findings.front().where);
    // A graph only ever gets simpler, though it may do so in its costs alone.
    if (verdict->second && (puzzle.graph || attempt.complexity() < kind.smallest.complexity()))
      kind.smallest = std::move(attempt);
    return verdict->second;
  };
  try {
    if (const TestMap& map = kind.smallest.puzzle; map.graph) {
      GraphPuzzle puzzle{map.graph->parts(), map.nodes};
      shrink(puzzle, [&](const GraphPuzzle& simpler) {
        return still_fails(suited(simpler, with.examiner.settings()));
      });
      return runs;
    }
    Puzzle puzzle = kind.smallest.unpadded.value_or(Puzzle(kind.smallest.puzzle));
    shrink(puzzle, still_fails);
    Random random(with.seed);
    for (int round = 0; round < 10 && puzzle.grid.size() > kSmallEnough; ++round)
      shake(puzzle, 20, random, still_fails);
  } catch (const BudgetSpent&) {
    kind.is_shrunk_in_part = true;
  }
  return runs;
}

/// A short limit keeps this quick, and the whole one then tells a search that hangs from one that is only
/// slow.
int shrink_hang(const Shrinking& with, FaultKind& kind, ShrinkingBudget budget) {
  const UserProgram& program = with.program;
  if (kind.smallest.complexity().first <= (kind.smallest.puzzle.graph ? kFewEnoughNodes : kSmallEnough) ||
      program.timeout >= budget.seconds)
    return 0;
  UserProgram hasty = program;
  hasty.timeout = std::min(program.timeout, 0.05 + 2 * with.board.slowest_answer());
  FaultKind trial = kind;
  const int runs = shrink_kind(with, hasty, trial, {budget.seconds - program.timeout, budget.runs});
  if (trial.smallest.complexity() == kind.smallest.complexity()) return runs;
  if (trial.smallest = with.examiner.tried(program, trial.smallest.asked());
      trial.smallest.answer.timed_out())
    kind = std::move(trial);
  return runs + 1;
}

}  // namespace

void Shrinking::shrink_all(std::span<FaultKind> kinds, ShrinkingBudget budget) const {
  const Clock::time_point begin = Clock::now();
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    // The first is the one that is saved, so each gets half of what is left, and the last all of it.
    const int parts = i + 1 < kinds.size() ? 2 : 1;
    const ShrinkingBudget share{(budget.seconds - seconds_since(begin)) / parts, budget.runs / parts};
    budget.runs -= kinds[i].code == Code::TimedOut ? shrink_hang(*this, kinds[i], share)
                                                   : shrink_kind(*this, program, kinds[i], share);
  }
}

}  // namespace starstep
