// Finds the faults of a graph's own h, where a path or a log does not show them.
#include <algorithm>

#include "check/rules/graph_suspects.hpp"
#include "words/findings.hpp"

namespace starstep {
namespace {

/// The worst example of one fault of h. Only a fault on a cheapest path can make a search miss that path, so
/// an example there comes first.
struct WorstOfH {
  std::uint64_t count = 0;
  std::pair<bool, Cost> rank{};
  Node from{};
  Node to{};
  Cost cost = 0;
  Cost slack = 0;  ///< An excess of no more than this is put down to rounding.

  void add(bool is_on_cheapest, Cost excess, Node at, Node next, Cost of_edge) {
    if (excess <= slack) return;
    ++count;
    if (std::pair(is_on_cheapest, excess) > rank)
      *this = {count, {is_on_cheapest, excess}, at, next, of_edge, slack};
  }
};

/// Whether the program's h may be the graph's. It is not if its log gives any node another.
bool may_use_graphs_h(const Recording& recording) {
  const GroundTruth& truth = recording.truth;
  for (PushId id = 0; id < recording.record.pushes(); ++id) {
    if (recording.has_h(id) && !recording.has_stated_h(id)) return false;
  }
  return truth.request.graph && uses_heuristic(truth.settings()) &&
         (truth.settings().heuristic == Heuristic::FromTable ||
          truth.settings().heuristic == Heuristic::StraightLine);
}

std::pair<WorstOfH, WorstOfH> too_high_and_inconsistent(const GroundTruth& truth) {
  const Space& space = truth.space();
  // The node that follows each one on a cheapest path. The start's own h changes no order.
  std::vector<NodeIndex> next(space.size(), kNoIndex);
  const Route cheapest =
      truth.optimum() != kUnreachable ? truth.cheapest_route_from(truth.ends.start) : Route();
  for (std::size_t i = 1; i < cheapest.size(); ++i)
    next[space.index(cheapest[i])] = space.index(cheapest[std::min(i + 1, cheapest.size() - 1)]);

  // A watched program's costs and estimates were each rounded to millionths.
  WorstOfH too_high{.slack = is_watched(truth.request) ? 50 : 0};
  WorstOfH inconsistent = too_high;
  for (NodeIndex index = 0; index < space.size(); ++index) {
    if (index % 4096 == 0) truth.progress.check();
    if (truth.distances[index] == kUnreachable) continue;
    const Node node = space.node(index);
    const Cost h = truth.problem.h(node);
    too_high.add(next[index] != kNoIndex, h - truth.distances[index], node, node, truth.distances[index]);
    for (const Edge& edge : space.edges(index, Along::Out)) {
      const Node end = space.node(edge.end);
      // The table of a watched program may have only the values that were seen.
      const bool is_unseen = is_watched(truth.request) && !truth.request.graph->parts().h_of(edge.end);
      if (truth.distances[edge.end] != kUnreachable && !is_unseen)
        inconsistent.add(next[index] == edge.end, h - truth.problem.h(end) - edge.cost, node, end, edge.cost);
    }
  }
  return {too_high, inconsistent};
}

}  // namespace

std::vector<Finding> audit_of_graph(const Recording& recording, const Result& result) {
  const GroundTruth& truth = recording.truth;
  if (!truth.request.graph || truth.request.evidence->failure || has_partial_map(truth.request) ||
      !may_use_graphs_h(recording))
    return {};
  const auto [too_high, inconsistent] = too_high_and_inconsistent(truth);
  if (too_high.count + inconsistent.count == 0) return {};

  const Settings& settings = truth.settings();
  // A log with h shows by itself what went wrong, and some settings lose the cheapest path on purpose.
  const bool may_be_cause = result.is_too_long && !recording.dialect.has.h &&
                            settings.ordering() == Ordering::Sum && settings.weight == Decimal::whole(1) &&
                            settings.stop_at == StopAt::Pop && settings.on_better != OnBetter::Ignore;
  const bool is_height_cause = may_be_cause && is_misled_by_h(truth, OnBetter::Reopen);
  const bool is_fall_cause = may_be_cause && !is_height_cause && is_misled_by_h(truth, settings.on_better);
  const Fact harmless =
      result.path_is_sound && !result.is_too_long ? cause::kHDidNoHarm : cause::kHIsNotTheCode;
  const Fact source = settings.heuristic == Heuristic::FromTable ? cause::kTheTable : cause::kTheStraightLine;
  const auto h_of = [&](Node node) { return truth.space().value(truth.problem.h(node)); };

  std::vector<Finding> findings;
  const auto add = [&](Code code, const WorstOfH& worst, bool is_cause, Fact message) {
    if (worst.count > 0)
      findings.push_back(
          {code, is_cause, std::move(message), std::nullopt, worst.from, worst.count, worst.count > 1});
  };
  add(Code::HOverestimates, too_high, is_height_cause,
      cause::kGraphsHTooHigh(source, too_high.from, h_of(too_high.from), truth.space().value(too_high.cost),
                             is_height_cause ? cause::kHeightIsCause : harmless));
  add(Code::HInconsistent, inconsistent, is_fall_cause,
      cause::kGraphsHFalls(source, h_of(inconsistent.from), inconsistent.from, h_of(inconsistent.to),
                           inconsistent.to, truth.space().value(inconsistent.cost),
                           is_fall_cause        ? cause::kFallIsCause
                           : too_high.count > 0 ? Fact()
                                                : harmless));
  return findings;
}

}  // namespace starstep
