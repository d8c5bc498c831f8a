#include "search/queues/bucket_queue.hpp"

#include <cmath>
#include <limits>

namespace starstep {

void BucketQueue::reset(const Problem& problem) {
  problem_ = &problem;
  due_.clear();
  far_.clear();
  links_.resize(1);
  free_ = 0;
  ring_.resize(kBuckets);
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1)
      ring_[64 * word + std::countr_zero(filled_[word])] = 0;
  }
  heeds_h_ =
      problem.f(0, 1) != 0 || problem.order().ties == Ties::LowerH || problem.order().ties == Ties::HigherH;
  serial_ = 0;
  serial_step_ = problem.order().ties == Ties::Oldest ? 1 : -1;

  // The ring spans what f can rise by in one move when h is consistent, or in a long jump. That is only a
  // matter of speed.
  const Space& space = problem.space();
  const double moves = problem.settings().traits().scans ? 64 : 1;
  // On a graph, a few edges that are far dearer than the rest should not make the buckets wide.
  const Cost dearest = problem.graph() != nullptr
                           ? std::min(space.dearest_edge(), 4 * problem.graph()->mean_cost())
                           : space.dearest_edge();
  const double rise =
      moves * (static_cast<double>(problem.f(1, 0)) * static_cast<double>(dearest) +
               static_cast<double>(problem.f(0, 1)) * 2 * static_cast<double>(space.cheapest_edge()));
  shift_ = rise < kBuckets ? 0 : std::min(std::ilogb(rise / kBuckets) + 1, 62);
  group_size_ = static_cast<int>(
      std::bit_floor(static_cast<unsigned>(std::clamp(rise / moves / 64, 1.0, 64.0 / moves))));
  const Cost h = problem.h(problem.start());
  const Cell cell = problem.is_on_grid() ? cell_of(problem.start()) : Cell();
  const Waiting start = Waiting::at(cell, space.index(problem.start()), problem.f(0, h));
  current_ = start.f >> shift_ | (group_size_ - 1);
  insert(start, problem.start(), 0, h);
}

void BucketQueue::put_aside(const Entry& entry) {
  if (entry.node.f >> shift_ <= current_) return due_.insert(entry);
  far_.push_back(entry);
  std::ranges::push_heap(far_, &Entry::comes_after);
}

void BucketQueue::add_link() {
  free_ = static_cast<std::uint32_t>(links_.size());
  links_.push_back({});
}

bool BucketQueue::go_to_next_group() {
  constexpr Cost kNone = std::numeric_limits<Cost>::max();
  Cost next = far_.empty() ? kNone : far_.front().node.f >> shift_;
  for (Cost bucket = current_ + 1; bucket < next && bucket <= current_ + kReach; bucket = (bucket | 63) + 1) {
    const std::size_t slot = static_cast<std::size_t>(bucket) % kBuckets;
    if (const std::uint64_t ahead = filled_[slot / 64] >> slot % 64; ahead != 0)
      next = std::min(next, bucket + std::countr_zero(ahead));
  }
  if (next == kNone) return false;
  current_ = next | (group_size_ - 1);
  for (; !far_.empty() && far_.front().node.f >> shift_ <= current_; far_.pop_back()) {
    std::ranges::pop_heap(far_, &Entry::comes_after);
    link_into(far_.back().node.f >> shift_) = far_.back();
  }
  return true;
}

}  // namespace starstep
