#include "graph/layout.hpp"

#include <algorithm>
#include <utility>

#include "graph/layout/stress.hpp"
#include "graph/layout/untangle.hpp"

namespace starstep {
namespace layout {
namespace {

/// Up to this many nodes a graph is a figure, which is worth untangling.
constexpr NodeIndex kMostInFigure = 120;
constexpr NodeIndex kMostForAllPairs = 500;

/// The direction in which the positions spread most.
Vec long_axis(const Positions& positions) {
  Vec mean;
  for (const Vec at : positions) mean = mean + at * (1 / static_cast<double>(positions.size()));
  double wider = 0;
  double slant = 0;
  for (const Vec at : positions) {
    const Vec off = at - mean;
    wider += off.x * off.x - off.y * off.y;
    slant += 2 * off.x * off.y;
  }
  // Those two point at twice the axis's angle.
  const Vec axis{wider + Vec{wider, slant}.length(), slant};
  return axis.length() > 0 ? axis * (1 / axis.length()) : Vec{0, 1};
}

/// Turns the layout so that it is wide and leads from the start to the goal. `lead` weighs the second aim.
void turn(const Skeleton& skeleton, Positions& positions, double lead) {
  const Vec center = Span(positions).center();
  const Vec way =
      (skeleton.goal ? positions[*skeleton.goal] : center) - positions[skeleton.start.value_or(0)];
  Vec axis = long_axis(positions);
  if (axis.dot(way) < 0) axis = axis * -1;
  if (way.length() > 0) axis = axis + way * (lead / way.length());
  axis = axis * (1 / axis.length());
  for (Vec& at : positions) at = {axis.dot(at), axis.cross(at)};
}

/// The best of several starts. The work is bounded by `effort`, which counts comparisons of two edges.
Positions as_figure(const Skeleton& skeleton, const DistanceTable& distances, double effort, Random& random,
                    Progress& progress) {
  const auto items = static_cast<double>(skeleton.links.size() + skeleton.size());
  const double rounds = effort / (items * items);
  const int starts = static_cast<int>(std::clamp(rounds / 150, 3.0, 18.0));
  std::vector<std::pair<double, Positions>> tried;
  for (int start = 0; start < starts; ++start) {
    const double flow = skeleton.start ? std::array{0.0, 0.15, 0.6}[start % 3] : 0;
    Positions positions = by_stress(skeleton, distances, flow, random, progress);
    if (flow == 0) turn(skeleton, positions, start % 2 == 0 ? 3 : 0.5);
    fit_to_page(skeleton, positions);
    const double heat = start < 3 ? 1 : 12;
    const double badness =
        untangle(skeleton, positions, static_cast<int>(std::min(0.7 * rounds / starts, 120.0)), heat, random,
                 progress);
    tried.emplace_back(badness, std::move(positions));
  }
  Positions best = std::ranges::min_element(tried, {}, &std::pair<double, Positions>::first)->second;
  untangle(skeleton, best, static_cast<int>(std::min(0.3 * rounds, 400.0)), 0.3, random, progress);
  const Vec size = Span(best).size();
  const double stretch = std::clamp(1.45 * size.y / (size.x + 1e-9), 1.0, 1.7);
  for (Vec& at : best) at.x *= stretch;
  // The first neighbor that the file names is above the last, as one would draw them.
  const std::span<const Skeleton::Link> first = skeleton.links_of(skeleton.start.value_or(0));
  if (best[first.front().end].y < best[first.back().end].y) {
    for (Vec& at : best) at.y = -at.y;
  }
  return best;
}

Positions place_part(const Skeleton& skeleton, NodeIndex all_nodes, Random& random, Progress& progress) {
  if (skeleton.size() == 1) return {{}};
  Positions positions;
  // All pairs of many middling parts would take long too.
  if (skeleton.size() > (all_nodes <= 20 * kMostForAllPairs ? kMostForAllPairs : 40)) {
    positions = by_pivots(skeleton, random, progress);
  } else {
    DistanceTable distances;
    for (NodeIndex node = 0; node < skeleton.size(); ++node)
      distances.push_back(skeleton.distances_from(node, progress));
    constexpr double kEffort = 4e7;
    if (all_nodes <= kMostInFigure)
      return as_figure(skeleton, distances, kEffort * skeleton.size() / all_nodes, random, progress);
    positions = by_stress(skeleton, distances, 0, random, progress);
  }
  turn(skeleton, positions, 0);
  return positions;
}

/// A connected part, laid out from 0, 0.
struct Block {
  std::size_t first = 0;  ///< Its nodes are these of a list of all.
  std::size_t end = 0;
  Vec size;      ///< With a margin.
  int rank = 1;  ///< The start's block has 0, and else the goal's 2.
};

/// In columns from left to right. Returns the corner of each block, whose order it changes.
std::vector<Vec> pack(std::vector<Block>& blocks) {
  std::ranges::stable_sort(blocks, {},
                           [](const Block& block) { return std::pair(block.rank, -block.size.x); });
  double area = 0;
  double height = 0;
  for (const Block& block : blocks) {
    area += block.size.x * block.size.y;
    height = std::max(height, block.size.y);
  }
  height = std::max(height, std::sqrt(area / kAspect));
  std::vector<Vec> corners;
  Vec next{0, height};
  double right = 0;
  for (const Block& block : blocks) {
    if (next.y < block.size.y || (block.rank == 2 && right > 0)) next = {right, height};
    next.y -= block.size.y;
    corners.push_back(next);
    right = std::max(right, next.x + block.size.x);
  }
  return corners;
}

}  // namespace
}  // namespace layout

std::vector<NodePlace> lay_out_graph(const GraphParts& parts, const NodeEnds& ends, Progress& progress) {
  using layout::Vec;
  const NodeIndex size = parts.names.size();
  Random random(1);
  std::vector<std::pair<NodeIndex, Vec>> placed;
  std::vector<layout::Block> blocks;
  // In a figure each edge needs room for its cost. A large graph is likely a map, whose costs are its
  // lengths.
  const double spread = size <= layout::kMostInFigure ? 1.15 : size <= layout::kMostForAllPairs ? 1.5 : 8;
  layout::for_each_skeleton(parts, ends, spread, progress, [&](const layout::Skeleton& skeleton) {
    const layout::Positions positions = layout::place_part(skeleton, size, random, progress);
    const layout::Span span(positions);
    const Vec margin{layout::kEdge / 2 + std::ranges::max(skeleton.arms), layout::kEdge / 2};
    blocks.push_back({placed.size(), placed.size() + positions.size(), span.size() + margin * 2,
                      skeleton.start  ? 0
                      : skeleton.goal ? 2
                                      : 1});
    for (NodeIndex node = 0; node < skeleton.size(); ++node)
      placed.emplace_back(skeleton.nodes[node], positions[node] - span.min + margin);
  });
  const std::vector<Vec> corners = layout::pack(blocks);
  std::vector<NodePlace> places(size);
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (std::size_t i = blocks[block].first; i < blocks[block].end; ++i) {
      // Two decimals keep a document short, once an edit has made these places its own.
      const Vec at = (placed[i].second + corners[block]) * 100;
      places[placed[i].first] = {std::round(at.x) / 100, std::round(at.y) / 100};
    }
  }
  return places;
}

}  // namespace starstep
