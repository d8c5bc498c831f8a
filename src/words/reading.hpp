// The sentences on the conventions that a check assumes.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// Each of these is a clause that follows "if".
inline constexpr Cause kColumnFirst{"cells are (x, y)"};
inline constexpr Cause kRowFirst{"cells are (row, column)"};
inline constexpr Cause<1> kCountsFrom{"cells count from {}"};
inline constexpr Cause kYDown{"rows count from the top"};
inline constexpr Cause kYUp{"rows count from the bottom"};
inline constexpr Cause kInCells{"the numbers are cells"};
inline constexpr Cause<1> kInPixels{"a cell is {} pixels wide"};
inline constexpr Cause<1> kWallIs{"{} is the wall"};
inline constexpr Cause kSquares{"cells are squares"};
inline constexpr Cause<1> kHexRows{"cells are hexagons with {} rows shifted"};
inline constexpr Cause<1> kHexColumns{"cells are hexagons with {} columns shifted"};
inline constexpr Cause kNoneJoined{"no edges are joined"};
inline constexpr Cause kSidesJoined{"the left edge is joined to the right"};
inline constexpr Cause kTopJoined{"the top is joined to the bottom"};
inline constexpr Cause kAllJoined{"opposite edges are joined"};
inline constexpr Cause kFourWay{"moves are four-way"};
inline constexpr Cause kCutsNoCorners{"diagonals are allowed but cut no corner"};
inline constexpr Cause kCutsCorners{"a diagonal may cut a wall's corner"};
inline constexpr Cause kMaySqueeze{"a diagonal may slip between two walls"};
inline constexpr Cause<1> kDiagonalCosts{"a diagonal costs {}"};
inline constexpr Cause<1> kDiagonalCostsOf{"a diagonal costs {} straight moves"};
inline constexpr Cause kEndsLeftOut{"the start and the goal are left out"};
inline constexpr Cause kEndsPrinted{"the ends belong to the path"};

// These say what the outcome would be under another reading.
inline constexpr Cause<2> kRestsOn{"That could be the bug: if {and}, {}."};
inline constexpr Cause<3> kShortestOnlyIf{"It is shortest only if {}; if {and}, {}."};
inline constexpr Cause<2> kFitsAsWell{"Another reading fits as well, and disagrees: if {and}, {}."};
inline constexpr Cause kMissesEnd{"it misses an end"};
inline constexpr Cause<2> kMakesBadMoves{"it makes {#illegal move}, the first to {}"};
inline constexpr Cause<1> kSkipsNeighbors{"it passes over {#free neighbor}"};
inline constexpr Cause kTakesNoSuchJump{"it makes none of the further moves that this allows"};
inline constexpr Cause kGoalIsWall{"the goal is a wall"};
inline constexpr Cause<1> kPercentTooLong{"it is {}% too long"};
inline constexpr Cause kGDoesNotAddUp{"its g does not add up"};
inline constexpr Cause kAPathExists{"there is a path"};
inline constexpr Cause kNoPathExists{"there is no path"};
inline constexpr Cause<3> kPassesIf{
    "It would pass if {}, though too few of its moves show that. If so, set {} to {}."};
inline constexpr Cause<3> kAlsoPassesIf{"It also passes if {}. If so, set {} to {}."};
inline constexpr Cause kWouldPass{"its moves and their cost are right"};

// These ask the user when the evidence does not settle the verdict.
inline constexpr Cause<1> kUnsure{"<warning>The verdict is unsure.</> {}"};
inline constexpr Cause kAskNumbering{
    "Under one way of numbering cells your path goes through a wall, and under another it is right. How does "
    "your program number them?"};
inline constexpr Cause kAskEnds{
    "Under one way of numbering cells your path misses an end, and under another it is right but does not "
    "print both ends. How does your program number them?"};
inline constexpr Cause kAskSlipping{
    "There is a path only if a diagonal move may slip between two walls. May it in your program?"};
inline constexpr Cause kAskCorners{
    "Your path needs a looser rule for diagonals only on moves that it does not print. Which rule does your "
    "program have?"};

// These refuse a text in which it is not certain which part is the answer. Each begins with the text's name.
inline constexpr Cause<3> kTwoPaths{
    "{}, line {}: this may be the path, and so may another in line {}; print one alone, or make \"path:\" "
    "its whole label"};
inline constexpr Cause<3> kMayMissAnEnd{
    "{}, line {}: {} may be the start or the goal, and the path does not end there; the map marks neither, "
    "so give --start and --goal"};
inline constexpr Cause<3> kPathAndNone{
    "{}, line {}: these cells may be the path, yet line {} says that there is none; put \"path:\" before the "
    "answer"};
inline constexpr Cause<2> kPathOrVisits{
    "{}, line {}: these cells do not reach the goal, and no path does; put \"path:\" before them if they are "
    "its answer, or \"path: none\" after them"};
inline constexpr Cause<3> kNoListIsAPath{
    "{}, line {}: the cells here are not printed as a path; print it as in path: {}, or as "
    "\"path: none\" if it found none"};
inline constexpr Cause<1> kPathAfterLogUnread{"Only the log is checked, and not the path after it: {}."};

}  // namespace starstep::cause
