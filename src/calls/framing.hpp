// What a function asks of a map, and how a generated puzzle is made to meet that.
#pragma once

#include <set>

#include "harness/test_map.hpp"
#include "words/fact.hpp"

namespace starstep {

/// An end that a function always has in one place. It keeps its distance from the nearest edges.
struct FixedEnd {
  Cell cell{};
  Cell of_size{};

  Cell on(const Grid& grid) const;
};

/// What the costs of a graph's edges must be.
enum class Pricing {
  Any,
  Same,        ///< The edges have no costs of their own.
  ByDistance,  ///< The program works them out from the nodes' places.
};

struct Framing {
  // These are assumptions that the program's example shows. Each is dropped if it turns out not to matter.
  std::optional<Cell> size{};  ///< For a graph, x is the number of nodes.
  bool is_square = false;
  bool has_border = false;
  bool is_two_way = false;

  // The rest follows from the form of the map. These are for a grid.
  std::optional<FixedEnd> start{};
  std::optional<FixedEnd> goal{};
  bool has_marks = false;               ///< The ends are marked in the map, so they cannot be one cell.
  std::vector<Weight> weights{kFloor};  ///< Those that it has a value for, lowest first.
  Weight goal_weight = kFloor;          ///< That of the goal's mark.
  bool has_walls = true;

  // These are for a graph.
  std::optional<int> first_number{};  ///< Set if its nodes are numbers.
  std::string start_name{};           ///< Set if it always has this start.
  std::string goal_name{};
  bool ends_at_last = false;             ///< Its goal is always the node with the highest number.
  std::set<std::string> names_in_use{};  ///< They mean something else to the program.
  Pricing pricing = Pricing::Any;
  Decimal only_cost = Decimal::whole(1);
  bool is_matrix = false;
};

/// An end that is fixed may be an opening in them.
bool has_walls_around(const Grid& grid, const Framing& framing);

/// Nothing if the function can take no map like this one.
std::optional<TestMap> framed(const TestMap& puzzle, const Framing& framing);

/// Why the function cannot be given just this map. Empty if it can.
std::string why_not_framed(const TestMap& map, const Framing& framing);

/// A sentence on each assumption that the maps keep to.
Facts framing_in_words(const Framing& framing, bool is_graph);

}  // namespace starstep
