// The sentences on what a search did: at one step, to one cell, and in the end.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// A priority.
inline constexpr Cause<3> kSum{"f = {} + {} = {}"};
inline constexpr Cause<4> kWeightedSum{"f = {} + {} × {} = {}"};
inline constexpr Cause<1> kGAlone{"f = g = {}"};
inline constexpr Cause<1> kHAlone{"f = h = {}"};
inline constexpr Cause<1> kMoves{"f = {#move}"};
inline constexpr Cause<1> kDepth{"f = −depth = {}"};
inline constexpr Cause<3> kPrintedF{"f = {} (g {}, h {})"};

// Which of equal cells goes first.
inline constexpr Cause kNewest{"the newest"};
inline constexpr Cause kOldest{"the oldest"};
inline constexpr Cause<1> kTheOne{"the one {}"};
inline constexpr Cause kLowestH{"with the lowest h"};
inline constexpr Cause kHighestH{"with the highest h"};
inline constexpr Cause kNearestToLine{"nearest to the straight line"};
inline constexpr Cause kFirstName{"whose name sorts first"};
inline constexpr Cause<2> kWonTie{"{} of {#tied cell}"};
inline constexpr Cause<3> kWonTieByAge{"the newest of the {#} {} among {#tied cell}"};
inline constexpr Cause<2> kRouteWonTie{"{} of {#tied route}"};
inline constexpr Cause<3> kRouteWonTieByAge{"the newest of the {#} {} among {#tied route}"};

// Why a step took its cell.
inline constexpr Cause<2> kOnlyStart{"The open list holds only the start, {}, with {}."};
inline constexpr Cause<2> kOnYourPath{"Your path is at {}, having cost {}."};
inline constexpr Cause<1> kTookUnjudged{"Took {}."};
inline constexpr Cause<2> kTookAtDepth{"Took {}, at depth {}."};
inline constexpr Cause<2> kTookOnly{"Took {}, the only open cell: {}."};
inline constexpr Cause<3> kTookLowest{"Took {}: lowest {}, {}."};
inline constexpr Cause<2> kAheadOf{"ahead of {} at {}"};
inline constexpr Cause<4> kTookPrinted{"Took {} with {}; {} had the next best f, {}."};
inline constexpr Cause<4> kTookPastLower{"Took {} with {}; {} had <warning>a lower f, {}</>."};

// What came of one neighbor.
inline constexpr Cause<3> kOffer{"{} + {} = {}"};
inline constexpr Cause kOffMap{"<quiet>off the map</>"};
inline constexpr Cause kWall{"<quiet>wall</>"};
inline constexpr Cause<1> kMargin{"<quiet>too near a wall for a radius of {}</>"};
inline constexpr Cause kCutsMargin{"<quiet>corner: it would pass too near a wall</>"};
inline constexpr Cause kCutsCorner{"<quiet>corner: it would cut a wall</>"};
inline constexpr Cause kSqueezes{"<quiet>corner: walls on both sides</>"};
inline constexpr Cause<2> kClosed{"<quiet>closed:</> {} ≥ {}"};
inline constexpr Cause<2> kNoCheaper{"<quiet>no cheaper:</> {} ≥ {}"};
inline constexpr Cause kSkipped{"<warning>free, but not pushed</>"};
inline constexpr Cause<2> kIgnored{"<warning>cheaper but ignored:</> {} < {}"};
inline constexpr Cause<2> kIgnoredAsClosed{"<warning>cheaper but ignored, as it is closed:</> {} < {}"};
inline constexpr Cause<1> kNew{"<strong>new:</> g = {}"};
inline constexpr Cause<1> kAgain{"<strong>pushed again:</> g = {}"};
inline constexpr Cause kCycle{"<quiet>a cycle: it is already on this route</>"};
inline constexpr Cause<3> kImproved{"<strong>improved:</> g {} → {}{}"};
inline constexpr Cause<3> kReopened{"<strong>reopened:</> g {} → {}{}"};
inline constexpr Cause<3> kRerouted{"<strong>has a new parent:</> g {} → {}{}"};
inline constexpr Cause kPruned{"<quiet>pruned: a route from the parent is as cheap</>"};
inline constexpr Cause kFruitless{"<quiet>the scan ends here, with no jump point</>"};
inline constexpr Cause<1> kCutOff{"<strong>cut off:</> g = {}"};
inline constexpr Cause kNewRound{"<strong>is pushed again</>, as the stack is empty"};
inline constexpr Cause<2> kWithHow{"{} <quiet>·</> {}"};
inline constexpr Cause<2> kTerms{" ({} + {})"};

// What came of them all.
inline constexpr Cause<1> kChanges{"{}"};
inline constexpr Cause<2> kNeighbor{"{} {}."};
inline constexpr Cause<2> kManyNew{"<strong>{} new:</> {, }."};
inline constexpr Cause<2> kManyPushed{"<strong>{} pushed:</> {, }."};
inline constexpr Cause<2> kManyCutOff{"<strong>{} cut off:</> {, }."};
inline constexpr Cause<2> kCellWithF{"{} (f {})"};
inline constexpr Cause<2> kCellWithG{"{} (g {})"};
inline constexpr Cause<1> kMoreNeighbors{"and {#} more"};
inline constexpr Cause<1> kMoreChanges{"<quiet>{#} more are left out here.</>"};
inline constexpr Cause kNoEdgeOut{"No edge leads out of it."};
inline constexpr Cause kNothingNew{"Nothing new."};
inline constexpr Cause<1> kPassedOver{"<quiet>Passed over: {and}.</>"};
inline constexpr Cause<1> kSomeOffMap{"{} off the map"};
inline constexpr Cause<1> kSomeWalls{"{} in a wall"};
inline constexpr Cause<1> kSomeMargins{"{} too near a wall"};
inline constexpr Cause<1> kSomeCorners{"{} around a corner"};
inline constexpr Cause<1> kSomePruned{"{} pruned"};
inline constexpr Cause<1> kSomeFruitless{"{} with no jump point"};
inline constexpr Cause<1> kSomeClosed{"{} closed"};
inline constexpr Cause<1> kSomeNoCheaper{"{} no cheaper this way"};
inline constexpr Cause<1> kSomeCycles{"{} already on this route"};

// How it ended.
inline constexpr Cause<4> kFound{"<strong>Path found: cost {}</>, {}, {#expansion}.{}"};
inline constexpr Cause kStoppedAtPush{" The search stopped as soon as the goal was pushed."};
inline constexpr Cause<2> kEndsAtGoal{" It ends at the goal {}.{}"};
inline constexpr Cause<1> kNoPath{"<strong>No path.</> The open list is empty after {#expansion}."};
inline constexpr Cause<1> kNeverMet{"<strong>No path.</> The sides have not met after {#expansion}."};
inline constexpr Cause<1> kReturned{"<strong>It returned a path</> of {#move}."};
inline constexpr Cause kReturnedNone{"<strong>It returned no path.</>"};
inline constexpr Cause<1> kCutShort{"<warning>{^}.</>"};
inline constexpr Cause<2> kRecordFull{
    "the search was stopped after {#step}, because its record is full at {#push}"};

// A cell's history.
inline constexpr Cause<2> kWasPushed{"pushed, g {} {}"};
inline constexpr Cause<2> kWasImproved{"improved, g {} {}"};
inline constexpr Cause<2> kWasReopened{"reopened, g {} {}"};
inline constexpr Cause<2> kWasRerouted{"rerouted, g {} {}"};
inline constexpr Cause<2> kWasCutOff{"cut off, g {} {}"};
inline constexpr Cause<2> kWasExpanded{"expanded, g {} {}"};
inline constexpr Cause<2> kWasIgnored{"<warning>ignored</> g {} {}"};
inline constexpr Cause<1> kEarlierPushes{"<quiet>pushed {#time} before the pushes below</>"};
inline constexpr Cause<1> kLaterPushes{"<quiet>pushed {#more time} from here on</>"};
inline constexpr Cause<1> kFrom{"from {}"};
inline constexpr Cause<1> kFromOnGoalsSide{"from {}, on the goal's side"};
inline constexpr Cause kAsStart{"as the start"};
inline constexpr Cause kAsGoal{"as the goal"};

// A cell's fate.
inline constexpr Cause kWallNeverPushed{"A wall is never pushed."};
inline constexpr Cause<1> kMarginNeverPushed{"Never pushed: a wall is within the radius of {}."};
inline constexpr Cause<1> kOnPath{"On the path, {#move} from the start."};
inline constexpr Cause<1> kTurnOfPath{"On the path, {#leg} from the start."};
inline constexpr Cause<1> kOnlyScanned{
    "Never pushed: a scan passed over it at {step}, but no jump ended here."};
inline constexpr Cause kNeverScanned{"Never pushed: no scan came here."};
inline constexpr Cause<1> kStaysCutOff{"Cut off: its f = {} is over the bound."};
inline constexpr Cause kUnderNewer{"it lay on the stack, under the cells that led to the goal"};
inline constexpr Cause kMeetingCameFirst{"the search ended with a meeting before its turn"};
inline constexpr Cause kOtherSideRanOut{"the other side had no open cell left"};
inline constexpr Cause kEndedFirst{"Never pushed: the search ended before it tried a move to this cell."};
inline constexpr Cause kOffPath{"Expanded, but not on the path."};
inline constexpr Cause kNoTurn{"Expanded, but the path does not turn here."};
inline constexpr Cause kNeverReached{"Never reached: no legal moves lead here from the start."};
inline constexpr Cause kNoRouteHere{"Never reached: no route leads here from the start."};
inline constexpr Cause kNoEdgeHere{"Never reached: no edge leads to it."};
inline constexpr Cause<1> kNeighborStillOpen{
    "Never pushed: its neighbor {} was still open when the search ended."};
inline constexpr Cause kGoalCameFirst{
    "Never pushed: the search reached the goal before it tried a move to this cell."};
inline constexpr Cause<1> kNeverExpanded{"Never expanded: {}."};
inline constexpr Cause<1> kNotExpandedAgain{"Not expanded again: {}."};
inline constexpr Cause kPushedLast{"the search ended with the step that pushed it"};
inline constexpr Cause<2> kLostTie{"it tied at f = {} with {}, the last cell taken, and lost the tie"};
inline constexpr Cause<3> kAboveLast{"its f = {} is above the {} of {}, the last cell taken"};
inline constexpr Cause kDeadEnd{"Expanded, but no route from it leads to the goal."};
inline constexpr Cause<1> kFarOffPath{"Not on the path, nor are its last {#} parents."};
inline constexpr Cause<2> kBranches{"Not on the path: its branch leaves the path at {}. {}"};
inline constexpr Cause kOtherBranch{"The goal was reached along another branch."};
inline constexpr Cause<3> kOffersMore{"It offers {} a g of {}, more than its {}."};
inline constexpr Cause<2> kOffersEqual{"It offers {} a g of {}, but an equal route came first."};
inline constexpr Cause<3> kOffersLess{"It offers {} a g of {}, below its {}, but that was ignored."};

// A guess at the next cell, or at a neighbor's numbers.
inline constexpr Cause<2> kGuessedRight{"<strong>Right.</> {} had {}."};
inline constexpr Cause kOnTop{"the top of the stack"};
inline constexpr Cause<4> kGuessedTie{
    "<strong>A legal tie.</> {} also had {}, so A* may take it. The rule here takes {}: {}."};
inline constexpr Cause<1> kThenByAge{"{}, and of those the newest"};
inline constexpr Cause kLowerWhenRounded{"the one whose f is lower once its roots are rounded"};
inline constexpr Cause<4> kGuessedWrong{"<warning>Wrong.</> {} {}. The lowest was {}, with {}."};
inline constexpr Cause<3> kGuessedUnder{"<warning>Wrong.</> {} {}. The top of the stack was {}."};
inline constexpr Cause kPushedEarlier{"was pushed earlier, and lay lower in the stack"};
inline constexpr Cause kOnOtherSide{"was open on the side whose turn it was not"};
inline constexpr Cause kWasOverBound{"was cut off"};
inline constexpr Cause<1> kHad{"had {}"};
inline constexpr Cause<1> kClosedAt{"was closed at {step}, and only open cells are taken"};
inline constexpr Cause kNotOpenYet{"was not in the open list yet"};
inline constexpr Cause<1> kAnsweredRight{"<strong>Right.</> {}"};
inline constexpr Cause<2> kAnsweredWrong{"<warning>Wrong:</> {; }. {}"};
inline constexpr Cause<3> kIsNot{"{} is {}, not {}"};
inline constexpr Cause kHasNoParent{"it has no parent"};
inline constexpr Cause<3> kWorking{"{} {}; {}."};
inline constexpr Cause<3> kScore{"{} right, {#tie}, {} wrong"};

// Why a path is too long, where only a graph can be the cause.
inline constexpr Cause<6> kTookDearerEdge{
    "At {step} the route took the edge from {} to {} that costs {}, and not the one that costs {}. {}"};
inline constexpr Cause kStoppedBeforeOthers{
    "The search stopped before a cheaper route to one of the goals had its turn."};

// Where a run stops.
inline constexpr Cause<1> kBreakPushed{"{} is pushed"};
inline constexpr Cause<1> kBreakImproved{"{} is improved"};
inline constexpr Cause<1> kBreakExpanded{"{} is expanded"};
inline constexpr Cause kBreakReopened{"a cell is reopened"};
inline constexpr Cause kBreakIgnored{"a cheaper route is ignored"};

}  // namespace starstep::cause
