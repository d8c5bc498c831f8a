#include "analysis/blame.hpp"

#include <utility>

#include "analysis/explanation.hpp"
#include "record/open_list.hpp"
#include "search/algorithms.hpp"
#include "words/steps.hpp"

namespace starstep {
namespace {

/// The route of a push at a step, and then on to the goal by way of `next`.
Route optimum_through(const Run& run, const View& view, PushId id, Node next, const Distances& truth) {
  Route path = view.route_of(id);
  if (next == path.back()) path.pop_back();
  const Route rest = cheapest_route(run.problem().space(), truth, next, run.problem().goals());
  path.insert(path.end(), rest.begin(), rest.end());
  return path;
}

Fact why_waiting(const Run& run, const View& end, PushId waiting, const Distances& truth) {
  const Record& record = run.record();
  const Problem& problem = run.problem();
  const Traits traits = record.source().traits();
  const Cause flaw = row_of(kAlgorithms, problem.settings().algorithm).flaw;
  if (flaw != Cause()) return flaw;
  const double rest = problem.space().value(truth[record.index(waiting)]);
  if (traits.has_rounds()) {
    const double bound = *record.source().bound(record, end.step());
    if (record.role(waiting) == Role::Open) return cause::kBoundTooHigh(bound);
    return cause::kCutOffTooSoon(bound, problem.weighted_h(record.node(waiting)), rest);
  }
  const Cost reached = traits.has_two_sides() ? run.cost() : record.g(end.push_at(run.path().back()));
  const Cost f = problem.f(record.g(waiting), problem.h(record.node(waiting)));
  if (problem.order().by == Ordering::Sum && f >= problem.f(reached, problem.h(run.path().back()))) {
    return cause::kJudgedFar(problem.weighted_h(record.node(waiting)), rest);
  }
  if (traits.has_two_sides()) {
    return problem.settings().stop_at == StopAt::Push         ? cause::kFirstMeeting
           : problem.settings().on_better == OnBetter::Ignore ? cause::kGoalsSideIgnores
                                                              : cause::kFarFromStart;
  }
  return problem.goals().size() > 1 ? cause::kStoppedBeforeOthers : cause::kStoppedBeforeFinal;
}

/// The search ended while `waiting`, whose g is on course for the optimum, was still open.
Blame left_waiting(const Run& run, PushId waiting, const Distances& truth) {
  const Record& record = run.record();
  const View end(record, record.steps());
  const Node node = record.node(waiting);
  const PushId goal = end.push_at(run.path().back());
  const bool meets = record.source().traits().has_two_sides();
  const Cause ending = meets                                     ? cause::kMetWhileWaiting
                       : end.state_of(goal) == NodeState::Closed ? cause::kTakenWhileWaiting
                                                                 : cause::kPushedWhileWaiting;
  const Fact why =
      ending(end.step(), meets ? say("{}", record.space().value(run.cost())) : priority_sum(record, goal),
             node, priority_sum(record, waiting), why_waiting(run, end, waiting, truth));
  return {end.step(), optimum_through(run, end, waiting, node, truth), why};
}

/// Where the route to the goal leaves the cheapest paths.
Blame strayed(const Run& run, const Distances& truth, Cost optimum) {
  const Record& record = run.record();
  const View end(record, record.steps());
  const PushId goal = end.push_at(record.space().index(run.path().back()), Role::Open);
  assert(goal != kNoPush);
  PushId stray = goal;
  PushId fork = record.parent_push(goal);
  while (record.g(fork) + truth[record.index(fork)] > optimum)
    stray = std::exchange(fork, record.parent_push(fork));
  const Cause flaw = row_of(kAlgorithms, run.problem().settings().algorithm).flaw;
  const Step step = record.born(stray);
  const Space& space = record.space();
  const Node from = record.node(fork);
  const Node to = record.node(stray);
  if (!space.has_cells()) {
    // Of parallel edges, it may have taken a dearer one.
    const Cost cheapest = space.cost_between(from, to);
    if (record.g(fork) + cheapest + truth[record.index(stray)] <= optimum) {
      return {step, optimum_through(run, end, fork, to, truth),
              cause::kTookDearerEdge(step, from, to, space.value(record.g(stray) - record.g(fork)),
                                     space.value(cheapest), flaw)};
    }
  }
  return {
      step, optimum_through(run, end, fork, from, truth),
      cause::kLeftCheapest(step, from, to, record.source().traits().scans ? cause::kScannedOtherwise : flaw)};
}

Blame dropped(const Run& run, Step step, const Trial& trial, const Distances& truth) {
  const Record& record = run.record();
  const Space& space = record.space();
  const View view(record, step);
  const Cost g = record.g(trial.from);
  const Fact why =
      cause::kOfferDropped(step, record.node(trial.from), trial.node, space.value(g), space.value(trial.move),
                           space.value(g + trial.move), space.value(record.g(trial.known)),
                           run.problem().settings().on_better == OnBetter::Ignore
                               ? cause::kRoutesIgnored
                               : cause::kNotReopened(record.expanded_at(trial.known)));
  return {step, optimum_through(run, view, trial.from, trial.node, truth), why};
}

}  // namespace

std::optional<Blame> blame(const Run& run, const Distances& truth, Progress& progress) {
  const Record& record = run.record();
  const Space& space = record.space();
  const Cost optimum = truth[space.index(run.problem().start())];
  if (!run.found() || run.cost() <= optimum) return std::nullopt;

  // Every cheapest path is cut somewhere: at a node that was left open, or at an offer that was dropped.
  // Only depth-first search, which forgets routes, and the pruning of jump point search can hide that.
  const auto on_course = [&](PushId id) { return truth[record.index(id)] <= optimum - record.g(id); };
  const View end(record, record.steps());
  for (const Role list : {Role::Open, Role::CutOff}) {
    const OpenList open(end, list);
    for (std::size_t place = 0; place < open.size(); ++place) {
      if (on_course(open[place])) return left_waiting(run, open[place], truth);
    }
  }
  for (Step step = record.steps(); step > 0; --step) {
    progress.check();
    if (record.role(record.taken(step)) != Role::Open || !on_course(record.taken(step))) continue;
    for (const Trial& trial : trials_of(record, step)) {
      if (trial.verdict == Verdict::Ignored &&
          truth[space.index(trial.node)] <= optimum - record.g(trial.from) - trial.move) {
        return dropped(run, step, trial, truth);
      }
    }
  }
  return strayed(run, truth, optimum);
}

}  // namespace starstep
