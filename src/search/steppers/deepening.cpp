// IDA*: rounds of depth-first search. Each cuts off the nodes whose f is over its bound, and the lowest of
// those is the bound of the next.
#include "record/open_list.hpp"
#include "search/algorithms.hpp"
#include "search/steppers/stack_search.hpp"
#include "words/searches.hpp"

namespace starstep {
namespace {

class Deepening final : public StackSearch {
 public:
  void begin(const Problem& problem, Record* record) override {
    begin_with(problem, record);
    pushes_ = 0;
    bounds_.clear();
    cut_off_.clear();
    begin_round(f_of(problem.start(), 0));
  }
  Outcome advance(std::uint64_t budget) override;
  std::uint64_t limited_pushes() const override { return pushes_; }
  std::vector<ListingLine> listing(const Problem& problem, const Cursor& cursor) const override;

  Rank rank(const Record& record, PushId id, Node node) const override {
    if (record.role(id) == Role::CutOff) return {f_of(node, record.g(id)), 0, id};
    return {-Cost{id}, 0, 0};
  }
  double f(const Record& record, PushId id) const override {
    return problem_->f_value(f_of(record.node(id), record.g(id)));
  }
  std::vector<Trial> trials(const View& before) const override;
  Fact choice(const Record& record, Step step, const Fact& usual) const override;
  Fact standing(const View& view, const OpenList& open, const OpenList& cut_off) const override;
  std::optional<double> bound(const Record& record, Step step) const override {
    return problem_->f_value(bounds_[record.round_at(step)]);
  }

 private:
  Cost f_of(Node node, Cost g) const { return problem_->f(g, problem_->h(node)); }

  void note(NodeIndex node, Cost g, Role role) {
    ++pushes_;
    if (table_ != nullptr) table_->push(node, g, role);
  }
  void begin_round(Cost bound);
  void offer_neighbors(NodeIndex node);
  /// Returns false if nothing is cut off, so that no later round would differ.
  bool deepen();

  std::vector<Cost> bounds_;        ///< By round.
  std::vector<NodeIndex> cut_off_;  ///< Some have been reached for less since.
  std::uint64_t pushes_ = 0;
};

void Deepening::begin_round(Cost bound) {
  if (table_ != nullptr && !bounds_.empty()) table_->begin_round();
  bounds_.push_back(bound);
  restart();
  note(stack_.back().node, 0, Role::Open);
}

bool Deepening::deepen() {
  std::erase_if(cut_off_, [&](NodeIndex node) { return !known_.is(node, NodeState::CutOff); });
  if (cut_off_.empty()) return false;
  Cost lowest = std::numeric_limits<Cost>::max();
  for (const NodeIndex node : cut_off_) lowest = std::min(lowest, f_of(problem_->node(node), known_.g(node)));
  begin_round(lowest);
  return true;
}

void Deepening::offer_neighbors(NodeIndex node) {
  problem_->for_each_edge(node, Along::Out, [&](const Edge& edge) {
    const NodeIndex next = edge.end;
    const Cost g = known_.g(node) + edge.cost;
    if (!known_.takes(next, g, OnBetter::Reopen)) return;
    const bool fits = f_of(problem_->node(next), g) <= bounds_.back();
    if (fits) {
      stack_.push_back({next, 0});
    } else if (!known_.is_seen(next)) {
      cut_off_.push_back(next);
    }
    known_.reach(next, g, node, fits ? NodeState::Open : NodeState::CutOff);
    note(next, g, fits ? Role::Open : Role::CutOff);
  });
}

Outcome Deepening::advance(std::uint64_t budget) {
  while (has_open() || deepen()) {
    if (budget-- == 0) return Outcome::Running;
    if (known_.g(stack_.back().node) > problem_->g_limit()) return Outcome::TooCostly;
    const NodeIndex node = close_top().node;
    if (node == known_.root()) {
      if (table_ != nullptr) std::ranges::for_each(cut_off_, [&](NodeIndex one) { table_->drop(one); });
      cut_off_.clear();
    }
    if (arrives_at(node)) return Outcome::Found;
    offer_neighbors(node);
    if (stops_at_push()) return Outcome::Found;
  }
  return Outcome::NoPath;
}

std::vector<ListingLine> Deepening::listing(const Problem& problem, const Cursor& cursor) const {
  Listing lines(problem, cursor);
  lines.add_head("bound = start's f; push start; repeat:", "close cell: the top of the stack");
  lines.add_neighbors();
  lines.add_cost();
  lines.add(2, "if next was reached as cheaply: skip",
            lines.is(Verdict::Closed) || lines.is(Verdict::NoCheaper));
  lines.add(2, fmt::format("else if {} > bound: cut it off", lines.sum()), lines.is(Verdict::CutOff));
  lines.add(2, "else: push it", cursor.trial != nullptr && cursor.trial->pushed());
  lines.add(1, "if none is left: forget all, push start,", lines.is(Verdict::NewRound));
  lines.add(2, "bound = the lowest f still cut off");
  return lines.finish();
}

std::vector<Trial> Deepening::trials(const View& before) const {
  const Record& record = before.record();
  std::vector<Trial> all = Stepper::trials(before);
  for (Trial& trial : all) {
    if (trial.verdict == Verdict::CutOff)
      trial.how = cause::kOverBound(f(record, trial.limit - 1), *bound(record, before.step()));
  }
  if (before.restart_push() != kNoPush)
    all.push_back({.node = problem_->start(),
                   .verdict = Verdict::NewRound,
                   .limit = before.restart_push() + 1,
                   .from = record.taken(before.step())});
  return all;
}

Fact Deepening::choice(const Record& record, Step step, const Fact& usual) const {
  if (step == 0) return usual;
  const std::size_t round = record.round_at(step);
  const PushId id = record.taken(step);
  const bool begins = round > 0 && record.rounds()[round].first_step == step;
  return cause::kTookTop(begins ? cause::kRoundBegins(round + 1) : backing_out(record, step), record.node(id),
                         cause::kWithinBound(f(record, id)));
}

Fact Deepening::standing(const View& view, const OpenList& /*open*/, const OpenList& cut_off) const {
  const Record& record = view.record();
  Fact waiting = cause::kNoneCutOff();
  if (!cut_off.empty()) {
    const OpenList::Entry lowest = cut_off.first();
    waiting = cause::kSomeCutOff(cut_off.size(), f(record, lowest.id), lowest.node,
                                 view.has_restarted() ? "is" : "would be");
  }
  return cause::kRound(record.round_at(view.step()) + 1, *bound(record, view.step()), waiting);
}

}  // namespace

std::unique_ptr<Stepper> make_deepening() { return std::make_unique<Deepening>(); }

}  // namespace starstep
