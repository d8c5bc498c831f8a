// An A* on graphs that shares no code with starstep's, in the shapes and with the bugs that people give
// theirs.
#pragma once

#include <string>
#include <vector>

namespace starstep {

struct PlainEdge {
  int from;
  int to;
  int cost;
};

struct PlainGraph {
  std::vector<int> h;
  std::vector<PlainEdge> edges;
  int start = 0;
  std::vector<int> goals;
  std::vector<std::string> names{};  ///< Without them, nodes are printed as their numbers.
};

/// Reads the input that the manual gives for `test --as graph`.
PlainGraph read_plain_graph(const std::string& input);

enum class GraphBug {
  None,
  StopsAtPush,
  IgnoresImprovements,
  ForgetsG,
  AddsHIntoG,
  TakesEdgesBothWays,
  KeepsFirstParent,
  TakesAnyParent,
  KeepsFirstParallel,
  KeepsLastParallel,
  SkipsFreeEdges,
  OrdersByH,
  DoublesH,
  CountsEdges,
  KeepsOldKey,
  TakesZeroForNoParent,
  DropsGoal,
  MissesStartAtGoal,
  ReturnsPartWithoutPath,
  Count
};

struct GraphProgram {
  /// How it deals with a node that it reaches again.
  enum class Shape { Updates, Lazy, LazyUncompared, Reopens, NoCycles, KeepsAll };
  enum class Logging { None, Full, WithParents, JsonLines, PopsAlone, NoUpdates, StalePops, NoGoalPop };
  enum class Printing {
    Nothing,
    Python,
    Arrows,
    Lines,
    NumberedLines,
    WithCosts,
    CostsFirst,
    Edges,
    GoalFirst,
    NoStart,
    NoEnds,
    CostThenPath,
    PathThenCost,
    VisitedThenPath,
    BareVisitedThenPath,
    Tuple,
    Sentence,
    Count
  };

  GraphBug bug = GraphBug::None;
  Shape shape = Shape::Updates;
  Logging logging = Logging::None;
  Printing printing = Printing::Python;
  bool takes_oldest = false;  ///< On a tie.

  /// All that it prints. Throws std::length_error if it would never end, or not for long.
  std::string answer(const PlainGraph& graph) const;
};

}  // namespace starstep
