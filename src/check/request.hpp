// All that a check is given.
#pragma once

#include "base/error.hpp"
#include "check/reading/convention.hpp"
#include "document/document.hpp"

namespace starstep {

/// Two requests are equal only if they point to the same map and the same evidence; contents are not
/// compared.
struct Request {
  std::shared_ptr<const Grid> grid;  ///< Null in a check on a graph or on another space.
  std::shared_ptr<const Evidence> evidence;
  Settings settings{};  ///< What the user's search was meant to do.
  Coordinates coordinates{};
  CheckOptions options{};
  KnownEnds marked{};  ///< The ends that the map marks, as cells of the map.
  KnownEnds typed{};   ///< The ends that the user typed, in the user's coordinates. They override the marks.
  std::vector<WallChoice> wall_choices{};  ///< The ways to read which of the map's values are walls.
  /// Names the choice that `grid` comes from. Empty if there is none, or if it is only a suggestion.
  std::string walls{};
  KnownConventions known{};
  /// Which of the evidence's paths is the program's answer, once `with_answer` has chosen. After a log there
  /// may be none.
  std::shared_ptr<const PrintedPath> answer{};
  /// For a path that follows a log, this is what a cost of 1 is in that log's numbers.
  std::optional<double> unit{};
  /// In a check on a graph, these two stand in the place of `grid` and its ends.
  std::shared_ptr<const Graph> graph{};
  NodeEnds nodes{};

  bool operator==(const Request&) const = default;

  /// Sets the ways to read the map's walls, and takes the first as `grid`. With `in_doubt` that one is only a
  /// suggestion, and a reading may choose another.
  void offer_walls(std::vector<WallChoice> choices, bool in_doubt);

  Geometry geometry() const { return settings.geometry(*grid); }
  /// The map with walls where the radius closes it. With a radius, each call takes a pass over the map.
  std::shared_ptr<const Grid> walkable() const;

  bool states(Convention convention) const;
  /// Whether the convention is stated or known, so that no reading may choose its value.
  bool is_settled(Convention convention) const { return states(convention) || known.contains(convention); }
  const Log* log() const { return evidence->log ? &*evidence->log : nullptr; }
  /// The answer that is to be checked as a path. Null if the evidence is a log, even if a path follows it.
  const PrintedPath* path() const { return log() == nullptr ? answer.get() : nullptr; }
  /// Whether the log is known to be complete: it says so, or a program that we ran ended normally and printed
  /// no path after it.
  bool has_whole_log() const {
    return log()->says_end || (evidence->is_output && !evidence->failure && !answer);
  }
  /// Whether there is neither a cell of a path nor a log.
  bool is_bare() const { return answer ? path() != nullptr && answer->size() == 0 : evidence->is_bare(); }

  /// How cells are numbered in what the user types and is shown.
  Numbering numbering() const {
    assert(grid);
    return {coordinates, *grid};
  }
  /// How nodes are written for the user, on a grid or on a graph.
  MapNames names() const { return {grid ? numbering() : Numbering(), graph}; }
  /// How cells are numbered in the evidence, which may itself say which number is the row.
  Numbering printed_numbering() const;
  /// The start and the goal as cells of the map. An end that is missing here must come from the evidence.
  KnownEnds ends() const;
  /// A copy in which `ends()` have become the marks, so that they stay on their cells under another
  /// numbering.
  Request pinned() const;
  /// A copy that has this path as its only evidence.
  Request for_path(std::shared_ptr<const PrintedPath> printed) const;
};

/// A check throws this if neither its request nor its evidence gives the start or the goal.
class EndsUnknown : public Error {
 public:
  using Error::Error;
};

Request request_for(std::shared_ptr<const Grid> grid, const Setup& setup,
                    std::shared_ptr<const Evidence> evidence);
Request request_for(std::shared_ptr<const Graph> graph, const Setup& setup,
                    std::shared_ptr<const Evidence> evidence);
Request request_for(const Document& document, std::shared_ptr<const Evidence> evidence);

}  // namespace starstep
