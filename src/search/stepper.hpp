// One kind of search, run a budget of steps at a time. It is also the source of the record that it writes.
#pragma once

#include "search/listing.hpp"

namespace starstep {

/// With Lost there is a path, which the search's own settings kept it from finding.
enum class Outcome { Running, Found, NoPath, TooCostly, TooManyRoutes, Lost };

/// The record stops growing here, at about 2 GiB. Reopening can take exponentially many steps.
inline constexpr PushId kMostPushes = 64'000'000;
/// A tree search stops here, at about 100 MB. Nearly all its pushes may be open at once, and the window
/// gathers those for each step that it shows.
inline constexpr PushId kMostEntries = 1'000'000;
/// The steps that may be taken in one go, with room left for so many pushes. Where nodes have more edges than
/// a cell, the record can pass its limit by the pushes of one such slice.
inline std::uint64_t surely_fitting(std::uint64_t room) {
  return std::min<std::uint64_t>(room / (kMostDirections + 1) + 1, 8192);
}

/// One stepper can answer many problems in turn, and keeps its memory between them.
class Stepper : public Source {
 public:
  /// Step 0. Both must outlive the search. Without a record nothing is kept but the answer.
  /// Throws if it cannot honor the problem's settings or its map.
  virtual void begin(const Problem& problem, Record* record) = 0;
  /// Takes at most `budget` steps. The outcome so far is Running.
  virtual Outcome advance(std::uint64_t budget) = 0;
  std::uint64_t expansions() const { return expansions_; }
  /// Why the outcome of advance() is no answer, if it is not.
  std::optional<Fact> why_cut_short(Outcome outcome) const;
  /// Counted only by a search that must be stopped at the record's limit, record or not.
  virtual std::uint64_t limited_pushes() const { return 0; }
  /// From start to goal, once the outcome is Found.
  virtual Route path() const = 0;
  /// The cost of that path, along the edges that the search took.
  virtual Cost cost_of(const Route& path) const;
  /// It needs no begin(), so that it can stand beside a user's search too.
  virtual std::vector<ListingLine> listing(const Problem& problem, const Cursor& cursor) const;

  // Its listing, and what it tells as a Source, are by default those of an A*, which tries each neighbor in
  // turn.
  Rank rank(const Record& record, PushId id, Node node) const override;
  std::vector<Trial> trials(const View& before) const override;
  double g(const Record& record, PushId id) const override { return record.space().value(record.g(id)); }
  double h(const Record& record, PushId id) const override {
    return record.space().value(problem_->side(record.role(id)).h(record.node(id)));
  }
  double f(const Record& record, PushId id) const override { return problem_->f_value(record.rank(id).f); }
  std::optional<Estimate> estimate(const Record& /*record*/, Node node, Cost truth) const override {
    return Estimate{problem_->weighted_h(node), problem_->weigh(problem_->h(node)) > truth};
  }
  Order order() const override { return problem_->order(); }
  Traits traits() const override { return problem_->settings().traits(); }

 protected:
  /// May turn a legal move to a neighbor into what the search really offers, or give it a verdict.
  virtual void aim(const View& /*before*/, Trial& /*trial*/) const {}
  /// The g with which the goal was reached. Only a search that can run on a space with parallel edges needs
  /// it.
  virtual Cost g_of_goal() const { return problem_->space().route_cost(path()); }
  /// Counts the step that takes this node, and begins it in the record's table.
  void count_step(NodeIndex node, Role side = Role::Open) {
    ++expansions_;
    if (table_ != nullptr) table_->pop(node, side);
  }
  /// Whether the node is a goal. If so, the path ends there.
  bool arrives_at(NodeIndex node) {
    if (!problem_->is_goal(problem_->node(node))) return false;
    goal_ = node;
    return true;
  }
  /// Whether the search is to stop because a goal has been pushed. `is_open` takes a node's index.
  bool has_pushed_goal(const auto& is_open) const {
    return problem_->settings().stop_at == StopAt::Push &&
           std::ranges::any_of(problem_->goals(),
                               [&](Node goal) { return is_open(problem_->space().index(goal)); });
  }
  /// Begins the record as a table.
  void begin_with(const Problem& problem, Record* record);
  /// For a search that goes further than a neighbor at once. Throws unless all floor costs the same.
  void require_one_weight(std::string_view why) const;

  const Problem* problem_ = nullptr;
  NodeIndex goal_ = 0;          ///< Of several, the one that was reached.
  PushTable* table_ = nullptr;  ///< The record's, if there is one in that form.
  std::uint64_t expansions_ = 0;
};

using StepperMaker = std::unique_ptr<Stepper> (*)();

}  // namespace starstep
