#include "workspace/list_rows.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "base/text.hpp"

namespace starstep {
namespace {

using SortKey = std::pair<double, std::string>;

/// Cells go by x and then y. Names that are numbers go by their value, and come before the others.
SortKey key_of(const Space& space, Node node) {
  if (space.has_cells()) return {static_cast<double>(cell_of(node).x) * kMaxSide + cell_of(node).y, ""};
  std::string name = space.name(node);
  const std::optional<int> number = parse_int(name);
  return {number ? *number : std::numeric_limits<double>::max(), std::move(name)};
}

SortKey key_of(const Record& record, PushId id, Column column) {
  const Row row = record.row(id);
  if (column == Column::Where) return key_of(record.space(), row.node);
  if (column == Column::Parent)
    return row.parent ? key_of(record.space(), *row.parent)
                      : SortKey(std::numeric_limits<double>::lowest(), "");
  return {column == Column::F ? row.f : column == Column::G ? row.g : row.h, ""};
}

}  // namespace

ListRows::ListRows(const Snapshot& snapshot, List list, Sorting sorting)
    : snapshot_(&snapshot),
      list_(list),
      size_(list == List::Closed ? snapshot.closed.size() : waiting().size()),
      sorting_(sorting) {
  if (size_ > kMostSortedRows) sorting_.column = Column::Place;
  if (sorting_.column == Column::Place) return;
  std::vector<SortKey> keys(size_);
  for (std::size_t place = 0; place < size_; ++place)
    keys[place] = key_of(snapshot.view.record(), push_in_place(place), sorting.column);
  places_.resize(size_);
  std::iota(places_.begin(), places_.end(), 0);
  std::stable_sort(places_.begin(), places_.end(), [&](std::uint32_t a, std::uint32_t b) {
    return sorting.descending ? keys[b] < keys[a] : keys[a] < keys[b];
  });
}

std::size_t ListRows::place_of(std::size_t row) const {
  if (!places_.empty()) return places_[row];
  return sorting_.descending ? size_ - 1 - row : row;
}

PushId ListRows::push_in_place(std::size_t place) const {
  return list_ != List::Closed ? open_in_place(place)
                               : snapshot_->view.record().taken(snapshot_->closed[place]);
}

PushId ListRows::open_in_place(std::size_t place) const {
  const auto found = found_.find(place);
  return found != found_.end() ? found->second : waiting()[place];
}

std::size_t ListRows::number(std::size_t row) const {
  return list_ != List::Closed ? place_of(row) + 1 : snapshot_->closed[place_of(row)];
}

std::optional<std::size_t> ListRows::row_of(Node node) const {
  const View& view = snapshot_->view;
  const NodeIndex index = view.record().space().index(node);
  if (index == kNoIndex) return std::nullopt;
  if (const std::optional<std::size_t> row = row_of_push(view.push_at(index, view.role()))) return row;
  return row_of_push(view.push_at(index, view.role() == Role::Open ? Role::OpenFromGoal : Role::Open));
}

std::optional<std::size_t> ListRows::row_of_push(PushId id) const {
  const View& view = snapshot_->view;
  if (id == kNoPush) return std::nullopt;
  const List own = view.state_of(id) == NodeState::Closed ? List::Closed
                   : view.record().role(id) == Role::Open ? List::Open
                                                          : List::Second;
  if (own != list_) return std::nullopt;
  const std::size_t place = list_ != List::Closed ? waiting().place_of(view.record().rank(id))
                                                  : snapshot_->closed.row_of(view.record().expanded_at(id));
  if (list_ != List::Closed) found_[place] = id;
  if (places_.empty()) return place_of(place);
  return std::find(places_.begin(), places_.end(), place) - places_.begin();
}

std::vector<std::size_t> ListRows::changed_rows() const {
  const View& view = snapshot_->view;
  std::vector<std::size_t> rows;
  // A user's program may push a cell twice in one step, or push the one that it has just taken.
  const auto add = [&](PushId id) {
    const std::optional<std::size_t> row =
        view.record().is_tree() ? row_of_push(id) : row_of(view.record().node(id));
    if (row) rows.push_back(*row);
  };
  if (list_ == List::Closed) {
    if (view.current()) add(view.record().taken(view.step()));
  } else {
    for (PushId id = view.record().first_push(view.step()); id < view.limit(); ++id) {
      if ((view.record().role(id) == Role::Open) == (list_ == List::Open)) add(id);
    }
  }
  std::sort(rows.begin(), rows.end());
  return rows;
}

}  // namespace starstep
