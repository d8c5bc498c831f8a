// Whether a move is legal, and which of the usual confusions would make illegal ones so.
#pragma once

#include <functional>

#include "check/case.hpp"

namespace starstep {

/// A start is a move from a cell to itself.
struct Move {
  Cell from;
  Cell to;
};

/// Adds a finding unless the move is legal. One that `may_jump` may be a whole straight or diagonal run.
bool judge_move(Case& inquiry, Move move, Step step, bool may_jump = false);

/// Where the cells are in the user's mind, against where they are on the map.
struct Confusion {
  bool swapped = false;
  bool from_one = false;
  bool flipped = false;
  bool inverted = false;

  Cell operator()(Cell cell, const Grid& grid) const;
};

/// The moves of the evidence with its cells moved by a confusion, or nothing if they do not join `ends`.
using MovesUnder = std::function<std::optional<std::vector<Move>>(const Confusion&, Endpoints ends)>;

/// For evidence that is illegal or has the wrong endpoints: names the confusion that fits, if one does.
bool name_confusion(Case& inquiry, const MovesUnder& moves_under);

/// Adds to a finding of corner cutting the rule under which all these moves are legal.
void name_corner_rule(Case& inquiry, std::span<const Move> moves);

}  // namespace starstep
