// The searches that there are. Each has its stepper in steppers/.
#pragma once

#include "base/choice.hpp"
#include "search/steppers/a_star.hpp"
#include "words/results.hpp"
#include "words/rules.hpp"

namespace starstep {

std::unique_ptr<Stepper> make_tuned_a_star();
std::unique_ptr<Stepper> make_graph_a_star();
std::unique_ptr<Stepper> make_ring_dijkstra();
/// Whether that can answer this best-first search on a graph.
bool suits_ring(const Problem& problem);
std::unique_ptr<Stepper> make_tree_search();
std::unique_ptr<Stepper> make_depth_first();
std::unique_ptr<Stepper> make_bidirectional();
std::unique_ptr<Stepper> make_jump_points();
std::unique_ptr<Stepper> make_theta();
std::unique_ptr<Stepper> make_deepening();

struct AlgorithmRow : Choice {
  Ordering ordering;
  StepperMaker make_stepper;
  Cause<> flaw{};  ///< Why it may return a longer path, if it does so by its nature.
  Traits traits{};
  Cause<> terms{};      ///< What the words of its listing mean, if its rules need that listing.
  Cause<> usual_bug{};  ///< By which a program of it loses the cheapest path, if that is not one of A*'s.
};

inline constexpr auto kAlgorithms = enum_table<Algorithm, AlgorithmRow>({
    {{Algorithm::AStar, "astar", "A*", "f = g + weight × h: the cost so far plus an estimate of the rest."},
     Ordering::Sum,
     make_a_star},
    {{Algorithm::Dijkstra, "dijkstra", "Dijkstra",
      "f = g: spreads evenly in all directions, and finds the cheapest path."},
     Ordering::G,
     make_a_star},
    {{Algorithm::Greedy, "greedy", "Greedy best-first",
      "f = h: heads for the goal, and often takes a longer path."},
     Ordering::H,
     make_a_star,
     cause::kHeedsNoG},
    {{Algorithm::Bfs, "bfs", "Breadth-first",
      "f = the number of moves: finds the path of fewest moves, whatever it costs."},
     Ordering::Moves,
     make_a_star,
     cause::kCountsMoves},
    {{Algorithm::Dfs, "dfs", "Depth-first",
      "Goes on from the newest cell, and back only out of a dead end. Finds some path, seldom a short one."},
     Ordering::Depth,
     make_depth_first,
     cause::kHeedsNoCost,
     {.stack = true},
     cause::kDepthFirstTerms},
    {{Algorithm::Bidirectional, "bidirectional", "Bidirectional A*",
      "A* from both ends, until no meeting can be cheaper than the best so far."},
     Ordering::Sum,
     make_bidirectional,
     {},
     {.second_list = Role::OpenFromGoal},
     cause::kBothEndsTerms,
     cause::kLookAtMeeting},
    {{Algorithm::Jps, "jps", "Jump points",
      "A* that scans along lines, and pushes only the cells where a wall may make a path turn."},
     Ordering::Sum,
     make_jump_points,
     {},
     {.scans = true},
     cause::kJumpTerms,
     cause::kLookAtForced},
    {{Algorithm::Theta, "theta", "Theta*",
      "A* in which a cell may take any parent that is in sight, so that the path runs at any angle."},
     Ordering::Sum,
     make_theta,
     {},
     {.any_angle = true},
     cause::kSightTerms},
    {{Algorithm::Ida, "ida", "IDA*", "Rounds of depth-first search, each up to a higher bound on f."},
     Ordering::Sum,
     make_deepening,
     {},
     {.stack = true, .second_list = Role::CutOff},
     cause::kDeepeningTerms,
     cause::kLookAtBound},
});

/// On a grid or a graph, a tuned loop takes the place of the textbook's A*. It makes the same steps, many
/// times as fast.
inline StepperMaker stepper_maker(const Problem& problem) {
  if (problem.settings().repeats != Revisits::Prune) return make_tree_search;
  const StepperMaker maker = row_of(kAlgorithms, problem.settings().algorithm).make_stepper;
  if (maker != make_a_star) return maker;
  if (problem.graph() != nullptr) return suits_ring(problem) ? make_ring_dijkstra : make_graph_a_star;
  return problem.is_on_grid() ? make_tuned_a_star : maker;
}

}  // namespace starstep
