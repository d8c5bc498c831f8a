// A spatial index of straight pieces of line: a tree of boxes over the pieces, which lie along a Hilbert
// curve.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "graph/graph_parts.hpp"
#include "scene/shapes.hpp"

namespace starstep {

/// A straight part of an edge. A node is a piece of no length.
struct LinePiece {
  Point from;
  Point to;
  // The nodes whose colors the two halves take.
  NodeIndex from_node = 0;
  NodeIndex to_node = 0;
  ArcIndex arc = 0;
};

class PieceTree {
 public:
  PieceTree() = default;
  PieceTree(std::vector<LinePiece> pieces, Progress& progress);

  /// Visits the pieces whose boxes touch `area`, until `visit` returns false. A group of pieces that is no
  /// larger than `grain` is not opened: `visit_group` gets one of them, and the length of them all.
  bool search(const Box& area, const auto& visit, float grain, const auto& visit_group) const {
    return pieces_.empty() || search_under(levels_.size() - 1, 0, area, visit, grain, visit_group);
  }
  bool search(const Box& area, const auto& visit) const {
    return search(area, visit, -1, [](const LinePiece& /*one*/, float /*length*/) {});
  }
  /// The piece that begins nearest to a point, less than `reach` from it, or null. It passes over those of
  /// the node `except`.
  const LinePiece* nearest(Point point, float reach, NodeIndex except = kNoIndex) const;

 private:
  static constexpr std::size_t kBranches = 8;

  struct Group {
    Box box;
    float length = 0;
    std::uint32_t middle = 0;  ///< The piece that stands for it.
  };

  static bool touch(const Box& a, const Box& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
  }
  /// One past the last of the groups or pieces under a group.
  std::size_t end_under(std::size_t level, std::size_t group) const {
    return std::min((group + 1) * kBranches, level == 0 ? pieces_.size() : levels_[level - 1].size());
  }

  template <class Visit, class VisitGroup>
  bool search_under(std::size_t level, std::size_t index, const Box& area, const Visit& visit, float grain,
                    const VisitGroup& visit_group) const {
    const Group& group = levels_[level][index];
    if (!touch(group.box, area)) return true;
    if (group.box.width() <= grain && group.box.height() <= grain) {
      visit_group(pieces_[group.middle], group.length);
      return true;
    }
    for (std::size_t i = index * kBranches, end = end_under(level, index); i < end; ++i) {
      const bool goes_on =
          level > 0 ? search_under(level - 1, i, area, visit, grain, visit_group)
                    : !touch(box_between(pieces_[i].from, pieces_[i].to), area) || visit(pieces_[i]);
      if (!goes_on) return false;
    }
    return true;
  }
  void nearest_under(std::size_t level, std::size_t index, Point point, NodeIndex except, float& reach,
                     const LinePiece*& best) const;

  std::vector<LinePiece> pieces_;
  std::vector<std::vector<Group>> levels_;  ///< From the groups of pieces up to the one group of all.
};

}  // namespace starstep
