// The open list's queue. An improved cell is pushed again, and its old entry dropped when it surfaces.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "search/problem.hpp"

namespace starstep {

/// A cell as it enters or leaves the open list.
struct Node {
  Cell cell;
  Cost g = 0;
  Cost f = 0;
};

class HeapQueue {
 public:
  void reset(const Problem& problem) {
    problem_ = &problem;
    entries_.clear();
    serial_ = 0;
  }

  void push(const Node& node, Cost h) {
    entries_.push_back({problem_->rank(node.cell, node.f, h, serial_++), node.g, node.cell});
    std::push_heap(entries_.begin(), entries_.end(), later);
  }

  bool empty() const { return entries_.empty(); }
  Node front() const { return {entries_.front().cell, entries_.front().g, entries_.front().rank.f}; }

  void pop() {
    std::pop_heap(entries_.begin(), entries_.end(), later);
    entries_.pop_back();
  }

 private:
  struct Entry {
    Rank rank;
    Cost g;
    Cell cell;
  };
  static constexpr auto later = [](const Entry& a, const Entry& b) { return b.rank < a.rank; };

  const Problem* problem_ = nullptr;
  std::vector<Entry> entries_;
  std::int64_t serial_ = 0;
};

}  // namespace starstep
