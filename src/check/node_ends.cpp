#include "check/node_ends.hpp"

#include <algorithm>

#include "check/dialect/dialect.hpp"
#include "check/watched.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

void take_ends_of_log(NodeEnds& ends, const Log& log, const Settings& settings) {
  if (!ends.start) ends.start = log.nodes.start;
  if (ends.goals.empty()) ends.goals = log.nodes.goals;
  // A bidirectional search may begin at either end, and stops at neither.
  if (settings.traits().has_two_sides()) return;
  const LogEvent& first = log.events.front();
  if (!ends.start) ends.start = first.parent().value_or(first.node);
  if (const std::optional<Node> goal = ends.goals.empty() ? apparent_goal(log) : std::nullopt)
    ends.goals = {*goal};
}

void take_ends_of_path(NodeEnds& ends, const Route& path) {
  const bool is_reversed = (path.back() == ends.start && path.front() != ends.start) ||
                           (ends.is_goal(path.front()) && !ends.is_goal(path.back()));
  if (!ends.start) ends.start = is_reversed ? path.back() : path.front();
  if (ends.goals.empty()) ends.goals = {is_reversed ? path.front() : path.back()};
}

/// The goal that is this node, or that the cheapest edge leads to from it.
Node goal_beside(Node node, const Problem& problem) {
  const Space& space = problem.space();
  return std::ranges::min(problem.goals(), {}, [&](Node goal) {
    return goal == node ? -1 : space.has_edge(node, goal) ? space.cost_between(node, goal) : kUnreachable;
  });
}

}  // namespace

NodeEnds node_ends_of(const Request& request, Facts& remarks) {
  NodeEnds ends = request.nodes;
  // A problem needs a goal, so the start stands in for one that a watched search never showed.
  if (is_watched(request) && ends.start && ends.goals.empty()) return {ends.start, {*ends.start}};
  // A path that follows a log shows the goal more plainly than the log does.
  if (request.answer && !request.answer->nodes.empty() && !request.answer->cut_line &&
      (request.log() == nullptr || request.log()->nodes == NodeEnds())) {
    if (request.log() != nullptr && !ends.start) ends.start = request.log()->events.front().node;
    take_ends_of_path(ends, request.answer->nodes);
  }
  if (request.log() != nullptr) take_ends_of_log(ends, *request.log(), request.settings);
  if (!ends.start || ends.goals.empty()) {
    const Cause lack = ends.start           ? cause::kNameGoal
                       : ends.goals.empty() ? cause::kNameEnds
                                            : cause::kNameStart;
    throw EndsUnknown("{}", plain_text(cause::kEndsUnknown(request.evidence->name, lack), *request.graph));
  }
  if (ends != request.nodes) remarks.push_back(cause::kEndsFromEvidence(*ends.start, ends.goals));
  return ends;
}

Node goal_reached(const Route& path, const Problem& problem) {
  return goal_beside(path.empty() ? problem.start() : path.back(), problem);
}

Node goal_reached(const Log& log, const Problem& problem) {
  const LogEvent* cheapest = nullptr;
  Node last_taken = problem.start();
  for (const LogEvent& event : log.events) {
    if (is_pop(event)) last_taken = event.node;
    if (!problem.is_goal(event.node)) continue;
    if (is_pop(event)) return event.node;
    if (cheapest == nullptr || event.g() <= cheapest->g()) cheapest = &event;
  }
  return cheapest != nullptr ? cheapest->node : goal_beside(last_taken, problem);
}

}  // namespace starstep
