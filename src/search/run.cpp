#include "search/run.hpp"

#include "search/algorithms.hpp"
#include "words/steps.hpp"

namespace starstep {

Run::Run(Problem problem, PushId most_pushes)
    : problem_(std::move(problem)),
      stepper_(stepper_maker(problem_)()),
      record_(problem_.shared_space(), stepper_),
      most_pushes_(most_pushes) {
  stepper_->begin(problem_, &record_);
}

Run::Run(Problem problem, Record reported, Route path, std::optional<Fact> cut_short)
    : problem_(std::move(problem)),
      record_(std::move(reported)),
      done_(true),
      path_(std::move(path)),
      cut_short_(std::move(cut_short)) {
  record_.table().settle_blocks();
}

void Run::restart(Problem problem) {
  if (stepper_maker(problem) != stepper_maker(problem_)) stepper_ = stepper_maker(problem)();
  problem_ = std::move(problem);
  record_.reset(problem_.shared_space(), stepper_);
  done_ = false;
  path_.clear();
  cost_ = 0;
  cut_short_.reset();
  stepper_->begin(problem_, &record_);
}

void Run::advance(std::uint64_t budget) {
  while (budget > 0 && !done_) {
    const std::uint64_t slice = std::min(budget, surely_fitting(most_pushes_ - record_.pushes()));
    budget -= slice;
    const Outcome outcome = stepper_->advance(slice);
    record_.table().settle_blocks();
    if (outcome == Outcome::Found) {
      path_ = stepper_->path();
      cost_ = stepper_->cost_of(path_);
    } else if (outcome != Outcome::Running) {
      cut_short_ = stepper_->why_cut_short(outcome);
    } else if (record_.pushes() >= most_pushes_) {
      cut_short_ = cause::kRecordFull(record_.steps(), most_pushes_);
    }
    done_ = outcome != Outcome::Running || cut_short_;
  }
}

void Run::finish(Progress& progress) {
  while (!done_) {
    progress.check();
    advance(1 << 16);
  }
  if (cut_short_) throw FactError(*cut_short_, problem_.space());
}

}  // namespace starstep
