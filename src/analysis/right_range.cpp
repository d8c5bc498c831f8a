#include "analysis/right_range.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "words/results.hpp"

namespace starstep {
namespace {

/// The highest h that the weight does not take above `cost`. The weight is not 0.
Cost unweighted(Cost cost, Decimal weight) {
  if (cost <= kMaxCost / weight.denominator()) return cost * weight.denominator() / weight.numerator();
  return static_cast<Cost>(
      std::min(static_cast<double>(cost) / weight.value(), static_cast<double>(kMaxCost)));
}

/// With all its decimals, since a bound that is rounded the wrong way would not be right when it is typed in.
std::string exactly(const Problem& problem, Cost cost) {
  return format_number(problem.space().value(cost), 6);
}

/// The sentences on the faults with the largest excess. Of equal ones, the earlier stays.
class WorstFaults {
 public:
  explicit WorstFaults(std::size_t most) : most_(most) {}

  void add(Cost excess, Node node, const Edge& edge = {}) {
    ++count_;
    kept_.insert({excess, {node, edge}});
    if (kept_.size() > most_) kept_.erase(std::prev(kept_.end()));
  }
  Facts worded(const auto& explain) const {
    Facts facts;
    for (const auto& [excess, fault] : kept_) facts.push_back(explain(fault.first, fault.second));
    if (count_ > kept_.size()) facts.push_back(cause::kMoreFaults(count_ - kept_.size()));
    return facts;
  }

 private:
  std::size_t most_;
  std::size_t count_ = 0;
  std::multimap<Cost, std::pair<Node, Edge>, std::greater<>> kept_;
};

}  // namespace

RightRange right_range(const Problem& problem, const Audit& audit, Node node) {
  const Space& space = problem.space();
  const NodeIndex index = space.index(node);
  const Decimal weight = problem.settings().weight;
  RightRange range;
  if (audit.truth[index] == kUnreachable || weight == Decimal()) return range;
  range.most = range.admissible = unweighted(audit.truth[index], weight);
  for (const Edge& edge : space.edges(index, Along::Out)) {
    if (edge.end == index || audit.truth[edge.end] == kUnreachable) continue;
    const Node next = space.node(edge.end);
    if (const Cost most = problem.h(next) + unweighted(edge.cost, weight); most < range.most)
      std::tie(range.most, range.lowered_by) = std::pair(most, next);
  }
  for (const Edge& edge : space.edges(index, Along::In)) {
    if (edge.end == index) continue;
    const Node before = space.node(edge.end);
    if (const Cost least = problem.h(before) - unweighted(edge.cost, weight); least > range.least)
      std::tie(range.least, range.raised_by) = std::pair(least, before);
  }
  return range;
}

Fact explain_range(const Problem& problem, const Audit& audit, Node node) {
  if (audit.truth[problem.space().index(node)] == kUnreachable) return cause::kLeadsNowhere(node);
  const RightRange range = right_range(problem, audit, node);
  if (range.admissible == kUnreachable) return cause::kWeightOfZero;
  if (problem.is_goal(node)) return cause::kZeroAtGoal;
  const Decimal weight = problem.settings().weight;
  const Fact admissible =
      cause::kAdmissibleUpTo(weight == Decimal::whole(1) ? Fact() : cause::kUnderWeight(to_text(weight)),
                             node, exactly(problem, range.admissible));
  const std::string least = exactly(problem, range.least);
  const std::string most = exactly(problem, range.most);
  if (range.least == range.most) return cause::kConsistentAt(admissible, least);
  if (!range.empty()) return cause::kConsistentBetween(admissible, least, most);
  if (range.least > range.admissible) return cause::kNeighborTooHigh(admissible, *range.raised_by, least);
  return cause::kNeighborsDisagree(admissible, *range.raised_by, least, *range.lowered_by, most);
}

bool is_too_high(const Problem& problem, const Audit& audit, Node node) {
  return problem.weigh(problem.h(node)) > audit.truth[problem.space().index(node)];
}

bool is_inconsistent(const Problem& problem, const Audit& audit, Node from, const Edge& edge) {
  return audit.truth[edge.end] != kUnreachable && excess_fall(problem, problem.h(from), edge) > 0;
}

Fact explain_too_high(const Problem& problem, const Audit& audit, Node node) {
  return cause::kWorstEstimate(node, name_of_weighted_h(problem),
                               exactly(problem, problem.weigh(problem.h(node))),
                               exactly(problem, audit.truth[problem.space().index(node)]));
}

Fact explain_fall(const Problem& problem, Node from, const Edge& edge) {
  const Node to = problem.node(edge.end);
  return cause::kFallsTooFast(from, to, name_of_weighted_h(problem),
                              exactly(problem, problem.weigh(problem.h(from))),
                              exactly(problem, problem.weigh(problem.h(to))), exactly(problem, edge.cost));
}

FaultList list_faults(const Problem& problem, const Audit& audit, std::size_t most, Progress& progress) {
  if (audit.admissible() && audit.consistent()) return {};
  WorstFaults too_high(most);
  WorstFaults inconsistent(most);
  for (NodeIndex index = 0; index < audit.truth.size(); ++index) {
    if (index % 4096 == 0) progress.check();
    if (audit.truth[index] == kUnreachable) continue;
    const Node node = problem.node(index);
    const Cost h = problem.h(node);
    if (is_too_high(problem, audit, node)) too_high.add(problem.weigh(h) - audit.truth[index], node);
    if (audit.consistent() || audit.inconsistent_from[index] == 0) continue;
    for (const Edge& edge : problem.space().edges(index, Along::Out)) {
      if (is_inconsistent(problem, audit, node, edge))
        inconsistent.add(excess_fall(problem, h, edge), node, edge);
    }
  }
  return {
      too_high.worded([&](Node node, const Edge& /*edge*/) {
        return say("{} {}", explain_too_high(problem, audit, node), explain_range(problem, audit, node));
      }),
      inconsistent.worded([&](Node from, const Edge& edge) { return explain_fall(problem, from, edge); })};
}

}  // namespace starstep
