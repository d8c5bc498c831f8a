// What a record cannot tell by itself, and asks of whatever made it: one of our searches, or a user's
// program.
#pragma once

#include <span>

#include "base/decimal.hpp"
#include "record/push.hpp"
#include "space/space.hpp"
#include "words/fact.hpp"

namespace starstep {

class OpenList;
class Record;
class View;

/// What f is. Depth counts the moves downwards from 0. Printed is a number that a program gave. With None,
/// nodes are not taken by any f.
enum class Ordering { Sum, G, H, Moves, Depth, Printed, None };
inline bool counts_moves(Ordering by) { return by == Ordering::Moves || by == Ordering::Depth; }
enum class Ties { Newest, Oldest, LowerH, HigherH, StraightLine, Name };

struct Order {
  Ordering by = Ordering::Sum;
  Decimal weight = Decimal::whole(1);
  Ties ties = Ties::Newest;
};

/// The end that a side of a search begins at.
inline const char* end_of(Role side) { return side == Role::OpenFromGoal ? "goal" : "start"; }

/// The side of a search that takes the next step, by the lengths of their open lists.
inline Role next_side(std::size_t from_start, std::size_t from_goal) {
  return from_goal < from_start ? Role::OpenFromGoal : Role::Open;
}

/// How a search departs from A* in what there is to show of it.
struct Traits {
  bool stack = false;                 ///< It takes the newest open node, whatever its f.
  std::optional<Role> second_list{};  ///< The list that it keeps beside the open list, if any.
  bool scans = false;                 ///< It looks at cells that it does not push.
  bool any_angle = false;             ///< Its path is a list of turning points.
  bool tree = false;                  ///< Each route is a push of its own, so a node may have several open.

  bool has_two_sides() const { return second_list == Role::OpenFromGoal; }
  bool needs_plain_grid() const { return scans || any_angle; }
  bool has_rounds() const { return second_list == Role::CutOff; }
};

/// An open node's place in the open list. The least leaves first.
struct Rank {
  Cost f = 0;
  Cost tie = 0;
  std::int64_t age = 0;

  auto operator<=>(const Rank&) const = default;
};

enum class Verdict {
  Barred,
  Pruned,     ///< Jump point search does not scan that way.
  Fruitless,  ///< It scans that way, and finds no jump point.
  Closed,
  NoCheaper,
  Skipped,  ///< Only a user's program skips a free neighbor.
  Ignored,
  New,
  Improved,
  Rerouted,
  Reopened,
  CutOff,
  Cycle,     ///< Tree search drops a route that returns to a node on it.
  NewRound,  ///< Not a neighbor's turn: the start is pushed again.
};

/// One neighbor's turn.
struct Trial {
  int slot = 0;  ///< The slot of the edge that is tried.
  Node node{};
  Verdict verdict = Verdict::Skipped;
  std::optional<Barrier> barrier{};  ///< Why it is Barred.
  Cost move = 0;                     ///< What the move costs; 0 if it is not legal, or `g` is not made of it.
  double g = 0;                      ///< What the neighbor was offered, as it is shown.
  PushId known = kNoPush;            ///< What was known of the neighbor before.
  PushId limit = 0;                  ///< The View limit at which this turn has just been taken.
  PushId from = kNoPush;  ///< Whose g the move is added to: the push that the step took, or its parent.
  Fact how{};             ///< What there is to say beside the verdict.

  bool pushed() const {
    return verdict == Verdict::New || verdict == Verdict::Improved || verdict == Verdict::Rerouted ||
           verdict == Verdict::Reopened;
  }
};

/// A line on the map that shows how a search works.
struct Guide {
  enum class Kind { SideScan, Scan, Forced, Sight, Blocked, WayBack, BestRoute, Meeting };

  Kind kind;
  Node from;
  Node to;
  std::optional<Node> wall{};  ///< The wall that forces the neighbor, or blocks the sight.
};

/// Weight × h, in the unit of the settings, and whether that is above the true cost.
struct Estimate {
  double value = 0;
  bool too_high = false;
};

class Source {
 public:
  virtual ~Source() = default;

  // A push's numbers, as they are shown.
  virtual double g(const Record& record, PushId id) const = 0;
  virtual double h(const Record& record, PushId id) const = 0;
  virtual double f(const Record& record, PushId id) const = 0;
  /// A cost of 1 in those numbers.
  virtual double unit() const { return 1; }
  /// Numbers that are no further apart may be equal.
  virtual double tolerance() const { return 0; }
  /// The node's weighted h, judged against `truth`, its true cost. Nothing if its h is not known.
  virtual std::optional<Estimate> estimate(const Record& record, Node node, Cost truth) const = 0;

  virtual Order order() const = 0;
  virtual Rank rank(const Record& record, PushId id, Node node) const = 0;
  /// What the step of a view tried, in order. The view stands before the first of them.
  virtual std::vector<Trial> trials(const View& before) const = 0;

  virtual Traits traits() const { return {}; }
  /// Why a step took its node. `usual` says that it had the lowest f of its list.
  virtual Fact choice(const Record& /*record*/, Step /*step*/, const Fact& usual) const { return usual; }
  /// Where the search stands with a step done, if its lists do not tell it all.
  virtual Fact standing(const View& /*view*/, const OpenList& /*open*/, const OpenList& /*second*/) const {
    return {};
  }
  /// The guides for the view's step, once the trials in `made` are done.
  virtual std::vector<Guide> guides(const View& /*view*/, std::span<const Trial> /*made*/) const {
    return {};
  }
  /// The bound on f in the round of this step, if the search has one.
  virtual std::optional<double> bound(const Record& /*record*/, Step /*step*/) const { return std::nullopt; }
  /// The first step whose scans passed over a cell, or kNever.
  virtual Step first_scan(NodeIndex /*node*/) const { return kNever; }
  /// How many cells have been scanned once this step is done.
  virtual std::uint64_t scanned(Step /*step*/) const { return 0; }
  /// Whether the source is a user's program. That changes what is said of the whole run, and its path may be
  /// illegal. It changes nothing in how a step is read.
  virtual bool is_users() const { return false; }
};

}  // namespace starstep
