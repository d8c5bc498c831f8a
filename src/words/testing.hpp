// The sentences on a program that was run on many maps.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

inline constexpr Cause<1> kItsRules{"Its rules: {and}."};
inline constexpr Cause<1> kStateRules{"To state them, or what you meant instead: {}"};
inline constexpr Cause<1> kPassedAll{"<strong>No fault shows on {#map}.</>"};
inline constexpr Cause<3> kFailed{"<warning>It passed {#} of {#map}, and failed with {and}.</>"};
inline constexpr Cause<6> kFaultKind{"{} shows on {#map}.{}{} The smallest found is {}{}."};
inline constexpr Cause<5> kFaultKindOnGraphs{"{} shows on {#graph}.{} The smallest found has {}{}."};
inline constexpr Cause<1> kFaultOfExample{"{} shows on its own example."};
inline constexpr Cause<2> kGraphSize{"{#node} and {#edge}"};
inline constexpr Cause<2> kGridSize{"{} × {}"};
inline constexpr Cause<3> kAdviceKind{"Advice on {#map}, {}: {}"};
inline constexpr Cause kAtAnyCost{" Its path is too long whether a diagonal costs 1, √2 or 2."};
inline constexpr Cause<1> kShrunkFrom{", and was shrunk from {}"};
inline constexpr Cause<1> kShrunkInPart{
    ", as far as one of {} was shrunk before the limit on shrinking was reached"};

// These say what the maps with one kind of fault have in common.
inline constexpr Cause<1> kNeverTakes{" On no map does it ever move {or}: look at the list of offsets."};
inline constexpr Cause<1> kNeedsMissingMove{
    "It misses the cheapest path, which moves {and}, as none of its own paths on any map does. Look at the "
    "list of offsets."};
inline constexpr Cause kAlwaysShort{" None of its paths reaches the goal: they stop one cell before it."};
inline constexpr Cause<2> kOnlyWithoutPath{
    " That happens only where there is no path, on {#} of {#such map}: look at what it does when the open "
    "list runs empty."};
inline constexpr Cause kOnlyAtGoal{" That happens only where the start is the goal."};
inline constexpr Cause kOnlyLarge{
    " That happens only on the large map: look for a limit on steps, on recursion or on the size of an "
    "array."};
inline constexpr Cause<2> kOnlySlow{
    "On the map of {} alone, {}, so that map was not judged. Give a longer --timeout, or a smaller "
    "--largest."};

// These say what a bare count of the maps passed would hide.
inline constexpr Cause kRanAlone{
    "A map that it failed was passed on a second run, so all maps were run again, one at a time. Look for a "
    "file that its runs share, and for chance."};
inline constexpr Cause kRanFresh{
    "A map that it failed was passed in a new process, so each map was given a process of its own. Look for "
    "state that "
    "one call leaves behind for the next, and for chance."};
inline constexpr Cause<1> kUnread{
    "On {#map} its search could not be followed and its answer could not be read, so those do not count as "
    "passed. "
    "Have it return its path."};
inline constexpr Cause<1> kOnlyExample{"Only its own example was checked. {}"};
inline constexpr Cause<1> kNoHarm{
    "Some of its steps seem to depart from A*, but it gave no wrong answer on {#map}, so that is advice. "
    "With "
    "--strict it is a fault."};
inline constexpr Cause<1> kHeldToClass{"It is held to what most of the class shows: {and}."};
inline constexpr Cause kCostsUnknown{
    "A path passed if it is shortest at some cost of a diagonal from 1 to 2. State the costs for a stricter "
    "test."};
inline constexpr Cause kNoOneCost{
    "<warning>That could hide a bug:</> each path is shortest at some cost of a diagonal from 1 to 2, but no "
    "usual cost makes all of them so. State the costs."};
inline constexpr Cause kGridNotFound{
    "With a radius, hexagons and joined edges are not found out: state the grid and the wrap if it has "
    "them."};
inline constexpr Cause kMayBeAxial{
    "It moves along one diagonal and not the other. If those are hexagons in axial coordinates, convert "
    "them: only offset coordinates are read."};
inline constexpr Cause kMayBeTreeSearch{
    "A search that keeps every route never leaves a cycle where there is no path, or where the cycle costs "
    "nothing. If yours is meant to be one, state --repeats keep, and it is given no cycles."};
inline constexpr Cause kNoLogToCount{"<warning>It prints no log, so its expansions are not counted.</>"};
inline constexpr Cause kLengthNotJudged{
    "<warning>Under these settings, a path that is too long is no fault.</>"};
inline constexpr Cause kGoalFirst{"Its paths give the goal first. That is taken as a habit, and no fault."};
inline constexpr Cause kNoStart{"Its paths leave out the start. That is taken as a habit, and no fault."};
inline constexpr Cause<1> kGivenUp{
    "It timed out again and again, so it was not run on the last {#map}, which do not count as passed."};

// These say what is wrong with a program's input or output, as opposed to its search.
inline constexpr Cause kReadsNothing{
    "<warning>The program ignores its input</>: it never reads the map from its standard input."};
inline constexpr Cause kAlwaysTheSame{
    "<warning>The program ignores its input</>: it prints the same for different maps."};
inline constexpr Cause kPrintsNothing{
    "<warning>The program prints nothing</> on its standard output, even where there is a path."};
inline constexpr Cause kReadsAndPrintsNothing{
    "<warning>The program ignores its input and prints nothing</>. It must read a map from its standard "
    "input, and print a path."};
inline constexpr Cause<1> kPrintsNoCells{
    "<warning>The program prints no path</>, not even along a straight corridor, where its output is {}. "
    "Look at how it reads the size and the ends, and print the cells as in path: (0,0) (0,1)."};
inline constexpr Cause<1> kPrintsNoNodes{
    "<warning>The program prints no path</>, not even along a chain of four nodes, where its output is {}. "
    "Look at how it reads the ends and the edges, and print the nodes as in path: 0 4 2."};
inline constexpr Cause<1> kFailsAtOnce{"<warning>The program fails before it reads its input</>: {}."};
inline constexpr Cause kReadsNoWeights{
    "<warning>The program reads no weights</>: it takes 1 for the wall, and 0 for floor."};
inline constexpr Cause<1> kOtherWall{
    "<warning>The program takes {} for the wall</>, and was given maps the other way round."};

}  // namespace starstep::cause
