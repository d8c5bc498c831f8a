// The pushes of any search, each stored with the steps at which it began and ended.
#pragma once

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "record/chunked.hpp"
#include "record/push.hpp"
#include "space/space.hpp"

namespace starstep {

/// Pushes are numbered from 0, with no gaps. The functions that read the table are documented in Record.
class PushTable {
 public:
  /// Empties it for a space of so many nodes, and keeps its memory.
  void reset(NodeIndex nodes);

  /// Adds a push, whose parent is the push that the step took, unless set_parent says otherwise.
  void push(NodeIndex node, Cost g);
  /// A slower form of the same, for a search with a second list.
  void push(NodeIndex node, Cost g, Role role);
  /// Begins a step by taking this node, which must be open.
  void pop(NodeIndex node, Role role = Role::Open) { take(last_push(node, role)); }
  /// Makes it the table of a tree search, before the first push. That writes by the next two functions.
  void begin_tree() { first_expansions_.assign(last_.size(), kNever); }
  bool is_tree() const { return !first_expansions_.empty(); }
  /// Adds a push that leaves the node's earlier ones as they are.
  void push_entry(NodeIndex node, Cost g);
  /// Begins a step by taking this push, which must be open.
  void pop_entry(PushId id);
  /// Begins a round with the next push and the next step.
  void begin_round() { rounds_.push_back({steps() + 1, pushes()}); }
  /// Ends the stay of a node that was cut off in the round before.
  void drop(NodeIndex node) { pushes_[last_[node]].end = steps(); }
  /// Gives a push any other as its parent, or kNoPush. If this is never called, parents take no memory.
  void set_parent(PushId id, PushId parent);
  void set_g(PushId id, Cost g) { pushes_[id].g = g; }
  /// Notes which blocks of pushes have ended, so that for_each_waiting skips them. Call it between slices of
  /// a search, while those are still in the cache.
  void settle_blocks();

  /// Whether the push is still open after the last recorded step.
  bool is_open(PushId id) const { return pushes_[id].end == kNever; }
  /// The node's latest push, or kNoPush. The goal's side of a bidirectional search is kept apart.
  PushId last_push(NodeIndex node, Role role = Role::Open) const {
    return role != Role::OpenFromGoal ? last_[node]
           : last_from_goal_.empty()  ? kNoPush
                                      : last_from_goal_[node];
  }

  Step steps() const { return steps_.size() - 1; }
  PushId pushes() const { return pushes_.size(); }
  PushId taken(Step step) const { return steps_[step].taken; }
  NodeIndex taken_index(Step step) const { return index(taken(step)); }
  std::uint32_t open_size(Step step) const { return steps_[step].open; }
  PushId first_push(Step step) const { return step > steps() ? pushes() : steps_[step].first_push; }
  PushId end_push(Step step) const { return first_push(step + 1); }

  NodeIndex index(PushId id) const { return pushes_[id].node; }
  Cost g(PushId id) const { return pushes_[id].g; }
  Step born(PushId id) const { return pushes_[id].born; }
  Step expanded_at(PushId id) const {
    const Step end = pushes_[id].end;
    return end != kNever && taken(end) == id ? end : kNever;
  }
  PushId previous(PushId id) const { return pushes_[id].previous; }
  PushId parent_push(PushId id) const {
    if (has_set_parent(id)) return parents_[id];
    return pushes_[id].g == 0 && begins_round(id) ? kNoPush : taken(pushes_[id].born);
  }
  bool has_set_parent(PushId id) const { return id < parents_.size(); }
  Role role(PushId id) const { return id < roles_.size() ? roles_[id] : Role::Open; }

  PushId push_before(PushId limit, NodeIndex node, Role role) const {
    PushId id = last_push(node, role);
    if (!milestones_.empty() && id != kNoPush && id >= limit) id = milestone_from(limit, node).value_or(id);
    while (id != kNoPush && id >= limit) id = pushes_[id].previous;
    return id;
  }
  Step first_expansion(NodeIndex node) const;

  PushId cut_offs() const { return cut_offs_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  std::size_t round_at(Step step) const;
  const std::vector<PushId>& reopenings() const { return reopenings_; }

  template <class Visit>
  void for_each_waiting(Step step, PushId limit, Role list, Visit visit) const {
    for (PushId first = 0; first < limit; first += kBlock) {
      if (first / kBlock < block_ends_.size() && block_ends_[first / kBlock] < step) continue;
      const Push* const block = &pushes_[first];
      for (PushId id = first; id < std::min(limit, first + kBlock); ++id) {
        const Push& push = block[id - first];
        if (push.end < step || role(id) != list) continue;
        // A push that this step improves upon lasts until its turn among the neighbors.
        if (push.end > step || (taken(step) != id && id >= rounds_[round_at(step)].first_push &&
                                push_before(limit, push.node, list) == id))
          visit(id);
      }
    }
  }

 private:
  struct Push {
    Cost g;
    NodeIndex node;
    Step born;
    Step end;         ///< When it was expanded or improved upon; kNever while it is open.
    PushId previous;  ///< The push of the same node before this one, or kNoPush.
  };
  struct Expansion {
    PushId taken;
    PushId first_push;
    std::uint32_t open;
  };
  struct OpenBlock {
    std::uint32_t block;
    PushId next;  ///< The pushes before this one have ended.
    Step last_end;
  };
  static constexpr PushId kBlock = 256;

  void take(PushId id) {
    assert(id != kNoPush && pushes_[id].end == kNever);
    steps_.push_back({id, pushes(), steps_.back().open - 1});
    pushes_[id].end = steps();
  }
  void maybe_add_milestone(NodeIndex node, PushId id);
  bool begins_round(PushId id) const {
    return std::ranges::binary_search(rounds_, id, {}, &Round::first_push);
  }
  std::optional<PushId> milestone_from(PushId limit, NodeIndex node) const;

  Chunked<Push> pushes_;
  Chunked<Expansion> steps_;
  std::vector<PushId> parents_;
  std::vector<PushId> last_;
  std::vector<PushId> last_from_goal_;
  Chunked<Role> roles_;
  PushId cut_offs_ = 0;
  std::vector<Round> rounds_;
  /// A sample of each node's pushes in later rounds or in a tree, where it may have too many to walk through.
  std::unordered_map<NodeIndex, std::vector<PushId>> milestones_;
  std::vector<PushId> reopenings_;
  std::vector<Step> first_expansions_;  ///< By node. Only a tree search has them.
  std::vector<Step> block_ends_;        ///< By full block: when its last push ended, or kNever.
  std::vector<OpenBlock> open_blocks_;
};

inline void PushTable::push(NodeIndex node, Cost g) {
  const PushId id = pushes();
  const Step step = steps();
  const PushId previous = last_[node];
  last_[node] = id;
  pushes_.push_back({g, node, step, kNever, previous});

  // A branch on whether the node is new would often be mispredicted. So a new node runs the same code, which
  // harmlessly writes kNever over its own kNever.
  const bool is_new = previous == kNoPush;
  Step& end = pushes_[is_new ? id : previous].end;
  if (end != kNever) [[unlikely]] {
    reopenings_.push_back(id);
    ++steps_.back().open;
    return;
  }
  end = step | -static_cast<Step>(is_new);
  steps_.back().open += static_cast<std::uint32_t>(is_new);
}

}  // namespace starstep
