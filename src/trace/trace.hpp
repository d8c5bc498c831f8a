// The record of a search: every push, stamped with the steps at which it began and ended.
#pragma once

#include <limits>
#include <optional>

#include "search/problem.hpp"
#include "trace/chunked.hpp"

namespace starstep {

/// Step n is the nth expansion. At step 0 the open list holds the start alone.
using Step = std::uint32_t;
inline constexpr Step kNever = std::numeric_limits<Step>::max();

/// Pushes are numbered in the order in which they happened.
using PushId = std::uint32_t;
inline constexpr PushId kNoPush = std::numeric_limits<PushId>::max();

/// One stay of a cell in the open list.
struct Push {
  Cost g;
  CellIndex cell;
  Step born;
  Step end;         ///< When it was expanded or improved upon; kNever while it is open.
  PushId previous;  ///< Of the same cell.
};

/// A push as people read it.
struct Row {
  Cell cell;
  double g = 0;
  double h = 0;
  double f = 0;
  std::optional<Cell> parent;

  bool operator==(const Row&) const = default;
};

enum class PushKind { New, Improved, Reopened };

class Trace {
 public:
  explicit Trace(Problem problem);

  // The search's recorder.
  void push(CellIndex cell, Cost g, Cost f);
  void pop(CellIndex cell);

  const Problem& problem() const { return problem_; }
  Step steps() const { return steps_.size() - 1; }
  PushId pushes() const { return pushes_.size(); }

  const Push& operator[](PushId id) const { return pushes_[id]; }
  /// The push that a step took from the open list.
  PushId taken(Step step) const { return steps_[step].taken; }
  /// The open list's length with the step done.
  std::uint32_t open_size(Step step) const { return steps_[step].open; }
  /// The pushes of a step are those from first_push(step) up to first_push(step + 1).
  PushId first_push(Step step) const;
  /// The cell's last push in the whole record; Push::previous leads to the others.
  PushId last_push(CellIndex cell) const { return last_[cell]; }

  Cell cell(PushId id) const { return problem_.grid().cell(pushes_[id].cell); }
  std::optional<Cell> parent(PushId id) const;
  bool was_expanded(PushId id) const { return pushes_[id].end != kNever && taken(pushes_[id].end) == id; }
  PushKind kind(PushId id) const;
  Rank rank(PushId id) const;
  Row row(PushId id) const;

  /// The pushes that returned a closed cell to the open list, in order.
  const std::vector<PushId>& reopenings() const { return reopenings_; }

  /// Visits the pushes before `limit` that had not ended before `step`, skipping blocks of ended ones.
  template <class Visit>
  void for_each_lasting(Step step, PushId limit, Visit visit) const {
    for (PushId first = 0; first < limit; first += kBlock) {
      const Block& block = blocks_[first / kBlock];
      if (block.open == 0 && block.last_end < step) continue;
      for (PushId id = first; id < std::min(limit, first + kBlock); ++id) {
        if (pushes_[id].end >= step) visit(id);
      }
    }
  }

 private:
  struct Expansion {
    PushId taken;
    std::uint32_t open;
  };
  struct Block {
    std::uint32_t open;
    Step last_end;
  };
  static constexpr PushId kBlock = 32;

  void end(PushId id);

  Problem problem_;
  Chunked<Push> pushes_;
  Chunked<Expansion> steps_;
  Chunked<Block> blocks_;
  Chunked<std::uint32_t> depths_;  ///< f by push for breadth-first search, where g and h do not give it.
  std::vector<PushId> last_;
  std::vector<PushId> reopenings_;
};

inline void Trace::end(PushId id) {
  pushes_[id].end = steps();
  Block& block = blocks_[id / kBlock];
  --block.open;
  block.last_end = steps();
  --steps_.back().open;
}

inline void Trace::push(CellIndex cell, Cost g, Cost f) {
  const PushId id = pushes();
  const PushId previous = last_[cell];
  if (previous != kNoPush) {
    if (pushes_[previous].end == kNever) {
      end(previous);
    } else {
      reopenings_.push_back(id);
    }
  }
  last_[cell] = id;
  pushes_.push_back({g, cell, steps(), kNever, previous});
  if (id % kBlock == 0) blocks_.push_back({0, 0});
  ++blocks_.back().open;
  ++steps_.back().open;
  if (problem_.settings().algorithm == Algorithm::Bfs) depths_.push_back(static_cast<std::uint32_t>(f));
}

inline void Trace::pop(CellIndex cell) {
  steps_.push_back({last_[cell], steps_.back().open});
  end(last_[cell]);
}

}  // namespace starstep
