// Depth-first search, in the order of a recursive one: an open node that is reached again moves to the top.
#include "search/algorithms.hpp"
#include "search/steppers/stack_search.hpp"

namespace starstep {
namespace {

class DepthFirst final : public StackSearch {
 public:
  void begin(const Problem& problem, Record* record) override {
    begin_with(problem, record);
    restart();
    depths_.clear();
    note(stack_.back(), 0);
  }

  Outcome advance(std::uint64_t budget) override {
    while (has_open()) {
      if (budget-- == 0) return Outcome::Running;
      const Cost g = known_.g(stack_.back().node);
      if (g > problem_->g_limit()) return Outcome::TooCostly;
      const Entry top = close_top();
      if (arrives_at(top.node)) return Outcome::Found;
      problem_->for_each_edge(top.node, Along::Out, [&](const Edge& edge) {
        if (known_.is(edge.end, NodeState::Closed)) return;
        known_.reach(edge.end, g + edge.cost, top.node);
        stack_.push_back({edge.end, top.depth + 1});
        note(stack_.back(), g + edge.cost);
      });
      if (stops_at_push()) return Outcome::Found;
    }
    return Outcome::NoPath;
  }

  std::vector<ListingLine> listing(const Problem& problem, const Cursor& cursor) const override {
    Listing lines(problem, cursor);
    lines.add_head("push start; while the stack is not empty:", "close cell: the top of the stack");
    lines.add_neighbors();
    lines.add(2, "if next is closed: skip", cursor.trial != nullptr && !cursor.trial->pushed());
    lines.add(2, "if next is unseen: push it", lines.is(Verdict::New));
    lines.add(2,
              problem.is_on_grid() ? "else: move it to the top, as cell's child"
                                   : "else: put it on top, as node's child",
              cursor.trial != nullptr);
    return lines.finish();
  }

  Rank rank(const Record& /*record*/, PushId id, Node /*node*/) const override {
    return {-Cost{depths_[id]}, 0, -std::int64_t{id}};
  }

  Fact choice(const Record& record, Step step, const Fact& usual) const override {
    return step == 0 ? usual : took_deepest(record, step, depths_[record.taken(step)]);
  }

 private:
  void note(Entry entry, Cost g) {
    if (table_ == nullptr) return;
    table_->push(entry.node, g);
    depths_.push_back(entry.depth);
  }

  Chunked<std::uint32_t> depths_;  ///< By push.
};

}  // namespace

std::unique_ptr<Stepper> make_depth_first() { return std::make_unique<DepthFirst>(); }

}  // namespace starstep
