// The sentences on what is particular to one search.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// With a stack.
inline constexpr Cause<3> kTookTop{"{}Took {} from the top of the stack, {}."};
inline constexpr Cause<1> kAtDepth{"at depth {}"};
inline constexpr Cause<3> kBacksOut{"{} was a dead end: <strong>back {#move}</> to {}. "};
inline constexpr Cause<3> kBacksFarOut{"{} was a dead end: <strong>back over {#} moves</> to {}. "};

// In a tree.
inline constexpr Cause<3> kTooManyRoutes{
    "the tree search was stopped after {#step}, because its record is full at the limit of {#push}; {}"};
inline constexpr Cause kMayCircle{
    "routes that run in a circle can keep it from ever ending, so set repeats to no-cycles or prune"};
inline constexpr Cause kEachRouteCounts{
    "this graph has too many routes to keep each, so set repeats to prune"};

// In rounds.
inline constexpr Cause<1> kWithinBound{"with f = {}"};
inline constexpr Cause<1> kRoundBegins{"<strong>Round {} begins</>, and all is forgotten. "};
inline constexpr Cause<2> kOverBound{"f = {} is over the bound, {}"};
inline constexpr Cause<3> kRound{"<strong>Round {}, bound {}.</> {}"};
inline constexpr Cause kNoneCutOff{"No cell is cut off."};
inline constexpr Cause<4> kSomeCutOff{"{#cell} cut off; the lowest f, {} at {}, {} the next bound."};

// From both ends.
inline constexpr Cause<2> kBothEnds{"One open list holds the start, {}, and the other the goal, {}."};
inline constexpr Cause<2> kAllEnds{"One open list holds the start, {}, and the other the {#goal}."};
inline constexpr Cause<4> kFewerOpen{"<strong>The {}'s side</> has fewer open, {} against {}. {}"};
inline constexpr Cause<2> kEquallyOpen{"<strong>The start's side</> goes first, as each has {} open. {}"};
inline constexpr Cause<4> kMeets{"meets the {}'s side: {} + {} = {}"};
inline constexpr Cause kNotMet{"The two sides have not met."};
inline constexpr Cause<1> kSideRanOut{"The {}'s side has no open cell left."};
inline constexpr Cause<3> kBestMeeting{"<strong>Best meeting: {}, for {}.</> {}"};
inline constexpr Cause<2> kMayNotStop{"It may not stop yet: {}, so a path may cost as little as {}."};
inline constexpr Cause<2> kMayStop{"It may stop: {}, so with a consistent h no path costs less than {}."};
inline constexpr Cause<2> kStopsUnproven{
    "It stops: {}, which reaches {}. With these settings that is no proof."};
inline constexpr Cause<2> kStopsTooSoon{
    "<warning>It stops at the first meeting</>, though {}, so a path may cost as little as {}."};
inline constexpr Cause<2> kLowestOfSides{"the lowest f is {} on the start's side and {} on the goal's"};
inline constexpr Cause<2> kLessSurplus{"{} (h is as much as {} at a goal, and that is taken off the first)"};
inline constexpr Cause<2> kSidesAddUp{"with no h, the two sides' lowest g add up, {} + {}"};

// By jumps.
inline constexpr Cause<3> kCameGoing{"{} It was reached going {}.{}"};
inline constexpr Cause<3> kWallForces{"{} <strong>The wall at {} forces {and}.</>"};
inline constexpr Cause<3> kScanEnds{"{#move} {}, {}"};
inline constexpr Cause kToTheGoal{"to the goal"};
inline constexpr Cause<1> kBesideWall{"where the wall at {} forces a turn"};
inline constexpr Cause<2> kSideScanFinds{"where a scan to the {} finds {}"};
inline constexpr Cause kPrunedEveryPath{
    "jump point search ignored a cheaper route to a cell, and so pruned every path to the goal; use a "
    "consistent h with on-better update, or on-better reopen"};
inline constexpr Cause<2> kScanned{"{#cell} expanded, {#} scanned."};

// At any angle.
inline constexpr Cause<1> kInSightOf{"in sight of {}"};
inline constexpr Cause<2> kHiddenFrom{"the wall at {} hides it from {}"};
inline constexpr Cause<2> kLooksFrom{"{} Its parent, {}, looks at each neighbor."};

}  // namespace starstep::cause
