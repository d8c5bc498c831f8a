// A record as it stood at one moment. Everything that a person sees is read from one of these.
#pragma once

#include "record/record.hpp"

#include <functional>
#include <memory>
#include <unordered_map>
#include <utility>

namespace starstep {

/// The closed nodes in order of expansion, without listing them: a flood closes millions.
class ClosedList {
 public:
  ClosedList() = default;
  /// The steps from `first` to `last`, except those whose node has been reopened since.
  ClosedList(Step first, Step last, std::vector<Step> reopened);

  std::size_t size() const { return last_ + 1 - first_ - reopened_.size(); }
  /// The step that closed the node of this row.
  Step operator[](std::size_t row) const;
  std::size_t row_of(Step step) const;

 private:
  Step first_ = 1;
  Step last_ = 0;
  std::vector<Step> reopened_;
};

/// A chain of parents that is drawn or explained reaches this far back, so that no frame waits for one.
inline constexpr std::size_t kLongestChain = 20'000;
/// No space has more nodes than the largest map.
inline constexpr std::size_t kWholeRoute = kMaxCells;

/// A view is cheap to make and to copy, and stays true while the record grows.
class View {
 public:
  /// The record once `step` is done.
  View(const Record& record, Step step) : View(record, step, record.end_push(step)) {}
  /// Inside `step`: its node is closed, and only the pushes before `limit` have happened.
  View(const Record& record, Step step, PushId limit)
      : record_(&record), step_(step), limit_(limit), round_(record.rounds()[record.round_at(step)]) {
    assert(step <= record.steps() && limit <= record.end_push(step));
    if (record.is_tree()) entries_ = std::make_shared<std::unordered_map<NodeIndex, Entries>>();
  }

  const Record& record() const { return *record_; }
  Step step() const { return step_; }
  PushId limit() const { return limit_; }
  /// The round that the step belongs to. The view hides what earlier rounds did.
  const Round& round() const { return round_; }
  /// The push of the start that begins the next round, if this step makes it; else kNoPush.
  PushId restart_push() const;
  bool has_restarted() const { return restart_push() < limit_; }
  /// The list that the step took its node from.
  Role role() const { return step_ > 0 ? record_->role(record_->taken(step_)) : Role::Open; }

  /// The push that holds the node's g and parent on one side of the search, or kNoPush. In a tree search a
  /// node may have many. It is then the one that this step took, or else the open one that will leave first,
  /// or else the one that was expanded last.
  PushId push_at(NodeIndex node, Role side) const {
    if (entries_ && side == Role::Open) return leading_entry(node);
    const PushId id = record_->push_before(limit_, node, side);
    return id < round_.first_push ? kNoPush : id;
  }
  /// The node's push on whichever side of the search has one. If both do, the side that has closed the node
  /// wins, or else the side with the lower g.
  PushId push_at(NodeIndex node) const {
    const PushId id = push_at(node, Role::Open);
    const PushId other = push_at(node, Role::OpenFromGoal);
    if (id == kNoPush || other == kNoPush) return std::min(id, other);
    const auto claim = [&](PushId one) {
      return std::pair(state_of(one) != NodeState::Closed, record_->g(one));
    };
    return claim(other) < claim(id) ? other : id;
  }
  PushId push_at(Node node) const;
  /// The node's open push that will leave first, or kNoPush.
  PushId open_push(NodeIndex node, Role side) const;

  /// The state of a node, given its push from push_at(). In a tree search, the state of any push.
  NodeState state_of(PushId id) const {
    if (id == kNoPush) return NodeState::Unseen;
    if (record_->role(id) == Role::CutOff) return NodeState::CutOff;
    return record_->expanded_at(id) <= step_ ? NodeState::Closed : NodeState::Open;
  }
  NodeState state(Node node) const { return state_of(push_at(node)); }

  /// Whether the node has been expanded, even if it has been reopened since.
  bool has_expanded(NodeIndex node) const;

  /// The node of this step; none at step 0.
  std::optional<Node> current() const;

  /// Visits the push of each node in a list, in no useful order.
  template <class Visit>
  void for_each_waiting(Role role, Visit visit) const {
    record_->for_each_waiting(step_, limit_, role, visit);
  }

  /// In a tree search it has each push that was expanded, and so may have a node many times.
  ClosedList closed_list() const;

  /// From the start to `node` along the parents, or the last `most` nodes of that; empty for an unseen node.
  Route route_to(Node node, std::size_t most = kWholeRoute) const { return route_of(push_at(node), most); }
  /// The chain of parents that leads to this push. On the goal's side of a search, it begins at the goal.
  Route route_of(PushId id, std::size_t most = kWholeRoute) const;

  // For a Source that lists a step's trials, from the view before the first of them.
  /// The edges that the step follows: those into its node on the goal's side, and else those out of it.
  Along along() const { return role() == Role::OpenFromGoal ? Along::In : Along::Out; }
  /// The turn of one of the current node's exits. Its verdict is Skipped unless the exit is barred.
  Trial trial_of(const Exit& exit) const;
  /// Fills in the trial of a legal move that pushed nothing. `is_cheaper` tells whether the move offered a
  /// lower g than the node had.
  void pass_over(Trial& trial, const std::function<bool(const Trial&)>& is_cheaper) const;
  /// Fills in the trial of the move that made this push.
  void take(Trial& trial, PushId id) const;

 private:
  /// Two of a node's pushes in a tree search.
  struct Entries {
    PushId first_open = kNoPush;
    PushId last_expanded = kNoPush;
  };

  const Entries& entries_of(NodeIndex node) const;
  PushId leading_entry(NodeIndex node) const;

  const Record* record_;
  Step step_;
  PushId limit_;
  Round round_;
  /// Only in a tree search. Finding them reads all of a node's pushes, so the view and its copies keep them.
  std::shared_ptr<std::unordered_map<NodeIndex, Entries>> entries_;
};

/// What a step tried, in order. Step 0 has no trials.
std::vector<Trial> trials_of(const Record& record, Step step);

}  // namespace starstep
