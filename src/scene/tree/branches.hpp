// The shape of a search tree: each entry's parent, and how many entries are at or under it. It is kept from
// frame to frame, and extended as the record grows.
#pragma once

#include "record/view.hpp"

namespace starstep {

/// The pushes of one round, numbered in order from 1 with no gaps. A parent comes before its children.
using EntryIndex = std::uint32_t;
/// The parent of the roots. It is no push.
inline constexpr EntryIndex kAboveRoots = 0;

/// Of one record. Another record needs new Branches.
class Branches {
 public:
  /// Takes in the pushes of the view's round, up to those of step `last`. Returns false if the deadline came
  /// first, and goes on at the next call.
  bool grow(const View& view, Step last, Clock::time_point deadline = Clock::time_point::max());
  /// From now on, size() counts only the entries before `end`.
  void count_before(EntryIndex end);

  /// The push must be of a step that has been taken in. It may be that step's end_push().
  EntryIndex entry_of(Step step, PushId id) const;
  EntryIndex entry_of(PushId id) const { return entry_of(record_->born(id), id); }
  PushId push_of(EntryIndex entry) const;

  EntryIndex end() const { return counted_; }
  EntryIndex parent(EntryIndex entry) const { return links_[entry].parent; }
  /// The entry itself and all that are under it.
  std::uint32_t size(EntryIndex entry) const { return links_[entry].size; }

 private:
  struct Link {
    EntryIndex parent;
    std::uint32_t size;
  };

  PushId first_push_of(Step step) const { return std::max(record_->first_push(step), first_push_); }
  EntryIndex parent_of(PushId id) const;
  bool count_changes(EntryIndex end);

  const Record* record_ = nullptr;
  PushId first_push_ = kNoPush;        ///< Of the round.
  Step first_step_ = 0;                ///< The step that made that push.
  Chunked<EntryIndex> first_entries_;  ///< By step, from `first_step_`.
  Chunked<Link> links_;
  EntryIndex counted_ = 1;
};

}  // namespace starstep
