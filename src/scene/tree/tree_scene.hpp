// The picture of a search tree, in the colors and with the marks that cells have.
#pragma once

#include "scene/scene.hpp"
#include "scene/tree/search_tree.hpp"

namespace starstep {

/// What the picture shows beside the tree. Each entry of a node has that node's marks.
struct TreeMarks {
  Theme theme = Theme::Dark;
  bool can_zoom = true;  ///< The caption may then say what a closer look or a click would show.
  bool is_alone = true;  ///< Otherwise it shares its caption with trees whose f may be another.
  std::optional<Node> hovered{};
  std::optional<Node> selected{};
  std::span<const Node> faults{};
};

/// A camera's scale is the height of the tree's text in pixels.
Subject subject_of(const SearchTree& tree);
/// With the roots at the top.
void fit_tree(Camera& camera, const SearchTree& tree);
/// The item under a point of the viewport.
std::optional<std::size_t> item_at(const SearchTree& tree, const Camera& camera, Point point);
Box box_on_screen(const Camera& camera, Box box);

Scene compose_tree(const SearchTree& tree, const TreeMarks& marks, const Camera& camera);

}  // namespace starstep
