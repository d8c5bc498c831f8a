#include "analysis/comparison.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "analysis/explanation.hpp"
#include "base/text.hpp"
#include "search/setting_table.hpp"

namespace starstep {
namespace {

using Figure = std::optional<double>;

template <auto Member>
Figure count(const Appraisal& appraisal) {
  return static_cast<double>(appraisal.*Member);
}

constexpr auto kMetrics = std::to_array<Metric>({
    {"cost", "The cost of the path that the run returned.", [](const Appraisal& a) { return a.cost; }},
    {"excess %", "How much longer that path is than the cheapest one.",
     [](const Appraisal& a) { return a.cost ? Figure(a.excess()) : std::nullopt; }},
    {"expansions", "Cells taken from the open list: the usual measure of work.",
     count<&Appraisal::expansions>},
    {"pushes", "Entries into the open list, improvements included.", count<&Appraisal::pushes>},
    {"reopenings", "Closed cells that returned to the open list.", count<&Appraisal::reopenings>},
    {"peak open", "The open list at its longest.", count<&Appraisal::peak_open>},
    {"turns", "Changes of direction along the path.",
     [](const Appraisal& a) { return a.cost ? count<&Appraisal::turns>(a) : std::nullopt; }},
    {"ms", "The search alone, in milliseconds: without its record, and without preparing h.",
     [](const Appraisal& a) {
       return a.seconds ? Figure(std::round(1e7 * *a.seconds) / 1e4) : std::nullopt;
     }},
});

}  // namespace

std::vector<Settings> usual_heuristics(const Settings& base) {
  using enum Heuristic;
  // Auto is one of these two on a plain map, so it is not compared with its twin.
  const Heuristic twin = base.heuristic != Auto               ? base.heuristic
                         : base.diagonals == Diagonals::Never ? Manhattan
                                                              : Octile;
  std::vector<Settings> runs{base};
  for (const Heuristic heuristic : {Manhattan, Octile, Euclidean, Zero}) {
    if (runs.size() == 4 || (uses_heuristic(base) && heuristic == twin)) continue;
    Settings& run = runs.emplace_back(base);
    run.heuristic = heuristic;
    run.formula.clear();
    if (!uses_heuristic(base)) run.algorithm = Algorithm::AStar;
  }
  return runs;
}

std::vector<std::string> run_labels(std::span<const Settings> runs) {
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
      const bool speaks_for_itself = setting.name == "heuristic" || setting.name == "algorithm";
      parts.push_back(speaks_for_itself ? setting.shown(run)
                                        : fmt::format("{} {}", setting.name, setting.get(run)));
    }
    if (parts.empty())
      parts.push_back(find_setting(uses_heuristic(run) ? "heuristic" : "algorithm")->shown(run));
    labels.push_back(fmt::format("{}", fmt::join(parts, ", ")));
  }
  return labels;
}

std::string run_letter(std::size_t index) {
  return index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
}

std::string result_in_brief(const Run& run, const Appraisal* appraisal) {
  if (!run.found()) return run.cut_short() ? "stopped" : "no path";
  if (run.is_logged() && (appraisal == nullptr || !appraisal->cost)) return "no legal path";
  return fmt::format(
      "cost {} in {}",
      format_cost(run.is_logged() ? *appraisal->cost : run.problem().graph().value(run.cost())),
      counted(run.trace().steps(), "step"));
}

std::string Metric::text(const Appraisal& appraisal) const {
  const Figure figure = of(appraisal);
  return figure ? format_cost(*figure) : "none";
}

std::span<const Metric> all_metrics() { return kMetrics; }

Table results_table(std::span<const std::string> labels, std::span<const Appraisal* const> appraisals) {
  Table table{{"run"}};
  for (const Metric& metric : kMetrics) table.back().emplace_back(metric.name);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    table.push_back({labels[i]});
    for (const Metric& metric : kMetrics)
      table.back().push_back(appraisals[i] != nullptr ? metric.text(*appraisals[i]) : "");
  }
  return table;
}

std::optional<Step> first_difference(const Trace& a, const Trace& b) {
  const Step shared = std::min(a.steps(), b.steps());
  for (Step step = 1; step <= shared; ++step) {
    if (a[a.taken(step)].cell != b[b.taken(step)].cell) return step;
  }
  if (a.steps() == b.steps()) return std::nullopt;
  return shared + 1;
}

Prose explain_difference(const Trace& trace, const Trace& other, Step step) {
  if (step > trace.steps()) return say("Had ended at {}.", step_link(trace.steps()));
  Prose prose = explain_choice(trace, step);
  if (step > other.steps()) return prose;
  const Cell rival = other.cell(other.taken(step));
  const View before(trace, step - 1);
  const PushId id = before.push_at(rival);
  if (before.state_of(id) == CellState::Open)
    return prose += say(" The other run's choice, {}, had {} here.", rival, priority_sum(trace, id));
  return prose += say(" The other run's choice, {}, {} here.", rival,
                      id == kNoPush ? "had not been pushed" : "stayed closed");
}

}  // namespace starstep
