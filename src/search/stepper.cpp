#include "search/stepper.hpp"

#include "words/searches.hpp"

namespace starstep {

std::optional<Fact> Stepper::why_cut_short(Outcome outcome) const {
  if (outcome == Outcome::TooManyRoutes) {
    return cause::kTooManyRoutes(
        expansions_, kMostEntries,
        problem_->settings().repeats == Revisits::Keep ? cause::kMayCircle : cause::kEachRouteCounts);
  }
  if (outcome == Outcome::TooCostly) return say("{}", kTooCostly);
  if (outcome == Outcome::Lost) return cause::kPrunedEveryPath();
  return std::nullopt;
}

void Stepper::begin_with(const Problem& problem, Record* record) {
  problem_ = &problem;
  goal_ = problem.space().index(problem.goal());
  table_ = record != nullptr ? &record->begin_table() : nullptr;
  expansions_ = 0;
}

Cost Stepper::cost_of(const Route& path) const {
  // A search that takes cheaper routes takes the cheapest of parallel edges. One that ignores them may take
  // any.
  const bool may_take_dearer = problem_->settings().on_better == OnBetter::Ignore && !problem_->is_on_grid();
  return may_take_dearer ? g_of_goal() : problem_->space().route_cost(path);
}

void Stepper::require_one_weight(std::string_view why) const {
  const GridSpace& grid_space = problem_->grid_space();
  const Grid& grid = grid_space.grid();
  if (!grid_space.is_uniform()) {
    throw Error("{}, so it needs floor of one weight, and this map has weights from {} to {}", why,
                weight_text(grid_space.lightest()), weight_text(grid_space.heaviest()));
  }
  checked_product(grid_space.dearest_edge(), std::max(grid.width(), grid.height()));
}

std::vector<ListingLine> Stepper::listing(const Problem& problem, const Cursor& cursor) const {
  Listing lines(problem, cursor);
  lines.add_head();
  lines.add_neighbors();
  lines.add_cost();
  lines.add_update();
  return lines.finish();
}

Rank Stepper::rank(const Record& record, PushId id, Node node) const {
  const Problem& problem = problem_->side(record.role(id));
  const Cost h = problem.h(node);
  return problem.rank(node, problem.f(record.g(id), h), h, id);
}

std::vector<Trial> Stepper::trials(const View& before) const {
  if (problem_->side(before.role()).is_goal(*before.current())) return {};
  const Record& record = before.record();
  const auto offer = [&](const Trial& trial) { return record.g(trial.from) + trial.move; };
  std::vector<Trial> trials;
  PushId next = before.limit();
  const PushId end = std::min(record.end_push(before.step()), before.restart_push());
  for (const Exit& exit :
       tried_exits(record.space(), problem_->settings(), *before.current(), before.along())) {
    Trial& trial = trials.emplace_back(before.trial_of(exit));
    if (trial.verdict == Verdict::Skipped) aim(before, trial);
    if (trial.verdict == Verdict::Skipped) {
      const bool pushed = next < end && record.node(next) == trial.node && record.g(next) == offer(trial);
      pushed ? before.take(trial, next++)
             : View(record, before.step(), next).pass_over(trial, [&](const Trial& one) {
                 return offer(one) < record.g(one.known);
               });
    }
    trial.limit = next;
  }
  return trials;
}

}  // namespace starstep
