// Reads a puzzle's board from the name of its state, which is compact JSON such as [1,2,3,4,0,5,6,7,8].
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.hpp"

namespace starstep {

struct Board {
  int columns = 0;
  std::vector<std::string> tiles{};  ///< Row by row. The blank, such as 0 or "_", is empty.

  int rows() const { return columns == 0 ? 0 : static_cast<int>(tiles.size()) / columns; }
  bool has_shape_of(const Board& other) const { return columns == other.columns && rows() == other.rows(); }
};

/// Of a list of equally long rows, or of a flat list whose length is a square. A row may be a string. Nothing
/// for any other name, and for a board that is too large to draw.
std::optional<Board> board_of(std::string_view name);

/// The board of the start, if the record's states are boards. A flat list counts as one only if the first
/// states have the same tiles in other orders, which four counts of water or of cannibals do not.
std::optional<Board> first_board(const Record& record, const Names& names);

}  // namespace starstep
