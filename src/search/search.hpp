// A whole search by any algorithm, with no record.
#pragma once

#include <utility>

#include "search/stepper.hpp"

namespace starstep {

/// It keeps its memory from one problem to the next.
class Search {
 public:
  /// A search that may take exponentially many steps stops where its record would be full.
  explicit Search(PushId most_pushes = kMostPushes) : most_pushes_(most_pushes) {}

  /// Returns whether there is a path. Throws when the search is refused or cut short.
  bool solve(const Problem& problem, Progress& progress = unwatched());
  std::uint64_t expansions() const { return stepper_->expansions(); }
  /// Empty if there is none. The problem is still alive.
  Route path() const { return found_ ? stepper_->path() : Route(); }
  /// Of that path, along the edges that the search took. It is 0 if there is none.
  Cost cost() const { return found_ ? stepper_->cost_of(path()) : 0; }

 private:
  /// By their makers, since a comparison takes turns with several.
  std::vector<std::pair<StepperMaker, std::unique_ptr<Stepper>>> steppers_;
  Stepper* stepper_ = nullptr;
  PushId most_pushes_;
  bool found_ = false;
};

/// The cost of the cheapest path to any of the goals, or nothing if there is no path.
std::optional<Cost> optimal_cost(const Problem& problem, Search& search, Progress& progress = unwatched());
/// The cost of the cheapest path, which must exist, by settings that cannot be wrong.
Cost optimal_cost(const std::shared_ptr<const GridSpace>& space, Endpoints endpoints, Search& search,
                  Progress& progress);

}  // namespace starstep
