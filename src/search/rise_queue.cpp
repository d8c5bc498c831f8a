#include "search/rise_queue.hpp"

#include <bitset>
#include <set>

namespace starstep {

void RiseQueue::Line::grow() {
  // Doubled, each node stands at both places that its position can now mean.
  nodes.resize(2 * nodes.size());
  std::copy_n(nodes.begin(), mask + 1, nodes.begin() + mask + 1);
  mask = 2 * mask + 1;
}

bool RiseQueue::plan(const Problem& problem) {
  const Graph& graph = problem.graph();
  const LinearEstimate h = problem.estimator().linear();
  const Cost straight = graph.straight(graph.lightest());
  const Cost diagonal = graph.diagonals() == Diagonals::Never ? 0 : graph.diagonal(graph.lightest());
  // What follows multiplies these by small numbers.
  if (std::max({h.per_long, h.per_short, straight, diagonal}) >
      (kMaxCost >> 3) / std::max<Cost>(problem.f(1, 1), 1))
    return false;
  const std::array<Cost, 5> key{problem.f(straight, 0), problem.f(diagonal, 0), problem.f(0, h.per_long),
                                problem.f(0, h.per_short), diagonal};
  if (key == planned_for_) return line_count_ > 0;
  planned_for_ = key;
  line_count_ = 0;

  // How h changes with a move depends only on the signs of dx, dy and dx - dy, and all occur near the goal.
  std::set<Cost, std::greater<>> rises{0};
  for (int y = 0; y <= 3; ++y) {
    for (int x = 0; x <= 3; ++x) {
      for (Direction d = 0; d < (diagonal == 0 ? kStraightDirections : kDirections); ++d) {
        rises.insert(
            problem.f(is_diagonal(d) ? diagonal : straight, h(Cell{x, y} + kOffsets[d]) - h({x, y})));
      }
    }
  }
  if (*rises.rbegin() < 0 || rises.size() > kMostLines) return false;

  for (multiplier_ = 0x9E3779B97F4A7C15;; multiplier_ = multiplier_ * 6364136223846793005 + 2) {
    std::bitset<1 << kSlotBits> slots;
    for (const Cost rise : rises) slots.set(slot_of(rise));
    if (slots.count() == rises.size()) break;
  }
  for (const Cost rise : rises) line_of_[slot_of(rise)] = static_cast<std::uint8_t>(++line_count_);
  line_of_[slot_of(0)] = 0;
  return true;
}

bool RiseQueue::reset(const Problem& problem) {
  const Settings& settings = problem.settings();
  const bool by_age = settings.ties == Ties::Newest || settings.ties == Ties::Oldest;
  const bool sums_g = settings.algorithm == Algorithm::AStar || settings.algorithm == Algorithm::Dijkstra;
  if (!by_age || !sums_g || !problem.graph().is_uniform() || !problem.estimator().is_linear() ||
      !plan(problem))
    return false;
  for (Line& line : lines_) line.head = line.tail = 0;
  newest_ = settings.ties == Ties::Newest;
  f_ = problem.f(0, problem.h(problem.start()));
  return true;
}

}  // namespace starstep
