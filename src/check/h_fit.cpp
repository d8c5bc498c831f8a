#include "check/h_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace starstep {
namespace {

/// Over the signed offset from the goal.
struct Known {
  const char* name;
  const char* formula;
  double (*of)(double x, double y);
};

double octile(double x, double y, double diagonal) {
  return std::max(std::abs(x), std::abs(y)) + (diagonal - 1) * std::min(std::abs(x), std::abs(y));
}

constexpr auto kKnown = std::to_array<Known>({
    {"manhattan", "(dx + dy), the Manhattan distance",
     [](double x, double y) { return std::abs(x) + std::abs(y); }},
    {"octile", "the octile distance, with diagonals of 1.4",
     [](double x, double y) { return octile(x, y, 1.4); }},
    {"octile", "the octile distance, with diagonals of √2",
     [](double x, double y) { return octile(x, y, std::numbers::sqrt2); }},
    {"chebyshev", "max(dx, dy), the Chebyshev distance", [](double x, double y) { return octile(x, y, 1); }},
    {"euclidean", "the Euclidean distance", [](double x, double y) { return std::hypot(x, y); }},
    {"squared", "(dx² + dy²), the Euclidean distance without its root",
     [](double x, double y) { return x * x + y * y; }},
    {"dx", "dx alone", [](double x, double /*y*/) { return std::abs(x); }},
    {"dy", "dy alone", [](double /*x*/, double y) { return std::abs(y); }},
    {"signed", "(dx + dy) without abs", [](double x, double y) { return x + y; }},
    {"signed", "abs(dx + dy), with one abs for both", [](double x, double y) { return std::abs(x + y); }},
});

using Estimates = std::map<Cell, double>;

/// By least squares.
template <class Formula>
HFit fit(const Estimates& estimates, Formula formula) {
  double along = 0;
  double square = 0;
  for (const auto& [cell, h] : estimates) {
    along += h * formula(cell);
    square += formula(cell) * formula(cell);
  }
  HFit result{.factor = square > 0 ? along / square : 0};
  for (const auto& [cell, h] : estimates)
    result.error = std::max(result.error, std::abs(h - result.factor * formula(cell)));
  return result;
}

}  // namespace

std::optional<double> logged_h(const LogEvent& event, const Settings& settings) {
  if (event.h || !event.f) return event.h;
  if (settings.algorithm == Algorithm::Greedy) return event.f;
  if (settings.algorithm != Algorithm::AStar || !event.g || settings.weight == Decimal{}) return std::nullopt;
  return (*event.f - *event.g) / settings.weight.value();
}

std::optional<HFit> fit_heuristic(const Log& log, const LogShape& shape, const Case& inquiry) {
  constexpr std::size_t kMostSampled = 2000;
  Estimates estimates;
  double largest = 0;
  for (std::size_t i = 0; i < log.events.size(); i += log.events.size() / kMostSampled + 1) {
    const LogEvent& event = log.events[i];
    const std::optional<double> h = logged_h(event, inquiry.settings());
    if (!h || event.cell == log.events.front().cell || event.act == Act::Update) continue;
    estimates.try_emplace(event.cell, *h);
    if (!event.h) largest = std::max(largest, *event.f);
  }
  if (estimates.size() < 3) return std::nullopt;
  if (std::ranges::all_of(estimates, [](const auto& estimate) { return estimate.second == 0; }))
    return HFit{"zero", "0 everywhere, which makes this Dijkstra's algorithm"};

  double highest = 0;
  for (const auto& [cell, h] : estimates) highest = std::max(highest, std::abs(h));
  std::optional<HFit> best;
  const auto consider = [&](const char* name, const std::string& words, auto formula) {
    HFit found = fit(estimates, formula);
    // Of formulas that fit about as well, the first is the likelier.
    if (best && found.error >= 0.7 * best->error - 1e-9 * highest) return;
    found.name = name;
    found.description = fmt::format("{:.4g} × {}", found.factor, words);
    best = found;
  };
  const auto [start, goal] = inquiry.ends;
  for (const auto& [target, where] : {std::pair{goal, ""},
                                      {transposed(goal), ", to the goal with its x and y exchanged"},
                                      {start, ", to the start and not to the goal"}}) {
    for (const Known& known : kKnown)
      consider(known.name, known.formula + std::string(where),
               [&, to = target](Cell cell) { return known.of(cell.x - to.x, cell.y - to.y); });
  }
  consider("perfect", "the true cost, in straight moves", [&](Cell cell) {
    return static_cast<double>(inquiry.true_cost(cell)) / static_cast<double>(inquiry.graph().straight());
  });

  // Beyond the rounding: a constant of few digits, and a root that was cut to a whole number.
  const Digits& digits = largest > 0 ? log.f_digits : log.h_digits;
  const bool is_cut_root = digits.decimals == 0 && (best->name == "euclidean" || best->name == "octile");
  const double allowed = 2 * (digits.rounding(std::max(highest, largest)) + shape.slack(largest)) +
                         0.002 * highest + (is_cut_root ? 0.9 : 0);
  if (best->error < 1e-9 * highest) best->error = 0;
  return best->error <= allowed ? best : std::nullopt;
}

}  // namespace starstep
