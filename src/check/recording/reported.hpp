// A user's program as the source of a record: the numbers that it printed, in the order that it took them.
#pragma once

#include <map>

#include "record/view.hpp"
#include "search/problem.hpp"

namespace starstep {

/// The numbers of one push, in the log's unit.
struct Numbers {
  double g = 0;
  double h = 0;
  double f = 0;
  std::uint32_t depth = 0;
  bool has_g = false;  ///< Whether the log gave g. If not, g was worked out. The same goes for h and f.
  bool has_h = false;
  bool has_f = false;
  bool printed_f = false;  ///< f itself was printed, and not added up from g and h.
};

/// A route to a node: its numbers, and the push that it comes from.
struct Offer : Numbers {
  Cost exact = 0;  ///< What the route really costs under the settings.
  PushId parent = kNoPush;
};

/// How the numbers and the steps of a user's record are to be read.
struct LogTerms {
  double unit = 1;                        ///< A cost of 1 in the log's numbers.
  double tolerance = 0;                   ///< Numbers that are no further apart than this may be equal.
  double weight = 1;                      ///< The factor of the logged h in the priority.
  bool tries_neighbors = true;            ///< False if a step need not try every neighbor, as with jumps.
  Ordering ordering = Ordering::Printed;  ///< None for a path, whose steps choose and try nothing.
  bool judges_order = true;               ///< False for a log whose steps are not followed.
};

class Reported final : public Source {
 public:
  Reported(const Problem& problem, LogTerms terms)
      : settings_(problem.settings()), goals_(problem.node_ends().goals), terms_(terms) {}

  void reserve(std::size_t pushes) { logged_.reserve(pushes); }
  void push(Record& record, NodeIndex node, const Offer& offer);
  /// Replaces a push's route and numbers, for a program that prints them only when it takes the node.
  void amend(Record& record, PushId id, const Offer& offer);
  /// Notes that this step of a path went to a cell off the map, which the record cannot hold.
  void stray(Step step, Node node) { strays_[step] = node; }
  const Numbers& logged(PushId id) const { return logged_[id]; }

  double g(const Record& /*record*/, PushId id) const override { return logged_[id].g; }
  double h(const Record& /*record*/, PushId id) const override { return logged_[id].h; }
  double f(const Record& /*record*/, PushId id) const override { return logged_[id].f; }
  double unit() const override { return terms_.unit; }
  double tolerance() const override { return terms_.tolerance; }
  std::optional<Estimate> estimate(const Record& record, Node node, Cost truth) const override;
  Order order() const override { return {terms_.ordering}; }
  Rank rank(const Record& record, PushId id, Node node) const override;
  /// The step's pushes, and then the neighbors that it did not push.
  std::vector<Trial> trials(const View& before) const override;
  Fact choice(const Record& record, Step step, const Fact& usual) const override;
  Traits traits() const override { return {.stack = terms_.ordering == Ordering::Depth}; }
  bool is_users() const override { return true; }

 private:
  Settings settings_;
  Route goals_;
  LogTerms terms_;
  std::vector<Numbers> logged_;
  std::map<Step, Node> strays_;
};

}  // namespace starstep
