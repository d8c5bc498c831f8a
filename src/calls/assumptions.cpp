// Finds out which assumptions of its example a function needs, and which of its numbers are the size of its
// map.
#include "calls/rehearsal.hpp"
#include "harness/test_graphs.hpp"

namespace starstep {
namespace {

/// From one corner to the opposite one, round a wall that leaves a gap at the edge. Without the gap there is
/// no path.
Puzzle round_a_wall(Cell size, bool is_backwards, bool has_gap = true) {
  Puzzle puzzle{Grid(size.x, size.y), {{0, 0}, size - Cell{1, 1}}};
  if (is_backwards) std::swap(puzzle.endpoints.start, puzzle.endpoints.goal);
  const bool is_wide = size.x >= size.y;
  for (int i = has_gap ? 1 : 0; i < (is_wide ? size.y : size.x) && std::max(size.x, size.y) > 2; ++i)
    puzzle.grid.set(is_wide ? Cell{size.x / 2, i} : Cell{i, size.y / 2}, kWall);
  return puzzle;
}

/// A few moves near the far corner, and off the edges. Few faults of the search can spoil that, and no limit
/// on its steps.
Puzzle near_far_corner(Cell size, bool is_backwards) {
  Puzzle puzzle{Grid(size.x, size.y),
                {{std::max(size.x - 5, 1), std::max(size.y - 5, 1)}, size - Cell{2, 2}}};
  if (is_backwards) std::swap(puzzle.endpoints.start, puzzle.endpoints.goal);
  return puzzle;
}

/// A function that can take such maps reaches the goal on some map of each trial.
using Trials = std::vector<std::vector<TestMap>>;

Trials trials_of_graphs(std::optional<Cell> room, Cell old_size) {
  Trials trials(1);
  // Most of these have edges that go one way.
  for (const int index : {6, 7, 5, 103, 106, 109})
    trials[0].push_back(suited(test_graph(index, 1, room ? room->x : 12), {}));
  if (!room) trials.push_back({suited(large_graph(std::max(old_size.x + 3, 30), 1), {})});
  return trials;
}

Trials trials_of_grids(std::optional<Cell> room, Cell old_size) {
  constexpr int kLongestSide = 12;
  const Cell small =
      room ? Cell{std::min(room->x, kLongestSide), std::min(room->y, kLongestSide)} : Cell{4, 3};
  Trials trials{{round_a_wall(small, false), round_a_wall(room ? small : Cell{3, 5}, true),
                 round_a_wall({std::min(small.x, 4), std::min(small.y, 4)}, false, false)}};
  if (std::max(small.x, small.y) > 3 && std::min(small.x, small.y) > 2)
    trials[0].insert(trials[0].end(), {near_far_corner(small, false), near_far_corner(small, true)});
  // These are longer than the large map, so that a constant for the size shows.
  const int longest = std::max({old_size.x, old_size.y, 100}) + 4;
  for (const Cell size : room ? std::vector<Cell>() : std::vector<Cell>{{longest, 3}, {3, longest}})
    trials.push_back({near_far_corner(size, false), near_far_corner(size, true)});
  return trials;
}

bool does_as_well(const Callee& callee, const Rehearsal& before, Progress& progress) {
  const Framing& framing = callee.form.framing;
  // An end that has no variable may be a constant, which does not move with the map's edge.
  const bool must_reach_all =
      before.reached == before.solvable || framing.start || framing.goal || framing.ends_at_last;
  for (const std::vector<TestMap>& maps : (callee.form.is_graph ? trials_of_graphs : trials_of_grids)(
           room_in(framing), before.callee.form.framing.size.value_or(Cell{}))) {
    Rehearsal trial{callee};
    for (const TestMap& puzzle : maps) {
      const std::optional<TestMap> map = framed(puzzle, framing);
      if (!map) continue;
      Call call = rehearsed_call(callee, *map, progress);
      take_note(trial, call, nullptr, progress);
      // What it does where there is no path is often a fault of its own, which the rehearsal may not have
      // met.
      const auto is_new = [&](const std::pair<Code, bool>& symptom) {
        const bool is_of_frame = symptom.second || symptom.first == Code::IllegalMove ||
                                 call.tape.crash.value_or(Crash()).type == "IndexError";
        return is_of_frame && !before.symptoms.contains(symptom);
      };
      if (!trial.misfit.empty() || std::ranges::any_of(std::exchange(trial.symptoms, {}), is_new))
        return false;
      if (must_reach_all && trial.reached < trial.solvable) return false;
    }
    if (trial.reached == 0) return false;
  }
  return true;
}

/// The patches of each way to read the numbers that may be the size, those with the fewest patches first.
std::vector<std::vector<Patch>> readings_of(const std::vector<SizeDoubt>& doubts) {
  constexpr std::size_t kMostDoubts = 6;
  constexpr std::size_t kMostTried = 150;
  std::vector<std::vector<Patch>> readings(1);
  for (const SizeDoubt& doubt : std::span(doubts).first(std::min(doubts.size(), kMostDoubts))) {
    for (std::size_t known = readings.size(), index = 0; index < known; ++index) {
      for (const Writer& write : doubt.readings) {
        std::vector<Patch> more = readings[index];
        for (const Json& place : doubt.places) more.push_back({place, write});
        readings.push_back(std::move(more));
      }
    }
  }
  std::ranges::stable_sort(readings, {}, &std::vector<Patch>::size);
  readings.resize(std::min(readings.size(), kMostTried));
  return readings;
}

}  // namespace

Callee with_fewest_assumptions(const Rehearsal& rehearsal, Progress& progress) {
  Callee best = rehearsal.callee;
  const auto adopt_if_as_good = [&](const auto& change) {
    Callee looser = best;
    change(looser.form);
    const bool is_as_good = does_as_well(looser, rehearsal, progress);
    if (is_as_good) best = std::move(looser);
    return is_as_good;
  };
  const Framing own = best.form.framing;
  const std::vector<std::vector<Patch>> readings = readings_of(best.form.sizes);
  // Joined edges need a size that suits them.
  for (const bool stays_square : {false, true}) {
    if (!best.form.framing.size || (stays_square && !own.is_square) ||
        best.setup.settings().wrap != Wrap::None)
      break;
    for (const std::vector<Patch>& patches : readings) {
      const auto free_size = [&](CallForm& form) {
        form.framing.size.reset();
        form.framing.is_square = stays_square;
        form.patches.insert(form.patches.end(), patches.begin(), patches.end());
      };
      if (adopt_if_as_good(free_size)) break;
    }
  }
  if (own.has_border) adopt_if_as_good([](CallForm& form) { form.framing.has_border = false; });
  if (own.is_two_way) adopt_if_as_good([](CallForm& form) { form.framing.is_two_way = false; });
  return best;
}

}  // namespace starstep
