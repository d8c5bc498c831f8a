// The search of a_star.cpp with an open list that is fast on a large graph. A test holds the two together,
// event by event.
#include "search/algorithms.hpp"
#include "search/steppers/frontier.hpp"

namespace starstep {
namespace {

class GraphAStar final : public Stepper {
 public:
  void begin(const Problem& problem, Record* record) override;
  Outcome advance(std::uint64_t budget) override;
  std::uint64_t limited_pushes() const override { return reopenings_; }
  Route path() const override { return frontier_.known().route_to(goal_); }

  Rank rank(const Record& record, PushId id, Node node) const override {
    if (!problem_->counts_moves()) return Stepper::rank(record, id, node);
    return problem_->rank(node, depths_[record.born(id)], 0, id);
  }

 private:
  Cost g_of_goal() const override { return frontier_.known().g(goal_); }
  /// Of several goals that have been pushed, the path ends at the first in the open list.
  bool stops_at_push();

  Frontier frontier_;
  std::uint64_t reopenings_ = 0;
  Chunked<std::uint32_t> depths_;  ///< By step: the f of its pushes, where that counts edges.
};

void GraphAStar::begin(const Problem& problem, Record* record) {
  begin_with(problem, record);
  frontier_.reset(problem);
  reopenings_ = 0;
  depths_.clear();
  if (table_ == nullptr) return;
  table_->push(frontier_.known().root(), 0);
  if (problem.counts_moves()) depths_.push_back(0);
}

Outcome GraphAStar::advance(std::uint64_t budget) {
  const Problem& problem = *problem_;
  const Graph::Adjacency& out = problem.graph()->adjacency(Along::Out);
  const KnownNodes& known = frontier_.known();
  const bool counts_edges = problem.counts_moves();
  const bool sorts_edges = problem.settings().sorts_edges();
  while (const Waiting* const first = frontier_.first()) {
    if (budget-- == 0) return Outcome::Running;
    const NodeIndex node = first->index();
    const Cost depth = first->f + 1;
    const Cost g = known.g(node);
    if (g > problem.g_limit()) return Outcome::TooCostly;
    frontier_.close(node);
    count_step(node);
    if (arrives_at(node)) return Outcome::Found;
    if (counts_edges && table_ != nullptr) depths_.push_back(static_cast<std::uint32_t>(depth));

    const auto offer = [&](const Edge& edge) {
      if (!frontier_.takes(edge.end, g + edge.cost)) return;
      reopenings_ += known.is(edge.end, NodeState::Closed) ? 1 : 0;
      frontier_.push({edge.end}, edge.end, g + edge.cost, node,
                     counts_edges ? std::optional(depth) : std::nullopt);
      prefetch(out.of(edge.end).data());
      if (table_ != nullptr) table_->push(edge.end, g + edge.cost);
    };
    // All that the offers will read is fetched from memory at once, and not one piece after another.
    for (const Edge& edge : out.of(node)) {
      known.prefetch(edge.end);
      prefetch(&out.first[edge.end]);
      problem.node_estimator().prefetch(edge.end);
    }
    if (sorts_edges) {
      problem.for_each_edge(node, Along::Out, offer);
    } else {
      for (const Edge& edge : out.of(node)) offer(edge);
    }
    if (stops_at_push()) return Outcome::Found;
  }
  return Outcome::NoPath;
}

bool GraphAStar::stops_at_push() {
  if (!has_pushed_goal([&](NodeIndex goal) { return frontier_.known().is_open(goal); })) return false;
  while (!arrives_at(frontier_.first()->index())) frontier_.close(frontier_.first()->index());
  return true;
}

}  // namespace

std::unique_ptr<Stepper> make_graph_a_star() { return std::make_unique<GraphAStar>(); }

}  // namespace starstep
