// A cheapest path with more turns than another.
#include <deque>

#include "analysis/evaluation.hpp"
#include "check/rules/rule.hpp"

namespace starstep {
namespace {

/// The fewest turns that any cheapest path has. This is a breadth-first search over cells and directions, in
/// which going straight on is free and so goes to the front of the queue, and a turn goes to the back.
std::uint64_t fewest_turns(const GroundTruth& truth) {
  struct State {
    CellIndex cell;
    Direction direction;
    std::uint32_t turns;
  };
  const GridSpace& grid_space = truth.grid_space();
  const Distances& to_goal = truth.distances;
  std::vector<std::uint8_t> left_by(truth.grid().size());
  std::deque<State> queue;
  for (const Direction d : truth.geometry().directions())
    queue.push_back({truth.space().index(truth.ends.start), d, 0});
  while (to_goal[queue.front().cell] != 0) {
    const State state = queue.front();
    queue.pop_front();
    if ((left_by[state.cell] >> state.direction & 1) != 0) continue;
    left_by[state.cell] |= static_cast<std::uint8_t>(1 << state.direction);
    grid_space.for_each_move(state.cell, [&](CellIndex next, Direction d) {
      if (to_goal[next] + grid_space.cost_into(next, d) != to_goal[state.cell]) return;
      d == state.direction ? queue.push_front({next, d, state.turns})
                           : queue.push_back({next, d, state.turns + 1});
    });
  }
  return queue.front().turns;
}

}  // namespace

void judge_turns(const Recording& recording, const Result& result, Occurrences& found) {
  const GroundTruth& truth = recording.truth;
  if (result.is_too_long || recording.dialect.leaps == Leaps::InSight) return;
  const std::uint64_t turns = count_turns(truth.geometry(), recording.path);
  if (turns == 0) return;
  const std::uint64_t fewest = fewest_turns(truth);
  if (turns > fewest)
    found.report(std::nullopt, std::nullopt, cause::kExtraTurns(turns, fewest), turns - fewest);
}

}  // namespace starstep
