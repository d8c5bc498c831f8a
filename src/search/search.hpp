// The one search loop. It runs for a budget of steps and can be resumed; a recorder hears each event.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/memory.hpp"
#include "search/bucket_queue.hpp"
#include "search/rise_queue.hpp"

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
    recorder.push(problem.grid().index(problem.start()), 0, reset(problem));
  }

  /// Expands at most `budget` cells.
  template <class Recorder>
  Outcome advance(std::uint64_t budget, Recorder& recorder) {
    if (outcome_ == Outcome::Running)
      outcome_ = by_rises_ ? expand(rises_, budget, recorder) : expand(buckets_, budget, recorder);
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

  /// The states as the queues see them.
  struct Cells {
    const State* states;
    State base;
    CellIndex width;
    CellIndex last;

    State open_at(Cost g) const { return base + (static_cast<State>(g) << kShift) + kOpen; }
    bool is_open(CellIndex cell) const { return (states[cell] & kOpen) != 0; }
    bool is_open(CellIndex cell, Cost g) const { return (states[cell] & ~kDirectionBits) == open_at(g); }
    /// Any number will do for `cell`.
    void prefetch_around(CellIndex cell) const {
      for (const CellIndex near : {cell - width, cell, cell + width}) prefetch(states + std::min(near, last));
    }
  };

  /// Returns the start's f.
  Cost reset(const Problem& problem);
  void order_neighbors(const std::vector<Direction>& order);

  template <class Queue, class Recorder>
  Outcome expand(Queue& queue, std::uint64_t budget, Recorder& recorder);

  const Problem* problem_ = nullptr;
  std::vector<State> states_;
  State base_ = 0;
  State unseen_ = 0;                           ///< States from here up are of earlier problems.
  std::vector<Direction> order_;               ///< The order of neighbors that in_order_ was made for.
  std::array<std::uint32_t, 256> in_order_{};  ///< For a byte of moves: 8 + each direction, in nibbles.
  RiseQueue rises_;
  BucketQueue buckets_;
  bool by_rises_ = false;
  std::uint64_t expansions_ = 0;
  Outcome outcome_ = Outcome::NoPath;
};

/// The cost of the cheapest path, which must exist, by settings that cannot be wrong.
Cost optimal_cost(const std::shared_ptr<const Graph>& graph, Endpoints endpoints, Search& search,
                  Progress& progress);

template <class Queue, class Recorder>
Outcome Search::expand(Queue& queue, std::uint64_t budget, Recorder& recorder) {
  // Copies, because the compiler must assume that a write to a state changes any member of its type.
  const Problem& problem = *problem_;
  const Graph& graph = problem.graph();
  const OnBetter on_better = problem.settings().on_better;
  const bool stops_at_push = problem.settings().stop_at == StopAt::Push;

  const CellIndex goal = graph.grid().index(problem.goal());

  const Cost g_limit = problem.g_limit();

  const std::array<Cost, 2> plain_costs{graph.straight(graph.lightest()), graph.diagonal(graph.lightest())};
  State* const states = states_.data();
  const State unseen = unseen_;
  const Cells cells{states, base_, static_cast<CellIndex>(graph.grid().width()), graph.grid().size() - 1};

  while (const Node* const first = queue.front(cells)) {
    if (budget-- == 0) return Outcome::Running;
    const Node node = *first;
    const auto node_g = static_cast<Cost>((states[node.index] - cells.base) >> kShift);
    if (node_g > g_limit) return Outcome::TooCostly;
    queue.pop();
    states[node.index] -= kOpen;
    ++expansions_;
    recorder.pop(node.index);
    if (node.index == goal) return Outcome::Found;

    // Which neighbors are unseen or would gain is hard to predict, so it is found without branches.
    const unsigned legal = graph.moves(node.index);
    const auto g_of = [&](CellIndex next, Direction direction) {
      return node_g +
             (Queue::kPlain ? plain_costs[is_diagonal(direction) ? 1 : 0] : graph.cost_into(next, direction));
    };
    unsigned gains = 0;
    const bool inner = graph.has_all_neighbors(node.index);
    for (Direction direction = 0; direction < kDirections; ++direction) {
      const CellIndex next =
          inner || (legal >> direction & 1) != 0 ? graph.neighbor(node.index, direction) : node.index;
      gains |= static_cast<unsigned>((cells.open_at(g_of(next, direction)) | kDirectionBits) < states[next])
               << direction;
    }

    const typename Queue::Pusher children(queue, node);
    for (std::uint32_t left = in_order_[gains & legal]; left != 0; left >>= 4) {
      const auto direction = static_cast<Direction>(left & kDirectionBits);
      const CellIndex next = graph.neighbor(node.index, direction);
      // In a plain problem h is consistent, so no closed cell gains unless better routes are ignored.
      const bool may_refuse =
          on_better == OnBetter::Ignore || (!Queue::kPlain && on_better == OnBetter::Update);
      if (may_refuse && states[next] < unseen && (on_better == OnBetter::Ignore || !cells.is_open(next)))
        continue;
      const Cost g = g_of(next, direction);
      states[next] = cells.open_at(g) + static_cast<State>(direction);
      recorder.push(next, g, children.push(direction, node.cell() + kOffsets[direction], next, g));
    }
    if (stops_at_push && states[goal] < unseen) return Outcome::Found;
  }
  return Outcome::NoPath;
}

}  // namespace starstep
