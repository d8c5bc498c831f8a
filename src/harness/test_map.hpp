// One question for a program: a grid or a graph, with its ends.
#pragma once

#include "analysis/shrink.hpp"
#include "analysis/shrink_graph.hpp"
#include "document/document.hpp"

namespace starstep {

/// The kinds of map that a grade tells apart. Each map is in the first that fits it.
enum class MapGroup { Example, Own, Large, StartIsGoal, NoPath, EdgeCases, Traps, Random, SecondCall };

struct TestMap : Puzzle {
  TestMap(Puzzle on_grid) : Puzzle(std::move(on_grid)) {}
  TestMap(Grid cells, Endpoints ends) : Puzzle{std::move(cells), ends} {}
  /// The nodes are named by their indices, as a program is told of them, and each edge goes one way. The
  /// puzzle has one goal.
  explicit TestMap(const GraphPuzzle& puzzle);

  /// If there is one, it is the map, and `grid` is a single cell that means nothing.
  std::shared_ptr<const Graph> graph;
  NodeEnds nodes;

  Node start() const { return graph ? *nodes.start : Node(endpoints.start); }
  Node goal() const { return graph ? nodes.goals.front() : Node(endpoints.goal); }
  bool starts_at_goal() const { return start() == goal(); }
  /// A grid's width and height, or a graph's nodes and edges.
  Cell size() const;
  /// Smaller is simpler.
  std::pair<CellIndex, int> complexity() const;
  /// The setup with this map and its ends.
  Document document(Setup setup = {}) const;
};

/// A user's own graph with the h of these settings, as a program can be told of it. Nodes that are named from
/// 0 up are put in that order, so that they keep their numbers. Throws unless there is a start and just one
/// goal.
GraphPuzzle puzzle_to_tell(const std::shared_ptr<const Graph>& graph, const Settings& settings,
                           const NodeEnds& ends, Progress& progress = unwatched());

/// Lowers each h by as little as makes all of them consistent, with 0 at the goal. Returns whether any
/// changed.
bool make_consistent(GraphPuzzle& puzzle);

}  // namespace starstep
