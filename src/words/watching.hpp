// The sentences that only the check of a watched program has.
#pragma once

#include "words/fact.hpp"

namespace starstep::cause {

inline constexpr Cause kIsCorrectHere{"<strong>Your search is correct on this map</>"};
inline constexpr Cause kNoFaultSeen{"<strong>No fault shows in what was seen</>"};
inline constexpr Cause<1> kIfMeantAs{", if it is meant as {}"};
inline constexpr Cause<1> kJudgedAs{", judged as {}"};
inline constexpr Cause<2> kAskAlgorithm{
    "Its open list is ordered as in {}, which need not find the cheapest path, and here does not. If that is "
    "meant, "
    "state --algorithm {}. If it is meant as A*, state --algorithm astar."};
inline constexpr Cause<1> kCostOnSeenMap{" Its path costs {}."};
inline constexpr Cause<1> kReallyCostsLowest{
    " Whatever its g says, the path really costs {}, which is the lowest possible."};
inline constexpr Cause<2> kReallyCosts{
    " Whatever its g says, the path really costs {}, and the cheapest path {}."};
inline constexpr Cause<1> kSeenToMove{"It is judged by these rules: {and}."};
inline constexpr Cause kReturnedAtSight{"It returns on seeing the goal, which never enters the open list."};
inline constexpr Cause kPathReturned{"The search shows no fault, so the path that it returned is checked."};

// Each of these says why a check is skipped, or why there is no result.
inline constexpr Cause kMapIsPartial{"only the cells that the search reached are known"};
inline constexpr Cause kGoalUnknown{"the search never showed its goal"};
inline constexpr Cause<1> kLeftHalfWay{"the search was not seen to finish, and had {#cell} open"};
inline constexpr Cause<4> kRouteOverwritten{
    "At {step}, the open cell {} had a g of {}, and was given the higher g of {}. Store a new g only if it "
    "is lower."};
inline constexpr Cause kStoppedAsEndless{"the search was stopped, as it was going round in circles"};
inline constexpr Cause kEndedInCrash{"the program crashed"};

inline constexpr Cause kLetSearchFinish{"Let the search run until it has a path, or no open cell."};
inline constexpr Cause<1> kLeftState{
    "It is right on this map when it is called first, but not on a second call, so there is state left "
    "behind: {}. Make "
    "the open list, the closed list and the tables anew inside the function."};
inline constexpr Cause kOnlyACost{"the function returns only a cost"};
inline constexpr Cause<2> kCostNotOfPath{"It gives {} as the cost, but its path costs {}."};
inline constexpr Cause<2> kCostNotLowest{"It gives {} as the cost, but a cheapest path costs {}."};
inline constexpr Cause<1> kCostWithoutPath{"It gives {} as the cost, but there is no path."};
inline constexpr Cause<1> kCrashedWith{"It crashed with {}."};
inline constexpr Cause<6> kHAboveSeenRoute{
    "At {step}, {} has {} = {}, but a route from there to the goal was seen that costs {}, so a cheapest "
    "path "
    "may be passed over. {}"};
inline constexpr Cause kExcessIsSlight{
    " It is at most 1% too high, as when 1.4 stands for √2, and that did no harm here."};
inline constexpr Cause<1> kHVaries{
    " {} was pushed with two values of h, so h depends on more than the node."};
inline constexpr Cause kHOfParent{
    " All the neighbors that a step pushes get the same h, as when h is worked out for their parent."};
inline constexpr Cause kFallDidNoHarm{" That did no harm here."};

}  // namespace starstep::cause
