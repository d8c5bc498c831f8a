#include "analysis/history.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "words/steps.hpp"

namespace starstep {
namespace {

/// On both sides, in the round of this step.
std::vector<PushId> pushes_of(const Record& record, Node node, Step step) {
  std::vector<PushId> pushes;
  if (!record.space().contains(node)) return pushes;
  const std::span rounds = std::span(record.rounds()).subspan(record.round_at(step));
  for (const Role side : {Role::Open, Role::OpenFromGoal}) {
    PushId id = record.push_before(rounds.size() > 1 ? rounds[1].first_push : kNoPush,
                                   record.space().index(node), side);
    for (; id != kNoPush && id >= rounds[0].first_push; id = record.previous(id)) pushes.push_back(id);
  }
  return pushes;
}

/// Leaves only the pushes that are near the step, and adds an event for those before them and those after.
void keep_near(std::vector<PushId>& pushes, const Record& record, Step step, std::vector<NodeEvent>& events) {
  constexpr std::ptrdiff_t kEachWay = 100;
  // The newest push is the first.
  const auto now = std::ranges::partition_point(pushes, [&](PushId id) { return record.born(id) > step; });
  const std::ptrdiff_t later = now - pushes.begin() - kEachWay;
  if (const std::ptrdiff_t earlier = pushes.end() - now - kEachWay; earlier > 0) {
    events.push_back({record.born(pushes.back()), cause::kEarlierPushes(earlier)});
    pushes.erase(now + kEachWay, pushes.end());
  }
  if (later > 0) {
    events.push_back({record.born(pushes.begin()[later - 1]), cause::kLaterPushes(later)});
    pushes.erase(pushes.begin(), pushes.begin() + later);
  }
}

void add_ignored(std::vector<NodeEvent>& events, const Record& record, Node node) {
  const Space& space = record.space();
  if (record.source().traits().has_rounds() || record.is_tree() || !space.contains(node)) return;
  // On the goal's side of a search, an offer comes against the edge.
  std::set<Node> neighbors;
  for (const Along along : {Along::In, Along::Out}) {
    for (const Edge& edge : space.edges(space.index(node), along)) neighbors.insert(space.node(edge.end));
  }
  for (const Node from : neighbors) {
    for (const PushId id : pushes_of(record, from, 0)) {
      if (!record.was_expanded(id)) continue;
      for (const Trial& trial : trials_of(record, record.expanded_at(id))) {
        if (trial.node != node || trial.verdict != Verdict::Ignored) continue;
        events.push_back({record.expanded_at(id), cause::kWasIgnored(trial.g, cause::kFrom(from))});
      }
    }
  }
}

/// Whether the path is the goal's chain of parents, each the neighbor of the next.
bool path_is_a_branch(const Run& run) {
  const Traits traits = run.record().source().traits();
  return !traits.has_two_sides() && !traits.scans && !traits.any_angle;
}

std::optional<std::size_t> place_on_path(const Run& run, const View& end, Node node) {
  const Route& path = run.path();
  if (!path_is_a_branch(run) || run.record().is_tree()) {
    const auto at = std::ranges::find(path, node);
    return at == path.end() ? std::nullopt : std::optional<std::size_t>(at - path.begin());
  }
  // g never falls along a branch, so it can be searched by g.
  if (end.push_at(node) == kNoPush) return std::nullopt;
  const auto g_of = [&](Node on) { return run.record().g(end.push_at(on)); };
  const auto level = std::ranges::equal_range(path, g_of(node), {}, g_of);
  const auto at = std::ranges::find(level, node);
  return at == level.end() ? std::nullopt : std::optional<std::size_t>(at - path.begin());
}

Fact why_unseen(const Run& run, const View& end, Node node) {
  const Space& space = run.problem().space();
  const Source& source = run.record().source();
  if (source.traits().scans) {
    const Step scan = source.first_scan(space.index(node));
    return scan != kNever ? cause::kOnlyScanned(scan) : cause::kNeverScanned;
  }
  const Edges edges = space.edges(space.index(node), Along::In);
  if (!space.has_cells() && edges.size() == 0) return cause::kNoEdgeHere;
  if (!run.found() && !source.traits().has_two_sides())
    return space.has_cells() ? cause::kNeverReached : cause::kNoRouteHere;
  for (const Edge& edge : edges) {
    // Only the start's side can follow an edge that goes one way.
    if (end.state_of(space.has_cells() ? end.push_at(edge.end) : end.push_at(edge.end, Role::Open)) ==
        NodeState::Open)
      return cause::kNeighborStillOpen(space.node(edge.end));
  }
  return source.traits().has_two_sides() ? cause::kEndedFirst : cause::kGoalCameFirst;
}

Fact why_still_open(const Run& run, PushId id) {
  const Record& record = run.record();
  const bool was_expanded = record.kind(id) == PushKind::Reopened ||
                            (!record.space().has_cells() && !record.source().traits().second_list &&
                             record.first_expansion(record.index(id)) != kNever);
  const Cause never = was_expanded ? cause::kNotExpandedAgain : cause::kNeverExpanded;
  if (record.born(id) == record.steps()) return never(cause::kPushedLast);
  const Traits traits = record.source().traits();
  if (traits.stack) return never(cause::kUnderNewer);
  if (traits.has_two_sides()) return never(run.found() ? cause::kMeetingCameFirst : cause::kOtherSideRanOut);
  const PushId last = record.taken(record.steps());
  const Row rival = record.row(last);
  if (record.rank(id).f == record.rank(last).f) return never(cause::kLostTie(rival.f, rival.node));
  return never(cause::kAboveLast(record.row(id).f, rival.f, rival.node));
}

Fact why_off_path(const Run& run, const View& end, Node node) {
  if (!run.found() && run.record().role(end.push_at(node)) == Role::Open) return cause::kDeadEnd;
  if (!path_is_a_branch(run))
    return run.record().source().traits().any_angle ? cause::kNoTurn : cause::kOffPath;
  if (run.record().is_tree()) {
    const Route route = end.route_to(node);
    return cause::kBranches(std::ranges::mismatch(route, run.path()).in1[-1], cause::kOtherBranch);
  }
  const Route route = end.route_to(node, kLongestChain);
  const auto branch = std::partition_point(route.begin(), route.end(),
                                           [&](Node on) { return place_on_path(run, end, on).has_value(); });
  if (branch == route.begin()) return cause::kFarOffPath(kLongestChain);
  const Node fork = branch[-1];
  const Space& space = run.problem().space();

  // Where it touches the path further on, the numbers say why the path did not come through it.
  const Cost g = run.record().g(end.push_at(node));
  for (const Edge& edge : space.edges(space.index(node), Along::Out)) {
    const Node on = space.node(edge.end);
    if (place_on_path(run, end, on) <= place_on_path(run, end, fork)) continue;
    const Cost offer = g + (space.has_cells() ? edge.cost : space.cost_between(node, on));
    const Cost kept = run.record().g(end.push_at(on));
    return cause::kBranches(fork, offer == kept ? cause::kOffersEqual(on, space.value(offer))
                                                : (offer > kept ? cause::kOffersMore : cause::kOffersLess)(
                                                      on, space.value(offer), space.value(kept)));
  }
  return cause::kBranches(fork, cause::kOtherBranch);
}

}  // namespace

std::vector<NodeEvent> history_of(const Record& record, Node node, Step step) {
  std::vector<NodeEvent> events;
  std::vector<PushId> pushes = pushes_of(record, node, step);
  if (record.is_tree()) keep_near(pushes, record, step, events);
  // A step may push a node of a graph twice, along parallel edges.
  if (!record.space().has_cells()) std::ranges::sort(pushes);
  for (const PushId id : pushes) {
    const Row row = record.row(id);
    const bool of_goal = record.role(id) == Role::OpenFromGoal;
    const Fact from = row.parent ? (of_goal ? cause::kFromOnGoalsSide : cause::kFrom)(*row.parent)
                                 : (of_goal ? cause::kAsGoal : cause::kAsStart)();
    const PushKind kind = record.kind(id);
    const Cause what = kind == PushKind::New        ? cause::kWasPushed
                       : kind == PushKind::Improved ? cause::kWasImproved
                       : kind == PushKind::Rerouted ? cause::kWasRerouted
                       : kind == PushKind::CutOff   ? cause::kWasCutOff
                                                    : cause::kWasReopened;
    events.push_back({record.born(id), what(row.g, from)});
    if (record.was_expanded(id)) events.push_back({record.expanded_at(id), cause::kWasExpanded(row.g, from)});
  }
  add_ignored(events, record, node);
  std::stable_sort(events.begin(), events.end(),
                   [](const NodeEvent& a, const NodeEvent& b) { return a.step < b.step; });
  return events;
}

Fact explain_fate(const Run& run, Node node) {
  if (run.is_users()) return {};
  const Problem& problem = run.problem();
  if (problem.is_on_grid() && !problem.grid().is_floor(cell_of(node))) {
    return problem.grid_space().is_margin(cell_of(node))
               ? cause::kMarginNeverPushed(to_text(problem.settings().radius))
               : cause::kWallNeverPushed();
  }
  if (!run.done() || run.cut_short() || !problem.space().contains(node)) return {};
  const View end(run.record(), run.record().steps());
  if (const auto place = place_on_path(run, end, node))
    return (run.record().source().traits().any_angle ? cause::kTurnOfPath : cause::kOnPath)(*place);
  const PushId id = end.push_at(node);
  if (id == kNoPush) return why_unseen(run, end, node);
  if (end.state_of(id) == NodeState::CutOff) return cause::kStaysCutOff(run.record().row(id).f);
  return end.state_of(id) == NodeState::Open ? why_still_open(run, id) : why_off_path(run, end, node);
}

}  // namespace starstep
