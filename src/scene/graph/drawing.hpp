// Where the nodes and edges of a graph lie on the map, with an index to find those in sight.
#pragma once

#include <memory>

#include "graph/graph.hpp"
#include "scene/camera.hpp"
#include "scene/graph/piece_tree.hpp"

namespace starstep {

/// A drawing never changes, so any thread may read it. A place x, y lies at x, -y on the map. The globe is
/// in Mercator's projection, and a graph without places is laid out.
class Drawing {
 public:
  /// The ends matter only to a layout, which has the start on the left.
  Drawing(std::shared_ptr<const Graph> graph, const NodeEnds& ends, Progress& progress = unwatched());

  const Graph& graph() const { return *graph_; }
  const std::shared_ptr<const Graph>& shared_graph() const { return graph_; }
  MapPoint at(NodeIndex node) const { return points_[node]; }
  /// The points between an arc's ends, in its direction.
  std::vector<MapPoint> bends_of(ArcIndex arc) const;
  /// Around the nodes and the bends. An empty graph has a field of 20 by 12 units, right of 0, 0 and above.
  const Bounds& bounds() const { return bounds_; }

  /// The place that a node must be given to lie at this point.
  NodePlace place_at(MapPoint point) const;
  /// By node. With these under Placing::Sketch, a graph that had no places is drawn as it is here.
  std::vector<NodePlace> places() const;

  /// The usual distance from a node to the nearest other.
  double spacing() const { return spacing_; }
  /// The height of a name, in units of the map, that leaves usual room between such neighbors.
  double name_height() const { return name_height_; }
  /// As Subject::item.
  double item() const;
  /// The usual length of the edges in a square of the map, divided by its area.
  double density() const { return density_; }

  // The pieces have single precision, so they are measured from the corner of the bounds, in a unit of their
  // own.
  const PieceTree& nodes() const { return nodes_; }
  /// Those of the edges, and one for each node that has no edge.
  const PieceTree& streets() const { return streets_; }
  Point to_index(MapPoint point) const;
  MapPoint from_index(Point point) const;
  /// The length of that unit on the map.
  double index_unit() const { return index_unit_; }
  /// What a camera shows and `beyond` pixels more, in those terms.
  Box in_sight(const Camera& camera, float beyond = 0) const;

 private:
  MapPoint project(NodePlace place) const;
  void find_bounds();
  std::vector<LinePiece> street_pieces(Progress& progress) const;
  void measure_spacing();

  std::shared_ptr<const Graph> graph_;
  bool spans_date_line_ = false;  ///< Western longitudes are then drawn east of 180.
  std::vector<MapPoint> points_;
  Bounds bounds_{{0, -12}, {20, 0}};
  double index_unit_ = 20;
  double spacing_ = 4;
  double name_height_ = 1;
  double density_ = 0;
  PieceTree nodes_;
  PieceTree streets_;
};

/// The arc of a piece that stands for a node without edges.
inline constexpr ArcIndex kNoArc = UINT32_MAX;

}  // namespace starstep
