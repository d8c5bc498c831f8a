// Evidence rebuilt as a record that the debugger can show. Recording judges nothing. It tells the rules what
// happens, event by event, and keeps the facts that only the whole log can show.
#pragma once

#include <bitset>
#include <functional>

#include "check/dialect/dialect.hpp"
#include "check/legality.hpp"
#include "check/recording/reported.hpp"

namespace starstep {

/// A node that a log takes again and again, for no gain.
struct Cycle {
  Node node;
  std::uint64_t times;  ///< How often the log takes it, in all.
};

/// All that the rules may read. While they hear of an event, it holds only what has happened up to that
/// event.
struct Recording {
  Recording(const GroundTruth& asked, const Dialect& spoken, LogTerms terms)
      : truth(asked),
        dialect(spoken),
        source(std::make_shared<Reported>(truth.problem, terms)),
        record(truth.problem.shared_space(), source) {
    record.begin_table();
  }

  const GroundTruth& truth;
  const Dialect& dialect;
  std::shared_ptr<Reported> source;
  Record record;
  std::vector<Move> moves;
  Route path;                     ///< The path that the program found, as far as that is known.
  std::optional<Fact> cut_short;  ///< Why there is no result.

  bool stands_still = false;  ///< A path names one node again and again.

  // The members from here on are set only for a log.
  std::vector<Move> omissions;  ///< The legal moves to unseen nodes that the search did not make.
  /// The omissions of a step whose last push was the goal, where a program may rightly leave its loop.
  std::vector<Move> omissions_at_goal;
  std::bitset<kMostDirections> directions_used;  ///< On a grid, the directions in which any push went.
  bool hides_updates = false;     ///< The log prints no updates, but its pops show that they were made.
  bool returns_at_sight = false;  ///< The log ends beside the goal, and never prints it.
  bool reopens = false;           ///< The log updates a closed node, or expands one again.
  bool passes_closed = false;     ///< A step had a cheaper route to a node that stayed closed.
  bool breaks_off = false;        ///< The log ends inside a line, at a crash or in a cycle.
  std::optional<Cycle> cycle;
  std::optional<Step> goal_step;   ///< The step that first took the goal.
  PushId next_in_queue = kNoPush;  ///< The open push with the lowest priority when the log ends.
  std::optional<Node> loop;        ///< The goal's chain of parents goes round through this node.

  const Numbers& operator[](PushId id) const { return source->logged(id); }
  /// The node's last push so far, or kNoPush.
  PushId push_of(Node node) const {
    const NodeIndex index = truth.space().index(node);
    return index != kNoIndex ? record.last_push(index) : kNoPush;
  }
  std::uint32_t open_cells() const { return record.open_size(record.steps()); }
  /// The cost of the move to this place in the path. Of parallel edges it is the one that the log's g shows,
  /// and otherwise the cheapest.
  Cost cost_into(std::size_t place) const;
  /// The route that an event offers its node. Numbers that the event leaves out are worked out from the
  /// settings.
  Offer offer_of(const LogEvent& event, std::optional<Node> parent) const;
  /// Whether the log gives this push an h that can be judged. Many programs leave the start's at 0, or at any
  /// number, so that one counts only where a log prints the value of a graph's table.
  bool has_h(PushId id) const {
    return (*this)[id].has_h && (record.node(id) != dialect.ends.start ||
                                 (truth.settings().heuristic == Heuristic::FromTable &&
                                  !is_watched(truth.request) && (*this)[id].h > 0 && has_stated_h(id)));
  }
  /// Whether this push's h is the one that the settings give its node.
  bool has_stated_h(PushId id) const {
    return std::abs((*this)[id].h - dialect.units.of(truth.problem.h(record.node(id)))) <= h_slack(id);
  }
  /// How far the weighted h of a push may be from what was printed.
  double h_slack(PushId id) const;
  /// Whether push `a` has a lower priority than `b`, beyond any doubt from rounding. False if `a` is kNoPush.
  bool comes_before(PushId a, PushId b) const;
};

namespace event {

/// The log claims a new route to a node.
struct Claim {
  const LogEvent& line;
  const Move& move;
  const Offer& offer;
  std::optional<double> other_g;  ///< A second g that the parent may have passed on, if the log gave it two.
};

/// The log gives a node's h for the first time.
struct FirstH {
  PushId push;
  Step step;
};

/// A push is about to be taken. It has already been revised with the numbers that its pop prints.
struct Pop {
  PushId push;
  Step step;
  Numbers before;   ///< The push's numbers before that revision.
  PushId expanded;  ///< If the node is already closed, the push that closed it; else kNoPush.
  PushId lowest;    ///< The open push with the lowest priority, of those whose priority the log gives.
};

/// A step is over, and it had a move to this node, which was already pushed.
struct Neighbor {
  PushId from;
  PushId to;
  std::optional<double> unused_g{};  ///< A lower g that the move offered, and that the open node did not get.
};

}  // namespace event

using RecordedEvent = std::variant<event::Claim, event::FirstH, event::Pop, event::Neighbor>;
using EventListener = std::function<void(const Recording&, const RecordedEvent&)>;

/// Records a path, so that step n takes its nth node. A path sends the listener no events.
Recording recording_of(const ReturnedPath& path, const GroundTruth& truth, const Dialect& dialect,
                       const EventListener& listener);
Recording recording_of(const Log& log, const GroundTruth& truth, const Dialect& dialect,
                       const EventListener& listener);
/// Records a log whose steps cannot be followed (see is_followed). The record has the nodes as they were
/// pushed and taken, with no parents and no result.
Recording recording_of_nodes(const Log& log, const GroundTruth& truth, const Dialect& dialect);

}  // namespace starstep
