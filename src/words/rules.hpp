// The sentences that state a search's rules, for someone who is to work it by hand.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// The map.
inline constexpr Cause<4> kCellNames{
    "A cell is named by its {}, then its {}. The start S is {}, and the goal G is {}."};
inline constexpr Cause<1> kEightMoves{"To any of the eight neighbors that is no wall. {}"};
inline constexpr Cause kFourMoves{
    "To any of the four neighbors that is no wall: there are no diagonal moves."};
inline constexpr Cause kSixMoves{"To any of the six neighbors that is no wall."};
inline constexpr Cause<1> kJoinedEdges{"Joined edges: {}. A move off one comes in at the other."};
inline constexpr Cause<2> kRadiusCloses{
    "Floor counts as wall if √(a² + b²) is at most {}, where a and b count the columns and rows to some "
    "wall{}."};
inline constexpr Cause kNotAcrossEdges{", not across joined edges"};
inline constexpr Cause<2> kTwoCosts{"A straight move costs {}, and a diagonal one {}."};
inline constexpr Cause<1> kOneCost{"A move costs {}."};
inline constexpr Cause<1> kLegCost{"A straight line costs {} × its length, from center to center."};
inline constexpr Cause kWeightsMultiply{"A move into a cell marked × costs that many times as much."};
inline constexpr Cause kTwoDecimals{"Write two decimals."};
inline constexpr Cause kComparesExactly{"Compare the exact values, not the two decimals."};
inline constexpr Cause<1> kComparesRounded{
    "To compare values that are equal on paper, round each move's or line's cost up, and h down, to a "
    "multiple of 1/{}."};
inline constexpr Cause kGIs{"g is the cost from the start along the parents."};
inline constexpr Cause kGIsToGoal{"On this side, g is the cost to the goal."};
inline constexpr Cause kWeightsMultiplyBack{
    "A move from an expanded cell marked × costs that many times as much, since the path enters that cell."};
inline constexpr Cause<1> kFIs{"f = {}."};
inline constexpr Cause kKeepsFirstRoute{"A known cell keeps its first route."};
inline constexpr Cause kClosedTakesToo{"A closed cell takes a cheaper route too."};
inline constexpr Cause kTakesLastRoute{"An open cell takes the new route, whatever it costs."};
inline constexpr Cause kTakesParentInSight{
    "The route comes straight from the expanded cell's parent, if that is in sight."};
inline constexpr Cause kWhoseTurn{
    "The side with fewer open cells goes next, and the start's if they have equally many."};

// The graph.
inline constexpr Cause<2> kStartAndGoal{"The start is {}, and the goal is {}."};
inline constexpr Cause<2> kStartAndGoals{
    "The start is {}. The goals are {and}, and any of them ends the search."};
inline constexpr Cause kAllTwoWay{"Each goes both ways."};
inline constexpr Cause kAllOneWay{"Each goes only the way of its arrow."};
inline constexpr Cause kSomeOneWay{"One with an arrow goes only that way, and the others go both ways."};
inline constexpr Cause kCostOnEdge{"The number on an edge is its cost."};
inline constexpr Cause<1> kOrderOfNames{"They are tried in {}alphabetical order."};
inline constexpr Cause<1> kOrderOfEdges{"They are tried in this order. {; }."};
inline constexpr Cause<1> kOrderOfEdgesIn{
    "On the goal's side, the edges into a node are tried in this order. {; }."};
inline constexpr Cause<2> kEdgesOf{"{}: {, }"};
inline constexpr Cause kOrderOfFile{"They are tried in the order in which the graph lists its edges."};
inline constexpr Cause kEachRouteAnEntry{
    "Each route is an entry of its own, so a node may be in the open list several times."};
inline constexpr Cause kNoCycles{"A route that returns to a node on it is dropped."};
inline constexpr Cause kCyclesToo{"A route that returns to a node on it is kept too."};

// h.
inline constexpr Cause kTableSum{"the value that is given for the node, or 0 if it has none"};
inline constexpr Cause<1> kStraightLineSum{"the straight line to the {}"};
inline constexpr Cause<1> kScaledLineSum{"the straight line to the {}, scaled down until no edge is cheaper"};
inline constexpr Cause<1> kGraphLandmarksSum{"the best bound that {#landmark} can give"};
inline constexpr Cause<1> kHIs{"h = {}"};
inline constexpr Cause<2> kTimesLightest{"{} × ({})"};
inline constexpr Cause<1> kManhattanSum{"{} × (dx + dy)"};
inline constexpr Cause<2> kOctileSum{"{} × min(dx, dy) + {} × |dx − dy|"};
inline constexpr Cause<1> kEuclideanSum{"{} × √(dx² + dy²)"};
inline constexpr Cause<1> kChebyshevSum{"{} × max(dx, dy)"};
inline constexpr Cause<2> kHexSum{"{} × the fewest moves to the {}, walls aside"};
inline constexpr Cause kPerfectSum{"the true cost to the goal"};
inline constexpr Cause kPerfectFromStart{"the true cost from the start"};
inline constexpr Cause<1> kLandmarksSum{"the best bound that {#landmark} and the open map give"};
inline constexpr Cause<3> kWhereDxDy{"{}, where dx and dy count the columns and rows to the {}{}."};
inline constexpr Cause<1> kFallOfFormula{"h = e at the start − e at the cell, or 0 if that is less. e = {}"};
inline constexpr Cause kShorterWayRound{", the shorter way round"};
inline constexpr Cause<2> kFormulaNames{
    "S is {}, D is {}, w is the cell's weight, and x and y count from 0 at the top left."};

// The search.
inline constexpr Cause<2> kEachStep{
    "{}. Each step takes the open cell with the lowest f = {}, closes it, and tries its neighbors."};
inline constexpr Cause<2> kEachStepOfTree{
    "{}, as a tree search. Each step takes the open entry with the lowest f = {}, and tries the neighbors of "
    "its node. There is no closed list."};
inline constexpr Cause<2> kByListing{"{}, as in the listing below. {}"};
inline constexpr Cause<1> kTieRule{"Of the cells with the lowest f, take {}."};
inline constexpr Cause kImprovedIsNew{"A cell that is improved counts as newly pushed."};
inline constexpr Cause kWhichLine{"That is the line through S and G."};
inline constexpr Cause kThenNewest{"If that ties too, take the newest."};
inline constexpr Cause<1> kNeighborOrder{"They are tried in the order {, }, where N is up."};
inline constexpr Cause<1> kOnCheaperRoute{"If a known cell is reached for less: {}"};
inline constexpr Cause kStopsAtPop{"When the goal is taken from the open list."};
inline constexpr Cause kStopsAtPush{"After the step that first pushes the goal."};

// What a listing's words mean.
inline constexpr Cause kDepthFirstTerms{
    "f is minus the number of moves from the start, and does not decide the order."};
inline constexpr Cause kBothEndsTerms{
    "Each side has its own lists, and S's side goes first when they have equally many open cells. On G's "
    "side, g is the cost from the cell to G, so cell.weight takes the place of next.weight, and h is "
    "as under From G."};
inline constexpr Cause kBothEndsOfGraph{
    "Each side has its own lists, and the start's side goes first when they have equally many open nodes. "
    "The goal's side follows the edges backwards. There g is the cost from the node to the goal, and h is as "
    "under From G."};
inline constexpr Cause<1> kWhereSidesMeet{
    "{} The sides meet in a cell that both have pushed, at the sum of its "
    "two g; of equally cheap meetings the first is kept. No open f can beat a meeting once either side's "
    "lowest f is at least its cost; where h is 0, once the two lowest add up to that."};
inline constexpr Cause kJumpTerms{
    "Ahead is the direction from the parent; after a diagonal move also its two straight parts, and without "
    "diagonals, after a vertical move also left and right. From S every direction is ahead. Another "
    "neighbor is forced if a wall blocks the route to it that would leave this cell out. A scan goes "
    "straight on until a wall or a corner that it may not cut, or until a jump point: the goal, a cell with "
    "a forced neighbor, or a cell from which a scan along another direction that is ahead finds a jump "
    "point. The path also lists the cells between the jump points."};
inline constexpr Cause kSightTerms{
    "A cell is in sight if the line between the two centers enters no wall, and passes through a corner "
    "only where a diagonal move could. From is then the neighbor's parent. The path lists its ends and the "
    "cells where it turns."};
inline constexpr Cause kDeepeningTerms{
    "A cell that is pushed is no longer cut off. The step that empties the stack also pushes the start for "
    "the next round."};

}  // namespace starstep::cause
