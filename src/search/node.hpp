// What the search's queues hold, and what they have in common.
//
// A queue has push(node, g, h), and front(is_live), which gives the next node to expand or null; pop() then
// removes that node. An improved cell is pushed again, and its old entry is dropped when it surfaces:
// is_live(index, g) says whether a cell is open with that g, and is_live(index) whether it is open at all.
#pragma once

#include "search/problem.hpp"

namespace starstep {

struct Node {
  Cost f;
  CellIndex index;
  std::uint16_t x;
  std::uint16_t y;

  static Node at(Cell cell, CellIndex index, Cost f) {
    return {f, index, static_cast<std::uint16_t>(cell.x), static_cast<std::uint16_t>(cell.y)};
  }
  Cell cell() const { return {x, y}; }
};

}  // namespace starstep
