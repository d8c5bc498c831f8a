// A* as a textbook has it, on any space. A step takes the open node with the lowest f = g + h, closes it, and
// offers each neighbor the route through it. Another f makes it Dijkstra's, greedy or breadth-first search.
#include "search/steppers/a_star.hpp"

namespace starstep {

void AStar::begin(const Problem& problem, Record* record) {
  begin_with(problem, record);
  known_.assign(problem.space().size(), {});
  open_.clear();
  ranks_.clear();
  push(problem.space().index(problem.start()), 0, kNoIndex);
}

Outcome AStar::advance(std::uint64_t budget) {
  const OnBetter on_better = problem_->settings().on_better;
  while (!open_.empty()) {
    if (budget-- == 0) return Outcome::Running;
    const NodeIndex node = open_.begin()->second;
    if (known_[node].g > problem_->g_limit()) return Outcome::TooCostly;
    open_.erase(open_.begin());
    known_[node].state = NodeState::Closed;
    count_step(node);
    if (arrives_at(node)) return Outcome::Found;

    problem_->for_each_edge(node, Along::Out, [&](const Edge& edge) {
      const Cost g = known_[node].g + edge.cost;
      const Known& next = known_[edge.end];
      if (next.state == NodeState::Unseen || (g < next.g && takes_better(on_better, next.state)))
        push(edge.end, g, node);
    });
    if (stops_at_push()) return Outcome::Found;
  }
  return Outcome::NoPath;
}

void AStar::push(NodeIndex node, Cost g, NodeIndex parent) {
  if (known_[node].state == NodeState::Open) open_.erase(known_[node].rank);
  const Cost h = problem_->h(problem_->node(node));
  const Cost moves = parent == kNoIndex ? 0 : known_[parent].moves + 1;
  const Cost f = problem_->counts_moves() ? moves : problem_->f(g, h);
  ranks_.push_back(problem_->rank(problem_->node(node), f, h, std::ssize(ranks_)));
  known_[node] = {NodeState::Open, g, parent, moves, ranks_.back()};
  open_[ranks_.back()] = node;
  if (table_ != nullptr) table_->push(node, g);
}

Route AStar::path() const {
  Route back;
  for (NodeIndex at = goal_; at != kNoIndex; at = known_[at].parent) back.push_back(problem_->node(at));
  return {back.rbegin(), back.rend()};
}

}  // namespace starstep
