#include "record/view.hpp"

#include <algorithm>

namespace starstep {

ClosedList::ClosedList(Step first, Step last, std::vector<Step> reopened)
    : first_(first), last_(last), reopened_(std::move(reopened)) {
  std::sort(reopened_.begin(), reopened_.end());
}

Step ClosedList::operator[](std::size_t row) const {
  const auto after = std::partition_point(reopened_.begin(), reopened_.end(), [&](const Step& gap) {
    const auto gaps_before = static_cast<std::size_t>(&gap - reopened_.data());
    return gap - first_ - gaps_before <= row;
  });
  return static_cast<Step>(row + first_ + (after - reopened_.begin()));
}

std::size_t ClosedList::row_of(Step step) const {
  return step - first_ - (std::lower_bound(reopened_.begin(), reopened_.end(), step) - reopened_.begin());
}

PushId View::restart_push() const {
  const std::vector<Round>& rounds = record_->rounds();
  const std::size_t next = record_->round_at(step_) + 1;
  return next < rounds.size() && rounds[next].first_step == step_ + 1 ? rounds[next].first_push : kNoPush;
}

PushId View::push_at(Node node) const {
  const NodeIndex index = record_->space().index(node);
  return index != kNoIndex ? push_at(index) : kNoPush;
}

const View::Entries& View::entries_of(NodeIndex node) const {
  static constexpr Entries kNone;
  if (const auto kept = entries_->find(node); kept != entries_->end()) return kept->second;
  PushId id = record_->push_before(limit_, node);
  if (id == kNoPush) return kNone;
  Entries found;
  Rank lowest;
  for (; id != kNoPush; id = record_->previous(id)) {
    if (const Step step = record_->expanded_at(id); step <= step_) {
      if (found.last_expanded == kNoPush || step > record_->expanded_at(found.last_expanded))
        found.last_expanded = id;
    } else if (const Rank rank = record_->rank(id); found.first_open == kNoPush || rank < lowest) {
      found.first_open = id;
      lowest = rank;
    }
  }
  return (*entries_)[node] = found;
}

PushId View::leading_entry(NodeIndex node) const {
  if (step_ > 0 && record_->taken_index(step_) == node) return record_->taken(step_);
  const Entries& entries = entries_of(node);
  return entries.first_open != kNoPush ? entries.first_open : entries.last_expanded;
}

PushId View::open_push(NodeIndex node, Role side) const {
  if (entries_ && side == Role::Open) return entries_of(node).first_open;
  const PushId id = push_at(node, side);
  return state_of(id) == NodeState::Open ? id : kNoPush;
}

bool View::has_expanded(NodeIndex node) const {
  if (record_->rounds().size() == 1 && record_->last_push(node, Role::OpenFromGoal) == kNoPush)
    return record_->first_expansion(node) <= step_;
  for (const Role side : {Role::Open, Role::OpenFromGoal}) {
    for (PushId id = push_at(node, side); id != kNoPush && id >= round_.first_push;
         id = record_->previous(id)) {
      if (state_of(id) == NodeState::Closed) return true;
    }
  }
  return false;
}

std::optional<Node> View::current() const {
  if (step_ == 0) return std::nullopt;
  return record_->node(record_->taken(step_));
}

ClosedList View::closed_list() const {
  std::vector<Step> reopened;
  const std::vector<PushId>& all = record_->reopenings();
  for (auto id = std::ranges::lower_bound(all, round_.first_push); id != all.end() && *id < limit_; ++id)
    reopened.push_back(record_->expanded_at(record_->previous(*id)));
  // The start is open again for the next round.
  if (has_restarted()) reopened.push_back(round_.first_step);
  return {round_.first_step, step_, std::move(reopened)};
}

Route View::route_of(PushId id, std::size_t most) const {
  Route route;
  while (id != kNoPush && route.size() < most) {
    route.push_back(record_->node(id));
    // A parent that has been reopened has a newer push, with a parent of its own, and the route follows that.
    // Parents from set_parent() are followed as they are, since going by their nodes could form a loop.
    const bool follows_node = !record_->table().has_set_parent(id) && !record_->reopenings().empty();
    id = record_->parent_push(id);
    if (id != kNoPush && follows_node) id = push_at(record_->index(id), record_->role(id));
  }
  std::reverse(route.begin(), route.end());
  return route;
}

Trial View::trial_of(const Exit& exit) const {
  return {.slot = exit.slot,
          .node = exit.end,
          .verdict = exit.barrier ? Verdict::Barred : Verdict::Skipped,
          .barrier = exit.barrier,
          .move = exit.cost,
          .from = record_->taken(step_)};
}

void View::pass_over(Trial& trial, const std::function<bool(const Trial&)>& is_cheaper) const {
  const Source& source = record_->source();
  trial.g = source.g(*record_, trial.from) + source.unit() * record_->space().value(trial.move);
  if (record_->is_tree()) {
    trial.verdict = Verdict::Cycle;
    return;
  }
  trial.known = push_at(record_->space().index(trial.node), role());
  trial.verdict = trial.known == kNoPush                       ? Verdict::Skipped
                  : is_cheaper(trial)                          ? Verdict::Ignored
                  : state_of(trial.known) == NodeState::Closed ? Verdict::Closed
                                                               : Verdict::NoCheaper;
}

void View::take(Trial& trial, PushId id) const {
  const PushKind kind = record_->kind(id);
  if (trial.from == kNoPush) trial.from = record_->taken(step_);
  trial.node = record_->node(id);
  trial.verdict = kind == PushKind::New        ? Verdict::New
                  : kind == PushKind::Improved ? Verdict::Improved
                  : kind == PushKind::Rerouted ? Verdict::Rerouted
                  : kind == PushKind::Reopened ? Verdict::Reopened
                                               : Verdict::CutOff;
  trial.g = record_->source().g(*record_, id);
  trial.known = record_->previous(id);
  trial.limit = id + 1;
}

std::vector<Trial> trials_of(const Record& record, Step step) {
  if (step == 0) return {};
  return record.source().trials(View(record, step, record.first_push(step)));
}

}  // namespace starstep
