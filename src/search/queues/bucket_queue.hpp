// The open list for any problem: a ring of narrow buckets of f, of which only the current one is sorted.
//
// A node before the coming buckets joins the current one, and a node beyond them waits in a heap. With a
// consistent h both are few; with greedy search they are nearly all.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "search/queues/short_list.hpp"
#include "search/queues/waiting.hpp"

namespace starstep {

class BucketQueue {
 public:
  static constexpr bool kPlain = false;

  void reset(const Problem& problem);

  /// For the children of one cell, in the tuned loop.
  class Pusher {
   public:
    Pusher(BucketQueue& queue, const Waiting& parent) : queue_(&queue), parent_(parent) {}

    void push(Direction direction, const GridSpace::Steps& steps, Cost g) const {
      const Waiting node{0, parent_.place + Waiting::place_of(steps.offsets[direction],
                                                              static_cast<int>(steps.strides[direction]))};
      const Problem& problem = *queue_->problem_;
      const Cost h = problem.estimator()(node.cell());
      queue_->insert({problem.counts_moves() ? parent_.f + 1 : problem.f(g, h), node.place}, node.cell(), g,
                     h);
    }

   private:
    BucketQueue* queue_;
    Waiting parent_;
  };

  /// For a node of any space. Unless f is given, it follows from g and h. The entry has only the index, and
  /// no cell().
  void push(Node node, NodeIndex index, Cost g, std::optional<Cost> f = std::nullopt) {
    const Cost h = heeds_h_ ? problem_->h(node) : 0;
    insert({f ? *f : problem_->f(g, h), index}, node, g, h);
  }

  template <class Cells>
  const Waiting* front(const Cells& cells) {
    while (!due_.empty() || take_buckets(cells)) {
      if (const Entry& entry = due_.first(); cells.is_open(entry.node.index(), entry.g)) return &entry.node;
      pop();
    }
    return nullptr;
  }

  void pop() { due_.pop(); }

  template <class Cells>
  void sift(const Cells& cells, std::vector<CellIndex>& open) {
    const auto keeps = [&](const Entry& entry) {
      if (!cells.is_open(entry.node.index(), entry.g)) return false;
      open.push_back(entry.node.index());
      return true;
    };
    due_.keep_if(keeps);
    std::erase_if(far_, std::not_fn(keeps));
    std::ranges::make_heap(far_, &Entry::comes_after);
    for (std::uint32_t& newest : ring_) {
      for (std::uint32_t* at = &newest; *at != 0;) {
        Link& link = links_[*at];
        if (keeps(link.entry)) {
          at = &link.next;
        } else {
          move_first(*at, free_);
        }
      }
    }
  }

 private:
  /// So many that most hold one f.
  static constexpr Cost kBuckets = 4096;
  static constexpr Cost kReach = kBuckets - 64;

  /// In the order of Rank.
  struct Entry {
    Waiting node;
    Cost tie;
    std::int64_t age;
    Cost g;

    bool comes_after(const Entry& other) const {
      return node.f != other.node.f ? node.f > other.node.f
             : tie != other.tie     ? tie > other.tie
                                    : age > other.age;
    }
  };
  /// Of a bucket's list, or of the list of those that are free. Link 0 ends each.
  struct Link {
    Entry entry;
    std::uint32_t next;
  };

  void insert(Waiting node, Node id, Cost g, Cost h) {
    const Cost tie = problem_->tie(id, h);
    serial_ += serial_step_;
    const Cost bucket = node.f >> shift_;
    if (bucket <= current_ || bucket > current_ + kReach) return put_aside({node, tie, serial_, g});
    link_into(bucket) = {node, tie, serial_, g};
  }
  Entry& link_into(Cost bucket) {
    if (free_ == 0) add_link();
    const std::size_t slot = static_cast<std::size_t>(bucket) % kBuckets;
    filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
    return move_first(free_, ring_[slot]);
  }
  /// Takes the first link of one list to the front of another, and returns its entry.
  Entry& move_first(std::uint32_t& from, std::uint32_t& to) {
    const std::uint32_t moved = from;
    Link& link = links_[moved];
    from = std::exchange(link.next, to);
    to = moved;
    return link.entry;
  }
  void put_aside(const Entry& entry);
  void add_link();
  /// Moves on to the next group that the ring or the heap has anything in. Returns false if neither has.
  bool go_to_next_group();

  /// Takes a group of buckets at a time, so that their cells are fetched from memory together. Returns false
  /// if no node is open.
  template <class Cells>
  bool take_buckets(const Cells& cells) {
    while (due_.empty()) {
      if (!go_to_next_group()) return false;
      const std::size_t last = static_cast<std::size_t>(current_) % kBuckets;
      // The ring has nothing before the group.
      std::uint64_t& word = filled_[last / 64];
      std::uint64_t group = word & (~std::uint64_t{0} >> (64 - group_size_) << (last % 64 + 1 - group_size_));
      for (word -= group; group != 0;) {
        const int bit = 63 - std::countl_zero(group);
        group -= std::uint64_t{1} << bit;
        due_.prepend([&](std::vector<Entry>& entries) {
          const auto had = std::ssize(entries);
          for (std::uint32_t& bucket = ring_[last / 64 * 64 + bit]; bucket != 0;)
            cells.prefetch(entries.emplace_back(move_first(bucket, free_)).node.index());
          if (serial_step_ < 0) std::reverse(entries.begin() + had, entries.end());
        });
      }
    }
    return true;
  }

  const Problem* problem_ = nullptr;
  ShortList<Entry> due_;             ///< None is beyond the current bucket.
  std::vector<std::uint32_t> ring_;  ///< The newest link of each bucket.
  std::array<std::uint64_t, kBuckets / 64> filled_{};
  std::vector<Link> links_;
  std::uint32_t free_ = 0;
  std::vector<Entry> far_;
  Cost current_ = 0;     ///< The last bucket of the current group.
  bool heeds_h_ = true;  ///< h has a part in f, or in ties.
  int group_size_ = 1;
  int shift_ = 0;
  std::int64_t serial_ = 0;
  std::int64_t serial_step_ = 1;
};

}  // namespace starstep
