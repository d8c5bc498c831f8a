// Finds the path in what a function returns or prints. Calls on a few maps show where it is, and that then
// holds for all.
#pragma once

#include "calls/caller.hpp"

namespace starstep {

/// A step to a part of a value: an index, or the name of a field or a key.
using Selector = std::variant<std::size_t, std::string>;
using Selectors = std::vector<Selector>;

std::optional<Datum> select(const Call& call, Datum value, const Selectors& steps);
/// The way to the returned value itself, and to each part of it that may be an answer of its own.
std::vector<Selectors> parts_of_result(const Call& call);

struct PathReader {
  std::string words;  ///< Such as "a list of actions".
  /// The nodes as the function has them. It is empty for "no path", and nothing if the call does not tell.
  std::function<std::optional<Route>(Call&)> read_plainly;
  bool is_printed = false;
  // These are habits, and no faults.
  bool is_reversed = false;
  bool lacks_start = false;
  bool lacks_goal = false;  ///< It lacks the start too.

  /// The same with the start first, and with both ends.
  std::optional<Route> read(Call& call) const;
};

/// The calls are on maps that have a path. Nothing if they show none.
std::optional<PathReader> find_path_reader(std::span<Call* const> calls, bool is_problem);

/// Whether the route leads from the start to the goal over floor, by edges or by moves to a cell that
/// touches.
bool is_walk(const Route& route, const Call& call);

}  // namespace starstep
