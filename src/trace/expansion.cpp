#include "trace/expansion.hpp"

#include <algorithm>

namespace starstep {
namespace {

Verdict verdict_of_push(const Trace& trace, PushId id) {
  const PushKind kind = trace.kind(id);
  return kind == PushKind::New        ? Verdict::New
         : kind == PushKind::Improved ? Verdict::Improved
                                      : Verdict::Reopened;
}

/// What comes of a neighbor that is not pushed.
Trial passed_over(const View& before, Direction direction) {
  const Trace& trace = before.trace();
  const Graph& graph = trace.problem().graph();
  Trial trial{direction, *before.current() + kOffsets[direction]};
  if (!graph.grid().is_floor(trial.cell)) {
    trial.verdict = graph.grid().contains(trial.cell) ? Verdict::Wall : Verdict::OffMap;
  } else if (!graph.can_move(*before.current(), direction)) {
    trial.verdict = Verdict::Corner;
  } else {
    trial.move = graph.cost_into(graph.grid().index(trial.cell), direction);
    trial.known = before.push_at(trial.cell);
    const PushId from = trace.taken(before.step());
    const auto is_cheaper = [&] {
      const auto& terms = trace.log_terms();
      if (!terms) return trace[from].g + trial.move < trace[trial.known].g;
      return trace.logged(from).g + terms->unit * graph.value(trial.move) <
             trace.logged(trial.known).g - terms->tolerance;
    };
    trial.verdict = trial.known == kNoPush                              ? Verdict::Skipped
                    : is_cheaper()                                      ? Verdict::Ignored
                    : before.state_of(trial.known) == CellState::Closed ? Verdict::Closed
                                                                        : Verdict::NoCheaper;
  }
  return trial;
}

std::vector<Trial> logged_pushes(const View& before) {
  const Trace& trace = before.trace();
  std::vector<Trial> trials;
  for (PushId id = before.limit(); id < trace.pushes() && trace[id].born == before.step(); ++id) {
    const Cell offset = trace.cell(id) - *before.current();
    const Cell towards{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
    const auto direction =
        static_cast<Direction>(std::ranges::find(kOffsets, towards) - kOffsets.begin()) % kDirections;
    trials.push_back({direction, trace.cell(id), verdict_of_push(trace, id), 0, trace[id].previous, id + 1});
  }
  return trials;
}

}  // namespace

std::vector<Trial> trials_of(const Trace& trace, Step step) {
  return trials_of(trace, step, trace.first_push(step));
}

std::vector<Trial> trials_of(const Trace& trace, Step step, PushId first_push) {
  const Problem& problem = trace.problem();
  const View before(trace, step, first_push);
  if (!before.current()) return {};
  const auto& terms = trace.log_terms();
  std::vector<Trial> trials = terms ? logged_pushes(before) : std::vector<Trial>();
  if (before.current() == problem.goal() || (terms && !terms->tries_neighbors)) return trials;

  trials.reserve(kDirections);
  PushId next = first_push + static_cast<PushId>(trials.size());
  for (const Direction direction : problem.settings().neighbors) {
    if (is_diagonal(direction) && problem.graph().diagonals() == Diagonals::Never) continue;
    Trial trial = passed_over(before, direction);
    if (terms && std::ranges::count(trials, trial.cell, &Trial::cell) > 0) continue;
    if (trial.move > 0 && next < trace.pushes() && trace[next].born == step &&
        trace[next].cell == problem.grid().index(trial.cell))
      trial.verdict = verdict_of_push(trace, next++);
    trial.limit = next;
    trials.push_back(trial);
  }
  return trials;
}

}  // namespace starstep
