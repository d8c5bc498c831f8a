#include "search/search.hpp"

#include "search/algorithms.hpp"
#include "words/steps.hpp"

namespace starstep {

bool Search::solve(const Problem& problem, Progress& progress) {
  const StepperMaker maker = stepper_maker(problem);
  const auto kept = std::ranges::find_if(steppers_, [&](const auto& one) { return one.first == maker; });
  stepper_ = (kept != steppers_.end() ? *kept : steppers_.emplace_back(maker, maker())).second.get();
  found_ = false;
  stepper_->begin(problem, nullptr);
  Outcome outcome = Outcome::Running;
  while (outcome == Outcome::Running) {
    if (stepper_->limited_pushes() >= most_pushes_)
      throw FactError(cause::kRecordFull(expansions(), most_pushes_), problem.space());
    outcome = stepper_->advance(surely_fitting(most_pushes_ - stepper_->limited_pushes()));
    if (outcome == Outcome::Running) progress.check();
  }
  if (const std::optional<Fact> failure = stepper_->why_cut_short(outcome))
    throw FactError(*failure, problem.space());
  return found_ = outcome == Outcome::Found;
}

std::optional<Cost> optimal_cost(const Problem& problem, Search& search, Progress& progress) {
  const Problem safe = problem.safe();
  return search.solve(safe, progress) ? std::optional(search.cost()) : std::nullopt;
}

Cost optimal_cost(const std::shared_ptr<const GridSpace>& grid_space, Endpoints endpoints, Search& search,
                  Progress& progress) {
  const Problem safe(grid_space, {grid_space->movement()}, endpoints);
  search.solve(safe, progress);
  return grid_space->route_cost(search.path());
}

}  // namespace starstep
