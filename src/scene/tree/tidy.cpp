#include "scene/tree/tidy.hpp"

#include <algorithm>
#include <optional>

namespace starstep {
namespace {

/// How far a subtree reaches in one of its rows, from the center of its root.
struct RowReach {
  float left;
  float right;
};
using TreeOutline = std::vector<RowReach>;

/// Sets `next` as far left as it can stand to the right of `placed`, and adds it to that. Returns its x.
float set_beside(TreeOutline& placed, const TreeOutline& next, float gap) {
  float x = 0;
  for (std::size_t row = 0; row < std::min(placed.size(), next.size()); ++row)
    x = std::max(x, placed[row].right + gap - next[row].left);
  for (std::size_t row = 0; row < next.size(); ++row) {
    if (row == placed.size()) placed.push_back({next[row].left + x, 0});
    placed[row].right = next[row].right + x;
  }
  return x;
}

}  // namespace

std::vector<float> tidy_centers(std::span<const TidyBox> boxes, float gap) {
  std::vector<std::vector<std::size_t>> children(boxes.size());
  for (std::size_t box = 1; box < boxes.size(); ++box) children[boxes[box].parent].push_back(box);

  // From the leaves up, each x is first taken from the box's parent.
  std::vector<float> x(boxes.size());
  std::vector<TreeOutline> outlines(boxes.size());
  for (std::size_t box = boxes.size(); box-- > 0;) {
    TreeOutline& outline = outlines[box];
    std::optional<RowReach> spread;
    for (const std::size_t child : children[box]) {
      x[child] = set_beside(outline, outlines[child], gap);
      outlines[child] = TreeOutline();
      if (!boxes[child].is_aside) spread = {spread ? spread->left : x[child], x[child]};
    }
    const float middle = spread ? (spread->left + spread->right) / 2 : 0;
    for (const std::size_t child : children[box]) x[child] -= middle;
    for (RowReach& row : outline) row = {row.left - middle, row.right - middle};
    outline.insert(outline.begin(), {-boxes[box].width / 2, boxes[box].width / 2});
  }
  for (std::size_t box = 1; box < boxes.size(); ++box) x[box] += x[boxes[box].parent];
  return x;
}

}  // namespace starstep
