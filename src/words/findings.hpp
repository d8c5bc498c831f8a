// The sentences of a check. A sentence that begins with a space is an optional ending for another. A heading
// such as "illegal-move" names the finding whose sentences follow.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// The verdict.
inline constexpr Cause kYourSearch{"Your search"};
inline constexpr Cause kYourProgram{"Your program"};
inline constexpr Cause kYourPath{"Your path"};
inline constexpr Cause<1> kHasAFault{"<warning>{} has a fault</>"};
inline constexpr Cause<2> kHasFaults{"<warning>{} has {#fault}</>"};
inline constexpr Cause<1> kIsCorrect{"<strong>{} is correct</>"};
inline constexpr Cause kIsShortest{"<strong>A shortest path</>"};
inline constexpr Cause kIsLegal{"<strong>Your path is legal</>"};
inline constexpr Cause kIsRightlyNone{"<strong>There is indeed no path</>"};
inline constexpr Cause<1> kNoFaultShows{"<strong>No fault shows in what the {} holds</>"};
inline constexpr Cause<3> kVerdict{"{}{}.{}"};
inline constexpr Cause<1> kIf{", if {and}"};
inline constexpr Cause<1> kAssuming{", assuming that {and}"};
inline constexpr Cause<1> kToState{"To state that: {}"};
inline constexpr Cause<2> kSmoothedCost{
    " Smoothed, it costs {}, and the cheapest path from cell to cell {}."};
inline constexpr Cause<1> kOnlyAPart{" Only a part is checked: {}."};
inline constexpr Cause<1> kCostIsLowest{" Its cost, {}, is the lowest possible."};
inline constexpr Cause<2> kCostAgainstLowest{" It costs {}, and the cheapest path {}."};
inline constexpr Cause<1> kLowestCost{" The cheapest path costs {}."};
inline constexpr Cause<2> kCutInLine{"the log is cut short in line {}, with {#cell} open"};
inline constexpr Cause<2> kCutAfterLine{"the log is cut short after line {}, with {#cell} open"};
inline constexpr Cause<1> kCutInCycle{"the log is cut short after line {}"};
inline constexpr Cause<1> kCrashedInLine{"the log is cut short by a crash, in line {}"};
inline constexpr Cause<1> kNotFollowed{"a log of {} is only checked for cells in a wall or off the map"};
inline constexpr Cause<1> kNotFollowedOffGrid{"the steps of {} are not followed"};
inline constexpr Cause kJumpsUntold{"the log has neither pushes nor parents, which would tell its jumps"};
inline constexpr Cause<2> kPathCutInLine{"the path is cut short in line {}, after {#cell}"};

// Why evidence is refused.
inline constexpr Cause<1> kNoPop{"{}: the log has no pop; print one where a cell leaves the open list"};
inline constexpr Cause<2> kEndsUnknown{"neither the map nor a path or log in {} gives the {}"};
inline constexpr Cause kGiveStart{"start; give --start X,Y"};
inline constexpr Cause kGiveGoal{"goal; give --goal X,Y"};
inline constexpr Cause kGiveEnds{"start and the goal; give --start X,Y and --goal X,Y"};
inline constexpr Cause kNameStart{"start; give --start NAME"};
inline constexpr Cause kNameGoal{"goal; give --goal NAME"};
inline constexpr Cause kNameEnds{"start and the goal; give --start NAME and --goal NAME"};
inline constexpr Cause<5> kDrawnOnOtherMap{
    "{}: the path is drawn on a map of {} × {}, and this one is {} × {}"};
inline constexpr Cause<1> kPathOverLimit{"the path is too long; the limit is {#} cells"};

// Remarks on how the evidence was understood.
inline constexpr Cause<2> kSeveralSearches{"The log holds {} searches; the one from line {} is checked."};
inline constexpr Cause kPushesAreVisits{
    "Its stack is the path so far, so each push was taken as an expansion."};
inline constexpr Cause kPopsMoved{"Each pop is printed after its pushes, and was moved before them."};
inline constexpr Cause kPathReversed{"The path gives the goal first, and was reversed."};
inline constexpr Cause kStartAdded{"The path leaves out the start, which was added."};
inline constexpr Cause kRunsFilledIn{"The runs between the path's turning points were filled in."};
inline constexpr Cause<2> kEndsFromPath{
    "No ends are marked or given, so they are taken to be the path's own, {} and {}."};
inline constexpr Cause<2> kEndsFromEvidence{
    "The graph does not mark both ends, so the search is taken to run from {} to {or}."};
inline constexpr Cause kPathSmoothed{"The path is smoothed, so each leg is judged by its line of sight."};
inline constexpr Cause kStartNotPrinted{"The log leaves out the start's expansion, which was added."};
inline constexpr Cause kReturnsAtSight{
    "The log ends beside the goal, so the search is taken to have returned on seeing it."};
inline constexpr Cause<1> kReadFromLine{
    "The answer is read from line {}, and the text's other cells are left out."};
inline constexpr Cause kShorterAtAnyCost{
    "The path that is drawn beside yours is shorter whatever a diagonal costs, and need not be the "
    "cheapest."};
inline constexpr Cause<1> kOffTheMap{"Your path goes to {}, which is off the map."};
inline constexpr Cause<1> kOtherUnit{"Costs are in the log's own unit, in which a straight move costs {}."};
inline constexpr Cause<1> kItsHIs{"Its h is {}."};
inline constexpr Cause<4> kScaledFormula{"{} × {}{}{}"};
inline constexpr Cause kFitsZero{"0 everywhere, which makes this Dijkstra's algorithm"};
inline constexpr Cause kFitsManhattan{"(dx + dy), the Manhattan distance"};
inline constexpr Cause kFitsOctile{"the octile distance, with diagonals of 1.4"};
inline constexpr Cause kFitsExactOctile{"the octile distance, with diagonals of √2"};
inline constexpr Cause kFitsChebyshev{"max(dx, dy), the Chebyshev distance"};
inline constexpr Cause kFitsEuclidean{"the Euclidean distance"};
inline constexpr Cause kFitsSquared{"(dx² + dy²), the Euclidean distance without its root"};
inline constexpr Cause kFitsDx{"dx alone"};
inline constexpr Cause kFitsDy{"dy alone"};
inline constexpr Cause kFitsSigned{"(dx + dy) without abs"};
inline constexpr Cause kFitsOneAbs{"abs(dx + dy), with one abs for both"};
inline constexpr Cause kFitsHex{"the hex distance"};
inline constexpr Cause kFitsOtherHex{"the hex distance with the other rows or columns shifted"};
inline constexpr Cause kFitsAxial{"the hex distance of axial coordinates, on x and y as they are"};
inline constexpr Cause kOfSquares{", which is for a square grid"};
inline constexpr Cause kIgnoringWrap{", ignoring the wrap"};
inline constexpr Cause kFitsTrueCost{"the true cost, in straight moves"};
inline constexpr Cause kToExchangedGoal{", to the goal with its x and y exchanged"};
inline constexpr Cause kToStart{", to the start and not to the goal"};

// Why a rule is skipped.
inline constexpr Cause<2> kNotChecked{"Not checked, as {}: {and}."};
inline constexpr Cause kAllChecksOfLogs{"g, h, the order of the queue and wasted work"};
inline constexpr Cause kNeedsLog{"they need a log of the search"};
inline constexpr Cause kStepsNotFollowed{"its steps are not followed"};
inline constexpr Cause kLacksPushes{"the log has no pushes"};
inline constexpr Cause kLacksG{"the log has no g"};
inline constexpr Cause kLacksH{"the log has no h"};
inline constexpr Cause kLacksUpdates{"the log leaves out the updates"};
inline constexpr Cause kSeveralDepths{"a node of a tree search may wait at several depths"};
inline constexpr Cause kSearchJumps{"the search jumps over cells"};
inline constexpr Cause kOtherQuery{"the log is of another map or query"};
inline constexpr Cause kGIsWrong{"g is wrong"};
inline constexpr Cause kPathNotLegal{"the path is not legal"};
inline constexpr Cause kPathNotWhole{"the path is cut short"};
inline constexpr Cause kLogNotWhole{"the log is cut short"};

// Hints that name the one mistake, such as swapping x and y, that would explain an illegal answer.
inline constexpr Cause<2> kWithHint{"{}{}"};
inline constexpr Cause<1> kAlso{" {}"};
inline constexpr Cause kLegalInverted{
    "It is legal with walls and floor exchanged: your program and this map disagree on which value is a "
    "wall. Look at the test for walls, or read the map the other way."};
inline constexpr Cause<1> kLegalSwapped{
    "It is legal with x and y exchanged, that is, if {}. Look at the order in which "
    "it prints them, and for grid[x][y] where the map is grid[y][x]."};
inline constexpr Cause<1> kLegalSwappedFromOne{
    "It is legal with x and y exchanged and counting from 1, that is, if {}. Look at "
    "the order in which it prints them, and for grid[x][y] where the map is grid[y][x]."};
inline constexpr Cause kLegalTransposed{
    "It is legal with x and y exchanged in the map. Look at the test for walls, for grid[x][y] where the map "
    "is grid[y][x]."};
inline constexpr Cause kLegalOtherParity{
    "It is legal with the other rows or columns shifted: your program and this map disagree on odd and "
    "even."};
inline constexpr Cause kLegalFromOne{"It is legal if cells count from 1. Here the top left is 0,0."};
inline constexpr Cause kLegalFlipped{"It is legal with y counted from the bottom. Here row 0 is the top."};

// The ways in which a program that we ran can fail to answer.
inline constexpr Cause kNoAnswer{"the program gave no answer"};
inline constexpr Cause<1> kCrashed{"It crashed: {}."};
inline constexpr Cause<2> kCrashFollowsLog{"It crashed after the log's last event. Line {} says {}."};
inline constexpr Cause<1> kPrintsTooMuch{
    "It was stopped: {}, and no more is read. Print less, such as only the path, or one line for each "
    "event."};
inline constexpr Cause<1> kTimedOut{
    "It was stopped: {}. Look for a loop that does not end, as when closed cells are opened again."};
inline constexpr Cause<1> kRoundsTimedOut{
    "It was stopped: {}. A right IDA* can be that slow, above all if it forgets the cells that a round has "
    "reached. Try a longer --timeout."};
inline constexpr Cause<1> kUnreadable{"What it printed cannot be read: {}."};
inline constexpr Cause<1> kOnlyPathAfterLog{"The path after the log is checked, since {}."};
inline constexpr Cause kPathAfterLog{"The log shows no fault, so the answer that follows it is checked."};

// wrong-endpoints
inline constexpr Cause<3> kBeginsElsewhere{"The search begins at {}, but the start is {}.{}"};
inline constexpr Cause<3> kHeadsElsewhere{"The search heads for {}, but the goal is {}.{}"};
inline constexpr Cause<6> kRunsElsewhere{
    "The path runs from {} to {}, but the start is {} and the goal {or}. {}{}"};
inline constexpr Cause<1> kStandsStill{
    "Every cell of the path is {}, so it leads nowhere. Look for one object that is changed and added again "
    "and again, and at the loop over the parents."};
inline constexpr Cause kGoalLeftOut{
    "Look at where the loop over the parents begins: the goal belongs to the path."};
inline constexpr Cause kShouldBeEmpty{
    "No path joins those two: when the open list runs empty, return no cell."};
inline constexpr Cause kLookAtGoalTest{"Look at the test for the goal, and at the loop over the parents."};

// illegal-move
inline constexpr Cause<2> kBeginsAt{"At {step} it begins at {}"};
inline constexpr Cause<3> kGoesFrom{"At {step} it goes from {} to {}"};
inline constexpr Cause<2> kLeavesMap{
    "{}, off the map, which ends at {}. Look at the bounds test; a negative index may wrap around."};
inline constexpr Cause<2> kCrossesWall{"{}, and the way between them passes through the wall at {}."};
inline constexpr Cause<1> kEntersWall{
    "{}, which is a wall. Look at the test for walls, and at which cell it reads."};
inline constexpr Cause<3> kWrapsAround{"{}, around the map's edge. Test {} before making an index of it.{}"};
inline constexpr Cause<1> kStateWrap{" If those edges are joined on purpose, set wrap to {}."};
inline constexpr Cause<3> kEntersMargin{
    "{}, and {} is too near a wall for a radius of {}. Look at how far the walls are widened."};
inline constexpr Cause<2> kSquaresOnly{
    "{}, which touch as squares, but not as hexagons. Odd and even {} each need their own offsets."};
inline constexpr Cause<1> kTakesNoEdge{"{}, which no edge joins. Look at where the parent is set."};
inline constexpr Cause<1> kAgainstEdge{
    "{}, but the edge between them goes only the other way. Look for edges that are added in both "
    "directions."};
inline constexpr Cause<1> kLeaps{
    "{}, which no move joins. Look at the neighbors' offsets, and at where the parent is set."};
inline constexpr Cause<4> kBadParent{
    "At {step} the parent of {} is {}, {}. The parent is the cell being expanded."};
inline constexpr Cause kParentUnreached{"which the search has not reached"};
inline constexpr Cause kParentIsItself{"itself"};
inline constexpr Cause<1> kParentsLoop{
    "The parents go round in a loop through {}. Set a parent only together with a lower g."};

// corner-cut
inline constexpr Cause<3> kCornerCut{"{}, {}.{}"};
inline constexpr Cause kNoDiagonalsAllowed{"a diagonal, and the rules allow none"};
inline constexpr Cause<1> kTestBothFlanks{"{}. A diagonal move must test both cells beside it"};
inline constexpr Cause<1> kCuttingWall{"cutting the corner of the wall {}"};
inline constexpr Cause<1> kCuttingMargin{"past {}, which the radius closes"};
inline constexpr Cause<2> kBetweenWalls{"between the walls {} and {}"};
inline constexpr Cause<1> kLegalWithDiagonals{" If that is meant, it is legal with diagonals set to {}."};

// g-mismatch
inline constexpr Cause<5> kGMismatch{"At {step}, {} has g = {}, but {}. {}"};
inline constexpr Cause<1> kMovesAddUpTo{"the moves that lead there add up to {}"};
inline constexpr Cause<4> kParentAndMoveMake{"its parent {} has {} and the move costs {}, which makes {}"};
inline constexpr Cause kJumpAsOneMove{"The jump is counted as one move, and not as all that it passes."};
inline constexpr Cause kDiagonalAsStraight{"A diagonal is charged as a straight move."};
inline constexpr Cause<1> kWeightLeftOut{"The cell's weight, {}, is left out."};
inline constexpr Cause kPaysForLeaving{
    "The move pays for the cell that it leaves, and not for the one that it enters."};
inline constexpr Cause kEdgeAsOne{"The edge is counted as 1, and its cost is left out."};
inline constexpr Cause kParentNotAdded{"The parent's g is not added."};
inline constexpr Cause kParentsFAdded{"The parent's f is added in the place of its g."};
inline constexpr Cause kHAddedIn{"h is added into g."};
inline constexpr Cause<1> kOtherDiagonal{
    "A diagonal is charged {} times a straight move. If that is meant, set the costs so."};
inline constexpr Cause kGNeverSet{
    "That is the infinity which a cell has before it is reached, so its g was never set. Set it before the "
    "cell is pushed."};
inline constexpr Cause<2> kStartsGNeverSet{
    "The start {} has g = {}. That is the infinity which a cell has before it is reached, so its g was never "
    "set. Set it to 0 before the search."};
inline constexpr Cause kLookAtSum{"Look at where g is added up, and that g and the parent are set together."};

// neighbor-skipped
inline constexpr Cause<4> kNeighborSkipped{
    "At {step}, {} was expanded, and its free neighbor {} was not pushed. {}"};
inline constexpr Cause<4> kEdgeSkipped{"At {step}, {} was expanded, and its neighbor {} was not pushed. {}"};
inline constexpr Cause kSkipsWayBack{
    "Each edge that it skips goes both ways, and is written in the other direction: add both directions."};
inline constexpr Cause kSkipsFreeEdges{
    "Each edge that it skips costs 0, which your program may take for no edge."};
inline constexpr Cause kNeverDiagonal{"It never moves diagonally. If that is meant, set diagonals to never."};
inline constexpr Cause<1> kNeverMoves{
    "In this log it never moves {or}: look at the list of offsets, and at the tests that a neighbor must "
    "pass."};
inline constexpr Cause kStricterCorners{
    "Its rule for corners may be stricter than the one that is set here."};
inline constexpr Cause kSkipsEdge{"All the skipped cells lie on the map's edge: look at the bounds test."};
inline constexpr Cause kSkipsJoinedEdge{"All the skipped cells lie across a joined edge: look at the wrap."};
inline constexpr Cause kWeightAsWall{"That cell has a weight, which your program may take for a wall."};
inline constexpr Cause kLookAtMarksAndEdges{
    "Look for marks left from an earlier search, and at the loop over the edges."};
inline constexpr Cause kLookAtMarks{"Look for marks left from an earlier search, and at the test for walls."};
inline constexpr Cause kLookAtMarksAndEdge{
    "Look for marks left from an earlier search, and at the tests for walls and for the map's edge."};

// improvement-ignored
inline constexpr Cause<5> kRouteDropped{
    "At {step}, {} offered the open cell {} a g of {}, and it kept {}. A cell is final when it is popped, "
    "not when it is pushed: compare the new g with the one that it has."};
inline constexpr Cause<5> kRouteReplaced{
    "{} had a g of {} since {step}, and was taken at {step} with {}: a dearer route replaced the cheaper "
    "one. Compare the new g with the one that the cell has."};

// pop-not-minimum
inline constexpr Cause<5> kPopNotDeepest{
    "At {step} it took {}, at depth {}, while {} waited at depth {}. Depth-first search goes on from the "
    "newest "
    "cell: look for a queue where a stack belongs."};
inline constexpr Cause<6> kPopNotMinimum{"{Step} took {} with f = {} while {} was open with f = {}. {}"};
inline constexpr Cause<2> kPlaceNotUpdated{
    "{} was improved at {step}, so its place in the queue was probably not updated."};
inline constexpr Cause<1> kOrderedOtherwise{
    "It has {and} of the open cells: look at what the queue is ordered by."};
inline constexpr Cause kByHighestF{"the highest f"};
inline constexpr Cause kByLowestG{"the lowest g"};
inline constexpr Cause kByLowestH{"the lowest h"};
inline constexpr Cause kByOldestPush{"the oldest push"};
inline constexpr Cause kByNewestPush{"the newest push"};
inline constexpr Cause kLookAtComparison{
    "Look at the queue's comparison, and for a key that changes while its cell is in the queue."};

// h-overestimates and h-inconsistent
inline constexpr Cause kPlainH{"h"};
inline constexpr Cause kTheWeightedH{"the weighted h"};
inline constexpr Cause<6> kHOverestimates{
    "At {step}, {} has {} = {}, but its true cost to the goal is {}, so a cheapest path may be passed over. "
    "{}"};
inline constexpr Cause<2> kHConstantTooHigh{
    "h is {} at every cell, which is above the true cost of some. It is the same for all, so it costs time "
    "and "
    "not the cheapest path: the search is Dijkstra's. Look at which cell h is worked out for; it should be "
    "{}."};
inline constexpr Cause<1> kHRaised{
    "h is {} at the goal, where it should be 0, and too high by no more at any other cell. The same amount "
    "everywhere changes no order, so it does not cost the cheapest path. Look for what is added to h."};
inline constexpr Cause kWeightDoesThat{"The weight does that, to find a path sooner."};
inline constexpr Cause<1> kSquareTooHigh{"A squared distance grows far too fast; use {}."};
inline constexpr Cause kScaledTooHigh{"h is scaled above the cost of a move; give it the unit of g."};
inline constexpr Cause<1> kManhattanTooHigh{"The Manhattan distance counts a diagonal as two moves; use {}."};
inline constexpr Cause kHIgnoresWrap{
    "h ignores the wrap: across joined edges, dx and dy are the shorter way round, as in min(dx, width − "
    "dx)."};
inline constexpr Cause<2> kHOfOtherGrid{"h is {}. It does not fit these hexagons; use {}."};
inline constexpr Cause<1> kUseInstead{"Use {}."};
inline constexpr Cause kUseHex{"the hex distance, for which x and y are first made axial coordinates"};
inline constexpr Cause kScaleByLightest{"Some cells weigh less than 1; scale h by the lowest weight."};
inline constexpr Cause<1> kDiagonalTooHigh{
    "h counts more for a diagonal than g does. Unless it is g that is wrong, use {}."};
inline constexpr Cause<1> kLookAtFormula{
    "Look at the formula of h, and at its unit; under these rules it should be {}."};
inline constexpr Cause kLookAtEstimates{"Look at where that h comes from, and at its unit."};
inline constexpr Cause kMendTheTable{
    "That h is from the graph's table, so mend the table, and not the code."};
inline constexpr Cause kUseLowerBound{"an estimate that is never above the true cost"};
inline constexpr Cause kUseManhattan{"the Manhattan distance, dx + dy"};
inline constexpr Cause kUseChebyshev{"the Chebyshev distance, max(dx, dy)"};
inline constexpr Cause<1> kUseOctile{"the octile distance, max(dx, dy) + {} × min(dx, dy)"};
inline constexpr Cause<2> kHMayOverestimate{
    "h is {}. That can overestimate under these rules, though it does not in this log. {}"};
inline constexpr Cause<5> kHMismatch{
    "At {step}, {} has h = {}, but the heuristic {} gives {}. Look at the formula of h, and at its unit."};
inline constexpr Cause<6> kHInconsistent{
    "At {step}, from {} to {}, {} falls by {} on a move of {}. A cell can then be closed before its cheapest "
    "route is known: mend h, or reopen closed cells."};

inline constexpr Cause kSeenToReopen{" This search does go back to closed cells."};
inline constexpr Cause kStateReopening{
    " That did no harm here. If your program does reopen them, state --on-better reopen."};

// The same two, for the h that a graph itself gives.
inline constexpr Cause kTheTable{"The graph's table"};
inline constexpr Cause kTheStraightLine{"The straight line"};
inline constexpr Cause<5> kGraphsHTooHigh{"{} gives {} an h of {}, but its true cost to the goal is {}.{}"};
inline constexpr Cause<7> kGraphsHFalls{"{} lets h fall from {} at {} to {} at {}, on an edge of {}.{}"};
inline constexpr Cause kHeightIsCause{
    " That is the likely cause: with this h, a right A* misses the cheapest path too."};
inline constexpr Cause kFallIsCause{
    " That is the likely cause: with this h, an A* that never reopens a closed node misses the cheapest path "
    "too. Mend h, or reopen closed nodes."};
inline constexpr Cause kHDidNoHarm{
    " That is no fault of your code, and did no harm here. From another start it may cost the cheapest "
    "path."};
inline constexpr Cause kHIsNotTheCode{" That is no fault of your code, but it may cost the cheapest path."};

// endless and unfinished
inline constexpr Cause<2> kEndless{
    "The search goes round in circles: it took {} {#time}, with no lower g. Look at the test for closed "
    "cells, and that a cell which is taken leaves the open list."};
inline constexpr Cause<2> kUnfinished{"{^}, so there is no result to check. {}"};
inline constexpr Cause kNoPathFollows{
    "The log reaches the goal, but it has neither g nor parents, and no path is printed after it, so there "
    "is "
    "no result to check. Print the path after the log."};
inline constexpr Cause kLetItFinish{"Let the program finish, and keep all that it prints."};
inline constexpr Cause kPrintItsPath{"Print the path after the log, or check it with --path."};
inline constexpr Cause kPrintItWhole{"Print the whole path, as JSON for one."};

// stopped-early
inline constexpr Cause<5> kStoppedEarly{
    "The log ends at {step} with the goal at f = {}, while {} was open with f = {} and might have led there "
    "for less. {}"};
inline constexpr Cause kGoalMustWait{"The goal must wait for its turn in the queue."};
inline constexpr Cause kTestGoalAtPop{"Test for the goal when it is popped, not when it is pushed."};

// missed-path and unreachable
inline constexpr Cause<2> kMissedPath{"It found no path, and there is one of cost {}. {}"};
inline constexpr Cause kEveryPathSqueezes{
    "Every path slips diagonally between two walls, which your program may not allow."};
inline constexpr Cause kEveryPathWraps{"Every path crosses a joined edge: look at the wrap."};
inline constexpr Cause kStartIsGoal{
    "The start is the goal, so the path is that one cell: return it, and print it."};
inline constexpr Cause kMissesForced{
    "Look for a forced neighbor that it misses, and at whether a scan stops at the goal."};
inline constexpr Cause<1> kLookAtMarksAndGoal{
    "Look for marks left from an earlier search, and at the tests for walls, for the map's edge and for the "
    "goal.{}"};
inline constexpr Cause kLookAtEdgesAndGoal{
    "Look at the loop over the edges, and at the tests for closed nodes and for the goal."};
inline constexpr Cause<1> kWouldBeNone{" There would be none {or}."};
inline constexpr Cause kEndLostIfSwapped{
    " With x and y exchanged, an end would be on a wall or off the map."};
inline constexpr Cause<1> kReallyNoPath{"There really is no path. {}"};
inline constexpr Cause<2> kEndOnWall{"{} {} is on a wall. Test for that before searching."};
inline constexpr Cause<2> kEndInMargin{
    "{} {} is too near a wall for the radius. Test for that before searching."};
inline constexpr Cause kTheStart{"The start"};
inline constexpr Cause kTheGoal{"The goal"};

// suboptimal
inline constexpr Cause<5> kSuboptimal{"The path costs {}, and the cheapest {}. {}; {}.{}"};
inline constexpr Cause<2> kSmoothedTooLong{
    "Even smoothed, the path costs {}, and the cheapest from cell to cell {}."};
inline constexpr Cause<1> kCheapestGoesTo{"the cheapest goes to {}"};
inline constexpr Cause kCheaperParallel{"a cheaper edge joins the same two"};
inline constexpr Cause kWasAtGoal{"it was at the goal already"};
inline constexpr Cause kLogWouldShow{" A log of the search would show why."};
inline constexpr Cause<1> kWouldBeCheapest{" It would be the cheapest {or}."};
inline constexpr Cause kWithoutWrap{"without the wrap"};
inline constexpr Cause kWithoutDiagonals{"without diagonal moves"};
inline constexpr Cause kWithoutCutting{"without corner cutting"};
inline constexpr Cause kWithoutWeights{"if the cells' weights are ignored"};
inline constexpr Cause kWithCheapDiagonals{"if a diagonal costs the same as a straight move"};
inline constexpr Cause kWithWholeCosts{"with costs 10 and 14"};
inline constexpr Cause kWithExactCosts{"with costs 1 and √2"};
inline constexpr Cause kWithMovesCounted{"if moves are only counted, as in breadth-first search"};
inline constexpr Cause kWithEdgesOneWay{"if each edge went only the way that it is written"};
inline constexpr Cause kWithFirstParallel{"if only the first of two parallel edges were kept"};
inline constexpr Cause kWithLastParallel{"if only the last of two parallel edges were kept"};
inline constexpr Cause kWithoutFreeEdges{"without the edges that cost 0"};
inline constexpr Cause kWithEdgesCounted{"if edges were only counted, as in breadth-first search"};
inline constexpr Cause<1> kPossibleCause{" A possible cause is {or}, which gives the same cost here."};
inline constexpr Cause<1> kPossibleCauses{
    " A log of the search would show the cause. It may be {or}: each gives the same cost here."};
inline constexpr Cause kSuspectManhattan{"the Manhattan heuristic"};
inline constexpr Cause kSuspectDropping{"a search that drops cheaper routes to open cells"};
inline constexpr Cause kSuspectStopping{"stopping when the goal is pushed"};
inline constexpr Cause kSuspectSquare{"a squared distance as h"};
inline constexpr Cause kSuspectDoubleH{"an h twice too high"};
inline constexpr Cause kSuspectOnlyH{"a queue that is ordered by h alone"};
inline constexpr Cause kSuspectGreedy{"an h so high that it alone orders the search"};

// Wasted work, and a path with needless turns.
inline constexpr Cause<5> kWeakHeuristic{
    "{}: {} has {}, and could have {}. The search spreads further than it must. {}"};
inline constexpr Cause<1> kHIsAShare{"h is {}% of what it safely could be"};
inline constexpr Cause kHIsNegative{"h falls below 0"};
inline constexpr Cause<1> kHBelowZero{"Look for a difference without its abs; h could be {}."};
inline constexpr Cause<1> kHConstant{"It is the same at every cell, so it guides nothing; it could be {}."};
inline constexpr Cause<1> kHCountsCells{
    "h counts cells while g counts costs. It could be {}, times the cost of a move."};
inline constexpr Cause<1> kHCouldBe{"It could be {}, times the cost of a move."};
inline constexpr Cause<4> kTieFlood{
    "From {step} on, {#} of {#expansion} were of cells off the path that tie with the goal at f = {}. On "
    "equal f, take the lower h or the newest cell."};
inline constexpr Cause<3> kExpandedAgain{
    "{} was expanded at {step}, and again at {step} with no lower g. Skip an entry whose cell is closed."};
inline constexpr Cause<2> kRanPastGoal{
    "The goal was taken at {step}, and {#more expansion} followed. Stop when the goal is popped."};
inline constexpr Cause<3> kTooManyExpansions{
    "It made {#expansion}. A right A* needs at most {#}, and {} times that is allowed. Look at h, and that "
    "closed cells stay closed."};
inline constexpr Cause<2> kExtraTurns{
    "The path has {#turn}, and an equally cheap one has {#}. For a straighter path, keep the direction on "
    "ties."};

}  // namespace starstep::cause
