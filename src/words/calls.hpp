// The sentences on a Python function that was called on many maps.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// These say which assumptions of the program its maps have kept to.
inline constexpr Cause<2> kKeptToSize{
    "It does worse on maps of other sizes than {} × {}, so all maps were given that size, and no large one "
    "was tried."};
inline constexpr Cause<1> kKeptToNodes{
    "It does worse on graphs that have not {#node}, as its example has, so all were given that many."};
inline constexpr Cause kKeptSquare{
    "It fails on maps that are not square, and no example shows that it is meant for them, so all maps were "
    "made square."};
inline constexpr Cause kKeptBorder{"It relies on a border of walls, so all maps were given one."};
inline constexpr Cause kKeptNoWalls{
    "Its example has no wall, and no value was found that it takes for one, so no map had any."};
inline constexpr Cause kKeptTwoWay{
    "It takes each edge to go both ways, as those of its example do, so all graphs were made so."};
inline constexpr Cause<1> kKeptEnds{
    "It has no variable for {}, so all maps keep to where its example has that."};
inline constexpr Cause<1> kKeptCost{"Its edges have no costs of their own, so each costs {}."};

inline constexpr Cause<1> kActsAs{
    "It acts as {}, and is held to cheapest paths as A* is. If that search is meant, state it with "
    "--algorithm."};
inline constexpr Cause<4> kNeverReopens{
    "It never reopens a closed node, which is right only while h is consistent. Take a start {}, two nodes "
    "{} and {}, and a "
    "goal {}. The start leads to the first node for 1 and to the second for 3, the first to the second for "
    "1, and the second "
    "to the goal for 3. If the first has h = 4 and all others 0, no h overestimates, and yet its path costs "
    "6 and not 5."};
inline constexpr Cause kOwnStates{
    "Its states or its moves are not just those of a grid, so each search was judged by the moves that it "
    "was seen to "
    "make."};
inline constexpr Cause kOnlyWatched{
    "It returns and prints no path that can be read, so only its search was judged, and not how it builds "
    "its path."};
inline constexpr Cause kOnlyAnswers{"Its search could not be followed, so only its answers were judged."};
inline constexpr Cause<1> kOwnEstimates{
    "Its own {}() suits only its own graph, so the other graphs did not test it."};
inline constexpr Cause kOwnProblem{
    "Only the search was tested: its own problem and heuristic were used on its example alone."};

}  // namespace starstep::cause
