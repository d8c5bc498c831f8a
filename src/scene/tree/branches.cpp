#include "scene/tree/branches.hpp"

#include <algorithm>
#include <ranges>

namespace starstep {

bool Branches::grow(const View& view, Step last, Clock::time_point deadline) {
  record_ = &view.record();
  if (first_push_ != view.round().first_push) {
    first_push_ = view.round().first_push;
    first_step_ = view.round().first_step - 1;
    first_entries_.clear();
    links_.clear();
    links_.push_back({kAboveRoots, 1});
    counted_ = 1;
  }
  constexpr Step kStepsPerLook = 4096;
  for (Step step = first_step_ + first_entries_.size(); step <= last; ++step) {
    first_entries_.push_back(links_.size());
    for (PushId id = first_push_of(step), end = record_->end_push(step); id < end; ++id)
      links_.push_back({parent_of(id), 1});
    if (first_entries_.size() % kStepsPerLook == 0 && Clock::now() > deadline) return step == last;
  }
  return true;
}

EntryIndex Branches::parent_of(PushId id) const {
  PushId parent = record_->parent_push(id);
  // A log may name a parent only when it takes the node, and that parent may have been pushed again since.
  if (parent != kNoPush && parent >= id) parent = record_->push_before(id, record_->index(parent));
  return parent == kNoPush || parent < first_push_ ? kAboveRoots : entry_of(parent);
}

EntryIndex Branches::entry_of(Step step, PushId id) const {
  return first_entries_[step - first_step_] + (id - first_push_of(step));
}

PushId Branches::push_of(EntryIndex entry) const {
  const auto places = std::views::iota(Step{0}, first_entries_.size());
  const Step place =
      *std::ranges::partition_point(places, [&](Step one) { return first_entries_[one] <= entry; }) - 1;
  return first_push_of(first_step_ + place) + (entry - first_entries_[place]);
}

/// A step adds a few entries, and only their ancestors change. This gives up as soon as counting all anew
/// looks to be quicker.
bool Branches::count_changes(EntryIndex end) {
  const std::uint64_t changes = std::max(end, counted_) - std::min(end, counted_);
  while (counted_ != end) {
    const bool adds = counted_ < end;
    EntryIndex entry = adds ? counted_++ : --counted_;
    links_[entry].size = 1;
    std::uint64_t depth = 0;
    for (; entry != kAboveRoots; ++depth) {
      entry = links_[entry].parent;
      adds ? ++links_[entry].size : --links_[entry].size;
    }
    if (depth * changes > end / 8) return false;
  }
  return true;
}

void Branches::count_before(EntryIndex end) {
  assert(end >= 1 && end <= links_.size());
  if (count_changes(end)) return;
  for (EntryIndex entry = 0; entry < end; ++entry) links_[entry].size = 1;
  for (EntryIndex entry = end - 1; entry > kAboveRoots; --entry)
    links_[links_[entry].parent].size += links_[entry].size;
  counted_ = end;
}

}  // namespace starstep
