#include "check/watched.hpp"

#include <cmath>

#include "base/text.hpp"
#include "check/check.hpp"
#include "check/normalize.hpp"
#include "search/algorithms.hpp"
#include "words/watching.hpp"

namespace starstep {

bool is_cost_of(double given, double cost) {
  for (const double scale : {1.0, 10.0, 100.0, 1000.0, 10'000.0}) {
    if (std::abs(given * scale - std::round(given * scale)) < 1e-9)
      return std::abs(given - cost) * scale < 1 - 1e-6;
  }
  return std::abs(given - cost) <= 1e-4 * std::max(1.0, cost);
}

std::string name_in_sentence(Algorithm algorithm) {
  if (algorithm == Algorithm::Dijkstra) return "Dijkstra's search";
  return fmt::format("a {} search", lowercase(row_of(kAlgorithms, algorithm).label));
}

Fact question_of_algorithm(const Report& report) {
  const Request& request = report.reading.request;
  const Ordering by = request.settings.ordering();
  const std::optional<double> cost = report.evaluation->cost;
  if (!is_watched(request) || request.options.states("algorithm") || report.faulty() || !cost ||
      by == Ordering::Sum || by == Ordering::G)
    return {};
  // A search that works out neither an estimate nor a cost was never meant as A*.
  const auto has_cost = [](const LogEvent& event) { return event.g() > 0; };
  if (by != Ordering::H && std::ranges::none_of(with_costs_only(*request.log(), by).events, has_cost))
    return {};
  const Problem& problem = report.run->problem();
  const Cost lowest = report.evaluation->audit.truth[problem.space().index(problem.start())];
  if (*cost <= problem.space().value(lowest) * (1 + 1e-5)) return {};
  return cause::kAskAlgorithm(name_in_sentence(request.settings.algorithm),
                              row_of(kAlgorithms, request.settings.algorithm).name);
}

}  // namespace starstep
