#include "scene/graph/legs.hpp"

#include <algorithm>
#include <utility>

#include "analysis/right_range.hpp"
#include "scene/graph/sizes.hpp"

namespace starstep {
namespace {

/// The leg of an edge with this slot, which the run's graph has. After an edit, the drawing's may not.
Leg leg_in_slot(const Drawing& drawing, NodeIndex from, NodeIndex to, int slot) {
  const std::vector<Arc>& arcs = drawing.graph().parts().arcs;
  const ArcIndex index = Graph::arc_of(slot);
  if (index >= arcs.size() || std::minmax(arcs[index].from, arcs[index].to) != std::minmax(from, to))
    return {from, to};
  return {from, to, index, arcs[index].from == from};
}

/// By how much g rose from one node to the other, if the search came that way.
std::optional<Cost> rise_between(const SceneInput& input, NodeIndex from, NodeIndex to, Role side) {
  if (!input.shows_search()) return std::nullopt;
  const Record& record = input.snapshot->view.record();
  const PushId id = input.snapshot->view.push_at(to, side);
  const PushId parent = id == kNoPush ? kNoPush : record.parent_push(id);
  if (parent == kNoPush || record.index(parent) != from) return std::nullopt;
  return record.g(id) - record.g(parent);
}

}  // namespace

Leg leg_between(const SceneInput& input, NodeIndex from, NodeIndex to, Role side) {
  const bool is_against = side == Role::OpenFromGoal;
  const NodeIndex tail = is_against ? to : from;
  const NodeIndex head = is_against ? from : to;
  std::optional<Edge> best;
  for (const Edge& edge : input.drawing->graph().edges(tail, Along::Out)) {
    if (edge.end != head) continue;
    // Of parallel edges, it is the one that accounts for g, or else the cheapest.
    const std::optional<Cost> rise = best ? rise_between(input, from, to, side) : std::nullopt;
    if (!best || std::pair(edge.cost != rise, edge.cost) < std::pair(best->cost != rise, best->cost))
      best = edge;
  }
  return best ? leg_in_slot(*input.drawing, from, to, best->slot) : Leg{from, to};
}

std::vector<Leg> legs_of(const SceneInput& input, std::span<const Node> route) {
  const Graph& graph = input.drawing->graph();
  const auto is_from_goal = [&] {
    const Snapshot& snapshot = *input.snapshot;
    return snapshot.traits().has_two_sides() && route.front() != snapshot.run->problem().start();
  };
  const Role side =
      route.size() > 1 && input.shows_search() && is_from_goal() ? Role::OpenFromGoal : Role::Open;
  std::vector<Leg> legs;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (graph.contains(route[i - 1]) && graph.contains(route[i]))
      legs.push_back(leg_between(input, graph.index(route[i - 1]), graph.index(route[i]), side));
  }
  return legs;
}

std::optional<Leg> tree_leg(const SceneInput& input, NodeIndex node) {
  if (input.shows_flow()) {
    const Distances& truth = input.evaluation->audit.truth;
    const Problem& problem = input.snapshot->run->problem();
    if (problem.is_goal(problem.node(node))) return std::nullopt;
    for (const Edge& edge : problem.space().edges(node, Along::Out)) {
      if (edge.end != node && truth[edge.end] != kUnreachable && truth[edge.end] + edge.cost == truth[node])
        return leg_in_slot(*input.drawing, node, edge.end, edge.slot);
    }
  }
  if (!input.shows_search()) return std::nullopt;
  const Record& record = input.snapshot->view.record();
  const PushId id = input.snapshot->view.push_at(node);
  const PushId parent = id == kNoPush ? kNoPush : record.parent_push(id);
  if (parent == kNoPush) return std::nullopt;
  return leg_between(input, record.index(parent), node, record.role(id));
}

std::optional<Leg> tried_leg(const SceneInput& input) {
  const Trial* const trial = input.shows_search() ? input.snapshot->trial() : nullptr;
  const Graph& graph = input.drawing->graph();
  if (trial == nullptr || trial->verdict == Verdict::NewRound || !graph.contains(trial->node))
    return std::nullopt;
  const View& view = input.snapshot->view;
  const NodeIndex from = view.record().taken_index(view.step());
  const Leg leg = leg_in_slot(*input.drawing, from, graph.index(trial->node), trial->slot);
  return leg.arc ? leg : leg_between(input, leg.from, leg.to, view.role());
}

std::vector<std::pair<Leg, Guide::Kind>> guide_legs(const SceneInput& input) {
  std::vector<std::pair<Leg, Guide::Kind>> legs;
  if (input.snapshot->at_end) return legs;
  const Graph& graph = input.drawing->graph();
  for (const Guide& guide : input.snapshot->guides) {
    if (guide.from == guide.to || !graph.contains(guide.from) || !graph.contains(guide.to)) continue;
    // The way back, and the goal's half of a meeting, run against the edges.
    const auto along = [&](Role side) {
      return leg_between(input, graph.index(guide.from), graph.index(guide.to), side);
    };
    const bool is_back = guide.kind == Guide::Kind::WayBack;
    Leg leg = along(is_back ? Role::OpenFromGoal : Role::Open);
    if (!leg.arc) leg = along(is_back ? Role::Open : Role::OpenFromGoal);
    if (leg.arc) legs.emplace_back(leg, guide.kind);
  }
  return legs;
}

std::vector<SteepLeg> steep_legs(const SceneInput& input, NodeIndex node) {
  const Audit& audit = input.evaluation->audit;
  std::vector<SteepLeg> legs;
  if (node >= audit.inconsistent_from.size() || audit.inconsistent_from[node] == 0) return legs;
  const Problem& problem = input.snapshot->run->problem();
  const Node from = problem.node(node);
  for (const Edge& edge : problem.space().edges(node, Along::Out)) {
    if (!is_inconsistent(problem, audit, from, edge)) continue;
    const Leg leg = leg_in_slot(*input.drawing, node, edge.end, edge.slot);
    if (leg.arc) legs.push_back({leg, problem.weighted_h(from) - problem.weighted_h(problem.node(edge.end))});
  }
  return legs;
}

bool marks_audit(const SceneInput& input) {
  if (input.snapshot == nullptr || input.evaluation == nullptr) return false;
  return input.shows_truth() ||
         (input.shows_search() && input.shows_h() && is_small(input.drawing->graph()) &&
          input.look.lettering == Lettering::Numbers);
}

std::vector<Point> course_of(const Leg& leg, const Drawing& drawing, const Camera& camera) {
  std::vector<Point> points{camera.to_screen(drawing.at(leg.from))};
  if (leg.arc) {
    for (const MapPoint bend : drawing.bends_of(*leg.arc)) points.push_back(camera.to_screen(bend));
    if (!leg.is_forward) std::reverse(points.begin() + 1, points.end());
  }
  points.push_back(camera.to_screen(drawing.at(leg.to)));
  return points;
}

}  // namespace starstep
