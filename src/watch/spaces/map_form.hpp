// The form in which a program holds its map, as plain data. It is enough to write another map in that form.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "watch/data.hpp"

namespace starstep {

/// A value that was in reach of the search.
struct Holding {
  std::string name;  ///< The expression that leads to it, such as "maze" or "self.layout".
  Datum value{};
  std::uint32_t depth = 0;  ///< That of its ScopeVariable.
};

/// One value for each cell of a grid.
struct LayerForm {
  enum class Kind {
    Rows,     ///< A list of lists or of strings.
    Lines,    ///< One string, with a line for each row.
    Flat,     ///< One list, with one row after another.
    Keyed,    ///< A dict whose keys are cells, or a collection of objects that know their cells.
    Members,  ///< A collection of cells, or the keys of a dict. A cell's value is whether it is among them.
  };

  Holding holding{};
  Kind kind{};
  std::string field{};    ///< If each cell is an object or a dict, the field that is read.
  bool row_first = true;  ///< For the first three kinds, whether a state's first number chooses the row.
};

struct GridForm {
  LayerForm cells{};
  std::vector<Datum> floor{};          ///< The values that the search entered.
  std::vector<Datum> walls{};          ///< The values that it refused.
  std::vector<LayerForm> obstacles{};  ///< Further collections of cells that it refused.
  std::optional<LayerForm> terrain{};  ///< What the cost of a move depends on, if it does. It may be `cells`.
  std::vector<std::pair<Datum, double>> costs{};  ///< What a straight move onto each seen terrain costs.
};

/// The parts of an edge are named by the way to them from an entry of the holding: "key" or "item", then
/// steps such as "[1]" and ".cost". Within `list`, they begin with "edge key" or "edge item".
struct GraphForm {
  Holding holding{};
  std::string list{};  ///< The part that lists a node's edges. Empty if each entry is one edge.
  std::string from{};
  std::string to{};
  std::string cost{};  ///< Empty if the edges have no cost of their own.
  bool both_ways = false;
  std::optional<Holding> names{};      ///< The list that names the rows and the columns of a matrix.
  std::optional<Holding> places{};     ///< Where the nodes lie, if the costs are the distances between them.
  std::optional<Holding> estimates{};  ///< The table of h.
  std::string estimate{};              ///< The part of its entries that is h.
  double weight = 1;                   ///< What the search multiplies that by.
};

}  // namespace starstep
