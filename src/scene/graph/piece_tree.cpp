#include "scene/graph/piece_tree.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace starstep {
namespace {

constexpr int kCurveBits = 15;
constexpr std::size_t kPiecesBetweenChecks = 1 << 15;

/// How far along the Hilbert curve a point of the unit square is.
std::uint32_t along_curve(float across, float down) {
  constexpr std::uint32_t kLast = (1 << kCurveBits) - 1;
  auto x = static_cast<std::uint32_t>(across * kLast);
  auto y = static_cast<std::uint32_t>(down * kLast);
  std::uint32_t distance = 0;
  for (int bit = kCurveBits - 1; bit >= 0; --bit) {
    const std::uint32_t right = x >> bit & 1;
    const std::uint32_t low = y >> bit & 1;
    distance = distance << 2 | ((3 * right) ^ low);
    // The two upper quarters are mirrored in a diagonal. Masks do that, since branches would be mispredicted.
    const std::uint32_t swapped = (x ^ y) & (low - 1);
    const std::uint32_t flipped = (0 - right) & (low - 1);
    x ^= swapped ^ flipped;
    y ^= swapped ^ flipped;
  }
  return distance;
}

/// A radix sort, which unlike std::sort can stop for its Progress.
std::vector<LinePiece> sorted_along_curve(const std::vector<LinePiece>& pieces, Progress& progress) {
  Box all{pieces.front().from, pieces.front().from};
  for (const LinePiece& piece : pieces) all = all.with(box_between(piece.from, piece.to));
  const float side = std::max({all.width(), all.height(), 1e-30F});
  std::vector<std::uint64_t> keys(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i % kPiecesBetweenChecks == 0) progress.check();
    const Point middle = (pieces[i].from + pieces[i].to) * 0.5F - all.min;
    keys[i] = std::uint64_t{along_curve(middle.x / side, middle.y / side)} << 32 | i;
  }
  constexpr int kDigitBits = 10;
  std::vector<std::uint64_t> spare(keys.size());
  for (int shift = 32; shift < 32 + 2 * kCurveBits; shift += kDigitBits) {
    progress.check();
    const auto digit = [shift](std::uint64_t key) {
      return static_cast<std::size_t>(key >> shift) % (1 << kDigitBits);
    };
    std::vector<std::size_t> next((1 << kDigitBits) + 1);
    for (const std::uint64_t key : keys) ++next[digit(key) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const std::uint64_t key : keys) spare[next[digit(key)]++] = key;
    keys.swap(spare);
  }
  std::vector<LinePiece> sorted;
  sorted.reserve(pieces.size());
  for (const std::uint64_t key : keys) {
    if (sorted.size() % kPiecesBetweenChecks == 0) progress.check();
    sorted.push_back(pieces[static_cast<std::uint32_t>(key)]);
  }
  return sorted;
}

float distance_to_box(Point point, const Box& box) {
  return (point - Point{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)})
      .length();
}

}  // namespace

PieceTree::PieceTree(std::vector<LinePiece> pieces, Progress& progress) : pieces_(std::move(pieces)) {
  if (pieces_.empty()) return;
  pieces_ = sorted_along_curve(pieces_, progress);
  const auto group_up = [&](std::size_t count, const auto& member) {
    std::vector<Group> groups;
    for (std::size_t first = 0; first < count; first += kBranches) {
      if (first % kPiecesBetweenChecks == 0) progress.check();
      const std::size_t end = std::min(first + kBranches, count);
      Group group = member((first + end) / 2);
      group.length = 0;
      for (std::size_t i = first; i < end; ++i) {
        const Group one = member(i);
        group.box = group.box.with(one.box);
        group.length += one.length;
      }
      groups.push_back(group);
    }
    levels_.push_back(std::move(groups));
  };
  group_up(pieces_.size(), [&](std::size_t i) {
    const LinePiece& piece = pieces_[i];
    return Group{box_between(piece.from, piece.to), (piece.to - piece.from).length(),
                 static_cast<std::uint32_t>(i)};
  });
  while (levels_.back().size() > 1)
    group_up(levels_.back().size(), [&](std::size_t i) { return levels_.back()[i]; });
}

const LinePiece* PieceTree::nearest(Point point, float reach, NodeIndex except) const {
  const LinePiece* best = nullptr;
  if (!pieces_.empty()) nearest_under(levels_.size() - 1, 0, point, except, reach, best);
  return best;
}

void PieceTree::nearest_under(std::size_t level, std::size_t index, Point point, NodeIndex except,
                              float& reach, const LinePiece*& best) const {
  // The nearest first, so that the reach soon shrinks.
  std::vector<std::pair<float, std::size_t>> members;
  for (std::size_t i = index * kBranches; i < end_under(level, index); ++i) {
    if (level > 0) {
      members.emplace_back(distance_to_box(point, levels_[level - 1][i].box), i);
    } else if (pieces_[i].from_node != except) {
      members.emplace_back((pieces_[i].from - point).length(), i);
    }
  }
  std::ranges::sort(members);
  for (const auto& [distance, member] : members) {
    if (distance >= reach) return;
    if (level > 0) {
      nearest_under(level - 1, member, point, except, reach, best);
    } else {
      reach = distance;
      best = &pieces_[member];
    }
  }
}

}  // namespace starstep
