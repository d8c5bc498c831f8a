// Places the boxes of a tree in rows, after Reingold and Tilford: each subtree keeps its own shape, and
// stands as close to its left neighbors as their outlines allow.
#pragma once

#include <span>
#include <vector>

namespace starstep {

struct TidyBox {
  std::size_t parent = 0;
  float width = 0;
  /// A parent stands midway between the first and the last of its children that are not aside.
  bool is_aside = false;
};

/// The x of each box's center. The first box is the root, at 0. A box comes after its parent, and after the
/// siblings on its left. Boxes in a row are at least `gap` apart.
std::vector<float> tidy_centers(std::span<const TidyBox> boxes, float gap);

}  // namespace starstep
