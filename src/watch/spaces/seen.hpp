// What a followed search shows of its space: the moves that it made, what they cost, and how it ended.
#pragma once

#include <algorithm>
#include <cmath>

#include "watch/followed.hpp"

namespace starstep {

inline constexpr std::uint32_t kUnpushed = ~std::uint32_t{0};

/// A pop, and all that the program did until the next one.
struct TakenStep {
  StateId state = 0;
  std::optional<double> g{};
  Tick begin = 0;
  Tick end = 0;
  /// It is the state's first expansion, and had no reason to leave a neighbor out.
  bool is_whole = false;
  bool breaks = false;  ///< A `break` ended its loop over the neighbors.
};

struct SeenMove {
  StateId from = 0;  ///< The state that was being expanded, even if the program kept another parent.
  StateId to = 0;
  double cost = 1;
  std::uint32_t step = 0;   ///< Its place in `Seen::steps`.
  std::uint32_t event = 0;  ///< Its place in `Followed::events`, if it was pushed.
};

struct Seen {
  std::vector<TakenStep> steps{};
  std::vector<SeenMove> moves{};    ///< One for each push and update but the start's.
  std::vector<SeenMove> dropped{};  ///< The moves to known states that a step tried and did not push.
  /// For each state, how many steps had begun when it was first pushed; or kUnpushed.
  std::vector<std::uint32_t> reached_in{};
  StateId goal = kNoState;
  bool heeds_cost = false;  ///< g has a part in its priority.
  /// The costs are the program's. Otherwise it keeps no g, or one that is no sum of costs, and they are 1.
  bool has_costs = false;
  bool is_g_broken = false;   ///< g is not added up along a route at all, so the costs are only guesses.
  bool is_exhausted = false;  ///< It took every state that it pushed.
  bool repeats = false;  ///< It expands states again by routes that are no cheaper, as a tree search does.

  /// Its last step left the search without pushing the goal, and may have returned on seeing that.
  bool may_end_at_sight = false;
  bool pushes_in_loop = false;     ///< Its pushes stand in a loop over the neighbors.
  bool has_goal_in_sight = false;  ///< In that step some variable held the goal.
  /// Its first step ran into a `return` or a `break` that stands in the main loop under no test at all.
  bool leaves_at_once = false;

  bool reached_goal() const { return goal != kNoState && reached_in[goal] != kUnpushed; }
  /// Whether this step left a state unknown to the search, although it had no reason to.
  bool passes_over(std::uint32_t step, StateId state) const {
    return steps[step].is_whole && (state == kNoState || reached_in[state] > step + 1);
  }
  /// The cost of every move, if they all cost the same.
  std::optional<double> only_cost() const;
};

/// Throws an Error if the search adds a cost below 0.
Seen seen_of(Tape& tape, const Followed& search, Progress& progress);

/// The start first, and then the route by which each state was reached most cheaply. Empty if that has a
/// loop.
std::vector<StateId> route_to_goal(const Followed& search, const Seen& seen);

/// Whether two costs are equal but for the rounding of the sums that they came from.
inline bool is_same_cost(double a, double b) {
  return std::abs(a - b) <= 2e-6 * std::max({1.0, std::abs(a), std::abs(b)});
}

}  // namespace starstep
