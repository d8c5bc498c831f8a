// The pictures of a worksheet: the map or the graph, and the search tree.
#pragma once

#include "figure/page_flow.hpp"

namespace starstep {

// On a key, these show the search at the snapshot's step.
void add_grid_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot);
/// The costs and values of h that the picture has no room for are listed under it.
void add_graph_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot);

/// If the whole tree would be too small to read, a graph's is folded and a grid's is left out.
void add_tree_picture(PageFlow& flow, const Figure& figure, const Snapshot& snapshot);
void add_room_for_tree(PageFlow& flow);

}  // namespace starstep
