// The open or the closed list as the rows of a table, in the list's own order or sorted by a column.
#pragma once

#include <map>

#include "analysis/snapshot.hpp"

namespace starstep {

/// Second is the list that some searches keep beside the open one.
enum class List { Open, Second, Closed };
enum class Column { Place, Where, F, G, H, Parent };

struct Sorting {
  Column column = Column::Place;
  bool descending = false;

  bool operator==(const Sorting&) const = default;
};

/// A longer list keeps its own order, forwards or backwards: sorting it would hold up each step.
inline constexpr std::size_t kMostSortedRows = 200'000;

class ListRows {
 public:
  /// `snapshot` must outlive this.
  ListRows(const Snapshot& snapshot, List list, Sorting sorting);

  std::size_t size() const { return size_; }
  Sorting sorting() const { return sorting_; }

  PushId push(std::size_t row) const { return push_in_place(place_of(row)); }
  /// The place in pop order, or the step of expansion.
  std::size_t number(std::size_t row) const;
  /// Under tree search, the row of the entry that the picture shows for the node.
  std::optional<std::size_t> row_of(Node node) const;

  /// The rows that the snapshot's step added or improved.
  std::vector<std::size_t> changed_rows() const;

 private:
  const OpenList& waiting() const { return list_ == List::Open ? snapshot_->open : snapshot_->second; }
  std::size_t place_of(std::size_t row) const;
  PushId push_in_place(std::size_t place) const;

  /// Nothing unless the push is in this list.
  std::optional<std::size_t> row_of_push(PushId id) const;
  PushId open_in_place(std::size_t place) const;

  const Snapshot* snapshot_;
  List list_;
  std::size_t size_;
  Sorting sorting_;
  std::vector<std::uint32_t> places_;  ///< By row; empty in the list's own order.
  /// Open pushes by place, as row_of has found them. Showing those far down then needs no sorting.
  mutable std::map<std::size_t, PushId> found_;
};

}  // namespace starstep
