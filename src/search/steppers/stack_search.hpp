// What depth-first search and IDA* share: a stack, and the way back out of a dead end.
#pragma once

#include "search/stepper.hpp"
#include "search/steppers/known_nodes.hpp"

namespace starstep {

/// Says so if the step before was a dead end.
Fact backing_out(const Record& record, Step step);
/// Why a step of a depth-first search took its node.
Fact took_deepest(const Record& record, Step step, std::uint32_t depth);
/// The way back out of that dead end.
std::vector<Guide> guides_back(const View& view);

class StackSearch : public Stepper {
 public:
  Route path() const override { return known_.route_to(goal_); }
  std::vector<Guide> guides(const View& view, std::span<const Trial> /*made*/) const override {
    return guides_back(view);
  }

 protected:
  struct Entry {
    NodeIndex node;
    std::uint32_t depth;
  };

  Cost g_of_goal() const override { return known_.g(goal_); }
  /// With only the start on the stack.
  void restart();
  /// A node that is pushed again leaves its old entry below, where it surfaces as closed. This drops those.
  bool has_open() {
    while (!stack_.empty() && !known_.is_open(stack_.back().node)) stack_.pop_back();
    return !stack_.empty();
  }
  Entry close_top();
  /// Of several goals that have been pushed, the path ends at the highest on the stack.
  bool stops_at_push() {
    return has_pushed_goal([&](NodeIndex goal) { return known_.is_open(goal); }) &&
           std::any_of(stack_.rbegin(), stack_.rend(),
                       [&](const Entry& entry) { return arrives_at(entry.node); });
  }

  KnownNodes known_;
  std::vector<Entry> stack_;
};

}  // namespace starstep
