// starstep bench: the queries of MovingAI scenarios, timed and checked against their lengths, or DIMACS
// queries on a graph.
#include "analysis/bench.hpp"

#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "grid/margin.hpp"
#include "io/graphs/queries.hpp"
#include "io/json.hpp"
#include "io/maps/formats.hpp"
#include "io/maps/scenario.hpp"
#include "platform/host.hpp"

namespace starstep {
namespace {

constexpr std::uint64_t kMostMismatchesNamed = 3;

struct Totals {
  std::uint64_t queries = 0;
  std::uint64_t skipped = 0;
  std::uint64_t mismatches = 0;
  std::uint64_t expansions = 0;
  double seconds = 0;
  double cost = 0;  ///< Of all the paths that were found.

  static Totals of(const BenchResult& result) {
    Totals totals{.queries = result.costs.size(), .expansions = result.expansions, .seconds = result.seconds};
    for (const std::optional<double>& one : result.costs) totals.cost += one.value_or(0);
    return totals;
  }

  void add(const Totals& more) {
    queries += more.queries;
    skipped += more.skipped;
    mismatches += more.mismatches;
    expansions += more.expansions;
    seconds += more.seconds;
    cost += more.cost;
  }

  std::vector<std::string> row(std::string name) const {
    return {std::move(name),
            grouped(queries),
            grouped(skipped),
            grouped(mismatches),
            grouped(expansions),
            fmt::format("{:.3f}", seconds),
            expansions > 0 ? fmt::format("{:.1f}", 1e9 * seconds / static_cast<double>(expansions)) : "-"};
  }
};

Totals bench_map(const std::string& scenario, const std::string& map, const std::vector<ScenarioRow>& rows,
                 const MapOptions& options, BenchOptions how, const Console& console) {
  Notes notes;
  Document document = load_document(map, notes);
  if (document.graph)
    throw Error("{}: its queries are for a grid, but {} is a graph, which takes queries as q FROM TO",
                scenario, map);
  refuse_foreign_flags(options.flags, false);
  // A scenario's lengths are in these costs, which only a document can say otherwise about.
  if (ending_of(map) != all_formats().front().ending)
    document.setup.settings().costs = {Decimal::whole(1), std::nullopt};
  const Settings settings = with_flags(document.setup.settings(), options.flags, notes);
  console.tell(notes);
  const Numbering names(with_flags(document.setup.coordinates, options), document.grid);

  const Grid walked = walkable(document.grid, settings.radius);
  std::vector<Endpoints> queries;
  std::vector<const ScenarioRow*> asked;
  for (const ScenarioRow& row : rows) {
    check_fit(scenario, row, document.grid);
    if (!walked.is_floor(row.endpoints.start) || !walked.is_floor(row.endpoints.goal)) continue;
    queries.push_back(row.endpoints);
    asked.push_back(&row);
  }
  BenchResult result;
  with_progress(console, file_name(scenario), [&](Progress& progress) {
    result = with_names(names, [&] { return bench(document.grid, settings, queries, how, progress); });
  });

  Totals totals = Totals::of(result);
  totals.skipped = rows.size() - queries.size();
  for (std::size_t i = 0; i < asked.size(); ++i) {
    const std::optional<double> cost = result.costs[i];
    // Published lengths are of moves, which a path at any angle may beat.
    const bool beats = settings.traits().any_angle && cost && *cost < asked[i]->length;
    if (beats || asked[i]->matches(cost.value_or(0)) || ++totals.mismatches > kMostMismatchesNamed) continue;
    console.tell({fmt::format("{}: {} to {} {}, and the scenario says {}", scenario,
                              names.name(queries[i].start), names.name(queries[i].goal),
                              cost ? "costs " + format_number(*cost, 4) : "has no path", asked[i]->length)});
  }
  return totals;
}

/// Such queries state no lengths, so none can be wrong.
Totals bench_graph(const SourceText& source, const MapOptions& options, BenchOptions how,
                   const Console& console) {
  const std::string path = find_graph(source.name(), options.path);
  Notes notes;
  Document document = load_document(path, notes, options.import);
  if (!document.graph) throw Error("{}: its queries are for a graph, but {} is a grid", source.name(), path);
  apply_flags(options, document, notes);
  console.tell(notes);
  const std::vector<Ends> queries = read_queries(source, *document.graph);
  BenchResult result;
  with_progress(console, file_name(source.name()), [&](Progress& progress) {
    result = bench(document.graph, document.setup.settings(), queries, how, progress);
  });
  return Totals::of(result);
}

}  // namespace

Status bench_command(const MapOptions& options, const BenchArguments& arguments, const Console& console) {
  if (options.start || !options.goals.empty())
    throw Error("bench takes its endpoints from the scenarios, not from --start and --goal");
  const BenchOptions how{arguments.record, arguments.threads == 0 ? core_count() : arguments.threads};
  Table table{{"scenario", "queries", "skipped", "wrong", "expansions", "seconds", "ns each"}};
  Totals all;
  for (const std::string& scenario : arguments.scenarios) {
    Totals totals;
    if (const SourceText source(scenario, read_file(scenario)); is_dimacs_queries(source)) {
      totals = bench_graph(source, options, how, console);
    } else {
      for (const auto& [map, rows] : rows_by_map(source, options.path))
        totals.add(bench_map(scenario, map, rows, options, how, console));
    }
    table.push_back(totals.row(file_name(scenario)));
    all.add(totals);
  }
  if (all.queries == 0) {
    throw Error(
        "no query was run: {} a start or a goal on a wall, or too near one for the radius; check that "
        "the map is the one that the scenario was made for",
        all.skipped == 1 ? "the only row has" : fmt::format("all {} rows have", grouped(all.skipped)));
  }

  if (options.json) {
    console.out << json_text({{"queries", all.queries},
                              {"skipped", all.skipped},
                              {"mismatches", all.mismatches},
                              {"expansions", all.expansions},
                              {"total_cost", all.cost},
                              {"search_seconds", all.seconds}})
                << '\n';
  } else {
    if (arguments.scenarios.size() > 1) table.push_back(all.row("all"));
    console.out << as_columns(table, 1);
  }
  return all.mismatches == 0 ? Yes : No;
}

}  // namespace starstep
