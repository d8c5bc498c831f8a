// Tree search: A* with no closed list. Each route is an entry of its own, so a node may wait in the open list
// many times. Another f makes it Dijkstra's, greedy, breadth-first or depth-first search.
#include <queue>

#include "search/algorithms.hpp"
#include "search/steppers/stack_search.hpp"
#include "words/searches.hpp"

namespace starstep {
namespace {

class TreeSearch final : public Stepper {
 public:
  void begin(const Problem& problem, Record* record) override;
  Outcome advance(std::uint64_t budget) override;
  std::uint64_t limited_pushes() const override { return entries_.size(); }
  Route path() const override;
  Cost cost_of(const Route& /*path*/) const override { return entries_[arrived_].g; }
  std::vector<ListingLine> listing(const Problem& problem, const Cursor& cursor) const override;

  Rank rank(const Record& /*record*/, PushId id, Node /*node*/) const override { return rank_of(id); }
  Fact choice(const Record& record, Step step, const Fact& usual) const override {
    return traits().stack && step > 0 ? took_deepest(record, step, entries_[record.taken(step)].depth)
                                      : usual;
  }
  std::vector<Guide> guides(const View& view, std::span<const Trial> /*made*/) const override {
    return traits().stack ? guides_back(view) : std::vector<Guide>();
  }

 private:
  /// A route, as its last node and the route before that. Its number is that of its push.
  struct Entry {
    Cost g;
    NodeIndex node;
    std::uint32_t depth;
    PushId parent;  ///< The start is its own.
    PushId skip;    ///< An earlier ancestor, by which any other is reached in a logarithmic number of moves.
  };
  /// The depths at which a node has been expanded. Only there can it lie on a route.
  struct Depths {
    std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t most = 0;
  };
  using Ranked = std::pair<Rank, PushId>;

  Rank rank_of(PushId id) const;
  void push(const Entry& entry);
  void expand(PushId id);
  bool is_on_route(NodeIndex node, PushId id) const;
  bool ends_at_goal(PushId id) const { return problem_->is_goal(problem_->node(entries_[id].node)); }

  std::vector<Entry> entries_;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
  std::vector<Depths> depths_;  ///< By node. It is empty if cycles are kept.
  PushId arrived_ = kNoPush;
};

void TreeSearch::begin(const Problem& problem, Record* record) {
  begin_with(problem, record);
  if (table_ != nullptr) table_->begin_tree();
  for (const Entry& entry : entries_) {
    if (entry.node < depths_.size()) depths_[entry.node] = {};
  }
  depths_.resize(problem.settings().repeats == Revisits::NoCycles ? problem.space().size() : 0);
  entries_.clear();
  open_ = {};
  arrived_ = kNoPush;
  push({0, problem.space().index(problem.start()), 0, 0, 0});
}

Rank TreeSearch::rank_of(PushId id) const {
  const Entry& entry = entries_[id];
  const Node node = problem_->node(entry.node);
  const Cost h = problem_->h(node);
  const Ordering by = problem_->order().by;
  const Cost depth = entry.depth;
  return problem_->rank(node,
                        by == Ordering::Moves   ? depth
                        : by == Ordering::Depth ? -depth
                                                : problem_->f(entry.g, h),
                        h, id);
}

void TreeSearch::push(const Entry& entry) {
  const auto id = static_cast<PushId>(entries_.size());
  entries_.push_back(entry);
  open_.emplace(rank_of(id), id);
  if (table_ != nullptr) table_->push_entry(entry.node, entry.g);
}

bool TreeSearch::is_on_route(NodeIndex node, PushId id) const {
  const auto [least, most] = depths_[node];
  while (entries_[id].depth >= least) {
    const Entry& entry = entries_[id];
    if (entry.node == node) return true;
    if (entry.depth == 0) break;
    id = entries_[entry.skip].depth >= most ? entry.skip : entry.parent;
  }
  return false;
}

void TreeSearch::expand(PushId id) {
  const Entry from = entries_[id];
  if (!depths_.empty()) {
    Depths& depths = depths_[from.node];
    depths = {std::min(depths.least, from.depth), std::max(depths.most, from.depth)};
  }
  // Two skips of one length and the edge before them make the next skip, as in a skew-binary list.
  const Entry& far = entries_[from.skip];
  const PushId skip = from.depth - far.depth == far.depth - entries_[far.skip].depth ? far.skip : id;
  problem_->for_each_edge(from.node, Along::Out, [&](const Edge& edge) {
    if (depths_.empty() || !is_on_route(edge.end, id))
      push({from.g + edge.cost, edge.end, from.depth + 1, id, skip});
  });
}

Outcome TreeSearch::advance(std::uint64_t budget) {
  while (!open_.empty()) {
    if (budget-- == 0) return Outcome::Running;
    const PushId id = open_.top().second;
    if (entries_[id].g > problem_->g_limit()) return Outcome::TooCostly;
    if (entries_.size() >= kMostEntries && !ends_at_goal(id)) return Outcome::TooManyRoutes;
    open_.pop();
    ++expansions_;
    if (table_ != nullptr) table_->pop_entry(id);
    const auto first_child = static_cast<PushId>(entries_.size());
    if (ends_at_goal(id)) {
      arrived_ = id;
    } else {
      expand(id);
    }
    for (PushId child = first_child; problem_->settings().stop_at == StopAt::Push && child < entries_.size();
         ++child) {
      if (ends_at_goal(child) && (arrived_ == kNoPush || rank_of(child) < rank_of(arrived_)))
        arrived_ = child;
    }
    if (arrived_ != kNoPush) return Outcome::Found;
  }
  return Outcome::NoPath;
}

Route TreeSearch::path() const {
  Route route(entries_[arrived_].depth + 1);
  PushId id = arrived_;
  for (auto place = route.rbegin(); place != route.rend(); ++place, id = entries_[id].parent)
    *place = problem_->node(entries_[id].node);
  return route;
}

std::vector<ListingLine> TreeSearch::listing(const Problem& problem, const Cursor& cursor) const {
  Listing lines(problem, cursor);
  if (problem.settings().traits().stack) {
    lines.add_head("push start; while the stack is not empty:", "take node: the top of the stack");
  } else {
    lines.add_head("push start; while open is not empty:", "take node: " + lines.priority());
  }
  lines.add_neighbors();
  if (problem.settings().repeats == Revisits::NoCycles)
    lines.add(2, "if next is on node's own route: skip", lines.is(Verdict::Cycle));
  lines.add_cost();
  lines.add(2, "push next, even if it was pushed before", lines.is(Verdict::New));
  return lines.finish();
}

}  // namespace

std::unique_ptr<Stepper> make_tree_search() { return std::make_unique<TreeSearch>(); }

}  // namespace starstep
