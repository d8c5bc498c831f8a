// Tells from the name of a column, a key or a parameter which part of a graph it holds.
#pragma once

#include <optional>
#include <string_view>

namespace starstep {

enum class GraphField {
  None,
  From,
  To,
  Node,
  EdgeCost,
  H,
  X,
  Y,
  Longitude,
  Latitude,
  Place,    ///< Both x and y.
  Links,    ///< A node's edges.
  OneWay,   ///< True if the edge goes one way.
  TwoWay,   ///< True if it goes both ways.
  WayWord,  ///< A word such as "two-way".
};

GraphField field_named(std::string_view name);

/// Of several fields that could be the cost, the one of the lowest rank is taken: a weight before a length,
/// and a length before a time.
int cost_rank(std::string_view name);

/// Whether a value of the field OneWay, TwoWay or WayWord says that an edge goes both ways. Returns nothing
/// if the value says neither.
std::optional<bool> says_two_way(GraphField field, std::string_view value);

/// Whether the name is that of a variable or a key that holds the start, or the goal.
bool names_start(std::string_view name);
bool names_goal(std::string_view name);

}  // namespace starstep
