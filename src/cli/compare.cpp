// starstep compare: several runs of one map, for one pair of endpoints or for many.
#include <utility>

#include "analysis/comparison.hpp"
#include "analysis/right_range.hpp"
#include "analysis/survey.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/node_json.hpp"
#include "io/graphs/queries.hpp"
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

/// On a grid it gives the worst fault of each kind, and on a graph a line for each fault.
Fact audit_lines(const Problem& problem, const Audit& audit, Progress& progress) {
  if (audit.admissible() && audit.consistent()) {
    return say("  Admissible and consistent on this map{}.\n",
               problem.settings().traits().any_angle ? ", for paths of moves" : "");
  }
  // A table is typed, and each of its values can be put right. Of a computed or a weighted h, a few examples
  // say enough.
  const Settings& settings = problem.settings();
  const std::size_t most =
      settings.heuristic == Heuristic::FromTable && settings.weight == Decimal::whole(1) ? 100 : 3;
  const FaultList faults = problem.is_on_grid() ? FaultList() : list_faults(problem, audit, most, progress);
  const auto lines_of = [](const Fact& count, const Fact& worst, const Facts& all) {
    return worst.empty() ? Fact()
           : all.empty() ? say("  {}. {}\n", count, worst)
                         : say("  {}:\n    {\n    }\n", count, all);
  };
  return say("{}{}", lines_of(audit.overestimates(), audit.overestimate, faults.too_high),
             lines_of(audit.inconsistencies(), audit.inconsistency, faults.inconsistent));
}

Status compare_once(const MapOptions& options, const CompareOptions& compare, const Document& document,
                    const Console& console) {
  const std::vector<Settings>& runs = document.setup.runs;
  const MapNames own_names = document.names();
  const PrintedNames names(own_names);
  const std::vector<std::string> labels = run_labels(runs);
  Facts audits(runs.size());
  std::vector<Evaluation> results(runs.size());
  std::vector<const Evaluation*> rows;
  std::vector<std::string> divergences(runs.size());
  std::unique_ptr<Run> first;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    with_progress(console, "Run " + run_letter(i), [&](Progress& progress) {
      auto run = std::make_unique<Run>(required_problem(options, document, progress, i));
      run->finish();
      results[i] = evaluate(*run, progress);
      if (uses_heuristic(runs[i])) audits[i] = audit_lines(run->problem(), results[i].audit, progress);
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
  } else if (!print_table(console, compare, table_of(labels, results_of(rows, document.graph.get())))) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
      console.out << fmt::format("\n{}\n", labels[i]);
      console.out << plain_text(audits[i], names);
      if (!results[i].verdict.empty()) console.out << "  " << plain_text(results[i].verdict, names) << '\n';
      console.out << divergences[i];
    }
  }
  return std::any_of(results.begin(), results.end(),
                     [](const Evaluation& run) { return run.cost.has_value(); })
             ? Yes
             : No;
}

SurveyPairs pairs_of(const CompareOptions& compare, const Document& document) {
  const std::string& text = *compare.queries;
  if (lowercase(text) == "all") return AllPairs{};
  if (!parse_double(text) && document.graph) return read_queries(text, *document.graph);
  if (!parse_double(text)) return load_queries(text, document.grid);
  const int count = parse_int(text).value_or(0);
  if (count < 1 || count > kMostRandomPairs)
    throw Error("--queries: {} is not a whole number from 1 to {}", in_quotes(text),
                grouped(kMostRandomPairs));
  return RandomPairs{count, compare.seed};
}

/// A query's start and goals, on a grid too.
NodeEnds ends_of(const BadQuery& query) {
  return query.nodes.start ? query.nodes : NodeEnds{query.endpoints.start, {query.endpoints.goal}};
}

Status compare_many(const MapOptions& options, const CompareOptions& compare, const Document& document,
                    const Console& console) {
  const std::vector<Settings>& runs = document.setup.runs;
  const MapNames names = document.names();
  const std::vector<Node>& goals = document.setup.nodes.goals;
  const SurveyPairs pairs = pairs_of(compare, document);
  const std::vector<std::string> labels = run_labels(runs);
  Survey result;
  with_progress(console, "Comparing", [&](Progress& progress) {
    result = document.graph ? survey(document.graph, goals, runs, pairs, progress)
                            : survey(document.grid, runs, pairs, progress);
  });
  if (result.keeps_goals)
    console.tell({plain_text(
        say("the table of h is for the way to {or}, so only the start differs between queries", goals),
        PrintedNames(names))});
  if (result.skipped > 0) {
    console.tell({fmt::format("skipped {} with {}", counted(result.skipped, "row"),
                              document.graph ? "another goal" : "an end on a wall or off the map")});
  }

  if (options.json) {
    Json answer{{"skipped", result.skipped}, {"runs", Json::array()}};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Tally& tally = result.runs[i];
      Json& run = answer["runs"].emplace_back(identify(runs[i], labels[i]));
      run.update({{"queries", result.queries},
                  {"suboptimal", tally.suboptimal},
                  {"expansions", tally.expansions},
                  {"worst", Json::array()}});
      for (const BadQuery& query : tally.worst) {
        const NodeEnds ends = ends_of(query);
        run["worst"].push_back({{"start", node_json(names, ends.start)},
                                {"goal", node_json(names, ends.goals.front())},
                                {"cost", json_number(query.cost)},
                                {"optimal_cost", json_number(query.optimal_cost)}});
      }
    }
    console.out << json_text(answer) << '\n';
  } else if (!print_table(console, compare, table_of(labels, results_of(result)))) {
    std::string_view gap = "\n";
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (result.runs[i].worst.empty()) continue;
      const BadQuery& worst = result.runs[i].worst.front();
      const auto word = [&](Node node) { return shell_word(PrintedNames(names).name(node)); };
      const NodeEnds ends = ends_of(worst);
      std::string flags = "--start " + word(*ends.start);
      for (const Node goal : ends.goals) flags += " --goal " + word(goal);
      console.out << fmt::format("{}Worst for {}: {} costs {}, not {}.\n", std::exchange(gap, ""), labels[i],
                                 flags, format_cost(worst.cost), format_cost(worst.optimal_cost));
    }
  }
  return Yes;
}

}  // namespace

Status compare_command(const MapOptions& options, const CompareOptions& compare, const Console& console) {
  Document document = load_with_runs(options, compare.runs, console);
  Setup& setup = document.setup;
  if (compare.runs.empty() && setup.runs.size() == 1)
    setup.runs = usual_heuristics(setup.settings(), document.graph.get());
  return with_names(document.names(), [&] {
    return (compare.queries ? compare_many : compare_once)(options, compare, document, console);
  });
}

}  // namespace starstep
