// starstep compare: several runs of one map, for one pair of endpoints or for many.
#include <utility>

#include "analysis/comparison.hpp"
#include "analysis/survey.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/json.hpp"
#include "io/maps/scenario.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

Json identify(const Settings& settings, const std::string& label) {
  return {{"heuristic", find_setting("heuristic")->get(settings)}, {"label", label}};
}

/// Returns whether the table is all that is wanted.
bool print_table(const Console& console, const CompareOptions& compare, const Table& table) {
  console.out << (compare.format == "csv"        ? as_csv(table)
                  : compare.format == "markdown" ? as_markdown(table, 1)
                                                 : as_columns(table, 1));
  return compare.format != "text";
}

Json json_of(const Evaluation& run) {
  Json json{{"cost", json_or_null(run.cost)},
            {"expansions", run.expansions},
            {"optimal", run.optimal()},
            {"admissible", run.audit.admissible()},
            {"consistent", run.audit.consistent()},
            {"overestimated_cells", run.audit.overestimated_nodes},
            {"inconsistent_moves", run.audit.inconsistent_edges},
            {"optimal_cost", json_or_null(run.optimal_cost)},
            {"pushes", run.pushes},
            {"reopenings", run.reopenings},
            {"peak_open", run.peak_open},
            {"turns", run.turns},
            {"seconds", *run.seconds},
            {"lost_at_step", run.blame ? Json(run.blame->step) : Json()}};
  if (run.scanned) json["scanned"] = *run.scanned;
  return json;
}

void print_audit(const Sink& out, const Audit& audit, Traits traits, const Names& names) {
  if (audit.admissible() && audit.consistent())
    out << fmt::format("  Admissible and consistent on this map{}.\n",
                       traits.any_angle ? ", for paths of moves" : "");
  if (!audit.admissible())
    out << plain_text(say("  {}. {}\n", audit.overestimates(), audit.overestimate), names);
  if (!audit.consistent())
    out << plain_text(say("  {}. {}\n", audit.inconsistencies(), audit.inconsistency), names);
}

Status compare_once(const MapOptions& options, const CompareOptions& compare, const Document& document,
                    const std::vector<Settings>& runs, const Console& console) {
  const Endpoints endpoints = required_endpoints(options, document);
  const Numbering names = document.numbering();
  const std::vector<std::string> labels = run_labels(runs);
  std::vector<Evaluation> results(runs.size());
  std::vector<const Evaluation*> rows;
  std::vector<std::string> divergences(runs.size());
  std::unique_ptr<Run> first;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    with_progress(console, "Run " + run_letter(i), [&](Progress& progress) {
      auto run = std::make_unique<Run>(
          Problem(make_grid_space(document.grid, runs[i]), runs[i], endpoints, progress));
      run->finish();
      results[i] = evaluate(*run, progress);
      results[i].audit.truth = Distances();
      if (i == 0) {
        first = std::move(run);
      } else if (const auto step = first_difference(first->record(), run->record())) {
        divergences[i] =
            fmt::format("  Parts from {} at step {}. {}\n", labels[0], *step,
                        plain_text(explain_difference(run->record(), first->record(), *step), names));
      }
    });
    rows.push_back(&results[i]);
  }

  if (options.json) {
    Json answer{{"optimal_cost", json_or_null(results[0].optimal_cost)}, {"runs", Json::array()}};
    for (std::size_t i = 0; i < runs.size(); ++i)
      answer["runs"].emplace_back(identify(runs[i], labels[i])).update(json_of(results[i]));
    console.out << json_text(answer) << '\n';
  } else if (!print_table(console, compare, table_of(labels, results_of(rows)))) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
      console.out << fmt::format("\n{}\n", labels[i]);
      if (uses_heuristic(runs[i])) print_audit(console.out, results[i].audit, runs[i].traits(), names);
      if (!results[i].verdict.empty()) console.out << "  " << plain_text(results[i].verdict, names) << '\n';
      console.out << divergences[i];
    }
  }
  return std::any_of(results.begin(), results.end(),
                     [](const Evaluation& run) { return run.cost.has_value(); })
             ? Yes
             : No;
}

SurveyPairs pairs_of(const CompareOptions& compare, const Grid& grid) {
  const std::string& text = *compare.queries;
  if (lowercase(text) == "all") return AllPairs{};
  if (!parse_double(text)) return load_queries(text, grid);
  const int count = parse_int(text).value_or(0);
  if (count < 1 || count > kMostRandomPairs)
    throw Error("--queries: {} is not a whole number from 1 to {}", in_quotes(text),
                grouped(kMostRandomPairs));
  return RandomPairs{count, compare.seed};
}

Status compare_many(const MapOptions& options, const CompareOptions& compare, const Document& document,
                    const std::vector<Settings>& runs, const Console& console) {
  const Grid& grid = document.grid;
  const Numbering names = document.numbering();
  const SurveyPairs pairs = pairs_of(compare, grid);
  const std::vector<std::string> labels = run_labels(runs);
  Survey result;
  with_progress(console, "Comparing",
                [&](Progress& progress) { result = survey(grid, runs, pairs, progress); });
  if (result.skipped > 0)
    console.tell(
        {fmt::format("skipped {} with an end on a wall or off the map", counted(result.skipped, "row"))});

  if (options.json) {
    Json answer{{"skipped", result.skipped}, {"runs", Json::array()}};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Tally& tally = result.runs[i];
      Json& run = answer["runs"].emplace_back(identify(runs[i], labels[i]));
      run.update({{"queries", result.queries},
                  {"suboptimal", tally.suboptimal},
                  {"expansions", tally.expansions},
                  {"worst", Json::array()}});
      for (const auto& [ends, cost, optimum, nodes] : tally.worst) {
        run["worst"].push_back({{"start", ends.start},
                                {"goal", ends.goal},
                                {"cost", json_number(cost)},
                                {"optimal_cost", json_number(optimum)}});
      }
    }
    console.out << json_text(answer) << '\n';
  } else if (!print_table(console, compare, table_of(labels, results_of(result)))) {
    std::string_view gap = "\n";
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (result.runs[i].worst.empty()) continue;
      const auto& [ends, cost, optimum, nodes] = result.runs[i].worst.front();
      console.out << fmt::format("{}Worst for {}: --start {} --goal {} costs {}, not {}.\n",
                                 std::exchange(gap, ""), labels[i], names.name(ends.start),
                                 names.name(ends.goal), format_cost(cost), format_cost(optimum));
    }
  }
  return Yes;
}

}  // namespace

Status compare_command(const MapOptions& options, const CompareOptions& compare, const Console& console) {
  const Document document = load_with_runs(options, compare.runs, console);
  const Setup& setup = document.setup;
  const std::vector<Settings> runs =
      compare.runs.empty() && setup.runs.size() == 1 ? usual_heuristics(setup.settings()) : setup.runs;
  return with_names(document.numbering(), [&] {
    return (compare.queries ? compare_many : compare_once)(options, compare, document, runs, console);
  });
}

}  // namespace starstep
