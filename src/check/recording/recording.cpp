#include "check/recording/recording.hpp"

#include "search/algorithms.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

double priority_of(const Numbers& push, Ordering by, double weight) {
  if (counts_moves(by)) return by == Ordering::Depth ? 0.0 - push.depth : push.depth;
  return by == Ordering::G ? push.g : by == Ordering::H ? push.h : push.g + weight * push.h;
}

/// The cost of the move from `parent` to the event's node. Of parallel edges it is the one that explains the
/// event's g best, or the cheapest if none does.
Cost cost_taken(const LogEvent& event, Node parent, double parents_g, const GroundTruth& truth,
                const Units& units) {
  const Space& space = truth.space();
  Cost taken = space.cost_between(parent, event.node);
  if (!event.g() || truth.is_on_grid()) return taken;
  const double g = *event.g();
  const auto error = [&](Cost cost) { return std::abs(parents_g + units.of(cost) - g); };
  for (const Edge& edge : space.edges(space.index(parent), Along::Out)) {
    if (space.node(edge.end) == event.node && units.is_near(parents_g + units.of(edge.cost), g) &&
        error(edge.cost) < error(taken))
      taken = edge.cost;
  }
  return taken;
}

}  // namespace

Cost Recording::cost_into(std::size_t place) const {
  if (truth.is_on_grid() || !dialect.is_log) return truth.space().cost_between(path[place - 1], path[place]);
  const PushId id = push_of(path[place]);
  return record.g(id) - record.g(record.parent_push(id));
}

Offer Recording::offer_of(const LogEvent& event, std::optional<Node> parent) const {
  const Units& units = dialect.units;
  Offer offer;
  offer.parent = parent ? push_of(*parent) : kNoPush;
  if (offer.parent != kNoPush) {
    const Cost move = cost_taken(event, *parent, source->logged(offer.parent).g, truth, units);
    offer.exact = std::min(kMaxCost, record.g(offer.parent) + move);
    offer.depth = source->logged(offer.parent).depth + 1;
    offer.g = source->logged(offer.parent).g + units.of(move);
  }
  offer.g = event.g().value_or(offer.g);
  offer.has_g = event.g().has_value();

  // A node has only one h, so a known h is preferred to one worked out as f − g. Otherwise a program that
  // lowers g and leaves f as it was would seem to have raised h.
  const PushId known = push_of(event.node);
  const std::optional<double> h = known != kNoPush && source->logged(known).has_h && !event.h()
                                      ? source->logged(known).h
                                      : logged_h(event, truth);
  offer.h = h ? *h : truth.space().contains(event.node) ? units.of(truth.problem.h(event.node)) : 0;
  offer.has_h = h.has_value();

  const Ordering by = truth.ordering();
  const double weight = h ? dialect.weight : truth.settings().weight.value();
  offer.f = priority_of(offer, by, weight);
  offer.has_f = gives_priority(by, offer.has_g, offer.has_h);
  // Some programs print an update after they lower g and before they work out f anew. That old f is ignored.
  const bool f_was_left = known != kNoPush && offer.has_f && event.f() == source->logged(known).f &&
                          units.is_below(offer.f, *event.f()) &&
                          units.is_below(offer.g, source->logged(known).g);
  if (event.f() && !f_was_left && !counts_moves(by)) {
    offer.f = *event.f();
    offer.has_f = offer.printed_f = true;
  }
  return offer;
}

double Recording::h_slack(PushId id) const {
  const Numbers& push = (*this)[id];
  const double printed = dialect.has.derived_h ? push.f : push.h;
  const double slack =
      dialect.units.drift(printed) + (dialect.h_rounding ? dialect.h_rounding->rounding(printed) : 0);
  return dialect.has.derived_h ? slack + dialect.units.slack(push.g) : dialect.weight * slack;
}

bool Recording::comes_before(PushId a, PushId b) const {
  if (a == kNoPush) return false;
  const Numbers& low = (*this)[a];
  const Numbers& high = (*this)[b];
  // Two printed priorities are compared as they are if f is always whole, since rounding cannot reverse their
  // order. A priority that was added up from a rounded g and h needs an allowance for both.
  if (counts_moves(truth.ordering()) || (low.printed_f && high.printed_f && dialect.whole_f))
    return low.f < high.f;
  return low.f < high.f - dialect.units.slack(low.f) - dialect.units.slack(high.f) -
                     (uses_heuristic(truth.settings()) ? h_slack(a) + h_slack(b) : 0);
}

Recording recording_of(const ReturnedPath& path, const GroundTruth& truth, const Dialect& dialect,
                       const EventListener& /*listener*/) {
  const Units& units = dialect.units;
  Recording recording(truth, dialect, {.unit = units.unit, .ordering = Ordering::None});
  recording.moves = moves_of(path.nodes);
  recording.path = path.nodes;
  recording.stands_still = path.stands_still;
  if (path.cut_line) recording.cut_short = cause::kPathCutInLine(*path.cut_line, path.nodes.size());
  Record& record = recording.record;
  Offer offer;
  Node at = truth.problem.start();
  const auto push_and_take = [&](Node node) {
    if (offer.parent != kNoPush && node != at) {
      offer.exact = std::min(kMaxCost, offer.exact + truth.space().cost_between(at, node));
      offer.g = path.leaps == Leaps::InSight
                    ? offer.g + units.unit * leg_cost(truth.grid_space(), cell_of(at), cell_of(node))
                    : units.of(offer.exact);
    }
    offer.h = units.of(truth.problem.h(node));
    offer.f = offer.g + offer.h;
    recording.source->push(record, truth.space().index(node), offer);
    record.table().pop(truth.space().index(node));
    offer.parent = record.pushes() - 1;
    at = node;
  };
  // A cell off the map still gets its step. The record cannot hold that cell, so it repeats the one before.
  for (const Node node : path.nodes) {
    push_and_take(truth.space().contains(node) ? node : at);
    if (at != node) recording.source->stray(record.steps(), node);
  }
  if (record.pushes() == 0) push_and_take(at);
  return recording;
}

Recording recording_of_nodes(const Log& log, const GroundTruth& truth, const Dialect& dialect) {
  Recording recording(truth, dialect,
                      {.weight = dialect.weight, .tries_neighbors = false, .judges_order = false});
  const Settings& settings = truth.settings();
  recording.cut_short = settings.traits().scans
                            ? cause::kJumpsUntold()
                            : (truth.is_on_grid() ? cause::kNotFollowed : cause::kNotFollowedOffGrid)(
                                  row_of(kAlgorithms, settings.algorithm).label);
  Record& record = recording.record;
  for (const LogEvent& event : log.events) {
    truth.progress.check();
    const PushId known = recording.push_of(event.node);
    const bool is_on_map = truth.space().contains(event.node);
    if (known == kNoPush)
      recording.moves.push_back(
          {event.node, event.node, record.steps() + (is_pop(event) && is_on_map ? 1 : 0)});
    if (!is_on_map) continue;
    if (!is_pop(event) || known == kNoPush || !record.table().is_open(known)) {
      Offer offer;
      offer.g = event.g().value_or(0);
      offer.h = event.h().value_or(0);
      offer.f = event.f().value_or(offer.g + offer.h);
      recording.source->push(record, truth.space().index(event.node), offer);
    }
    if (is_pop(event)) record.table().pop(truth.space().index(event.node));
  }
  if (record.pushes() == 0) recording.source->push(record, truth.space().index(truth.problem.start()), {});
  return recording;
}

}  // namespace starstep
