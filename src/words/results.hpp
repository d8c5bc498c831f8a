// The sentences on how good a run was: its heuristic, its path, and how it differs from another.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

// The audit.
inline constexpr Cause<1> kWeightedH{"{} × h"};
inline constexpr Cause<1> kOverestimates{"Overestimates on {#cell}"};
inline constexpr Cause<1> kInconsistent{"Inconsistent on {#move}"};
inline constexpr Cause<1> kOnlyInconsistent{"Admissible, but inconsistent on {#move}"};
inline constexpr Cause<4> kWorstEstimate{"At {}, {} is {} and the true cost is {}."};
inline constexpr Cause<3> kTwoForOne{
    "{} On hexagons one move can change both x and y, as from {} to {}, and this formula counts that as more "
    "than one."};
inline constexpr Cause<5> kWorstFall{"From {} to {}, {} falls by {} on a move of {}."};
inline constexpr Cause<6> kFallsTooFast{"From {} to {}, {} falls from {} to {} on a move of {}."};
inline constexpr Cause<1> kMoreFaults{"And {#} more."};
inline constexpr Cause<3> kTableOverestimates{"the table of h overestimates on {#node}. {}{}"};
inline constexpr Cause<3> kTableInconsistent{"the table of h is inconsistent on {#edge}. {}{}"};
inline constexpr Cause kCompareListsAll{" starstep compare lists the others."};

// The values that would make one h right.
inline constexpr Cause<1> kUnderWeight{"With a weight of {}, "};
inline constexpr Cause<3> kAdmissibleUpTo{"{}h({}) is admissible up to {}"};
inline constexpr Cause<3> kConsistentBetween{"{}, and also consistent with its neighbors from {} to {}."};
inline constexpr Cause<2> kConsistentAt{"{}, and also consistent with its neighbors only at {}."};
inline constexpr Cause<3> kNeighborTooHigh{
    "{}. No such value is consistent until h({}) is lowered, which is too high itself and needs at least {} "
    "here."};
inline constexpr Cause<5> kNeighborsDisagree{
    "{}. No value is consistent until a neighbor's h changes: h({}) needs at least {} here, and h({}) allows "
    "at most {}."};
inline constexpr Cause kZeroAtGoal{"A goal's h must be 0."};
inline constexpr Cause<1> kLeadsNowhere{"No goal can be reached from {}, so any h is right there."};
inline constexpr Cause kWeightOfZero{"With a weight of 0, any h is right."};

// A path that is too long, or none.
inline constexpr Cause<3> kTooLong{"<warning>Too long by {}: the optimum is {}.</> {}"};
inline constexpr Cause<5> kTakenWhileWaiting{
    "At {step} the goal was taken with {}, while {}, on the cheapest path, waited with {}. {}"};
inline constexpr Cause<5> kPushedWhileWaiting{
    "At {step} the goal was pushed with {}, while {}, on the cheapest path, waited with {}. {}"};
inline constexpr Cause<5> kMetWhileWaiting{
    "At {step} the search ended with a meeting that cost {}, while {}, on the cheapest path, waited with {}. "
    "{}"};
inline constexpr Cause<4> kLeftCheapest{
    "At {step} the route went from {} to {}, which no cheapest path does. {}"};
inline constexpr Cause kFirstMeeting{"The first meeting need not be the cheapest."};
inline constexpr Cause kFarFromStart{"On the goal's side, weight × h is too high or inconsistent."};
inline constexpr Cause kGoalsSideIgnores{
    "The goal's side ignores cheaper routes, so its lowest f proved nothing."};
inline constexpr Cause<1> kBoundTooHigh{
    "h overestimates, so the bound was {}, and any path within it ends the search."};
inline constexpr Cause<3> kCutOffTooSoon{
    "It was cut off by the bound of {}, as it was judged {} from the goal, and is only {}."};
inline constexpr Cause kScannedOtherwise{
    "A jump point was expanded before its cheapest route was known, and pruned the way on."};
inline constexpr Cause kHeedsNoG{"Greedy search pays no heed to g."};
inline constexpr Cause kCountsMoves{"Breadth-first search counts moves, not their cost."};
inline constexpr Cause kHeedsNoCost{"Depth-first search pays no heed to cost."};
inline constexpr Cause<2> kJudgedFar{"It was judged {} from the goal, and is only {}."};
inline constexpr Cause kStoppedBeforeFinal{"The search stopped before the goal's g was final."};
inline constexpr Cause<8> kOfferDropped{
    "At {step}, {} offered {} a g of {} + {} = {}, below its {}. That was the cheapest path, {}."};
inline constexpr Cause kRoutesIgnored{"and cheaper routes are ignored"};
inline constexpr Cause<1> kNotReopened{
    "but an inconsistent priority had closed the cell at {step}, and it is not reopened"};
inline constexpr Cause kNoEdgesLead{"No edges lead from the start to the goal."};
inline constexpr Cause<3> kSeparated{
    "The start and the goal lie in separate regions. Removing {#wall} would join them: { · }{}."};
inline constexpr Cause<3> kSeparatedAtAnyRadius{
    "Walls separate the start and the goal, whatever the radius. With none, removing {#wall} would join "
    "them: { · }{}."};
inline constexpr Cause<3> kRadiusClosesGap{
    "<strong>It is the radius that closes the way.</> There is a gap, too narrow for a radius of {}: { · "
    "}{}."};
inline constexpr Cause kAndMore{" and more"};

// What to look at in a user's program.
inline constexpr Cause kLookAtMeeting{" Look at when it stops: the first meeting need not be the cheapest."};
inline constexpr Cause kLookAtForced{
    " Look for a forced neighbor that it misses, as those differ with the rule for diagonals."};
inline constexpr Cause kLookAtBound{
    " Look at h, and at the next bound: it must be the lowest f that was cut off."};

// A result in brief.
inline constexpr Cause<1> kCost{"cost {}"};
inline constexpr Cause<2> kScaledCost{"cost {} (scaled: {})"};
inline constexpr Cause<2> kCostAndWork{"{} · {#expansion}"};
inline constexpr Cause kNoResult{"no path"};
inline constexpr Cause kNoLegalResult{"no legal path"};
inline constexpr Cause kStopped{"stopped"};

// Where two runs part.
inline constexpr Cause<1> kHadEnded{"Had ended at {step}."};
inline constexpr Cause<3> kRivalHad{"{} The other run's choice, {}, had {} here."};
inline constexpr Cause<2> kRivalUnseen{"{} The other run's choice, {}, had not been pushed here."};
inline constexpr Cause<2> kRivalCutOff{"{} The other run's choice, {}, was cut off here."};
inline constexpr Cause<2> kRivalClosed{"{} The other run's choice, {}, stayed closed here."};

// Counterexamples.
inline constexpr Cause kCounterexampleTitle{"A counterexample"};
inline constexpr Cause<4> kCounterexample{
    "On this map of {} × {} the path costs {}, and the cheapest costs {}. No row, column, wall or weight can "
    "be removed with it staying too long."};
inline constexpr Cause<4> kGraphCounterexample{
    "On this graph of {#node} the path costs {}, and the cheapest costs {}.{} No node or edge can be removed "
    "with it failing in the same way."};
inline constexpr Cause kItsHIsConsistent{
    " Its h is admissible and consistent, so the cause is in the settings."};
inline constexpr Cause kItsHIsInconsistent{" Its h is admissible, but not consistent."};
inline constexpr Cause kItsHIsTooHigh{" Its h overestimates."};
inline constexpr Cause kNotFromYourMap{
    "Your map gave no small counterexample, so this one comes from a random map"};
inline constexpr Cause kNoCounterexample{
    "No counterexample was found among thousands of small maps. That is no proof that these settings always "
    "find the cheapest path."};

}  // namespace starstep::cause
