// Which node of a document each state of a watched program stands for.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/node.hpp"
#include "grid/grid.hpp"
#include "watch/data.hpp"

namespace starstep {

/// How the two numbers of a state give a cell of a grid.
struct CellFrame {
  bool row_first = true;
  std::array<double, 2> origin{};  ///< The two numbers of the first cell, in the program's order.
  double spacing = 1;              ///< How far apart the numbers of neighboring cells are.
  std::optional<int> bottom{};     ///< Set if rows count upwards. The origin is then in the row with this y.

  /// Nothing if the numbers lie between cells, or too far off for a cell.
  std::optional<Cell> cell_at(std::array<double, 2> numbers) const;
  std::array<double, 2> numbers_of(Cell cell) const;
};

/// The two numbers of a state that is a pair of numbers.
std::optional<std::array<double, 2>> pair_in(const Data& data, Datum state);

struct Placement {
  std::optional<CellFrame> frame{};  ///< Set if the document's map is a grid.
  // If it is a graph, these have the state of each node by its index, and the node of each state.
  std::vector<Datum> states{};
  std::unordered_map<Datum, Node> nodes{};

  /// The state as the program would hold it, whether or not the search pushed it.
  Datum state_at(Data& data, Node node) const;
  /// Nothing if the state is no node of the graph, or no cell. A cell may be off the map.
  std::optional<Node> node_of(const Data& data, Datum state) const;
};

}  // namespace starstep
