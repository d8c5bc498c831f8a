// The record of a search: its steps and its pushes, in whichever of two forms it wrote them.
#pragma once

#include <optional>
#include <ranges>

#include "record/expansions.hpp"
#include "record/push_table.hpp"
#include "record/source.hpp"

namespace starstep {

/// A push as people read it.
struct Row {
  Node node;
  double g = 0;
  double h = 0;
  double f = 0;
  std::optional<Node> parent;

  bool operator==(const Row&) const = default;
};

/// An open node is Rerouted when it takes a new parent that is no cheaper.
enum class PushKind { New, Improved, Rerouted, Reopened, CutOff };

class Record {
  template <class Reader>
  auto read(Reader reader) const {
    return is_brief_ ? reader(expansions_) : reader(table_);
  }

 public:
  Record(std::shared_ptr<const Space> space, std::shared_ptr<const Source> source) {
    reset(std::move(space), std::move(source));
  }
  /// Prepares the record for another search, which then begins one of the two forms. Memory is kept.
  void reset(std::shared_ptr<const Space> space, std::shared_ptr<const Source> source);
  PushTable& begin_table();
  /// The form that the tuned loop writes. `grid_space` is the record's space.
  Expansions& begin_expansions(const GridSpace& grid_space, const NeighborOrder& order,
                               CellStates::Cells cells, CellIndex start);
  /// The table is empty unless begin_table() began this record.
  PushTable& table() { return table_; }
  const PushTable& table() const { return table_; }

  /// Whether a node may have several open pushes, as in a tree search. Each push is then New.
  bool is_tree() const { return table_.is_tree(); }
  const Space& space() const { return *space_; }
  const Source& source() const { return *source_; }
  Step steps() const {
    return read([](const auto& form) { return form.steps(); });
  }
  /// The number of pushes. Their ids may have gaps, so this is no bound on those.
  PushId pushes() const {
    return read([](const auto& form) { return form.pushes(); });
  }
  PushId cut_offs() const { return table_.cut_offs(); }
  /// Every search has at least one round.
  const std::vector<Round>& rounds() const { return table_.rounds(); }
  /// The pushes that returned a closed node to the open list, in order.
  const std::vector<PushId>& reopenings() const { return table_.reopenings(); }

  // These functions describe a step.
  /// The push that the step took from the open list.
  PushId taken(Step step) const {
    return read([=](const auto& form) { return form.taken(step); });
  }
  /// The index of that push's node, which is quicker to find than the push.
  NodeIndex taken_index(Step step) const {
    return read([=](const auto& form) { return form.taken_index(step); });
  }
  /// The length of the open list once the step is done.
  std::uint32_t open_size(Step step) const {
    return read([=](const auto& form) { return form.open_size(step); });
  }
  /// The step's pushes have the ids from first_push() up to, but not including, end_push().
  PushId first_push(Step step) const {
    return read([=](const auto& form) { return form.first_push(step); });
  }
  PushId end_push(Step step) const {
    return read([=](const auto& form) { return form.end_push(step); });
  }
  auto pushes_of(Step step) const { return std::views::iota(first_push(step), end_push(step)); }
  /// The step's round, as an index of rounds().
  std::size_t round_at(Step step) const { return table_.round_at(step); }

  // These functions describe a push.
  NodeIndex index(PushId id) const {
    return read([=](const auto& form) { return form.index(id); });
  }
  Node node(PushId id) const { return space_->node(index(id)); }
  Cost g(PushId id) const {
    return read([=](const auto& form) { return form.g(id); });
  }
  Step born(PushId id) const {
    return read([=](const auto& form) { return form.born(id); });
  }
  /// The step that took the push, or kNever if it was improved upon or is still open.
  Step expanded_at(PushId id) const {
    return read([=](const auto& form) { return form.expanded_at(id); });
  }
  bool was_expanded(PushId id) const { return expanded_at(id) != kNever; }
  /// The push of the same node before this one, or kNoPush.
  PushId previous(PushId id) const {
    return read([=](const auto& form) { return form.previous(id); });
  }
  PushId parent_push(PushId id) const {
    return read([=](const auto& form) { return form.parent_push(id); });
  }
  std::optional<Node> parent(PushId id) const;
  Role role(PushId id) const { return table_.role(id); }
  PushKind kind(PushId id) const;
  Rank rank(PushId id) const { return source_->rank(*this, id, node(id)); }
  Row row(PushId id) const;

  // These functions describe a node.
  /// The node's last push before `limit`, or kNoPush. The goal's side of a bidirectional search is kept
  /// apart.
  PushId push_before(PushId limit, NodeIndex node, Role role = Role::Open) const {
    return read([=](const auto& form) { return form.push_before(limit, node, role); });
  }
  PushId last_push(NodeIndex node, Role role = Role::Open) const { return push_before(kNoPush, node, role); }
  /// The first step that expands the node, or kNever if no recorded step does.
  Step first_expansion(NodeIndex node) const {
    return read([=](const auto& form) { return form.first_expansion(node); });
  }

  /// Visits the pushes in a list, with the step's node closed and the pushes before `limit` made.
  template <class Visit>
  void for_each_waiting(Step step, PushId limit, Role list, Visit visit) const {
    read([&](const auto& form) { form.for_each_waiting(step, limit, list, visit); });
  }

 private:
  std::shared_ptr<const Space> space_;
  std::shared_ptr<const Source> source_;
  PushTable table_;
  Expansions expansions_;
  bool is_brief_ = false;
};

}  // namespace starstep
