// What the textbook's A* remembers. The search itself is in a_star.cpp.
#pragma once

#include <map>

#include "search/stepper.hpp"

namespace starstep {

class AStar final : public Stepper {
 public:
  void begin(const Problem& problem, Record* record) override;
  Outcome advance(std::uint64_t budget) override;
  Route path() const override;
  Rank rank(const Record& /*record*/, PushId id, Node /*node*/) const override { return ranks_[id]; }

 private:
  struct Known {
    NodeState state = NodeState::Unseen;
    Cost g = 0;                   ///< The cost of the best route to the node so far.
    NodeIndex parent = kNoIndex;  ///< The node before it on that route.
    Cost moves = 0;               ///< The number of edges on that route.
    Rank rank{};                  ///< Its key in the open list: its f, and then what breaks ties.
  };

  /// Gives the node this route, and puts it into the open list in the place of any entry that it had.
  void push(NodeIndex node, Cost g, NodeIndex parent);
  /// Of several goals that have been pushed, the path ends at the first in the open list.
  bool stops_at_push() {
    return has_pushed_goal([&](NodeIndex goal) { return known_[goal].state == NodeState::Open; }) &&
           std::ranges::any_of(open_, [&](const auto& entry) { return arrives_at(entry.second); });
  }
  Cost g_of_goal() const override { return known_[goal_].g; }

  std::vector<Known> known_;        ///< By node.
  std::map<Rank, NodeIndex> open_;  ///< The first is the next to be taken.
  std::vector<Rank> ranks_;         ///< By push, so that the record can order the open list of any step.
};

inline std::unique_ptr<Stepper> make_a_star() { return std::make_unique<AStar>(); }

}  // namespace starstep
