// The same runs over many pairs of endpoints, on all cores. One pair alone misleads.
#pragma once

#include <span>
#include <variant>

#include "analysis/comparison.hpp"
#include "platform/host.hpp"
#include "search/problem.hpp"

namespace starstep {

// Which cells are connected is judged by the rules of the first run with the largest radius.
struct AllPairs {};
struct RandomPairs {
  int count = 1000;
  int seed = 1;
};
/// Given pairs are Endpoints on a grid, and Ends on a graph.
using SurveyPairs = std::variant<AllPairs, RandomPairs, std::vector<Endpoints>, std::vector<Ends>>;

inline constexpr int kMostRandomPairs = 10'000'000;
inline constexpr std::uint64_t kMostPairs = 1'000'000'000;

struct BadQuery {
  Endpoints endpoints;
  double cost = 0;
  double optimal_cost = 0;
  NodeEnds nodes{};  ///< On a graph, these stand in the place of `endpoints`.

  bool operator==(const BadQuery&) const = default;
};

struct Tally {
  std::uint64_t suboptimal = 0;
  std::uint64_t expansions = 0;
  std::vector<BadQuery> worst;  ///< The few that are too long by the largest share, worst first.

  bool operator==(const Tally&) const = default;
};

struct Survey {
  std::uint64_t queries = 0;
  /// Given pairs with an end on a wall or off the map, or with a goal that a table of h was not made for.
  std::uint64_t skipped = 0;
  std::vector<Tally> runs;
  bool keeps_goals = false;  ///< Only the start differs between queries, since a run reads the table of h.

  bool operator==(const Survey&) const = default;
};

/// The result does not depend on the number of threads.
Survey survey(const Grid& grid, std::span<const Settings> runs, const SurveyPairs& pairs,
              Progress& progress = unwatched(), unsigned threads = core_count());
/// On a graph. Its table of h belongs to `goals`, so if a run reads that, each query has those. Otherwise a
/// random pair is any goal that an edge leads to, and then any start that reaches it.
Survey survey(const std::shared_ptr<const Graph>& graph, const std::vector<Node>& goals,
              std::span<const Settings> runs, const SurveyPairs& pairs, Progress& progress = unwatched(),
              unsigned threads = core_count());

/// The first is the number of queries, which is the same for each run.
std::vector<Series> results_of(const Survey& survey);

}  // namespace starstep
