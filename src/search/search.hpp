// The one search loop. It runs for a budget of steps and can be resumed; a recorder hears each event.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/queue.hpp"

namespace starstep {

enum class Outcome { Running, Found, NoPath, TooCostly };

struct NoRecorder {
  void push(CellIndex /*cell*/, Cost /*g*/, Cost /*f*/) {}
  void pop(CellIndex /*cell*/) {}
};

/// One Search can answer many problems in turn, and keeps its memory between them.
class Search {
 public:
  static constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

  /// Step 0: the open list holds the start alone. `problem` must outlive the search of it.
  template <class Recorder>
  void begin(const Problem& problem, Recorder& recorder) {
    reset(problem);
    const Cost h = problem.h(problem.start());
    const Node start{problem.start(), 0, problem.f(0, h)};
    const CellIndex index = problem.grid().index(start.cell);
    states_[index] = base_ | kOpen;
    queue_.push(start, h);
    recorder.push(index, 0, start.f);
  }

  /// Expands at most `budget` cells.
  template <class Recorder>
  Outcome advance(std::uint64_t budget, Recorder& recorder) {
    if (outcome_ == Outcome::Running) outcome_ = expand(queue_, budget, recorder);
    return outcome_;
  }

  /// The whole search, unrecorded. Throws when a cost grows too large to hold.
  bool solve(const Problem& problem, Progress& progress = unwatched());

  Outcome outcome() const { return outcome_; }
  std::uint64_t expansions() const { return expansions_; }

  /// From start to goal along the parents; empty unless the outcome is Found.
  Path path() const;

 private:
  // A cell's state is one word: base_ + g × 16 + kOpen + the direction that it was entered by. Each
  // problem takes a lower base, so what earlier ones left reads as unseen and nothing is cleared.
  using State = std::uint64_t;
  static constexpr State kDirectionBits = 7;
  static constexpr State kOpen = 8;
  static constexpr int kShift = 4;

  void reset(const Problem& problem);

  template <class Queue, class Recorder>
  Outcome expand(Queue& queue, std::uint64_t budget, Recorder& recorder);

  const Problem* problem_ = nullptr;
  std::vector<State> states_;
  State base_ = 0;
  State unseen_ = 0;                           ///< States from here up are of earlier problems.
  std::vector<Direction> order_;               ///< The order of neighbors that in_order_ was made for.
  std::array<std::uint32_t, 256> in_order_{};  ///< For a byte of moves: 8 + each direction, in nibbles.
  HeapQueue queue_;
  std::uint64_t expansions_ = 0;
  Outcome outcome_ = Outcome::NoPath;
};

/// The cost of the cheapest path, which must exist, by settings that cannot be wrong.
Cost optimal_cost(const std::shared_ptr<const Graph>& graph, Endpoints endpoints, Search& search,
                  Progress& progress);

template <class Queue, class Recorder>
Outcome Search::expand(Queue& queue, std::uint64_t budget, Recorder& recorder) {
  const Problem& problem = *problem_;
  const Graph& graph = problem.graph();
  const Settings& settings = problem.settings();
  const CellIndex goal = graph.grid().index(problem.goal());
  const auto open_at = [this](Cost g) { return base_ + (static_cast<State>(g) << kShift) + kOpen; };

  while (true) {
    if (queue.empty()) return Outcome::NoPath;
    const Node node = queue.front();
    const CellIndex here = graph.grid().index(node.cell);
    if ((states_[here] & ~kDirectionBits) != open_at(node.g)) {
      queue.pop();
      continue;
    }
    if (budget-- == 0) return Outcome::Running;
    if (node.g > problem.g_limit()) return Outcome::TooCostly;
    queue.pop();
    states_[here] -= kOpen;
    ++expansions_;
    recorder.pop(here);
    if (here == goal) return Outcome::Found;

    for (std::uint32_t left = in_order_[graph.moves(here)]; left != 0; left >>= 4) {
      const auto direction = static_cast<Direction>(left & kDirectionBits);
      const CellIndex next = graph.neighbor(here, direction);
      const Cost g = node.g + graph.cost_into(next, direction);
      const State known = states_[next];
      if ((open_at(g) | kDirectionBits) >= known) continue;
      if (known < unseen_ && settings.on_better != OnBetter::Reopen &&
          (settings.on_better == OnBetter::Ignore || (known & kOpen) == 0)) {
        continue;
      }
      states_[next] = open_at(g) + static_cast<State>(direction);
      const Cell cell = node.cell + kOffsets[direction];
      const Cost h = problem.h(cell);
      const Cost f = settings.algorithm == Algorithm::Bfs ? node.f + 1 : problem.f(g, h);
      queue.push({cell, g, f}, h);
      recorder.push(next, g, f);
    }
    if (settings.stop_at == StopAt::Push && states_[goal] < unseen_) return Outcome::Found;
  }
}

}  // namespace starstep
