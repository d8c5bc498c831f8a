#include "analysis/survey.hpp"

#include <algorithm>
#include <map>

#include "analysis/stated_rules.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "search/search.hpp"

namespace starstep {
namespace {

constexpr std::size_t kWorstKept = 20;

using Regions = std::vector<std::vector<CellIndex>>;

/// Queries that share a goal, and with it their heuristic and their true costs.
struct Batch {
  CellIndex goal;
  std::span<const CellIndex> starts;
};

std::uint64_t pairs_in(const std::vector<CellIndex>& region) {
  return std::uint64_t{region.size()} * (region.size() - 1);
}

/// Every ordered pair of different, connected cells is equally likely.
std::vector<Endpoints> random_pairs(const Grid& grid, const Regions& regions, RandomPairs wanted) {
  std::vector<std::uint64_t> pairs_up_to;
  for (const auto& region : regions)
    pairs_up_to.push_back((pairs_up_to.empty() ? 0 : pairs_up_to.back()) + pairs_in(region));
  Random random(wanted.seed);
  std::vector<Endpoints> pairs(wanted.count);
  for (Endpoints& pair : pairs) {
    const std::uint64_t drawn = random.below_large(pairs_up_to.back());
    const auto& region =
        regions[std::upper_bound(pairs_up_to.begin(), pairs_up_to.end(), drawn) - pairs_up_to.begin()];
    const auto size = static_cast<int>(region.size());
    const int start = random.below(size);
    pair = {grid.cell(region[start]), grid.cell(region[(start + random.between(1, size - 1)) % size])};
  }
  return pairs;
}

void keep_worst(std::vector<BadQuery>& queries) {
  const auto key = [](const BadQuery& q) {
    return std::tuple(q.optimal_cost / q.cost, q.endpoints.start, q.endpoints.goal, q.nodes.start,
                      q.nodes.goals);
  };
  std::sort(queries.begin(), queries.end(),
            [&](const BadQuery& a, const BadQuery& b) { return key(a) < key(b); });
  queries.erase(std::unique(queries.begin(), queries.end()), queries.end());
  queries.resize(std::min(queries.size(), kWorstKept));
}

void count_too_long(Tally& tally, BadQuery query) {
  ++tally.suboptimal;
  tally.worst.push_back(std::move(query));
  if (tally.worst.size() > 8 * kWorstKept) keep_worst(tally.worst);
}

void add_share(Tally& total, const Tally& share) {
  total.suboptimal += share.suboptimal;
  total.expansions += share.expansions;
  total.worst.insert(total.worst.end(), share.worst.begin(), share.worst.end());
  keep_worst(total.worst);
}

void refuse_too_many(std::uint64_t pairs, std::string_view space) {
  if (pairs > kMostPairs) {
    throw Error("the {} has {} pairs, and the limit is {}; take a number of random pairs", space,
                grouped(pairs), grouped(kMostPairs));
  }
}

/// One thread's share of one run.
struct Surveyor {
  std::shared_ptr<const GridSpace> grid_space;
  Settings settings;
  QuerySeries series{};
  Tally tally{};

  void answer(const Batch& batch, bool skips_goal, Search& search, Progress& progress) {
    const Grid& grid = grid_space->grid();
    const Cell goal = grid.cell(batch.goal);
    Progress inner(&progress);
    Problem problem(grid_space, settings, {goal, goal}, inner, &series);
    // For a single start, a search that is known to be right is quicker than all the true costs.
    const Distances truth = batch.starts.size() > 1 ? distances_to(*grid_space, goal, inner) : Distances{};

    for (const CellIndex index : batch.starts) {
      if (skips_goal && index == batch.goal) continue;
      progress.check();
      const Cell start = grid.cell(index);
      problem.set_start(start, inner);
      const bool found = search.solve(problem, progress);
      tally.expansions += search.expansions();
      if (!found) continue;
      const Cost cost = grid_space->route_cost(search.path());
      const Cost optimum =
          truth.empty() ? optimal_cost(grid_space, {start, goal}, search, progress) : truth[index];
      if (cost > optimum)
        count_too_long(tally, {{start, goal}, grid_space->value(cost), grid_space->value(optimum)});
    }
  }
};

/// Queries on a graph that share their goals. With no starts and no draws, each node that reaches them is
/// one.
struct GraphBatch {
  std::vector<Node> goals;
  std::vector<Node> starts{};
  int draws = 0;  ///< How many starts are drawn from those that reach the goals.
  std::uint64_t seed = 0;

  std::vector<Node> starts_with(const Distances& truth) const {
    if (!starts.empty()) return starts;
    std::vector<Node> reaching;
    for (NodeIndex node = 0; node < truth.size(); ++node) {
      if (truth[node] != kUnreachable && std::ranges::count(goals, Node{node}) == 0)
        reaching.push_back({node});
    }
    if (draws == 0 || reaching.empty()) return reaching;
    Random random(seed);
    std::vector<Node> drawn(draws);
    for (Node& start : drawn) start = random.pick(reaching);
    return drawn;
  }
};

/// `own` are the goals that all queries must have, or none. Adds the pairs that it leaves out to `skipped`.
std::vector<GraphBatch> batches_on(const Graph& graph, const std::vector<Node>& own, const SurveyPairs& pairs,
                                   std::uint64_t& skipped) {
  std::map<std::vector<Node>, GraphBatch> by_goals;
  const auto batch_of = [&](Node goal) -> GraphBatch& {
    const std::vector<Node> goals = own.empty() ? std::vector{goal} : own;
    return by_goals.try_emplace(goals, GraphBatch{goals}).first->second;
  };
  std::vector<Node> entered;
  for (NodeIndex node = 0; node < graph.size(); ++node) {
    if (std::ranges::any_of(graph.edges(node, Along::In), [&](const Edge& edge) { return edge.end != node; }))
      entered.push_back({node});
  }
  if (const auto* const given = std::get_if<std::vector<Ends>>(&pairs)) {
    for (const auto& [start, goal] : *given) {
      const bool fits = own.empty() || std::ranges::count(own, goal) > 0;
      if (fits) batch_of(goal).starts.push_back(start);
      skipped += fits ? 0 : 1;
    }
  } else if (const auto* const wanted = std::get_if<RandomPairs>(&pairs);
             wanted != nullptr && !entered.empty()) {
    Random random(wanted->seed);
    for (int draw = 0; draw < wanted->count; ++draw) {
      GraphBatch& batch = batch_of(random.pick(entered));
      ++batch.draws;
      batch.seed = random.below_large(std::numeric_limits<std::uint64_t>::max());
    }
  } else {
    if (own.empty()) refuse_too_many(std::uint64_t{entered.size()} * (graph.size() - 1), "graph");
    for (const Node goal : entered) batch_of(goal);
  }
  std::vector<GraphBatch> batches;
  batches.reserve(by_goals.size());
  for (auto& [goals, batch] : by_goals) batches.push_back(std::move(batch));
  return batches;
}

/// Adds one batch to a thread's share of the survey.
void answer_batch(const std::shared_ptr<const Graph>& graph, std::span<const Settings> runs,
                  const GraphBatch& batch, Survey& share, Search& search, Progress& progress) {
  Progress inner(&progress);
  const Distances truth = distances_to(*graph, batch.goals, inner);
  const std::vector<Node> starts = batch.starts_with(truth);
  share.queries += starts.size();
  for (std::size_t run = 0; run < runs.size(); ++run) {
    Problem problem(graph, runs[run], {batch.goals.front(), batch.goals}, inner);
    for (const Node start : starts) {
      progress.check();
      problem.set_start(start, inner);
      const bool found = search.solve(problem, progress);
      share.runs[run].expansions += search.expansions();
      if (const Cost optimum = truth[graph->index(start)]; found && search.cost() > optimum)
        count_too_long(share.runs[run],
                       {{}, graph->value(search.cost()), graph->value(optimum), {start, batch.goals}});
    }
  }
}

}  // namespace

Survey survey(const Grid& grid, std::span<const Settings> runs, const SurveyPairs& pairs, Progress& progress,
              unsigned threads) {
  std::vector<Surveyor> fresh;
  for (const Settings& settings : runs) fresh.push_back({make_grid_space(grid, settings), settings});

  // Where the widest walker can stand, all can.
  const GridSpace& narrowest = *std::ranges::max_element(fresh, {}, [](const Surveyor& one) {
                                  return one.settings.radius;
                                })->grid_space;

  Survey result;
  Regions regions;
  std::vector<CellIndex> starts;
  std::vector<Batch> batches;
  const auto* const given = std::get_if<std::vector<Endpoints>>(&pairs);
  if (given == nullptr) {
    regions = all_regions(narrowest);
    for (const auto& region : regions) result.queries += pairs_in(region);
    if (result.queries == 0) throw Error("no two cells of the map are connected");
  }
  const bool all = std::holds_alternative<AllPairs>(pairs);
  if (all) {
    refuse_too_many(result.queries, "map");
    for (const auto& region : regions) {
      for (const CellIndex goal : region) {
        if (region.size() > 1) batches.push_back({goal, region});
      }
    }
  } else {
    const std::vector<Endpoints> list =
        given != nullptr ? *given : random_pairs(grid, regions, std::get<RandomPairs>(pairs));
    starts.reserve(list.size());  // The batches point into it.
    for (const auto& [start, goal] : list) {
      if (!narrowest.grid().is_floor(start) || !narrowest.grid().is_floor(goal)) continue;
      batches.push_back({grid.index(goal), {&starts.emplace_back(grid.index(start)), 1}});
    }
    result.queries = batches.size();
    result.skipped = list.size() - batches.size();
  }

  std::vector<std::vector<Surveyor>> surveyors(threads, fresh);
  std::vector<Search> searches(threads);
  for_each_parallel(batches.size(), threads, progress, [&](unsigned thread, std::size_t batch) {
    for (Surveyor& surveyor : surveyors[thread])
      surveyor.answer(batches[batch], all, searches[thread], progress);
  });

  for (std::size_t run = 0; run < runs.size(); ++run) {
    Tally& total = result.runs.emplace_back();
    for (const auto& share : surveyors) add_share(total, share[run].tally);
  }
  return result;
}

Survey survey(const std::shared_ptr<const Graph>& graph, const std::vector<Node>& goals,
              std::span<const Settings> runs, const SurveyPairs& pairs, Progress& progress,
              unsigned threads) {
  for (const Settings& settings : runs) check_fit(*graph, settings);
  Survey result{.runs = std::vector<Tally>(runs.size())};
  std::vector<Survey> shares(threads, result);
  result.keeps_goals = graph->has_table() && std::ranges::any_of(runs, [](const Settings& settings) {
                         return settings.heuristic == Heuristic::FromTable && needs_h(settings);
                       });
  if (result.keeps_goals && goals.empty())
    throw Error("a table of h belongs to a goal, and the graph has none");
  const std::vector<GraphBatch> batches =
      batches_on(*graph, result.keeps_goals ? goals : std::vector<Node>(), pairs, result.skipped);

  std::vector<Search> searches(threads);
  for_each_parallel(batches.size(), threads, progress, [&](unsigned thread, std::size_t batch) {
    answer_batch(graph, runs, batches[batch], shares[thread], searches[thread], progress);
  });
  for (const Survey& share : shares) {
    result.queries += share.queries;
    for (std::size_t run = 0; run < runs.size(); ++run) add_share(result.runs[run], share.runs[run]);
  }
  if (result.queries > 0) return result;
  throw Error("{}", result.skipped > 0
                        ? "no query has the goal that the table of h belongs to; compare other heuristics"
                    : result.keeps_goals ? "no edge leads to the goal"
                                         : "no two nodes of the graph are connected");
}

std::vector<Series> results_of(const Survey& survey) {
  std::vector<Series> columns{{"queries", ""},
                              {"too long", "Queries whose path is longer than the cheapest.", true},
                              {"share %", "Their share of all queries.", true},
                              {"worst +%", "How much longer the worst of them is.", true},
                              {"expansions", "Over all queries."}};
  for (const Tally& tally : survey.runs) {
    const auto queries = static_cast<double>(survey.queries);
    const auto suboptimal = static_cast<double>(tally.suboptimal);
    const double excess =
        tally.worst.empty() ? 0 : tally.worst.front().cost / tally.worst.front().optimal_cost - 1;
    auto column = columns.begin();
    for (const double value : {queries, suboptimal, 100 * (suboptimal / std::max(queries, 1.0)), 100 * excess,
                               static_cast<double>(tally.expansions)}) {
      column++->add(value, format_number(value));
    }
  }
  return columns;
}

}  // namespace starstep
