// Finds a free, unseen neighbor that a step did not push.
#include "check/rules/rule.hpp"

namespace starstep {
namespace {

Fact why_edges_skipped(const GroundTruth& truth, std::span<const Move> omissions) {
  const Space& space = truth.space();
  const auto all_edges = [&](const auto& holds) {
    return std::ranges::all_of(omissions, [&](const Move& move) {
      return std::ranges::all_of(space.edges(space.index(move.from), Along::Out), [&](const Edge& edge) {
        return space.node(edge.end) != move.to || holds(move, edge);
      });
    });
  };
  const auto is_way_back = [&](const Move& move, const Edge& edge) {
    return space.node(truth.request.graph->parts().arcs[Graph::arc_of(edge.slot)].from) != move.from;
  };
  if (truth.request.graph && all_edges(is_way_back)) return cause::kSkipsWayBack;
  if (all_edges([](const Move& /*move*/, const Edge& edge) { return edge.cost == 0; }))
    return cause::kSkipsFreeEdges;
  return cause::kLookAtMarksAndEdges;
}

/// Guesses the cause from what the skipped moves have in common, such as a direction or the map's edge.
Fact why_skipped(const Recording& recording, std::span<const Move> omissions) {
  if (!recording.truth.is_on_grid()) return why_edges_skipped(recording.truth, omissions);
  const Grid& grid = recording.truth.grid();
  const Geometry& geometry = recording.truth.geometry();
  std::bitset<kMostDirections> skipped;
  bool inland = false;  // Whether any skipped cell lies away from the map's edge.
  for (const Move& move : omissions) {
    skipped.set(geometry.towards(cell_of(move.from), cell_of(move.to)));
    inland = inland || std::ranges::all_of(geometry.sides(), [&](Direction side) {
               return grid.contains(geometry.neighbor(cell_of(move.to), side));
             });
  }
  std::bitset<kMostDirections> diagonal;
  std::vector<std::string_view> names;
  for (const Direction direction : geometry.directions()) {
    diagonal[direction] = geometry.is_diagonal(direction);
    if (skipped[direction]) names.push_back(geometry.name(direction));
  }
  const auto used = recording.directions_used;
  const bool only_diagonals = (skipped & ~diagonal).none();

  if (std::ranges::all_of(omissions, [&](const Move& move) {
        return geometry.crosses_edge(cell_of(move.from), cell_of(move.to));
      }))
    return cause::kSkipsJoinedEdge;
  if (used.any() && (skipped & used).none())
    return only_diagonals && skipped.count() > 1 && (used & diagonal).none() ? cause::kNeverDiagonal
                                                                             : cause::kNeverMoves(names);
  if (only_diagonals && geometry.diagonals != Diagonals::NoCornerCutting) return cause::kStricterCorners;
  if (!inland && omissions.size() > 2) return cause::kSkipsEdge;
  if (grid.weight(cell_of(omissions.front().to)) != kFloor) return cause::kWeightAsWall;
  return inland ? cause::kLookAtMarks : cause::kLookAtMarksAndEdge;
}

}  // namespace

void judge_omissions(const Recording& recording, const Result& result, Occurrences& found) {
  // A program may stop trying neighbors once it has pushed the goal. The neighbors that it skips in that way
  // are reported only if its path is too long, or if it skips others too.
  std::vector<Move> omissions = recording.omissions;
  if (!omissions.empty() || result.is_too_long)
    omissions.insert(omissions.end(), recording.omissions_at_goal.begin(), recording.omissions_at_goal.end());
  if (omissions.empty()) return;
  const Move& first = *std::ranges::min_element(omissions, {}, &Move::step);
  found.report(first.step, first.to,
               (recording.truth.is_on_grid() ? cause::kNeighborSkipped : cause::kEdgeSkipped)(
                   first.step, first.from, first.to, why_skipped(recording, omissions)),
               omissions.size());
}

}  // namespace starstep
