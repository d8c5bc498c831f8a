#include "scene/graph/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "graph/layout.hpp"
#include "scene/graph/sizes.hpp"
#include "scene/lines.hpp"

namespace starstep {
namespace {

constexpr double kRadiansInDegree = std::numbers::pi / 180;
/// Mercator's projection has no poles.
constexpr double kHighestLatitude = 89;

bool spans_date_line(const GraphParts& parts) {
  const auto is_far = [](NodePlace place) { return std::abs(place.x) > 90; };
  const auto is_west = [](NodePlace place) { return place.x < 0; };
  return parts.placing == Placing::Globe && std::ranges::all_of(parts.places, is_far) &&
         std::ranges::any_of(parts.places, is_west) && !std::ranges::all_of(parts.places, is_west);
}

double median_of(std::vector<double> values, double otherwise) {
  if (values.empty()) return otherwise;
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

Drawing::Drawing(std::shared_ptr<const Graph> graph, const NodeEnds& ends, Progress& progress)
    : graph_(std::move(graph)), spans_date_line_(spans_date_line(graph_->parts())) {
  const GraphParts& parts = graph_->parts();
  const bool is_placed = parts.placing != Placing::None;
  const std::vector<NodePlace> laid_out =
      is_placed ? std::vector<NodePlace>() : lay_out_graph(parts, ends, progress);
  points_.reserve(graph_->size());
  for (const NodePlace place : is_placed ? parts.places : laid_out) {
    if (points_.size() % 65536 == 0) progress.check();
    points_.push_back(project(place));
  }
  if (points_.empty()) return;
  find_bounds();
  std::vector<LinePiece> dots;
  dots.reserve(points_.size());
  for (NodeIndex node = 0; node < points_.size(); ++node)
    dots.push_back({to_index(at(node)), to_index(at(node)), node, node, kNoArc});
  nodes_ = PieceTree(std::move(dots), progress);
  streets_ = PieceTree(street_pieces(progress), progress);
  measure_spacing();
  // The graph lists its edges when it is first asked for them, and no frame should wait for that.
  graph_->edges(0, Along::Out);
}

MapPoint Drawing::project(NodePlace place) const {
  if (graph_->parts().placing != Placing::Globe) return {place.x, 0 - place.y};
  const double latitude = std::clamp(place.y, -kHighestLatitude, kHighestLatitude) * kRadiansInDegree;
  return {place.x + (spans_date_line_ && place.x < 0 ? 360 : 0),
          -std::atanh(std::sin(latitude)) / kRadiansInDegree};
}

NodePlace Drawing::place_at(MapPoint point) const {
  if (graph_->parts().placing != Placing::Globe) return {point.x, 0 - point.y};
  return {std::remainder(point.x, 360), std::asin(std::tanh(-point.y * kRadiansInDegree)) / kRadiansInDegree};
}

std::vector<NodePlace> Drawing::places() const {
  if (graph_->parts().placing != Placing::None) return graph_->parts().places;
  std::vector<NodePlace> all(points_.size());
  std::ranges::transform(points_, all.begin(), [this](MapPoint point) { return place_at(point); });
  return all;
}

double Drawing::item() const {
  // However few the nodes are, a fit may spread them over 35 heights of text.
  return bounds_.min != bounds_.max ? std::min(2.6 * name_height_, index_unit_ / 5) : 2.6 * name_height_;
}

std::vector<MapPoint> Drawing::bends_of(ArcIndex arc) const {
  const GraphParts& parts = graph_->parts();
  const auto found = parts.bends.find(arc);
  std::vector<MapPoint> points;
  if (found == parts.bends.end() || parts.placing == Placing::None) return points;
  for (const NodePlace place : found->second) points.push_back(project(place));
  return points;
}

void Drawing::find_bounds() {
  bounds_ = {at(0), at(0)};
  const auto include = [this](MapPoint point) {
    bounds_ = {{std::min(bounds_.min.x, point.x), std::min(bounds_.min.y, point.y)},
               {std::max(bounds_.max.x, point.x), std::max(bounds_.max.y, point.y)}};
  };
  std::ranges::for_each(points_, include);
  for (const auto& bent : graph_->parts().bends) std::ranges::for_each(bends_of(bent.first), include);
  const double side = std::max(bounds_.max.x - bounds_.min.x, bounds_.max.y - bounds_.min.y);
  if (side > 0) index_unit_ = side;
}

Point Drawing::to_index(MapPoint point) const {
  return {static_cast<float>((point.x - bounds_.min.x) / index_unit_),
          static_cast<float>((point.y - bounds_.min.y) / index_unit_)};
}

MapPoint Drawing::from_index(Point point) const {
  return {bounds_.min.x + point.x * index_unit_, bounds_.min.y + point.y * index_unit_};
}

Box Drawing::in_sight(const Camera& camera, float beyond) const {
  const Box screen = Box{{}, camera.viewport}.inset(-beyond);
  return {to_index(camera.to_map(screen.min)), to_index(camera.to_map(screen.max))};
}

std::vector<LinePiece> Drawing::street_pieces(Progress& progress) const {
  const std::vector<Arc>& arcs = graph_->parts().arcs;
  std::vector<LinePiece> pieces;
  pieces.reserve(arcs.size());
  std::vector<bool> has_edge(points_.size());
  std::vector<Point> line;
  for (ArcIndex index = 0; index < arcs.size(); ++index) {
    if (index % 32768 == 0) progress.check();
    const Arc& arc = arcs[index];
    has_edge[arc.from] = has_edge[arc.to] = true;
    line.assign(1, to_index(at(arc.from)));
    for (const MapPoint bend : bends_of(index)) line.push_back(to_index(bend));
    line.push_back(to_index(at(arc.to)));
    // Each end of a winding road colors half of its points.
    const auto owner = [&](std::size_t point) { return 2 * point < line.size() ? arc.from : arc.to; };
    for (std::size_t i = 1; i < line.size(); ++i)
      pieces.push_back({line[i - 1], line[i], owner(i - 1), owner(i), index});
  }
  for (NodeIndex node = 0; node < points_.size(); ++node) {
    if (!has_edge[node]) pieces.push_back({to_index(at(node)), to_index(at(node)), node, node, kNoArc});
  }
  return pieces;
}

void Drawing::measure_spacing() {
  constexpr NodeIndex kSamples = 256;
  const NodeIndex stride = graph_->size() / kSamples + 1;
  std::vector<double> distances;
  std::vector<double> heights;
  for (NodeIndex node = 0; node < graph_->size(); node += stride) {
    const LinePiece* const other = nodes_.nearest(to_index(at(node)), 2, node);
    if (other == nullptr) continue;
    const Point apart = other->from - to_index(at(node));
    if (apart == Point{}) continue;
    distances.push_back(apart.length() * index_unit_);
    const NodeNames& names = graph_->parts().names;
    heights.push_back(index_unit_ * name_size_between(apart, body_width(names[node]),
                                                      body_width(names[other->from_node]), kUsualGap));
  }
  // If most nodes share their places with others, the extent still tells the scale.
  const bool has_extent = bounds_.min != bounds_.max;
  spacing_ = median_of(distances, has_extent ? index_unit_ / std::sqrt(graph_->size()) : spacing_);
  name_height_ = median_of(heights, spacing_ / 4);

  std::vector<double> densities;
  const auto reach = static_cast<float>(8 * spacing_ / index_unit_);
  for (NodeIndex node = 0; node < graph_->size(); node += 8 * stride) {
    const Box square = box_around(to_index(at(node)), {2 * reach, 2 * reach});
    double length = 0;
    int left = 4096;
    streets_.search(square, [&](const LinePiece& piece) {
      if (const auto ends = clipped(piece.from, piece.to, square))
        length += ((*ends)[1] - (*ends)[0]).length();
      return --left > 0;
    });
    densities.push_back(length * index_unit_ / (256 * spacing_ * spacing_));
  }
  density_ = median_of(densities, 0);
}

}  // namespace starstep
