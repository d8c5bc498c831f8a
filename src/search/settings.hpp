// Everything that decides how a search runs, apart from the map and its endpoints.
#pragma once

#include <string>
#include <vector>

#include "grid/movement.hpp"
#include "record/source.hpp"

namespace starstep {

enum class Algorithm { AStar, Dijkstra, Greedy, Bfs, Dfs, Bidirectional, Jps, Theta, Ida };
enum class Heuristic {
  Auto,
  Zero,
  Manhattan,
  Octile,
  Euclidean,
  Chebyshev,
  Hex,
  Landmarks,
  Perfect,
  FromTable,
  StraightLine,
  Formula
};

enum class OnBetter { Update, Reopen, Ignore };
enum class StopAt { Pop, Push };
/// Prune keeps one route to each node. The others are tree search, in which each route is an entry of its
/// own.
enum class Revisits { Prune, NoCycles, Keep };

/// Whether a node that has been reached takes a cheaper route.
inline bool takes_better(OnBetter rule, NodeState state) {
  return rule == OnBetter::Reopen || (rule == OnBetter::Update && state == NodeState::Open);
}

struct Settings : Movement {
  Algorithm algorithm = Algorithm::AStar;
  Heuristic heuristic = Heuristic::Auto;
  std::string formula{};  ///< Empty unless the heuristic is Formula.
  int landmarks = 4;
  Decimal weight = Decimal::whole(1);
  Ties ties = Ties::Newest;
  std::vector<Direction> neighbors{0, 1, 2, 3, 4, 5, 6, 7};
  OnBetter on_better = OnBetter::Update;
  StopAt stop_at = StopAt::Pop;
  Revisits repeats = Revisits::Prune;

  Ordering ordering() const;
  Traits traits() const;
  /// Whether it takes nodes in the order of their pushes. Ties by name then sort each node's edges instead.
  bool goes_by_age() const { return traits().stack || ordering() == Ordering::Moves; }
  /// The rule that orders the open list on equal f, with what the algorithm implies.
  Ties tie_rule() const { return !goes_by_age() ? ties : traits().stack ? Ties::Newest : Ties::Oldest; }
  bool sorts_edges() const { return ties == Ties::Name && goes_by_age(); }
  const Movement& movement() const { return *this; }
  bool operator==(const Settings&) const = default;
};

inline constexpr int kMaxLandmarks = 16;

/// Whether h has a part in the priority.
inline bool uses_heuristic(const Settings& settings) {
  return settings.ordering() == Ordering::Sum || settings.ordering() == Ordering::H;
}

/// Whether h may fall between the whole units that the moves need.
inline bool rounds_h(const Settings& settings) {
  return settings.heuristic == Heuristic::Euclidean || settings.heuristic == Heuristic::Formula;
}

/// Of the directions that an expansion tries, in order.
std::vector<std::string> neighbor_names(const Settings& settings);

/// The settings with what their algorithm implies filled in.
Settings effective(Settings settings);

}  // namespace starstep
