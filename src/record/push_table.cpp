#include "record/push_table.hpp"

#include <algorithm>
#include <utility>

namespace starstep {

void PushTable::reset(NodeIndex nodes) {
  if (last_.size() == nodes && pushes() < nodes / 16) {
    for (PushId id = 0; id < pushes(); ++id) last_[pushes_[id].node] = kNoPush;
  } else {
    assign_large(last_, nodes, kNoPush);
  }

  pushes_.clear();
  steps_.clear();
  parents_.clear();
  last_from_goal_.clear();
  roles_.clear();
  cut_offs_ = 0;
  rounds_.assign(1, {});
  milestones_.clear();
  reopenings_.clear();
  first_expansions_.clear();
  block_ends_.clear();
  open_blocks_.clear();
  steps_.push_back({kNoPush, 0, 0});
}

void PushTable::push(NodeIndex node, Cost g, Role role) {
  assert(roles_.size() == pushes());
  if (role == Role::OpenFromGoal && last_from_goal_.empty())
    assign_large(last_from_goal_, last_.size(), kNoPush);
  const PushId id = pushes();
  PushId& last = (role == Role::OpenFromGoal ? last_from_goal_ : last_)[node];
  const PushId previous = last;
  last = id;
  pushes_.push_back({g, node, steps(), kNever, previous});
  roles_.push_back(role);
  ++(role == Role::CutOff ? cut_offs_ : steps_.back().open);
  if (rounds_.size() > 1) maybe_add_milestone(node, id);

  if (previous == kNoPush || previous < rounds_.back().first_push) return;
  if (pushes_[previous].end != kNever) {
    reopenings_.push_back(id);
  } else {
    pushes_[previous].end = steps();
    if (roles_[previous] != Role::CutOff) --steps_.back().open;
  }
}

void PushTable::push_entry(NodeIndex node, Cost g) {
  const PushId id = pushes();
  pushes_.push_back({g, node, steps(), kNever, std::exchange(last_[node], id)});
  ++steps_.back().open;
  maybe_add_milestone(node, id);
}

void PushTable::pop_entry(PushId id) {
  take(id);
  Step& first = first_expansions_[index(id)];
  first = std::min(first, steps());
}

void PushTable::maybe_add_milestone(NodeIndex node, PushId id) {
  // One push in 32 becomes a milestone. A hash picks it, since searches repeat themselves and every 32nd push
  // might always miss the same node.
  if (id * 2'654'435'761U >> 27 == 0) milestones_[node].push_back(id);
}

void PushTable::set_parent(PushId id, PushId parent) {
  assert(id < pushes() && (parent == kNoPush || parent < pushes()));
  while (parents_.size() <= id) parents_.push_back(parent_push(static_cast<PushId>(parents_.size())));
  parents_[id] = parent;
}

void PushTable::settle_blocks() {
  for (auto block = static_cast<std::uint32_t>(block_ends_.size()); block < pushes() / kBlock; ++block) {
    block_ends_.push_back(kNever);
    open_blocks_.push_back({block, 0, 0});
  }
  // Each push is passed once: a block waits at its first push that is still open.
  for (OpenBlock& open : open_blocks_) {
    const Push* const block = &pushes_[open.block * kBlock];
    for (; open.next < kBlock && block[open.next].end != kNever; ++open.next)
      open.last_end = std::max(open.last_end, block[open.next].end);
    if (open.next == kBlock) block_ends_[open.block] = open.last_end;
  }
  std::erase_if(open_blocks_, [](const OpenBlock& open) { return open.next == kBlock; });
}

std::optional<PushId> PushTable::milestone_from(PushId limit, NodeIndex node) const {
  const auto of_node = milestones_.find(node);
  if (of_node == milestones_.end()) return std::nullopt;
  const auto first = std::ranges::lower_bound(of_node->second, limit);
  return first == of_node->second.end() ? std::nullopt : std::optional(*first);
}

std::size_t PushTable::round_at(Step step) const {
  return std::ranges::upper_bound(rounds_, std::max<Step>(step, 1), {}, &Round::first_step) -
         rounds_.begin() - 1;
}

Step PushTable::first_expansion(NodeIndex node) const {
  if (is_tree()) return first_expansions_[node];
  Step first = kNever;
  for (PushId id = last_[node]; id != kNoPush; id = pushes_[id].previous) {
    // Without reopening, a node's last push can only end by being expanded.
    if (reopenings_.empty()) return pushes_[id].end;
    first = std::min(first, expanded_at(id));
  }
  return first;
}

}  // namespace starstep
