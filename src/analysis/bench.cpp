#include "analysis/bench.hpp"

#include <ctime>

#include "platform/host.hpp"
#include "search/run.hpp"
#include "search/search.hpp"

namespace starstep {
namespace {

/// What one thread keeps from query to query.
struct Bencher {
  Search search;
  std::unique_ptr<Run> run;
  QuerySeries series;
  std::uint64_t expansions = 0;

  std::optional<Cost> answer(const Problem& problem) {
    if (run) {
      run->restart(problem);
      run->finish();
      expansions += run->record().steps();
      return run->found() ? std::optional(run->cost()) : std::nullopt;
    }
    const bool found = search.solve(problem);
    expansions += search.expansions();
    return found ? std::optional(search.cost()) : std::nullopt;
  }
};

/// `pose` makes the problem of a query, or with `trivial` one from that query's goal to itself.
BenchResult time_queries(std::size_t count, BenchOptions options, Progress& progress, const auto& pose) {
  BenchResult result;
  result.costs.resize(count);
  const auto threads = static_cast<unsigned>(std::min<std::size_t>(options.threads, count));

  std::vector<Bencher> benchers(threads);
  for (Bencher& bencher : benchers) {
    bencher.series.landmarks = benchers.front().series.landmarks;
    const Problem trivial = pose(0, true, bencher.series);
    if (options.record) bencher.run = std::make_unique<Run>(trivial);
    bencher.answer(trivial);
    bencher.expansions = 0;
  }

  const std::clock_t begin = std::clock();
  for_each_parallel(count, threads, progress, [&](unsigned thread, std::size_t i) {
    Bencher& bencher = benchers[thread];
    const Problem problem = pose(i, false, bencher.series);
    if (const std::optional<Cost> cost = bencher.answer(problem))
      result.costs[i] = problem.space().value(*cost);
  });
  result.seconds = static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC;
  for (const Bencher& bencher : benchers) result.expansions += bencher.expansions;
  return result;
}

}  // namespace

BenchResult bench(const Grid& grid, const Settings& settings, std::span<const Endpoints> queries,
                  BenchOptions options, Progress& progress) {
  if (queries.empty()) return {};
  const auto space = make_grid_space(grid, settings);
  return time_queries(
      queries.size(), options, progress, [&](std::size_t i, bool trivial, QuerySeries& series) {
        return Problem(space, settings, {trivial ? queries[i].goal : queries[i].start, queries[i].goal},
                       unwatched(), &series);
      });
}

BenchResult bench(const std::shared_ptr<const Graph>& graph, const Settings& settings,
                  std::span<const Ends> queries, BenchOptions options, Progress& progress) {
  if (queries.empty()) return {};
  graph->adjacency(Along::Out);
  if (settings.traits().has_two_sides()) graph->adjacency(Along::In);
  return time_queries(
      queries.size(), options, progress, [&](std::size_t i, bool trivial, QuerySeries& /*series*/) {
        return Problem(graph, settings,
                       NodeEnds{trivial ? queries[i].goal : queries[i].start, {queries[i].goal}});
      });
}

}  // namespace starstep
