// One A*'s nodes and its open list, for the searches that differ from A* in what they offer.
#pragma once

#include "search/queues/bucket_queue.hpp"
#include "search/steppers/known_nodes.hpp"

namespace starstep {

class Frontier {
 public:
  void reset(const Problem& problem) {
    problem_ = &problem;
    known_.reset(problem);
    queue_.reset(problem);
    for (const Node start : problem.starts().subspan(1)) queue_.push(start, problem.space().index(start), 0);
    size_ = static_cast<std::uint32_t>(problem.starts().size());
  }

  const KnownNodes& known() const { return known_; }
  std::uint32_t size() const { return size_; }

  /// The open node that is next, or null.
  const Waiting* first() { return queue_.front(known_); }
  /// Closes the one that first() has just given.
  void close(NodeIndex node) {
    known_.close(node);
    queue_.pop();
    --size_;
  }

  bool takes(NodeIndex node, Cost g) const { return known_.takes(node, g, problem_->settings().on_better); }
  /// `f` is given where it does not follow from g and h.
  void push(Node node, NodeIndex index, Cost g, NodeIndex parent, std::optional<Cost> f = std::nullopt) {
    size_ += known_.is_open(index) ? 0 : 1;
    known_.reach(index, g, parent);
    queue_.push(node, index, g, f);
  }

 private:
  const Problem* problem_ = nullptr;
  KnownNodes known_;
  BucketQueue queue_;
  std::uint32_t size_ = 0;
};

}  // namespace starstep
