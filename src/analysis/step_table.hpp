// The table that homework asks for: each step's cell and numbers, and the open list after it.
#pragma once

#include "base/table.hpp"
#include "record/record.hpp"

namespace starstep {

/// Of all the open lists together. The table grows with the square of the steps.
inline constexpr std::size_t kMostListedCells = 2'000'000;

/// Its columns begin with step, cell, g, h and f.
inline constexpr int kColumnOfH = 3;
inline constexpr int kColumnOfOpenList = 5;

/// How the entries of an open list are written: by their nodes, or as the routes that lead to them.
enum class Entries { Nodes, Routes };

/// From step 1 to `last`, or to the end. Throws at once if it would list too many cells.
Table step_table(const Record& record, Step last, const Names& names, Entries entries,
                 Progress& progress = unwatched());

}  // namespace starstep
