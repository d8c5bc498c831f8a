// Dijkstra's search on a graph whose costs are small multiples of one grain, as those of roads are. It is
// Dial's method: a ring has a bucket for each g, so nothing is ever sorted. A bucket is a stack, which takes
// the newest of equals first. A test holds it together with a_star.cpp, event by event.
#include <bit>

#include "search/algorithms.hpp"

namespace starstep {
namespace {

/// Divides the multiples of one number by it, with a shift and a multiplication.
class ExactDivisor {
 public:
  explicit ExactDivisor(Cost divisor) : shift_(std::countr_zero(static_cast<std::uint64_t>(divisor))) {
    // Newton's method finds the inverse of the odd part modulo 2^64. Each round doubles the bits that are
    // right.
    const auto odd = static_cast<std::uint64_t>(divisor >> shift_);
    for (int right = 1; right < 64; right *= 2) inverse_ *= 2 - odd * inverse_;
  }
  std::uint64_t operator()(Cost multiple) const {
    return static_cast<std::uint64_t>(multiple >> shift_) * inverse_;
  }

 private:
  int shift_;
  std::uint64_t inverse_ = 1;
};

class RingDijkstra final : public Stepper {
 public:
  void begin(const Problem& problem, Record* record) override;
  Outcome advance(std::uint64_t budget) override {
    return table_ != nullptr ? expand<true>(budget) : expand<false>(budget);
  }
  Route path() const override;
  Cost cost_of(const Route& /*path*/) const override {
    return static_cast<Cost>(level_ - base_) * problem_->graph()->cost_grain();
  }

 private:
  /// A g in grains, plus `base_`. Each problem takes a lower base, so what earlier ones left is never
  /// cheaper, and nothing is cleared.
  using Level = std::uint64_t;
  /// Pushes are numbered from 1 here, and 0 is none.
  struct Push {
    NodeIndex node;
    std::uint32_t below;  ///< The next in its bucket.
    std::uint32_t parent;
  };

  template <bool Records>
  Outcome expand(std::uint64_t budget);

  std::vector<Level> levels_;  ///< By node.
  /// An edge makes one push at most. Memory that is never written costs nothing.
  std::unique_ptr<Push[]> pushes_;
  std::size_t room_ = 0;
  std::vector<std::uint32_t> ring_;    ///< The newest push of each bucket.
  std::vector<std::uint64_t> filled_;  ///< A bit for each bucket.
  Level base_ = 0;
  Level level_ = 0;  ///< Of the current bucket.
  std::uint32_t next_push_ = 0;
  std::uint32_t next_pop_ = 0;  ///< It reaches `next_push_` when the ring is empty.
  std::uint32_t arrived_ = 0;
};

void RingDijkstra::begin(const Problem& problem, Record* record) {
  begin_with(problem, record);
  const Graph& graph = *problem.graph();
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1)
      ring_[64 * word + std::countr_zero(filled_[word])] = 0;
  }
  // With a word to spare, no bucket ahead shares a word of `filled_` with one behind.
  ring_.resize(std::bit_ceil(static_cast<std::size_t>(graph.dearest_edge() / graph.cost_grain()) + 64));
  filled_.resize(ring_.size() / 64);
  if (room_ < graph.edge_count() + 3) {
    require_memory((graph.edge_count() + 3) * sizeof(Push));
    pushes_ = std::make_unique_for_overwrite<Push[]>(graph.edge_count() + 3);
    room_ = graph.edge_count() + 3;
  }
  // A route visits no node twice, which bounds the levels that this problem can write.
  const Level span = Level{ring_.size()} * (graph.size() + 1);
  if (levels_.size() != graph.size() || base_ < span) {
    base_ = Level{1} << 63;
    assign_large(levels_, graph.size(), base_);
  }
  base_ -= span;

  const NodeIndex start = graph.index(problem.start());
  level_ = levels_[start] = base_;
  const auto slot = static_cast<std::size_t>(level_ % ring_.size());
  pushes_[1] = {start, 0, 0};
  ring_[slot] = 1;
  filled_[slot / 64] = std::uint64_t{1} << slot % 64;
  next_push_ = 2;
  next_pop_ = 1;
  if (table_ != nullptr) table_->push(start, 0);
}

template <bool Records>
Outcome RingDijkstra::expand(std::uint64_t budget) {
  // Copies, because the compiler must assume that a write to an array changes any member of its type.
  const Problem& problem = *problem_;
  const Graph::Adjacency& out = problem.graph()->adjacency(Along::Out);
  const Cost grain = problem.graph()->cost_grain();
  const ExactDivisor in_grains(grain);
  const Level highest = base_ + static_cast<Level>(problem.g_limit() / grain);
  const std::size_t mask = ring_.size() - 1;
  const auto slot_of = [mask](Level of) { return static_cast<std::size_t>(of) & mask; };
  Level* const levels = levels_.data();
  Push* const pushes = pushes_.get();
  std::uint32_t* const ring = ring_.data();
  std::uint64_t* const filled = filled_.data();
  Level level = level_;
  std::uint32_t next_push = next_push_;
  std::uint32_t next_pop = next_pop_;
  std::uint64_t steps = 0;
  const auto leave = [&](Outcome outcome) {
    level_ = level;
    next_push_ = next_push;
    next_pop_ = next_pop;
    expansions_ += steps;
    return outcome;
  };

  while (next_pop < next_push) {
    std::uint64_t ahead = filled[slot_of(level) / 64] >> level % 64;
    for (; ahead == 0; ahead = filled[slot_of(level) / 64]) level = (level | 63) + 1;
    level += static_cast<Level>(std::countr_zero(ahead));
    const std::size_t slot = slot_of(level);
    const std::uint32_t taken = ring[slot];
    const Push push = pushes[taken];
    const bool is_open = levels[push.node] == level;
    if (is_open && steps == budget) return leave(Outcome::Running);
    ring[slot] = push.below;
    filled[slot / 64] ^= static_cast<std::uint64_t>(push.below == 0) << slot % 64;
    ++next_pop;
    if (!is_open) continue;
    if (level > highest) return leave(Outcome::TooCostly);
    ++steps;
    if constexpr (Records) table_->pop(push.node);
    if (problem.is_goal({push.node})) {
      arrived_ = taken;
      return leave(Outcome::Found);
    }

    // The edges of a node that was pushed a while ago have arrived in the cache, and tell what its step will
    // read.
    constexpr std::uint32_t kWhile = 48;
    if (const std::span<const Edge> soon = out.of(pushes[std::max(next_push, kWhile + 1) - kWhile].node);
        !soon.empty()) {
      prefetch(levels + soon.front().end);
      prefetch(levels + soon.back().end);
    }
    for (const Edge& edge : out.of(push.node)) {
      // A branch on whether the node gains would be mispredicted half the time. So each edge writes its push,
      // and a mask decides whether that is kept.
      const NodeIndex next = edge.end;
      const Level offer = level + in_grains(edge.cost);
      const Level known = levels[next];
      const std::uint32_t gains = offer < known ? 1 : 0;
      const std::size_t into = slot_of(offer);
      const std::uint32_t newest = ring[into];
      levels[next] = known ^ ((known ^ offer) & -Level{gains});
      pushes[next_push] = {next, newest, taken};
      ring[into] = newest ^ ((newest ^ next_push) & -gains);
      filled[into / 64] |= std::uint64_t{gains} << into % 64;
      next_push += gains;
      prefetch(out.of(next).data());
      if (Records && gains != 0) table_->push(next, static_cast<Cost>(offer - base_) * grain);
    }
  }
  return leave(Outcome::NoPath);
}

Route RingDijkstra::path() const {
  Route path;
  for (std::uint32_t push = arrived_; push != 0; push = pushes_[push].parent)
    path.push_back({pushes_[push].node});
  std::ranges::reverse(path);
  return path;
}

}  // namespace

bool suits_ring(const Problem& problem) {
  const Settings& settings = problem.settings();
  const bool goes_by_g =
      settings.ordering() == Ordering::G || (settings.ordering() == Ordering::Sum && problem.is_h_zero());
  if (!goes_by_g || settings.ties != Ties::Newest || settings.on_better == OnBetter::Ignore ||
      settings.stop_at != StopAt::Pop)
    return false;
  // The ring must be small beside the graph, and so must the runs of empty buckets that a search passes over.
  const Graph& graph = *problem.graph();
  constexpr Cost kSmall = 1 << 14;
  return graph.dearest_edge() / graph.cost_grain() <= kSmall + 2 * static_cast<Cost>(graph.edge_count()) &&
         graph.mean_cost() / graph.cost_grain() <= kSmall;
}

std::unique_ptr<Stepper> make_ring_dijkstra() { return std::make_unique<RingDijkstra>(); }

}  // namespace starstep
