// What the search for the line behind one finding is given, what it returns, and the words that its sentences
// share. The other files of this folder each look into one family of findings.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/check.hpp"
#include "watch/lines/decisions.hpp"
#include "watch/spaces/document_of.hpp"

namespace starstep::lines {

/// A line, and what it did.
struct Pointer {
  SourceLine where;
  std::string sentence{};
};

struct Inquiry {
  const Trail& trail;
  const Turns& turns;
  const DroppingTests& dropping;
  const Placed& placed;
  const Report& report;
  const Finding& finding;
  std::optional<EventId> pop{};  ///< The pop of the finding's step.
  std::optional<Datum> state{};  ///< The state of the finding's node.

  Data& data() const { return trail.tape.data; }
  const Roles& roles() const { return trail.search.roles; }
  Datum state_at(Node node) const { return placed.placement.state_at(data(), node); }
  Node node_of(EventId id) const { return placed.nodes[trail.event(id).state]; }
  /// A state or any other value, as the program would print it.
  std::string name(Datum value) const { return data().shown(value); }
  /// The name of the open list, in backquotes.
  std::string open_list() const;

  /// The last push or update of a state among the events before `end`.
  std::optional<EventId> last_push(Datum of, EventId end) const;
  /// The push or update of the finding's state in the finding's step, or else its last one before that.
  std::optional<EventId> own_push() const;
  /// The last pop of the search.
  std::optional<EventId> last_pop() const { return trail.pop_of(trail.search.events.size() - 1); }
  /// g and h of an event. What a pop lacks comes from its state's last push.
  std::optional<double> g_of(EventId id) const;
  std::optional<double> h_of(EventId id) const;
  /// The change of a collection that an event made, or null.
  const Change* change_of(EventId id) const;
};

/// Steps are compared with one another only as far as this many events.
inline constexpr EventId kMostEventsCompared = 2'000;

/// Source text in backquotes, cut short if it is long.
std::string code(std::string_view text);
/// "line 43", with the name of its file if that is not the file of `here`.
std::string line_words(const SourceLine& line, const SourceLine& here);
/// " (r = 0, c = 7)" for the variables of an expression, or nothing.
std::string with_values(const Trail& trail, std::string_view expression, SiteId from, Tick end);
/// "`0 < r` was false (r = 0)".
std::string outcome_words(const Trail& trail, const Decision& decision);
/// Points at the root of a decision. The sentence says how it came out, and then "so" and the `effect`.
Pointer blame(const Trail& trail, const Decision& decision, Tick earliest, std::string_view effect);

/// Whether two costs are equal, but for the rounding of a program that keeps three decimals.
bool is_near(std::optional<double> a, std::optional<double> b);

using Lead = std::optional<Pointer>(const Inquiry& inquiry);
Lead skipped_neighbor, dropped_route;    // neighbors.cpp
Lead wrong_move;                         // moves.cpp
Lead wrong_g;                            // costs.cpp
Lead wrong_h;                            // estimates.cpp
Lead wrong_order, order_of_ties;         // disorder.cpp
Lead repeated_expansion;                 // repeats.cpp
Lead crash, end_of_search, missed_goal;  // endings.cpp
Lead wrong_path, dearer_route;           // paths.cpp

/// Why the finding's state has no turn among those of its step. The `effect` ends the sentence.
Pointer missing_neighbor(const Inquiry& inquiry, const std::vector<Turn>& turns, std::string_view effect);
/// The test that let a push or an update give its node a g above the `lowest` that it had.
Pointer replaced_route(const Inquiry& inquiry, EventId push, double lowest);
/// The line that worked out a pushed node's h from the node that was being expanded, if one did.
std::optional<Pointer> h_of_parent(const Inquiry& inquiry, EventId push);
/// The test that ended the search when the goal was a neighbor, if one did.
std::optional<Pointer> early_goal_test(const Inquiry& inquiry);
/// A push or an update that gave its node a new g, and left it with the parent `kept`.
Pointer forgotten_parent(const Inquiry& inquiry, EventId push, Datum kept);
/// The `continue` in this turn that left only an inner loop, after which the neighbor was pushed all the
/// same.
std::optional<Pointer> idle_continue(const Inquiry& inquiry, EventId push);

}  // namespace starstep::lines
