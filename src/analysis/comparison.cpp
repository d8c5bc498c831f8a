#include "analysis/comparison.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "analysis/explanation.hpp"
#include "base/text.hpp"
#include "search/setting_table.hpp"
#include "words/results.hpp"

namespace starstep {
namespace {

using Figure = std::optional<double>;

struct Metric {
  const char* name;
  const char* help;
  Figure (*of)(const Evaluation&);
  bool counts_faults = false;
};

template <auto Member>
Figure count(const Evaluation& evaluation) {
  return static_cast<double>(evaluation.*Member);
}

/// Its column is there only if a run has it.
constexpr const char* kScanned = "scanned";
constexpr const char* kTurns = "turns";

constexpr auto kMetrics = std::to_array<Metric>({
    {"cost", "The cost of the path that the run returned.", [](const Evaluation& a) { return a.cost; }},
    {"excess %", "How much longer that path is than the cheapest one.",
     [](const Evaluation& a) { return a.cost ? Figure(a.excess()) : std::nullopt; }, true},
    {"expansions", "Cells taken from the open list: the usual measure of work.",
     count<&Evaluation::expansions>},
    {kScanned, "The different cells that the scans of jump point search passed over.",
     [](const Evaluation& a) { return a.scanned ? Figure(*a.scanned) : std::nullopt; }},
    {"pushes", "Entries into the open list, improvements included.", count<&Evaluation::pushes>},
    {"reopenings", "Closed cells that returned to the open list.", count<&Evaluation::reopenings>},
    {"peak open", "The open list at its longest.", count<&Evaluation::peak_open>},
    {kTurns, "Changes of direction along the path.",
     [](const Evaluation& a) { return a.cost ? count<&Evaluation::turns>(a) : std::nullopt; }},
    {"ms", "The search alone, in milliseconds: without its record, and without preparing h.",
     [](const Evaluation& a) {
       return a.seconds ? Figure(std::round(1e7 * *a.seconds) / 1e4) : std::nullopt;
     }},
});

std::vector<Heuristic> usual_on(const Graph* graph) {
  using enum Heuristic;
  if (graph == nullptr) return {Manhattan, Octile, Euclidean, Zero};
  std::vector<Heuristic> usual;
  if (graph->has_table()) usual.push_back(FromTable);
  if (graph->has_places()) usual.push_back(StraightLine);
  usual.push_back(Zero);
  usual.push_back(Perfect);
  // Landmarks take the place of an estimate that the graph lacks.
  if (!graph->has_table() && !graph->has_places()) usual.push_back(Landmarks);
  return usual;
}

/// The usual heuristic that adds nothing beside these settings' own.
Heuristic twin_of(const Settings& base, const Graph* graph) {
  using enum Heuristic;
  if (base.heuristic != Auto) return base.heuristic;
  if (graph != nullptr) return graph->has_places() ? Auto : Zero;
  const Heuristic named = named_heuristic(base);
  return named == Hex || named == Chebyshev ? Octile : named;
}

}  // namespace

std::vector<Settings> usual_heuristics(const Settings& base, const Graph* graph) {
  const Heuristic twin = twin_of(base, graph);
  std::vector<Settings> runs{base};
  for (const Heuristic heuristic : usual_on(graph)) {
    if (runs.size() == 4 || (uses_heuristic(base) && heuristic == twin)) continue;
    Settings& run = runs.emplace_back(base);
    run.heuristic = heuristic;
    run.formula.clear();
    if (!uses_heuristic(base)) run.algorithm = Algorithm::AStar;
  }
  return runs;
}

std::string auto_name(const Settings& settings, const Graph* graph) {
  if (graph != nullptr) return graph->has_places() ? "scaled line" : "zero";
  return std::string(row_of(find_setting("heuristic")->choices, auto_heuristic(settings)).name);
}

std::string heuristic_name(const Settings& settings, const Graph* graph) {
  return settings.heuristic == Heuristic::Auto ? "Auto: " + auto_name(settings, graph)
                                               : find_setting("heuristic")->shown(settings);
}

std::vector<std::string> run_labels(std::span<const Settings> runs, Labels kind, const Graph* graph) {
  const auto name_of = [kind, graph](const Setting& setting, const Settings& run) {
    return setting.name == "heuristic" && kind != Labels::ForScripts ? heuristic_name(run, graph)
                                                                     : setting.shown(run);
  };
  std::vector<std::string> labels;
  for (const Settings& run : runs) {
    std::vector<std::string> parts;
    for (const Setting& setting : all_settings()) {
      const auto same = [&](const Settings& other) {
        const bool both_use_it = setting.name != "landmarks" ||
                                 (run.heuristic == Heuristic::Landmarks && other.heuristic == run.heuristic);
        return !both_use_it || setting.get(other) == setting.get(run);
      };
      if (std::all_of(runs.begin(), runs.end(), same) ||
          (setting.name == "heuristic" && !uses_heuristic(run)))
        continue;
      const bool is_worded =
          kind == Labels::Brief && parts.empty() && !setting.choices.empty() && setting.free_form.empty();
      const bool names_itself =
          setting.name == "heuristic" || setting.name == "algorithm" || setting.name == "repeats";
      parts.push_back(names_itself ? name_of(setting, run)
                      : is_worded  ? setting.get(run)
                                   : fmt::format("{} {}", setting.name, setting.get(run)));
    }
    if (parts.empty())
      parts.push_back(name_of(*find_setting(uses_heuristic(run) ? "heuristic" : "algorithm"), run));
    labels.push_back(fmt::format("{}", fmt::join(parts, ", ")));
  }
  return labels;
}

std::string run_letter(std::size_t index) {
  return index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
}

Fact result_in_brief(const Run& run, const Evaluation* evaluation, bool with_work) {
  if (!run.found()) return run.cut_short() ? cause::kStopped : cause::kNoResult;
  if (run.is_users() && (evaluation == nullptr || !evaluation->cost)) return cause::kNoLegalResult;
  const double cost = run.is_users() ? *evaluation->cost : run.problem().space().value(run.cost());
  // A user's cost is given as its cells show it, and also in the unit of the runs beside it.
  const double unit = run.record().source().unit();
  const Fact result = unit != 1 ? cause::kScaledCost(unit * cost, cost) : cause::kCost(cost);
  return with_work ? cause::kCostAndWork(result, run.record().steps()) : result;
}

std::vector<Series> results_of(std::span<const Evaluation* const> evaluations, const Graph* graph) {
  std::vector<Series> columns;
  for (const Metric& metric : kMetrics) {
    const auto scans = [](const Evaluation* one) { return one != nullptr && one->scanned; };
    if (std::string_view(metric.name) == kScanned && std::ranges::none_of(evaluations, scans)) continue;
    if (std::string_view(metric.name) == kTurns && graph != nullptr) continue;
    Series& column = columns.emplace_back(Series{metric.name, metric.help, metric.counts_faults});
    for (const Evaluation* const evaluation : evaluations) {
      const Figure figure = evaluation != nullptr ? metric.of(*evaluation) : std::nullopt;
      column.add(figure.value_or(0), figure ? format_cost(*figure) : evaluation != nullptr ? "none" : "");
    }
  }
  return columns;
}

Table table_of(std::span<const std::string> labels, std::span<const Series> columns) {
  Table table{{"run"}};
  for (const Series& column : columns) table.back().emplace_back(column.name);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    table.push_back({labels[i]});
    for (const Series& column : columns) table.back().push_back(column.texts[i]);
  }
  return table;
}

std::optional<Step> first_difference(const Record& a, const Record& b) {
  const Step shared = std::min(a.steps(), b.steps());
  for (Step step = 1; step <= shared; ++step) {
    if (a.taken_index(step) != b.taken_index(step)) return step;
  }
  if (a.steps() == b.steps()) return std::nullopt;
  return shared + 1;
}

Fact explain_difference(const Record& record, const Record& other, Step step) {
  if (step > record.steps()) return cause::kHadEnded(record.steps());
  Fact choice = explain_choice(record, step);
  if (step > other.steps()) return choice;
  const Node rival = other.node(other.taken(step));
  const View before(record, step - 1);
  const PushId id = before.push_at(rival);
  if (before.state_of(id) == NodeState::Open)
    return cause::kRivalHad(choice, rival, priority_sum(record, id));
  if (before.state_of(id) == NodeState::CutOff) return cause::kRivalCutOff(choice, rival);
  return (id == kNoPush ? cause::kRivalUnseen : cause::kRivalClosed)(choice, rival);
}

}  // namespace starstep
