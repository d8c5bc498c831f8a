#include "trace/expansion.hpp"

namespace starstep {

std::vector<Trial> trials_of(const Trace& trace, Step step) {
  return trials_of(trace, step, trace.first_push(step));
}

std::vector<Trial> trials_of(const Trace& trace, Step step, PushId first_push) {
  const Problem& problem = trace.problem();
  const Grid& grid = problem.grid();
  const View before(trace, step, first_push);
  const std::optional<Cell> from = before.current();
  if (!from || from == problem.goal()) return {};

  std::vector<Trial> trials;
  trials.reserve(kDirections);
  PushId next = first_push;
  for (const Direction direction : problem.settings().neighbors) {
    if (is_diagonal(direction) && problem.graph().diagonals() == Diagonals::Never) continue;
    Trial trial{direction, *from + kOffsets[direction]};
    if (!grid.is_floor(trial.cell)) {
      trial.verdict = grid.contains(trial.cell) ? Verdict::Wall : Verdict::OffMap;
    } else if (!problem.graph().can_move(*from, direction)) {
      trial.verdict = Verdict::Corner;
    } else {
      const CellIndex index = grid.index(trial.cell);
      trial.move = problem.graph().cost_into(index, direction);
      trial.known = before.push_at(index);
      const CellState state = before.state_of(trial.known);
      if (next < trace.pushes() && trace[next].born == step && trace[next].cell == index) {
        ++next;
        trial.verdict = state == CellState::Unseen ? Verdict::New
                        : state == CellState::Open ? Verdict::Improved
                                                   : Verdict::Reopened;
      } else if (trace[trace.taken(step)].g + trial.move < trace[trial.known].g) {
        trial.verdict = Verdict::Ignored;
      } else {
        trial.verdict = state == CellState::Closed ? Verdict::Closed : Verdict::NoCheaper;
      }
    }
    trial.limit = next;
    trials.push_back(trial);
  }
  return trials;
}

}  // namespace starstep
