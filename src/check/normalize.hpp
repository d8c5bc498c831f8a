// Puts evidence on the map, and brings what programs print in different ways into one form. Each change
// leaves a remark.
#pragma once

#include <functional>

#include "check/legality.hpp"
#include "check/request.hpp"
#include "search/problem.hpp"
#include "words/fact.hpp"

namespace starstep {

/// A path as it was read: start first, with its ends, and with the runs between turning points filled in.
struct Walk {
  Path cells;      ///< Empty if none was found.
  Path printed{};  ///< The cells that the program itself printed, start first.
  Leaps leaps = Leaps::None;
  int ends_added = 0;        ///< How many of the two ends the program left out, and were added here.
  bool is_reversed = false;  ///< It was printed with the goal first.
  /// The path repeats one cell, and the request lacks an end, so that cell may not be the goal.
  bool stands_still = false;
  /// This line says that more cells follow, which were not printed.
  std::optional<std::uint32_t> cut_line{};
  KnownEnds asked{};  ///< The request's ends, or the path's own where the request has none.

  /// How many of the ends that were asked for the walk misses. A walk that is cut short may miss one for
  /// free. `cells` must not be empty.
  int ends_missed() const {
    const int missed = (cells.front() != asked.start ? 1 : 0) + (cells.back() != asked.goal ? 1 : 0);
    return cut_line && missed == 1 ? 0 : missed;
  }
};

/// A path that a program returned, as the recorder takes it.
struct ReturnedPath {
  Route nodes;  ///< Start first. Empty if none was found.
  Leaps leaps = Leaps::None;
  bool stands_still = false;  ///< See Walk::stands_still.
  /// This line says that more nodes follow, which were not printed.
  std::optional<std::uint32_t> cut_line{};
};

Walk normalized(const PrintedPath& printed, const Request& request, Facts& remarks);
/// For a path that names the nodes of the problem's space: start first, with the ends that it left out, and
/// with no node twice in a row.
ReturnedPath normalized(Route path, const Problem& problem, bool ends_left_out, Facts& remarks);

inline std::span<const LogEvent> first_events(const Log& log, std::size_t most) {
  return {log.events.begin(), std::min(log.events.size(), most)};
}

/// The event's parent, in the log's own numbers. A push that names no parent comes from `current`, the cell
/// that is being expanded.
inline std::optional<Cell> parent_of(const LogEvent& event, std::optional<Cell> current) {
  return event.parent() || is_pop(event) ? event.parent_cell() : current;
}

/// What putting a log in order needs to know of its space.
struct Adjacency {
  /// Whether one move could lead from a node to another, whatever stands in its way.
  std::function<bool(Node from, Node to)> joins;
  /// Whether an edge that costs nothing leads to the node, so that a g of 0 there does not mark a start.
  std::function<bool(Node node)> has_free_edge_in = [](Node /*node*/) { return false; };
};
Adjacency adjacency_of(const Geometry& geometry);

/// Edits the log so that it holds one search, in which each pop comes before the pushes of its neighbors.
/// `start` is numbered as the log's nodes are.
void put_in_order(Log& log, Ordering by, const Adjacency& adjacency, std::optional<Node> start,
                  Facts& remarks);

/// Whether a log's first event, at `node`, may be that of a neighbor of the start. Many programs never print
/// the start itself. A g of 0 says that the search really began at `node`.
bool may_follow_start(const LogEvent& first, Node node, Node start, const Adjacency& adjacency);

/// Whether the search of a log can be followed step by step. Bidirectional search, IDA* and Theta* cannot,
/// nor can a jump point search that prints neither pushes nor parents. The only test of such a log is that
/// its nodes are free.
bool is_followed(const Log& log, const Settings& settings);

/// Drops a g that only counts moves. Breadth-first and depth-first programs often keep their depth as g, and
/// that must not be checked as a cost.
Log with_costs_only(Log log, Ordering by);

/// Normalizes a log that names the nodes of the problem's space. Its events are put in order, a missing start
/// is added, and a g that only counts moves is dropped.
Log normalized(Log log, const Problem& problem, Facts& remarks);
/// Does the same for a log of a grid, after converting its printed numbers to cells of the request's map.
Log normalized(Log log, const Request& request, Facts& remarks);

}  // namespace starstep
