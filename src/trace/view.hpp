// A trace as it stood at one moment. Everything that a person sees is read from one of these.
#pragma once

#include "trace/trace.hpp"

namespace starstep {

enum class CellState { Unseen, Open, Closed };

/// The closed cells in order of expansion, without listing them: a flood closes millions.
class ClosedList {
 public:
  ClosedList() = default;
  /// All the steps up to `last`, except those whose cell has been reopened since.
  ClosedList(Step last, std::vector<Step> reopened);

  std::size_t size() const { return last_ - reopened_.size(); }
  /// The step that closed the cell of this row.
  Step operator[](std::size_t row) const;
  std::size_t row_of(Step step) const;

 private:
  Step last_ = 0;
  std::vector<Step> reopened_;
};

/// A chain of parents that is drawn or explained reaches this far back, so that no frame waits for one.
inline constexpr std::size_t kLongestChain = 20'000;

/// Cheap to make and to copy. It stays true while the trace grows.
class View {
 public:
  /// With `step` done.
  View(const Trace& trace, Step step) : View(trace, step, trace.first_push(step + 1)) {}
  /// Inside `step`: its cell is closed, and only the pushes before `limit` have happened.
  View(const Trace& trace, Step step, PushId limit) : trace_(&trace), step_(step), limit_(limit) {}

  const Trace& trace() const { return *trace_; }
  Step step() const { return step_; }
  PushId limit() const { return limit_; }

  /// The push that holds the cell's g and parent, or kNoPush.
  PushId push_at(CellIndex cell) const {
    PushId id = trace_->last_push(cell);
    while (id != kNoPush && id >= limit_) id = (*trace_)[id].previous;
    return id;
  }
  PushId push_at(Cell cell) const;

  /// For a result of push_at.
  CellState state_of(PushId id) const {
    if (id == kNoPush) return CellState::Unseen;
    return (*trace_)[id].end <= step_ && trace_->was_expanded(id) ? CellState::Closed : CellState::Open;
  }
  CellState state(Cell cell) const { return state_of(push_at(cell)); }

  /// Also if it has been reopened since.
  bool has_expanded(CellIndex cell) const;

  /// The cell of this step; none at step 0.
  std::optional<Cell> current() const;

  /// Visits the push of each open cell, in no useful order.
  template <class Visit>
  void for_each_open(Visit visit) const {
    trace_->for_each_lasting(step_, limit_, [&](PushId id) {
      const Push& push = (*trace_)[id];
      // A push that this step improves upon lasts until its turn among the neighbors.
      if (push.end > step_ || (!trace_->was_expanded(id) && push_at(push.cell) == id)) visit(id);
    });
  }

  ClosedList closed_list() const;

  /// From the start to `cell` along the parents, or the last `most` cells of that; empty for an unseen cell.
  Path route_to(Cell cell, std::size_t most = kMaxCells) const;

  bool operator==(const View&) const = default;

 private:
  const Trace* trace_;
  Step step_;
  PushId limit_;
};

}  // namespace starstep
