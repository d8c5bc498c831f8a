#include "record/record.hpp"

#include <algorithm>

namespace starstep {

void Record::reset(std::shared_ptr<const Space> space, std::shared_ptr<const Source> source) {
  space_ = std::move(space);
  source_ = std::move(source);
}

PushTable& Record::begin_table() {
  is_brief_ = false;
  table_.reset(space_->size());
  return table_;
}

Expansions& Record::begin_expansions(const GridSpace& grid_space, const NeighborOrder& order,
                                     CellStates::Cells cells, CellIndex start) {
  is_brief_ = true;
  table_.reset(0);
  expansions_.reset(grid_space, order, cells, start);
  return expansions_;
}

std::optional<Node> Record::parent(PushId id) const {
  const PushId from = parent_push(id);
  return from == kNoPush ? std::nullopt : std::optional(node(from));
}

PushKind Record::kind(PushId id) const {
  const PushId before = previous(id);
  if (role(id) == Role::CutOff) return PushKind::CutOff;
  if (before == kNoPush || is_tree() || role(before) == Role::CutOff ||
      before < std::ranges::upper_bound(rounds(), id, {}, &Round::first_push)[-1].first_push)
    return PushKind::New;
  if (was_expanded(before)) return PushKind::Reopened;
  const bool gains = g(id) < g(before) || source_->g(*this, id) < source_->g(*this, before);
  return gains ? PushKind::Improved : PushKind::Rerouted;
}

Row Record::row(PushId id) const {
  return {node(id), source_->g(*this, id), source_->h(*this, id), source_->f(*this, id), parent(id)};
}

}  // namespace starstep
