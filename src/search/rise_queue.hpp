// The open list for problems in which f can rise by only a few amounts from parent to child.
//
// With a consistent h the f of the expanded cell never falls, so children that rise by the same amount arrive
// in order, and a plain line for each amount keeps them sorted. Octile distance has six amounts. Among
// equal f, a node with a larger rise was pushed earlier, which gives the order of age with no comparing.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "search/node.hpp"

namespace starstep {

class RiseQueue {
 public:
  /// Its problems have one weight, a linear h and no depth to count, and the loop may rely on that.
  static constexpr bool kPlain = true;

  /// Returns false if it cannot order this problem's open list.
  bool reset(const Problem& problem);

  void push(const Node& node, Cost /*g*/, Cost /*h*/) { lines_[line_of_[slot_of(node.f - f_)]].push(node); }

  template <class IsLive>
  const Node* front(IsLive is_live) {
    Line& now = lines_[0];
    while (!now.empty() || rise(is_live)) {
      const Node& node = now[newest_ ? now.tail - 1 : now.head];
      // An improved cell has a lower f, so it is closed by the time that its old entry surfaces.
      if (is_live(node.index)) return &node;
      pop();
    }
    return nullptr;
  }

  void pop() { newest_ ? --lines_[0].tail : ++lines_[0].head; }

 private:
  static constexpr int kMostLines = 8;
  static constexpr int kSlotBits = 6;
  static constexpr Cost kNone = std::numeric_limits<Cost>::max();

  /// A ring whose size is a power of two.
  struct Line {
    std::vector<Node> nodes = std::vector<Node>(64);
    std::uint32_t mask = 63;
    std::uint32_t head = 0;
    std::uint32_t tail = 0;

    bool empty() const { return head == tail; }
    Node& operator[](std::uint32_t i) { return nodes[i & mask]; }
    void make_room() {
      if (tail - head > mask) grow();
    }
    void push(const Node& node) {
      make_room();
      (*this)[tail++] = node;
    }
    void grow();
  };

  std::size_t slot_of(Cost rise) const {
    return static_cast<std::uint64_t>(rise) * multiplier_ >> (64 - kSlotBits);
  }
  bool plan(const Problem& problem);

  /// Moves the nodes of the next f to line 0, oldest first. Returns false when there are none.
  template <class IsLive>
  bool rise(IsLive is_live) {
    Line& now = lines_[0];
    do {
      std::array<Cost, kMostLines> firsts;
      Cost next = kNone;
      for (int i = 1; i < line_count_; ++i) {
        firsts[i] = lines_[i].empty() ? kNone : lines_[i][lines_[i].head].f;
        next = std::min(next, firsts[i]);
      }
      if (next == kNone) return false;
      f_ = next;
      unsigned due = 0;
      for (int i = 1; i < line_count_; ++i) due |= static_cast<unsigned>(firsts[i] == next) << i;
      for (; due != 0; due &= due - 1) {
        Line& line = lines_[std::countr_zero(due)];
        do {
          const Node& node = line[line.head++];
          now.make_room();
          now[now.tail] = node;
          now.tail += is_live(node.index) ? 1 : 0;
        } while (!line.empty() && line[line.head].f == next);
      }
    } while (now.empty());
    return true;
  }

  std::array<Line, kMostLines> lines_;  ///< Line 0 holds f_ itself; the others follow by falling rise.
  int line_count_ = 0;                  ///< 0 if the planned problem does not suit.
  Cost f_ = 0;
  bool newest_ = true;
  std::uint64_t multiplier_ = 0;  ///< Hashes each rise to a slot of its own.
  std::array<std::uint8_t, 1 << kSlotBits> line_of_{};
  std::array<Cost, 5> planned_for_{};
};

}  // namespace starstep
